#include "group_comparison.h"

#include "base/median.h"
#include "base/strings.h"

#include <cmath>

namespace stepscope {
namespace {

/// The figure's description, from a run that has it. Throws Error unless all of `groups` can give it.
Metric requiredMetric(std::span<const RunGroup> groups, const std::string& key)
{
    std::optional<Metric> metric;
    for (const RunGroup& group : groups) {
        for (const Run& run : group.runs)
            metric = metric ? metric : run.statistics.find(key);
    }
    for (const RunGroup& group : groups) {
        for (const Run& run : group.runs) {
            if (metric && run.statistics.countsAsZero(key))
                continue;
            naming(run.name, [&] { return requiredValue(run.statistics, key); });
        }
    }
    return metric.value();
}

Change changeIn(const GroupPair& groups, const std::string& key)
{
    return Change::of(requiredMetric(groups, key), groups[0].valuesOf(key), groups[1].valuesOf(key));
}

/// Each figure that both groups have, with no allowance yet for how many there are.
std::vector<Change> everyChange(const GroupPair& groups)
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
            changes.push_back(Change::of(std::move(row.metric), sides[0], sides[1]));
    }
    return changes;
}

void allowForTheirNumber(std::span<Change> changes)
{
    // A figure that is the same in every run is no test, and must not weaken the others.
    std::vector<Change*> tested;
    std::vector<double> ps;
    for (Change& change : changes) {
        if (change.uncertainty && (change.uncertainty->margin > 0 || change.isReal)) {
            tested.push_back(&change);
            ps.push_back(change.uncertainty->p);
        }
    }
    const std::vector<double> adjusted = holmAdjusted(ps);
    for (std::size_t i = 0; i < tested.size(); ++i)
        tested[i]->isReal = adjusted[i] < falseAlarmRate;
}

FrameParts meanPartsOf(const RunGroup& group)
{
    FrameParts mean;
    for (const auto list : {&FrameParts::zones, &FrameParts::columns}) {
        std::map<std::string, Part> byName;
        for (const Run& run : group.runs) {
            for (const Part& part : run.parts.*list) {
                const auto [entry, isNew] = byName.try_emplace(part.name, part);
                Part& sum = entry->second;
                sum.time = (isNew ? Duration::zero() : sum.time) + part.time / std::ssize(group.runs);
                sum.total = (isNew ? Duration::zero() : sum.total) + part.total / std::ssize(group.runs);
            }
        }
        mean.*list = eachOf(byName, [](const auto& entry) { return entry.second; });
    }
    for (const Run& run : group.runs)
        mean.functions.add(run.parts.functions, std::ssize(group.runs));
    return mean;
}

bool haveSamples(const GroupPair& groups)
{
    return std::ranges::all_of(groups, [](const RunGroup& group) {
        return std::ranges::none_of(group.runs,
                                    [](const Run& run) { return run.statistics.functions.empty(); });
    });
}

/// The keys of the figures that account for the growth of the mean frame.
std::vector<std::string> keysBehind(const GroupPair& groups, double growthMs)
{
    std::array means{meanPartsOf(groups[0]), meanPartsOf(groups[1])};
    if (!haveSamples(groups))
        means[0].functions = means[1].functions = {};
    const std::vector<Part> parts = partsBehind(means[1], means[0], fromMs(growthMs));
    if (!parts.empty())
        return eachOf(parts, [](const Part& part) {
            if (part.kind == Part::Kind::Function)
                return keyOf(
                    {"functions", part.name, part.category == ZoneCategory::Wait ? "asleep_ms" : "total_ms"});
            return part.series.empty() ? keyOf({"zones", part.name, "self_ms"})
                                       : keyOf({"series", part.series, "mean"});
        });
    // With no parts, the GPU or the state of the thread may tell.
    return eachOf(
        std::array{series::gpuBusy, series::running, series::coreWait, series::blocked},
        [](SeriesId id) { return keyOf({"series", std::string(knownSeries[indexOf(id)].key), "mean"}); });
}

/// The costs that moved the way that the mean frame did, by a good part of what it did, and by more than
/// noise.
std::vector<Change> causesOf(const Change& main, const GroupPair& groups, std::span<const Change> changes)
{
    constexpr double leastShare = 0.2;
    const auto meanFrameMs = [](const RunGroup& group) {
        std::vector<double> values = group.valuesOf("avg_fps");
        std::ranges::transform(values, values.begin(), [](double fps) { return 1000 / fps; });
        return Spread::of(values).mean;
    };
    const double growth = meanFrameMs(groups[1]) - meanFrameMs(groups[0]);
    const bool isOfFrames =
        main.metric.group == Metric::Group::Main || main.metric.group == Metric::Group::FrameTimes;
    if (!isOfFrames || main.verdict() == Verdict::Unclear
        || (growth > 0) != (main.verdict() == Verdict::Worse))
        return {};

    const std::vector<std::string> keys = std::abs(growth) < toMs(limits::maxDuration)
        ? keysBehind(groups, growth)
        : std::vector<std::string>();
    std::vector<Change> causes;
    for (const std::string& key : keys) {
        // Functions are too many to be tested one and all.
        if (key.starts_with("functions"))
            causes.push_back(changeIn(groups, key));
        std::ranges::copy_if(changes, std::back_inserter(causes),
                             [&](const Change& change) { return change.metric.key == key; });
    }
    std::erase_if(causes, [&](const Change& change) { return change.difference() / growth < leastShare; });
    allowForTheirNumber(causes);
    std::erase_if(causes, [](const Change& change) { return !change.isReal; });
    std::ranges::sort(causes, std::greater(),
                      [&](const Change& change) { return change.difference() / growth; });
    return causes;
}

