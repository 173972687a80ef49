#include "conclusion_line.h"

#include "session/current_advice.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QPainter>

namespace stepscope {
namespace {

const Hitch* worstHitchOf(const Advice* advice)
{
    if (advice == nullptr || advice->hitches.empty())
        return nullptr;
    const auto lengthOf = [](const OwnedHitch& owned) { return owned.hitch.delta; };
    return &std::ranges::max_element(advice->hitches, {}, lengthOf)->hitch;
}

} // namespace

ConclusionLine::ConclusionLine(Session& session, const CurrentAdvice& advice)
    : m_advice(advice), m_summary(plainLabel())
{
    m_summary->setAccessibleName(tr("Conclusion"));
    m_summary->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Room for two lines, so that a live conclusion moves nothing as it changes.
    m_summary->setMinimumSize(1, 2 * fontMetrics().lineSpacing());
    m_worstHitch = button(tr("Go to the worst hitch"), {}, this, [this, &session] {
        if (const Hitch* worst = worstHitchOf(m_advice.advice().get()))
            session.goTo(worst->time);
    });
    QBoxLayout* row = rowOf({m_summary, m_worstHitch});
    row->setStretch(0, 1);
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
        text =
            m_advice.isOfWholeCapture() ? qs(advice->summary) : tr("%1: %2").arg(text, qs(advice->summary));
    m_summary->setText(text);

    const Hitch* worst = worstHitchOf(advice);
    m_worstHitch->setVisible(worst != nullptr);
    if (worst != nullptr) {
        const QString cause =
            fontMetrics().elidedText(qs(describeCause(*worst)), Qt::ElideRight, 14 * fontMetrics().height());
        m_worstHitch->setText(
            cause.isEmpty()
                ? tr("Worst hitch: %1").arg(durationText(worst->delta))
                : tr("Worst hitch: %1, %2").arg(durationText(worst->delta), plainMenuText(cause)));
        m_worstHitch->setToolTip(
            plainTip(tr("Go to frame %1. %2").arg(countText(worst->frame), qs(worst->evidence))));
    }
    update();
}

void ConclusionLine::paintEvent(QPaintEvent* /*event*/)
{
    const Advice* advice = m_advice.advice().get();
    Hue hue = Hue::Grey;
    if (advice != nullptr)
        hue = advice->hasFault() ? Hue::Red : Hue::Blue;
    QPainter painter(this);
    painter.fillRect(rect(), tinted(palette(), colourOf(hue, palette()), 0.08F));
    painter.fillRect(0, 0, 4, height(), colourOf(hue, palette()));
}

} // namespace stepscope
