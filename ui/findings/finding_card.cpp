#include "finding_card.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QLabel>
#include <QPainter>

namespace stepscope {

FindingCard::FindingCard()
    : m_title(headingLabel()),
      m_weight(hintLabel()),
      m_evidence(plainLabel()),
      m_suspicion(hintLabel()),
      m_remedy(plainLabel())
{
    for (QLabel* label : {m_title, m_weight, m_evidence, m_suspicion, m_remedy}) {
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        label->setMinimumWidth(1); // a long zone name must not widen the panel
    }
    QBoxLayout* column = columnOf({m_title, m_weight, m_evidence, m_suspicion, m_remedy});
    column->setSpacing(3);
    column->setContentsMargins(12, 6, 8, 8);
    setLayout(column);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred); // its height follows its width
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setToolTip(plainTip(tr("Show this on the timeline.")));
}

void FindingCard::display(const Card& card, const Finding& finding)
{
    m_finding = finding;
    m_title->setText(proseText(card.text.title));
    m_weight->setText(qs(card.weight));
    m_weight->setVisible(!card.weight.empty());
    m_evidence->setText(proseText(card.text.evidence));
    m_suspicion->setText(proseText(card.text.suspicion));
    m_suspicion->setVisible(!card.text.suspicion.empty());
    m_remedy->setText(tr("Try: %1").arg(proseText(card.text.remedy)));
    m_remedy->setVisible(!card.text.remedy.empty());
    setAccessibleName(qs(card.text.title));
    setAccessibleDescription(qs(card.text.evidence));
    update();
}

void FindingCard::paintEvent(QPaintEvent* /*event*/)
{
    const QColor hue = colourOf(m_finding.severity == Severity::Fault ? Hue::Red : Hue::Blue, palette());
    QPainter painter(this);
    painter.fillRect(rect(), tinted(palette(), hue, underMouse() || isDown() ? 0.1F : 0.0F));
    painter.setPen(hasFocus() ? palette().color(QPalette::Highlight) : gridColour(palette()));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.fillRect(0, 0, 4, height(), hue);
}

} // namespace stepscope
