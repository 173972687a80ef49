#include "hitches_panel.h"

#include "capture/names.h"
#include "loop/durations.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QLabel>
#include <QTreeWidget>

namespace stepscope {

HitchesPanel::HitchesPanel(Workspace& workspace)
    : AnalysisPanel(workspace, std::chrono::seconds(1)),
      m_summary(hintLabel()),
      m_table(figureTable(tr("Hitches"))),
      m_cause(plainLabel())
{
    m_cause->setAccessibleName(tr("Cause of the hitch"));
    setContent(widgetOf(columnOf({m_summary, m_table, m_cause})));
    connect(&workspace, &Workspace::currentChanged, m_cause, &QLabel::clear);
    connect(m_table, &QTreeWidget::itemClicked, this, &HitchesPanel::goToCurrent);
    connect(m_table, &QTreeWidget::itemActivated, this, &HitchesPanel::goToCurrent);
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, &HitchesPanel::goToCurrent);
}

BackgroundJob::Work HitchesPanel::plan()
{
    if (workspace().capture().info.sampled)
        return say(tr(
            "This log is sampled, so most hitches fall between its rows. Record every frame to list them."));
    const FrameRange range = workspace().current().range();
    return
        [this, capture = workspace().capture(), range, scope = scopeOf(range)](const std::stop_token& stop) {
            constexpr std::size_t mostListed = 200;
            return [this, scope, hitches = worstHitches(capture, range, mostListed, stop)] {
                display(hitches, scope);
            };
        };
}

void HitchesPanel::display(const WorstHitches& hitches, const QString& scope)
{
    const QString rule =
        tr("A hitch is at least 1.5 times as long as the frames around it, and 4 ms longer.");
    m_summary->setText(hitches.total == 0
                           ? tr("%1: no hitches. %2").arg(scope, rule)
                           : tr("%1: %2 found, the longest first. Click one to go to it.")
                                 .arg(scope, countText(static_cast<std::int64_t>(hitches.total))));
    m_summary->setToolTip(plainTip(rule));
    const auto frameOf = [](const auto& list, int row) {
        return row >= 0 && row < std::ssize(list) ? list[static_cast<std::size_t>(row)].frame : 0;
    };
    const int chosenRow = m_table->currentIndex().row();
    const QSignalBlocker quiet(m_table);
    if (frameOf(m_listed, chosenRow) != frameOf(hitches.listed, chosenRow))
        m_table->setCurrentItem(nullptr);
    m_listed = hitches.listed;

    const bool knowsCauses =
        std::ranges::any_of(m_listed, [](const Hitch& hitch) { return hitch.cause.has_value(); });
    std::vector<TableRow> rows;
    for (const Hitch& hitch : m_listed) {
        QString last = msText(toMs(hitch.usual));
        if (knowsCauses)
            last = hitch.cause ? qs(nameOf(*hitch.cause)) : QStringLiteral("-");
        rows.push_back({{msText(toMs(hitch.delta)), tr("%1 s").arg(toSeconds(hitch.time), 0, 'f', 2), last}});
    }
    fillTable(*m_table, {tr("Length"), tr("At"), knowsCauses ? tr("Grew") : tr("Usual")}, rows);
}

void HitchesPanel::goToCurrent()
{
    const int row = m_table->currentIndex().row();
    if (row < 0 || row >= std::ssize(m_listed))
        return;
    const Hitch hitch = m_listed[static_cast<std::size_t>(row)];
    m_cause->setText(
        tr("Frame %1 took %2, where %3 is usual. %4")
            .arg(countText(hitch.frame), durationText(hitch.delta), durationText(hitch.usual),
                 hitch.cause ? qs(describeCause(hitch)) + u'.' : tr("The capture does not say why.")));
    workspace().goTo(hitch.time);
}

} // namespace stepscope
