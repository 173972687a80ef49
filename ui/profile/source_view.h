#pragma once

#include "analysis/profile/profile.h"

#include <QMap>
#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace stepscope {

/// One function's source, with what each line costs.
class SourceView final : public QWidget {
    Q_OBJECT

public:
    SourceView();

    void showEntry(const Profile::Entry& entry, bool isComparison);

private:
    void display();
    void locateFile();
    void openInEditor();
    /// Where the file is on this machine.
    [[nodiscard]] QString path() const;

    QLabel* m_heading;
    QPushButton* m_locate;
    QPushButton* m_open;
    QTreeWidget* m_lines;
    Profile::Entry m_entry;
    bool m_isComparison = false;
    /// The folders that the user has found files in, by those that the capture names.
    QMap<QString, QString> m_movedFolders;
};

} // namespace stepscope