std::string headlineOf(const Change& main, const GroupPair& groups)
{
    const std::string figures =
        Core::tr("{} went from {} to {}", main.metric.label, main.metric.textOf(main.before.mean),
                 main.metric.textOf(main.after.mean));
    if (!main.uncertainty)
        return Core::tr("With one run a side, noise cannot be judged: {} ({}).", figures, main.amountText());
    const std::string amount =
        Core::tr("{}, with a 95 % interval of {}", main.amountText(), main.intervalText());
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

std::string causesText(std::span<const Change> causes)
{
    if (causes.empty())
        return {};
    const bool areSeries = causes.front().metric.group == Metric::Group::Series;
    std::vector<std::string> parts;
    for (const Change& cause : causes) {
        const std::string name = pathOfKey(cause.metric.key)[1];
        parts.push_back(Core::tr("{} ({:+.3f} ms a frame)",
                                 areSeries ? printable(Series{.key = name}.label()) : zoneLabel(name),
                                 cause.difference()));
    }
    return Core::tr("The change lies in {}.", joined(parts, ", "));
}

void sayWhatWouldSettle(GroupComparison& comparison)
{
    constexpr int mostRuns = 100;
    const Change& main = comparison.main();
    if (!main.uncertainty) {
        comparison.explanation = Core::tr("Record each side at least three times.");
        return;
    }
    const int runsSoFar = static_cast<int>(std::min(main.before.count, main.after.count));
    if (const auto runs = runsToShow(main.difference(), main.before, main.after, mostRuns)) {
        comparison.runsNeeded = std::max(*runs, runsSoFar + 1);
        comparison.explanation =
            Core::tr("About {} runs a side would settle a change of this size.", *comparison.runsNeeded);
        return;
    }
    for (const int percent : {1, 2, 5, 10, 20, 50, 100}) {
        comparison.runsNeeded =
            runsToShow(main.before.mean * percent / 100, main.before, main.after, mostRuns);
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

GroupComparison compareGroups(GroupPair groups, std::string_view mainKey)
{
    const Change main = changeIn(groups, metricNamed(pathOfKey(mainKey)).key);
    GroupComparison comparison{.groups = std::move(groups)};
    std::vector<Change>& changes = comparison.changes;
    changes = everyChange(comparison.groups);
    comparison.causes = causesOf(main, comparison.groups, changes);
    std::erase_if(changes, [&](const Change& change) { return change.metric.key == main.metric.key; });
    allowForTheirNumber(changes);
    for (Change& change : changes) {
        change.isReal = change.isReal || std::ranges::any_of(comparison.causes, [&](const Change& cause) {
                            return cause.metric.key == change.metric.key;
                        });
    }
    changes.insert(changes.begin(), main);

    comparison.headline = headlineOf(main, comparison.groups);
    comparison.cautions = cautionsAbout(comparison.groups, main.metric);
    if (main.isReal)
        comparison.explanation = causesText(comparison.causes);
    else
        sayWhatWouldSettle(comparison);
    return comparison;
}

GateOutcome judge(const Gate& gate, const GroupPair& groups)
{
    using enum GateOutcome::Result;
    if (!gate.isRelative()) {
        const Metric metric = requiredMetric(std::span(groups).subspan(1), gate.key());
        const double mean = Spread::of(groups[1].valuesOf(gate.key())).mean;
        return {gate.holds(mean) ? Failed : Passed,
                Core::tr("{}: the mean of {} is {}", gate.condition(), groups[1].name, metric.textOf(mean))};
    }
    const Change change = changeIn(groups, gate.key());
    if (!change.uncertainty) {
        return {gate.holds(change.percent()) ? Failed : Passed,
                Core::tr("{}: the change is {}, and with one run a side the limit alone decides",
                         gate.condition(), change.amountText())};
    }
    const std::string text = Core::tr("{}: the change is {}, with a 95 % interval of {}", gate.condition(),
                                      change.amountText(), change.intervalText());
    if (!gate.holds(change.percent()))
        return {Passed, text};
    // A gate that demands a gain fails on no change, so noise is no excuse there.
    if (change.isReal || gate.holds(0))
        return {Failed, text};
    return {PassedAsNoise, Core::tr("{}, so it may be noise", text)};
}

} // namespace stepscope
