#include "parts.h"

#include "base/median.h"
#include "base/words.h"

#include <map>
#include <numbers>
#include <numeric>
#include <utility>

namespace stepscope {
namespace {

// Shares of the excess.
constexpr double leastListedShare = 0.12;
constexpr double convincingShare = 0.5;
constexpr double holderShare = 0.6;
constexpr double leastNamedShare = 0.3;
constexpr std::size_t mostPartsListed = 3;

std::vector<Part> accountFor(std::span<const Part> slow, std::span<const Part> usual, Duration excess,
                             const std::function<bool(const Part&)>& isSure = nullptr)
{
    const auto identity = [](const Part& part) {
        return std::pair(std::string_view(part.name), part.kind == Part::Kind::Function && part.isWait());
    };
    std::map<std::pair<std::string_view, bool>, const Part*> usualByName;
    for (const Part& part : usual)
        usualByName[identity(part)] = &part;
    const auto beside = [&](Part part, Duration Part::* which) {
        const auto found = usualByName.find(identity(part));
        part.time = part.*which;
        part.usual = found == usualByName.end() ? Duration::zero() : found->second->*which;
        return part;
    };
    const auto shareOf = [&](const Part& part) {
        return !isSure || isSure(part) ? fractionOf(part.excess(), excess) : 0;
    };

    std::vector<Part> listed;
    std::optional<Part> holder;
    for (const Part& part : slow) {
        if (Part own = beside(part, &Part::time); shareOf(own) >= leastListedShare)
            listed.push_back(std::move(own));
        if (Part whole = beside(part, &Part::total);
            shareOf(whole) >= holderShare && (!holder || whole.total <= holder->total))
            holder = std::move(whole);
    }
    std::ranges::stable_sort(listed, std::greater(), shareOf);
    listed.resize(std::min(listed.size(), mostPartsListed));
    const double explained = std::transform_reduce(listed.begin(), listed.end(), 0.0, std::plus(), shareOf);
    if (explained < convincingShare && holder)
        return {*holder};
    return explained >= leastNamedShare ? listed : std::vector<Part>();
}

std::vector<Part> functionsBehind(const FunctionTimes& slow, const FunctionTimes& usual, Duration excess)
{
    // The usual frame's functions are many, so the dearer test is kept for those that may be listed.
    const auto isSure = [&](const Part& part) {
        return fractionOf(part.excess(), excess) >= leastListedShare && slow.isBeyondChance(part, usual);
    };
    std::vector<Part> parts;
    for (Part& found : accountFor(slow.parts(), usual.parts(), excess, isSure)) {
        Part part = slow.narrowed(std::move(found), usual);
        const auto isSame = [&](const Part& other) {
            return other.name == part.name && other.isWait() == part.isWait();
        };
        if (std::ranges::none_of(parts, isSame))
            parts.push_back(std::move(part));
    }
    return parts;
}

Duration sumOfParts(std::span<const Part> parts)
{
    return std::transform_reduce(parts.begin(), parts.end(), Duration::zero(), std::plus(),
                                 [](const Part& part) { return part.time; });
}

} // namespace

std::vector<Part> FrameParts::finest() const
{
    const std::vector<Part> sampled =
        functions.period > Duration::zero() ? functions.parts() : std::vector<Part>();
    // The hook's zones are only some calls. Its waits would crowd out the states, which cover the frame.
    std::vector<Part> calls = zones;
    std::erase_if(calls, [&](const Part& zone) { return zone.isWait() && !threadStates.empty(); });
    const Duration widest =
        std::max({sumOfParts(sampled), sumOfParts(zones), sumOfParts(columns), sumOfParts(threadStates)});
    for (const std::vector<Part>* list : {&sampled, &std::as_const(calls), &columns, &threadStates}) {
        if (!list->empty() && 2 * sumOfParts(*list) >= widest) {
            std::vector<Part> parts = *list;
            std::ranges::stable_sort(parts, std::greater(), &Part::time);
            return parts;
        }
    }
    return {};
}

std::vector<Part> partsBehind(const FrameParts& slow, const FrameParts& usual, Duration excess)
{
    if (excess == Duration::zero())
        return {};
    // What got quicker may be gone altogether, so it is looked for from the other side.
    if (excess < Duration::zero()) {
        std::vector<Part> parts = partsBehind(usual, slow, -excess);
        for (Part& part : parts)
            std::swap(part.time, part.usual);
        return parts;
    }
    std::vector<Part> parts = zonesBehind(slow, usual, excess);
    // A function is finer than a zone, unless only the zones tell what the frame waited for.
    const auto followsWait = [](const std::vector<Part>& some) {
        return !some.empty() && !some.front().waitedIn.empty();
    };
    if (std::vector<Part> functions = functionsBehind(slow.functions, usual.functions, excess);
        !functions.empty() && (followsWait(functions) || !followsWait(parts)))
        return functions;
    return parts.empty() ? accountFor(slow.columns, usual.columns, excess) : parts;
}

std::vector<Part> zonesBehind(const FrameParts& slow, const FrameParts& usual, Duration excess)
{
    return accountFor(slow.zones, usual.zones, excess);
}

std::vector<std::size_t> spreadOver(std::span<const FrameRange> ranges, std::size_t most)
{
    const std::size_t count = std::transform_reduce(ranges.begin(), ranges.end(), std::size_t(0), std::plus(),
                                                    [](FrameRange range) { return range.size(); });
    const std::size_t taken = std::min(count, most);
    std::vector<std::size_t> indices;
    indices.reserve(taken);
    auto range = ranges.begin();
    for (std::size_t i = 0, passed = 0; i < taken; ++i) {
        // One from each equal share, at a place that the golden ratio moves on.
        const std::size_t from = i * count / taken;
        const std::size_t next = (i + 1) * count / taken;
        const auto width = static_cast<double>(next - from);
        const std::size_t at =
            from + static_cast<std::size_t>(width * std::fmod(static_cast<double>(i) * std::numbers::phi, 1));
        for (; at >= passed + range->size(); ++range)
            passed += range->size();
        indices.push_back(range->begin + at - passed);
    }
    return indices;
}

std::vector<double> valuesAt(const Capture& capture, SeriesId id, std::span<const std::size_t> frames)
{
    std::vector<double> values;
    for (const std::size_t frame : frames) {
        if (const double value = capture.value(id, frame); !std::isnan(value))
            values.push_back(value);
    }
    return values;
}

double averageOf(const Capture& capture, SeriesId id, std::span<const std::size_t> frames, Average how)
{
    std::vector<double> values;
    for (const std::size_t frame : frames) {
        if (const double value = capture.valueExplaining(id, frame); !std::isnan(value))
            values.push_back(value);
    }
    if (values.empty())
        return missingValue;
    return how == Average::Median
        ? medianOf(std::move(values))
        : std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

ZoneCategory categoryOfName(std::string_view name)
{
    const std::vector<std::string> words = wordsInName(shortZoneName(name));
    if (hasWord(words, {"present", "vsync", "swapbuffers"})
        || (hasWord(words, {"swap"}) && hasWord(words, {"buffers", "window"})))
        return ZoneCategory::Present;
    return hasWord(words, {"wait", "waiting", "sleep", "idle", "limiter"}) ? ZoneCategory::Wait
                                                                           : ZoneCategory::Work;
}

} // namespace stepscope
