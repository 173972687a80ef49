#include "tuning_page.h"

#include "display_sweep_view.h"
#include "exact_replay_view.h"
#include "profile_editor.h"
#include "recommendation_card.h"
#include "sweep_view.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"
#include "use_settings.h"
#include "what_if_view.h"

#include <QScrollArea>
#include <QTabWidget>

namespace stepscope {

TuningPage::TuningPage(Session& session, const CurrentAdvice& advice)
{
    QTabWidget* views = flatTabs(tr("Ways to try settings"));
    const auto add = [views](QWidget* view, const QString& name, const QString& question) {
        const int index = views->addTab(view, name);
        views->setTabToolTip(index, plainTip(question));
        return index;
    };
    auto* whatIf = new WhatIfView(session, advice);
    auto* steps = new SweepView(session, advice);
    auto* displays = new DisplaySweepView(session, advice);
    add(steps, tr("Steps and caps"), tr("What would each common step and cap have done with these frames?"));
    add(displays, tr("Latency and sync"),
        tr("Which cap and sync mode give the least latency, and at what price?"));
    add(whatIf, tr("Side by side"), tr("What would another engine or setting have done, frame by frame?"));
    const int replay = add(new ExactReplayView(session), tr("Exact replay"),
                           tr("Does this recording reach the same states at other frame rates?"));

    QWidget* top = widgetOf(columnOf({new RecommendationCard(advice), new ProfileEditor(session, advice)}));
    top->layout()->setContentsMargins(10, 8, 10, 0);
    top->layout()->setSpacing(8);
    auto* buttons = new UseSettings(session);
    // It scrolls rather than hold the window to its own least size.
    setLayout(columnOf({scrolling(widgetOf(columnOf({top, views}, {0, 1}))), buttons}, {1}));
    layout()->setSpacing(0);

    const auto offer = [=, &advice] {
        const std::shared_ptr<const Advice>& given = advice.advice();
        std::optional<GameChanges> row;
        if (views->currentWidget() == steps)
            row = steps->usersChoice();
        else if (views->currentWidget() == displays)
            row = displays->usersChoice();
        if (!given)
            buttons->hide();
        else if (row)
            buttons->offer(tr("The chosen row:"), *row, given->game.engine);
        else
            buttons->offer(tr("The recommendation:"), given->recommendation.changesTo(given->game),
                           given->game.engine);
    };
    connect(&advice, &CurrentAdvice::changed, buttons, offer);
    // Queued, because the tabs also report each page that is destroyed with them.
    connect(views, &QTabWidget::currentChanged, buttons, offer, Qt::QueuedConnection);
    connect(steps, &SweepView::choiceChanged, buttons, offer);
    connect(displays, &DisplaySweepView::choiceChanged, buttons, offer);
    connect(whatIf, &WhatIfView::playWanted, this, &TuningPage::playWanted);
    connect(&advice, &CurrentAdvice::changed, this, [views, replay, &session] {
        const Capture& capture = session.capture();
        const bool isOfScene =
            session.current().loop() != nullptr || (!capture.empty() && capture.frame(0).stateHash);
        if (views->isTabVisible(replay) != isOfScene)
            views->setTabVisible(replay, isOfScene);
    });
}

} // namespace stepscope
