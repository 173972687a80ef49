#include "recommendation_card.h"

#include "analysis/wording/advice_text.h"
#include "session/current_advice.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

namespace stepscope {

RecommendationCard::RecommendationCard(const CurrentAdvice& advice)
{
    QLabel* action = headingLabel();
    QLabel* reason = selectableLabel(tr("Reason for the recommendation"));
    QFont large = action->font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    action->setFont(large);
    action->setAccessibleName(tr("Recommendation"));
    setLayout(columnOf({action, reason}));

    connect(&advice, &CurrentAdvice::changed, this, [=, &advice] {
        const std::shared_ptr<const Advice>& given = advice.advice();
        if (!given) {
            action->setText(tr("No recommendation yet."));
            reason->setText(advice.status());
            return;
        }
        action->setText(qs(actionOf(given->recommendation)));
        reason->setText(qs(reasonOf(*given)));
    });
}

} // namespace stepscope
