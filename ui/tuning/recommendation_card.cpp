#include "recommendation_card.h"

#include "analysis/wording/advice_text.h"
#include "session/current_advice.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"
#include "use_settings.h"

namespace stepscope {

RecommendationCard::RecommendationCard(Session& session, const CurrentAdvice& advice)
{
    QLabel* action = headingLabel();
    QLabel* reason = selectableLabel(tr("Reason for the recommendation"));
    auto* buttons = new UseSettings(session, tr("Use the recommendation"));
    QFont large = action->font();
    large.setPointSizeF(large.pointSizeF() * 1.25);
    action->setFont(large);
    action->setAccessibleName(tr("Recommendation"));
    setLayout(columnOf({action, reason, buttons}));

    connect(&advice, &CurrentAdvice::changed, this, [=, &advice] {
        const std::shared_ptr<const Advice>& given = advice.advice();
        if (!given) {
            action->setText(tr("No recommendation yet."));
            reason->setText(advice.status());
            buttons->hide();
            return;
        }
        const Recommendation& best = given->recommendation;
        action->setText(qs(actionOf(best)));
        reason->setText(qs(reasonOf(*given)));
        buttons->offer(best.changesTo(given->game), given->game.engine);
    });
}

} // namespace stepscope
