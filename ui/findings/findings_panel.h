#pragma once

#include <QScrollArea>

#include <vector>

class QBoxLayout;
class QLabel;

namespace stepscope {

class CurrentAdvice;
class FindingCard;
class Session;
struct Finding;

/// The findings as cards, the costliest first. A click on one shows its place on the timeline.
class FindingsPanel final : public QScrollArea {
    Q_OBJECT

public:
    FindingsPanel(Session& session, const CurrentAdvice& advice);

private:
    void display();
    void showOnTimeline(const Finding& finding);

    Session& m_session;
    const CurrentAdvice& m_advice;
    QLabel* m_status;
    QLabel* m_usualFrame;
    QBoxLayout* m_column;
    std::vector<FindingCard*> m_cards;
};

} // namespace stepscope
