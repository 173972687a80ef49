#pragma once

#include "message_strip.h"

#include <QTimer>

class QLineEdit;

namespace stepscope {

class DocumentOpener;
class Session;

/// What must be known of the current capture: its warnings, lost frames, and a link's state and address.
class SourceBanner final : public MessageStrip {
    Q_OBJECT

public:
    SourceBanner(Session& session, DocumentOpener& opener);

private:
    void openWebExample();
    void display();

    Session& m_session;
    DocumentOpener& m_opener;
    QLineEdit* m_address;
    QWidget* m_linkTools = nullptr;
    QWidget* m_restart = nullptr;
    QTimer m_patience;
};

} // namespace stepscope
