#pragma once

#include "message_strip.h"

#include <QTimer>

#include <map>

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
    QWidget* m_dismiss = nullptr;
    /// How many cautions a stream of a document had when they were dismissed. One more brings them back.
    std::map<std::pair<std::uint64_t, std::size_t>, qsizetype> m_dismissed;
    QTimer m_patience;
};

} // namespace stepscope
