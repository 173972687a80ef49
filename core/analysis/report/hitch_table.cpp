#include "hitch_table.h"

#include "analysis/statistics/figure_tables.h"
#include "analysis/wording/blame_text.h"
#include "base/median.h"
#include "base/numbers.h"
#include "base/strings.h"

namespace stepscope {

Table hitchTable(std::span<const OwnedHitch> hitches)
{
    Table table{.columns = {{Core::tr("Frame")},
                            {Core::tr("At")},
                            {Core::tr("Took")},
                            {Core::tr("Usual")},
                            {Core::tr("Cause"), Table::Align::Left},
                            {Core::tr("Evidence"), Table::Align::Left}}};
    for (const Hitch& hitch : hitches) {
        const std::string cause = describeCause(hitch.blame);
        table.rows.push_back({{std::to_string(hitch.frame), fmt::format("{:.3f} s", toSeconds(hitch.time)),
                               formatDuration(hitch.delta), formatDuration(hitch.usual),
                               cause.empty() ? Core::tr("Not known") : cause, evidenceOf(hitch)}});
    }
    return table;
}

std::string hitchesCsv(const Capture& capture, FrameRange range, const std::stop_token& stop)
{
    std::string text = "frame,time_s,ms,usual_ms,on_display,cause,name,contributors,evidence\n";
    const Blamer blamer(capture);
    for (Hitch hitch : findHitches(capture, range, stop)) {
        throwIfStopped(stop);
        blamer.explain(hitch);
        const std::vector<std::string> names = eachOf(hitch.blame.parts, &Part::name);
        text += fmt::format("{}{}{}{},{:d},{},{},{},{}\n", hitch.frame, numberCell(toSeconds(hitch.time)),
                            numberCell(toMs(hitch.delta)), numberCell(toMs(hitch.usual)), hitch.isOnDisplay,
                            wordFor(hitch.blame.cause), csvCell(hitch.blame.name()),
                            csvCell(joined(names, "; ")), csvCell(evidenceOf(hitch)));
    }
    return text;
}

} // namespace stepscope
