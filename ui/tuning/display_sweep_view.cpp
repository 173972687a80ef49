#include "display_sweep_view.h"

#include "analysis/wording/latency_text.h"
#include "ui/statistics/figure_widgets.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QTreeWidget>

namespace stepscope {

DisplaySweepView::DisplaySweepView(Session& session, const CurrentAdvice& advice)
    : AnalysisPanel(session, std::chrono::seconds(3)),
      m_advice(advice),
      m_table(figureTable(tr("Caps and sync modes"))),
      m_basis(hintLabel())
{
    m_basis->setAccessibleName(tr("What the figures rest on"));
    setContent(widgetOf(columnOf({m_table, m_basis}, {1})));
    connect(&advice, &CurrentAdvice::changed, this, [this] {
        const std::shared_ptr<const Advice>& given = m_advice.advice();
        if (!this->session().current().isLive() || m_swept.displaySweep.empty() || !given
            || given->latency.now.choice != m_swept.latency.now.choice
            || given->game.display != m_swept.game.display)
            invalidate();
    });
    connect(&session, &Session::currentChanged, this, [this] { m_usersChoice.reset(); });
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, [this] {
        if (const int row = m_table->currentIndex().row(); row >= 0 && row < std::ssize(m_swept.displaySweep))
            m_usersChoice = m_swept.displaySweep[static_cast<std::size_t>(row)].choice;
        Q_EMIT choiceChanged();
    });
}

BackgroundJob::Work DisplaySweepView::plan()
{
    const std::shared_ptr<const Advice>& given = m_advice.advice();
    if (!given || !given->latency.givesFigures()) {
        m_swept.displaySweep.clear();
        return say(given ? qs(latencyBasisText(given->latency)) : m_advice.status());
    }
    return [this, given](const std::stop_token& stop) {
        Advice swept{.game = given->game, .latency = given->latency, .recommendation = given->recommendation};
        swept.displaySweep = displaySweepFor(given->latency, given->recommendation, stop);
        return [this, swept] { display(swept); };
    };
}

void DisplaySweepView::display(Advice swept)
{
    m_swept = std::move(swept);
    m_basis->setText(qs(latencyBasisText(m_swept.latency)));
    const QSignalBlocker quiet(m_table);
    showTable(*m_table, displaySweepTable(m_swept));
    const DisplayChoice wanted =
        m_usersChoice.value_or(m_swept.recommendation.expected.value_or(m_swept.latency.now).choice);
    const auto row = std::ranges::find(m_swept.displaySweep, wanted, &DisplayPoint::choice);
    m_table->setCurrentItem(m_table->topLevelItem(static_cast<int>(row - m_swept.displaySweep.begin())));
    Q_EMIT choiceChanged();
}

std::optional<GameChanges> DisplaySweepView::usersChoice() const
{
    const int row = m_table->currentIndex().row();
    if (!m_usersChoice || row < 0 || row >= std::ssize(m_swept.displaySweep))
        return std::nullopt;
    const DisplayChoice choice = m_swept.displaySweep[static_cast<std::size_t>(row)].choice;
    if (const Recommendation& best = m_swept.recommendation;
        best.expected && best.expected->choice == choice && choice != m_swept.latency.now.choice)
        return std::nullopt;
    return GameChanges{.settings = {.targetFps = choice.cap, .lowLatency = choice.lowLatency},
                       .sync = choice.sync,
                       .refreshRate = m_swept.game.display.refreshRate};
}

} // namespace stepscope
