#include "exact_replay_view.h"

#include "base/strings.h"
#include "scene/verify.h"
#include "ui/charts/themed_chart.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QLabel>
#include <QTreeWidget>

namespace stepscope {
namespace {

constexpr std::array replayRates{7, 30, 60, 144, 1000};

double positionOf(const Scene::Motion& runner)
{
    return static_cast<double>(runner.position) / Scene::subunits;
}

QString verdictOf(const Verification& result)
{
    if (result.firstMismatch)
        return Ui::tr("Differ from step %1").arg(countText(*result.firstMismatch));
    return result.isComplete() ? Ui::tr("All the same")
                               : Ui::tr("The same up to a gap, and not checked after it");
}

} // namespace

ExactReplayView::ExactReplayView(Session& session)
    : AnalysisPanel(session, std::chrono::seconds(2)),
      m_chart(new ThemedChart(tr("Where each runner ends"), {})),
      m_table(figureTable(tr("Replays")))
{
    m_table->setFixedHeight((static_cast<int>(replayRates.size()) + 3) * (fontMetrics().height() + 2));
    setContent(widgetOf(columnOf(
        {plainLabel(
             tr("This recording's clicks, played again at five frame rates. What moves in FixedUpdate ends "
                "in the "
                "same place every time, so a replay needs only the inputs. What moves in Update does not.")),
         m_chart, m_table})));
}

BackgroundJob::Work ExactReplayView::plan()
{
    if (!session().capture().frame(0).stateHash)
        return say(
            tr("This is for recordings of the built-in scene, which hold its inputs and state hashes."));
    return [this, capture = session().capture()](const std::stop_token& stop) {
        ChartContent content{
            .title = tr("Where each runner ends, px"),
            .x = {.title = tr("Frame rate of the replay, FPS"), .from = -0.5, .to = replayRates.size() - 0.5},
            .y = {.to = Scene::width},
            .lines = {{.name = tr("moved in FixedUpdate"), .hue = Hue::Orange, .marksPoints = true},
                      {.name = tr("moved in Update"), .dashes = Qt::DashLine, .marksPoints = true}}};
        std::vector<TableRow> rows;
        for (const int fps : replayRates) {
            const Verification result = verify(capture, fps, {}, stop);
            const auto x = static_cast<double>(rows.size());
            content.x.labels.emplace_back(x, QString::number(fps));
            const double fixed = positionOf(result.scene.world().runner);
            const double updated = positionOf(result.scene.updateRunner());
            content.lines.front().points.append({x, fixed});
            content.lines.back().points.append({x, updated});
            rows.push_back(
                {{tr("%1 FPS").arg(fps), countText(result.steps), tr("%1 px").arg(fixed, 0, 'f', 3),
                  tr("%1 px").arg(updated, 0, 'f', 3), verdictOf(result)},
                 qs(paragraphOf(result.warnings))});
        }
        return [this, content, rows] {
            m_chart->setContent(content);
            fillTable(
                *m_table,
                {tr("Replayed at"), tr("Steps"), tr("By FixedUpdate"), tr("By Update"), tr("State hashes")},
                rows, 4);
        };
    };
}

} // namespace stepscope
