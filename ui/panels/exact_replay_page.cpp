#include "exact_replay_page.h"

#include "capture/text/strings.h"
#include "scene/verify.h"
#include "ui/charts/plot.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QLabel>
#include <QTreeWidget>

namespace stepscope {
namespace {

constexpr std::array replayRates{7, 30, 60, 144, 1000};

double placeOf(const Scene::Motion& runner)
{
    return static_cast<double>(runner.position) / Scene::subunits;
}

QString verdictOf(const Verification& result)
{
    if (result.firstMismatch)
        return Words::tr("Differ from step %1").arg(countText(*result.firstMismatch));
    return result.isComplete() ? Words::tr("All the same")
                               : Words::tr("The same up to a gap, and not checked after it");
}

} // namespace

ExactReplayPage::ExactReplayPage(Workspace& workspace)
    : AnalysisPanel(workspace, std::chrono::seconds(2)), m_plot(new Plot), m_table(figureTable(tr("Replays")))
{
    m_table->setFixedHeight((static_cast<int>(replayRates.size()) + 3) * (fontMetrics().height() + 2));
    setContent(widgetOf(columnOf(
        {plainLabel(
             tr("This recording's clicks, played again at five frame rates. What moves in FixedUpdate ends "
                "in the "
                "same place every time, so a replay needs only the inputs. What moves in Update does not.")),
         m_plot, m_table})));
}

BackgroundJob::Work ExactReplayPage::plan()
{
    if (!workspace().capture().knows(FrameChunk::Field::HasHash) || !workspace().capture().frame(0).stateHash)
        return say(tr(
            "This is for recordings of the built-in scene, which hold its inputs and state hashes.\nChoose "
            "Loop > Built-in Loop to make one."));
    return [this, capture = workspace().capture()](const std::stop_token& stop) {
        Picture picture{
            .title = tr("Where each runner ends"),
            .x = {.from = -0.5,
                  .to = replayRates.size() - 0.5,
                  .isWhole = true,
                  .label =
                      [](double index) {
                          return tr("%1 FPS").arg(replayRates.at(static_cast<std::size_t>(index)));
                      }},
            .y = {.from = -20, .to = Scene::width + 20, .unit = tr("px")},
            .lines = {{.name = tr("moved in FixedUpdate"), .ink = Ink::Purple, .marksPoints = true},
                      {.name = tr("moved in Update"), .dashes = Qt::DashLine, .marksPoints = true}}};
        std::vector<TableRow> rows;
        for (const int fps : replayRates) {
            const Verification result = verify(capture, fps, {}, stop);
            const double fixed = placeOf(result.scene.world().runner);
            const double updated = placeOf(result.scene.updateRunner());
            picture.lines.front().points.append({static_cast<double>(rows.size()), fixed});
            picture.lines.back().points.append({static_cast<double>(rows.size()), updated});
            rows.push_back(
                {{tr("%1 FPS").arg(fps), countText(result.steps), tr("%1 px").arg(fixed, 0, 'f', 3),
                  tr("%1 px").arg(updated, 0, 'f', 3), verdictOf(result)},
                 qs(joined(result.warnings, " "))});
        }
        return [this, picture, rows] {
            m_plot->setPicture(picture);
            fillTable(
                *m_table,
                {tr("Replayed at"), tr("Steps"), tr("By FixedUpdate"), tr("By Update"), tr("State hashes")},
                rows, 4);
        };
    };
}

} // namespace stepscope
