#include "group_comparison.h"

#include "causes.h"

namespace stepscope {
namespace {

/// Each figure that both groups have, with no allowance yet for how many there are.
std::vector<Change> everyChange(const GroupPair& groups, double rate)
{
    std::vector<const Statistics*> runs;
    for (const RunGroup& group : groups) {
        for (const Run& run : group.runs)
            runs.push_back(&run.statistics);
    }
    const NamedFigures compared = [](const std::string& word) {
        return word == "mean" || word == "p99" || word == "mean_ms" || word == "self_ms" || word == "p99_ms";
    };
    std::vector<Change> changes;
    for (FigureRow& row : figureRows(runs, compared)) {
        std::array<std::vector<double>, 2> sides;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            if (row.values[i] || runs[i]->countsAsZero(row.metric.key))
                sides[i < groups[0].runs.size() ? 0 : 1].push_back(row.values[i].value_or(0));
        }
        if (!sides[0].empty() && !sides[1].empty())
            changes.push_back(Change::of(std::move(row.metric), sides[0], sides[1], rate));
    }
    return changes;
}

std::string headlineOf(const Change& main, const GroupPair& groups)
{
    const std::string figures =
        Core::tr("{} went from {} to {}", main.metric.label, main.metric.textOf(main.before.mean),
                 main.metric.textOf(main.after.mean));
    if (!main.uncertainty)
        return Core::tr("With one run a side, noise cannot be judged: {} ({}).", figures, main.amountText());
    const std::string amount = main.amountAndInterval();
    const std::string& baseline = groups[0].name;
    const std::string& judged = groups[1].name;
    if (main.verdict() == Verdict::Better)
        return Core::tr("{} is better than {}: {} ({}).", judged, baseline, figures, amount);
    if (main.verdict() == Verdict::Worse)
        return Core::tr("{} is worse than {}: {} ({}).", judged, baseline, figures, amount);
    return main.isReal
        ? Core::tr("{} differs from {}: {} ({}).", judged, baseline, figures, amount)
        : Core::tr("No clear difference between {} and {}: {} ({}).", baseline, judged, figures, amount);
}

void sayWhatWouldSettle(GroupComparison& comparison)
{
    constexpr int mostRuns = 100;
    const double rate = rateOfEachLook(comparison.looks);
    const Change& main = comparison.main();
    if (!main.uncertainty) {
        comparison.explanation = Core::tr("Record each side at least three times.");
        return;
    }
    const int runsSoFar = static_cast<int>(std::min(main.before.count, main.after.count));
    if (const auto runs = runsToShow(main.difference(), main.before, main.after, mostRuns, rate)) {
        comparison.runsNeeded = std::max(*runs, runsSoFar + 1);
        comparison.explanation =
            Core::tr("About {} runs a side would settle a change of this size.", *comparison.runsNeeded);
        return;
    }
    for (const int percent : {1, 2, 5, 10, 20, 50, 100}) {
        comparison.runsNeeded =
            runsToShow(main.before.mean * percent / 100, main.before, main.after, mostRuns, rate);
        if (!comparison.runsNeeded)
            continue;
        comparison.explanation = comparison.runsNeeded <= runsSoFar
            ? Core::tr("These runs were enough to show a change of {} %.", percent)
            : Core::tr("About {} runs a side would settle a change of {} %.", *comparison.runsNeeded,
                       percent);
        return;
    }
    if (main.uncertainty->margin > 0)
        comparison.explanation =
            Core::tr("Even {} runs a side would not settle it. Try longer runs.", mostRuns);
}

} // namespace

GroupComparison compareGroups(GroupPair groups, std::string_view mainKey, int looks)
{
    const double rate = rateOfEachLook(looks);
    const Change main = changeIn(groups, metricNamed(pathOfKey(mainKey)).key, rate);
    GroupComparison comparison{.groups = std::move(groups), .looks = looks};
    comparison.causes = causesOf(main, comparison.groups, rate);
    std::vector<Change>& changes = comparison.changes;
    changes = everyChange(comparison.groups, rate);
    std::erase_if(changes, [&](const Change& change) { return change.metric.key == main.metric.key; });

    // A cause of a very clear change is real without Holm's correction. The two ways share one rate.
    constexpr double shareOfCauses = 0.2;
    allowForTheirNumber(changes, (1 - shareOfCauses) * rate);
    for (const Change& cause : comparison.causes) {
        const auto listed = std::ranges::find(changes, cause.metric.key,
                                              [](const Change& change) { return change.metric.key; });
        if (listed != changes.end() && main.uncertainty.value().p < shareOfCauses * rate)
            listed->isReal = true;
    }
    changes.insert(changes.begin(), main);

    comparison.headline = headlineOf(main, comparison.groups);
    comparison.cautions = cautionsAbout(comparison.groups, main.metric);
    if (main.isReal)
        comparison.explanation = causesText(comparison.causes);
    else if (!main.isSame || !main.uncertainty)
        sayWhatWouldSettle(comparison);
    return comparison;
}

} // namespace stepscope
