#include "findings_panel.h"

#include "analysis/wording/advice_text.h"
#include "finding_card.h"
#include "session/current_advice.h"
#include "session/session.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QLabel>

namespace stepscope {

FindingsPanel::FindingsPanel(Session& session, const CurrentAdvice& advice)
    : m_session(session),
      m_advice(advice),
      m_status(hintLabel()),
      m_usualFrame(plainLabel()),
      m_column(columnOf({m_usualFrame, m_status, nullptr}))
{
    setAccessibleName(tr("Findings"));
    m_status->setAccessibleName(tr("Why there are no findings"));
    m_usualFrame->setAccessibleName(tr("The usual frame"));
    m_usualFrame->setMinimumWidth(1);
    m_column->setContentsMargins(6, 6, 6, 6);
    m_column->setSpacing(6);
    setWidget(widgetOf(m_column));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&advice, &CurrentAdvice::changed, this, &FindingsPanel::display);
    display();
}

void FindingsPanel::display()
{
    const Advice* advice = m_advice.advice().get();
    const std::vector<Card> findings = advice != nullptr ? cardsOf(*advice) : std::vector<Card>();
    m_usualFrame->setText(advice != nullptr ? proseText(usualFrameText(*advice)) : QString());
    m_usualFrame->setVisible(!m_usualFrame->text().isEmpty());
    // The cards are rewritten in place, so that the focus and the scroll position stay while frames come.
    for (; m_cards.size() > findings.size(); m_cards.pop_back())
        delete m_cards.back();
    while (m_cards.size() < findings.size()) {
        FindingCard* card = m_cards.emplace_back(new FindingCard);
        m_column->insertWidget(static_cast<int>(m_cards.size()), card);
        // Later, because going there may bring other findings, and so delete the card.
        connect(card, &QAbstractButton::clicked, this, [this, card] {
            QMetaObject::invokeMethod(
                this, [this, finding = card->finding()] { showOnTimeline(finding); }, Qt::QueuedConnection);
        });
    }
    for (std::size_t i = 0; advice != nullptr && i < findings.size(); ++i)
        m_cards[i]->display(findings[i], advice->findings[findings[i].finding]);

    if (advice == nullptr)
        m_status->setText(m_advice.status());
    else
        m_status->setText(tr("No fault was found."));
    m_status->setVisible(findings.empty());
}

void FindingsPanel::showOnTimeline(const Finding& finding)
{
    if (!finding.series.empty())
        m_session.showTrack({TrackKind::Series, finding.series});
    // A pattern is seen over its span, and a lone hitch in its own frame.
    if (finding.worstHitch && finding.kind == FindingKind::StrayHitches)
        m_session.goTo(*finding.worstHitch);
    else
        m_session.goTo(TimeSpan{finding.place.from - finding.place.length() / 20,
                                finding.place.to + finding.place.length() / 20});
}

} // namespace stepscope
