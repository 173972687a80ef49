#include "causes.h"

#include "base/median.h"
#include "base/strings.h"

#include <cmath>

namespace stepscope {
namespace {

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
    return eachOf(std::array{series::gpuBusy, series::running, series::coreWait, series::blocked}, meanKeyOf);
}

std::optional<Change> changeIfKnown(const GroupPair& groups, const std::string& key, double rate)
{
    const std::array sides{groups[0].valuesOf(key), groups[1].valuesOf(key)};
    if (sides[0].empty() || sides[1].empty())
        return std::nullopt;
    for (const RunGroup& group : groups) {
        for (const Run& run : group.runs) {
            if (auto metric = run.statistics.find(key))
                return Change::of(std::move(*metric), sides[0], sides[1], rate);
        }
    }
    return std::nullopt;
}

} // namespace

bool mayHaveCauses(const Change& main)
{
    const bool isOfFrames =
        main.metric.group == Metric::Group::Main || main.metric.group == Metric::Group::FrameTimes;
    return isOfFrames && main.verdict() != Verdict::Unclear;
}

std::vector<Change> causesOf(const Change& main, const GroupPair& groups, double rate)
{
    if (!mayHaveCauses(main))
        return {};
    constexpr double leastShare = 0.2;
    const auto meanFrameMs = [](const RunGroup& group) {
        std::vector<double> values = group.valuesOf("avg_fps");
        std::ranges::transform(values, values.begin(), [](double fps) { return 1000 / fps; });
        return Spread::of(values).mean;
    };
    const double growth = meanFrameMs(groups[1]) - meanFrameMs(groups[0]);
    if ((growth > 0) != (main.verdict() == Verdict::Worse) || std::abs(growth) >= toMs(limits::maxDuration))
        return {};

    std::vector<Change> causes;
    for (const std::string& key : keysBehind(groups, growth)) {
        if (auto change = changeIfKnown(groups, key, rate);
            change && change->difference() / growth >= leastShare)
            causes.push_back(std::move(*change));
    }
    allowForTheirNumber(causes, rate);
    std::erase_if(causes, [](const Change& change) { return !change.isReal; });
    std::ranges::sort(causes, std::greater(),
                      [&](const Change& change) { return change.difference() / growth; });
    return causes;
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
    return Core::tr("The change lies in {}.", joined(parts, Core::tr(", ")));
}

} // namespace stepscope
