#include "run_group.h"

#include "analysis/blame/blamer.h"
#include "analysis/statistics/figure_tables.h"
#include "analysis/statistics/gate.h"
#include "base/numbers.h"
#include "base/sharing.h"
#include "base/strings.h"

namespace stepscope {
namespace {

void addConditionCautions(const GroupPair& groups, std::vector<std::string>& cautions)
{
    std::string lead = Core::tr("The groups differ in more than the build.");
    for (const auto& [label, sides] : conditionsOf(groups)) {
        const auto listOf = [](const std::vector<std::string>& values) {
            return printable(joined(values, " / "));
        };
        if (!sides[0].empty() && !sides[1].empty() && sides[0] != sides[1]) {
            cautions.push_back(paragraphOf({std::exchange(lead, {}),
                                            Core::tr("{}: {} in {}, and {} in {}.", label, listOf(sides[0]),
                                                     groups[0].name, listOf(sides[1]), groups[1].name)}));
        } else if (sides[0].size() > 1 || sides[1].size() > 1) {
            cautions.push_back(Core::tr("The runs of one group differ. {}: {}.", label,
                                        listOf(sides[0].empty() ? sides[1] : sides[0])));
        }
    }
}

/// Each reader's warning once, with the runs that have it.
void addRunWarnings(const GroupPair& groups, std::vector<std::string>& cautions)
{
    std::map<std::string, std::vector<std::string>> runsByWarning;
    for (const RunGroup& group : groups) {
        for (const Run& run : group.runs) {
            for (const std::string& warning : run.statistics.info.warnings)
                runsByWarning[warning].push_back(run.name);
        }
    }
    for (const auto& [warning, names] : runsByWarning) {
        const bool isOfAll = names.size() == groups[0].runs.size() + groups[1].runs.size();
        cautions.push_back(isOfAll ? warning : printable(joined(names, ", ")) + ": " + warning);
    }
}

/// Real runs never have the same length to the nanosecond.
void addRepeatCaution(const RunGroup& group, std::vector<std::string>& cautions)
{
    std::map<std::array<std::optional<double>, 3>, const Run*> seen;
    for (const Run& run : group.runs) {
        const Statistics& figures = run.statistics;
        const auto [first, isNew] = seen.try_emplace(
            {figures.value("seconds"), figures.value("avg_fps"), figures.value("max_ms")}, &run);
        if (!isNew) {
            cautions.push_back(
                Core::tr("{} has the same frame times as {}. A run that is counted twice hides noise.",
                         run.name, first->second->name));
            return;
        }
    }
}

} // namespace

std::vector<double> RunGroup::valuesOf(std::string_view key) const
{
    std::vector<double> values;
    for (const Run& run : runs) {
        if (const auto value = run.statistics.value(key))
            values.push_back(*value);
        else if (run.statistics.countsAsZero(key))
            values.push_back(0);
    }
    return values;
}

std::map<std::string, std::string> conditionsOf(const Capture& capture, FrameRange range)
{
    std::map<std::string, std::string> conditions;
    for (const SystemFact& fact : capture.info.system) {
        if (fact.key != "comment" && !isPrivateFact(fact.key))
            conditions[systemLabel(fact.key)] = printable(fact.value, 80);
    }
    conditions[Core::tr("Format")] =
        capture.info.sampled ? Core::tr("{} (sampled)", capture.info.format) : capture.info.format;
    const FrameSettings& settings = capture.settings(range.end - 1);
    if (settings.targetFps)
        conditions[Core::tr("Target FPS")] = formatNumber(*settings.targetFps);
    if (settings.fixedTime)
        conditions[Core::tr("Fixed step")] = formatDuration(*settings.fixedTime);
    if (settings.timeScale)
        conditions[Core::tr("Time scale")] = formatNumber(*settings.timeScale);
    return conditions;
}

std::vector<FrameRange> runRanges(const Capture& capture, FrameRange range)
{
    const std::vector<std::int64_t>& starts = capture.info.runStarts;
    std::vector<FrameRange> parts;
    for (FrameRange part{range.begin, range.begin}; part.end < range.end; parts.push_back(part)) {
        part.begin = part.end;
        const auto next = std::ranges::upper_bound(starts, capture.number(part.begin));
        part.end = next == starts.end() ? range.end : part.begin;
        while (part.end < range.end && capture.number(part.end) < *next)
            ++part.end;
    }
    return parts;
}

std::vector<Run> runsOf(const std::string& name, const Capture& capture, FrameRange range,
                        const std::stop_token& stop, const std::string& path)
{
    const std::vector<std::int64_t>& starts = capture.info.runStarts;
    constexpr std::size_t fewestFrames = 100;
    constexpr std::size_t mostFrames = 5000;
    const Blamer blamer(capture);
    std::vector<Run> runs;
    for (const FrameRange part : runRanges(capture, range)) {
        const auto next = std::ranges::upper_bound(starts, capture.number(part.begin));
        const auto titled = [&](const std::string& text) {
            const std::string shown = printable(text, 4096);
            return starts.size() > 1 ? Core::tr("{}, run {}", shown, next - starts.begin()) : shown;
        };
        runs.push_back({.name = titled(name),
                        .file = titled(path.empty() ? name : path),
                        .statistics = computeStatistics(capture, part, stop),
                        .conditions = conditionsOf(capture, part),
                        .parts = blamer.partsOf(
                            spreadOver({&part, 1}, blamer.affordableFrames(fewestFrames, mostFrames)))});
    }
    return runs;
}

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

Change changeIn(const GroupPair& groups, const std::string& key, double rate)
{
    return Change::of(requiredMetric(groups, key), groups[0].valuesOf(key), groups[1].valuesOf(key), rate);
}

std::map<std::string, std::array<std::vector<std::string>, 2>> conditionsOf(const GroupPair& groups)
{
    std::map<std::string, std::array<std::vector<std::string>, 2>> seen;
    for (std::size_t side = 0; side < groups.size(); ++side) {
        for (const Run& run : groups[side].runs) {
            for (const auto& [label, value] : run.conditions) {
                std::vector<std::string>& values = seen[label][side];
                if (!std::ranges::binary_search(values, value))
                    values.insert(std::ranges::upper_bound(values, value), value);
            }
        }
    }
    return seen;
}

std::vector<std::string> cautionsAbout(const GroupPair& groups, const Metric& main)
{
    std::vector<std::string> cautions;
    for (std::size_t side = 0; side < groups.size(); ++side) {
        const RunGroup& group = groups[side];
        const RunGroup& other = groups[1 - side];
        if (group.runs.size() == 1 && other.runs.size() > 1)
            cautions.push_back(
                Core::tr("{} has one run, so its noise is taken to be that of {}.", group.name, other.name));
        addRepeatCaution(group, cautions);

        std::vector<double> values = group.valuesOf(main.key);
        const auto odd = findOutlier(values, Spread::of(other.valuesOf(main.key)));
        if (!odd || values.size() != group.runs.size())
            continue;
        const double oddValue = values[*odd];
        values.erase(values.begin() + static_cast<std::ptrdiff_t>(*odd));
        cautions.push_back(Core::tr(
            "{} is unlike the rest of {}: {} against {}. It still counts, so leave it out if "
            "something disturbed it.",
            group.runs[*odd].name, group.name, main.textOf(oddValue), main.textOf(Spread::of(values).mean)));
    }
    addConditionCautions(groups, cautions);
    addRunWarnings(groups, cautions);
    return cautions;
}

} // namespace stepscope
