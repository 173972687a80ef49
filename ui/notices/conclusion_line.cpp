#include "conclusion_line.h"

#include "analysis/wording/advice_text.h"
#include "analysis/wording/blame_text.h"
#include "session/current_advice.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QPainter>

namespace stepscope {

ConclusionLine::ConclusionLine(Session& session, const CurrentAdvice& advice)
    : m_advice(advice), m_summary(selectableLabel(tr("Conclusion")))
{
    // Room for two lines, so that a live conclusion moves nothing as it changes.
    m_summary->setMinimumSize(1, 2 * fontMetrics().lineSpacing());
    m_worstHitch =
        button(tr("Go to the worst hitch"), {}, this, [this, &session] { session.goTo(m_worstHitchEnd); });
    QBoxLayout* row = rowOf({m_summary, m_worstHitch}, {1});
    row->setContentsMargins(12, 2, 6, 2);
    setLayout(row);
    connect(&advice, &CurrentAdvice::changed, this, &ConclusionLine::display);
    display();
}

void ConclusionLine::display()
{
    const Advice* advice = m_advice.advice().get();
    QString text = m_advice.status();
    if (advice != nullptr)
        text = m_advice.isOfWholeCapture() ? qs(summaryOf(*advice))
                                           : tr("%1: %2").arg(text, qs(summaryOf(*advice)));
    m_summary->setText(text);

    m_worstHitch->setVisible(advice != nullptr && advice->verdict.seenHitches > 0);
    if (advice != nullptr && advice->verdict.seenHitches > 0) {
        const OwnedHitch worst = advice->longestHitches(1).front();
        m_worstHitchEnd = worst.time;
        QString cause = qs(briefCause(worst.blame));
        if (fontMetrics().horizontalAdvance(cause) > 14 * fontMetrics().height())
            cause.clear();
        m_worstHitch->setText(
            cause.isEmpty() ? tr("Worst hitch: %1").arg(durationText(worst.delta))
                            : tr("Worst hitch: %1, %2").arg(durationText(worst.delta), plainMenuText(cause)));
        m_worstHitch->setToolTip(
            plainTip(tr("Go to frame %1. %2").arg(countText(worst.frame), qs(evidenceOf(worst)))));
    }
    update();
}

void ConclusionLine::paintEvent(QPaintEvent* /*event*/)
{
    const Advice* advice = m_advice.advice().get();
    Hue hue = Hue::Grey;
    if (advice != nullptr)
        hue = advice->hasFault() || advice->verdict.smoothness == Smoothness::Rough ? Hue::Red : Hue::Blue;
    QPainter painter(this);
    painter.fillRect(rect(), tinted(palette(), colourOf(hue, palette()), 0.08F));
    painter.fillRect(0, 0, 4, height(), colourOf(hue, palette()));
}

} // namespace stepscope
