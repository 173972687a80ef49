#pragma once

#include <QWidget>

class QComboBox;
class QTabBar;

namespace stepscope {

class Workspace;

/// A tab for each document, and a picker for a file that has several streams.
class DocumentBar final : public QWidget {
    Q_OBJECT

public:
    explicit DocumentBar(Workspace& workspace);

Q_SIGNALS:
    void closeWanted(std::size_t index);

private:
    void showDocuments();
    void showStreams();

    Workspace& m_workspace;
    QTabBar* m_tabs;
    QComboBox* m_streams;
};

} // namespace stepscope
