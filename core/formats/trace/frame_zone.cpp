#include "frame_zone.h"

#include "base/strings.h"
#include "base/translate.h"
#include "formats/question.h"
#include "formats/series_names.h"
#include "loop/durations.h"

#include <algorithm>

namespace stepscope {
namespace {

/// The calls of one name on one thread.
struct ZoneCalls {
    FrameZone zone;
    std::int64_t count = 0;
    /// Those that are inside no zone that repeats.
    std::int64_t outermost = 0;
    Duration first{};
    Duration last{};
    double seconds = 0;

    [[nodiscard]] Duration period() const { return (last - first) / std::max<std::int64_t>(count - 1, 1); }
    /// A level or a session may come several times too, but seldom.
    [[nodiscard]] bool repeats() const { return count >= 3 && period() < std::chrono::seconds(1); }
    [[nodiscard]] bool comesAtFrameRate() const
    {
        return period() >= std::chrono::microseconds(100) && period() < std::chrono::seconds(1);
    }
    [[nodiscard]] bool fillsItsTime() const
    {
        return seconds >= 0.8 * toSeconds(period()) * static_cast<double>(count);
    }
};

std::vector<ZoneCalls> surveyCalls(std::span<const LooseZones> threads)
{
    std::vector<ZoneCalls> all;
    std::vector<std::size_t> placeOf(limits::maxZoneNames);
    for (std::size_t thread = 0; thread < threads.size(); ++thread) {
        const std::size_t begin = all.size();
        for (const Zone& zone : threads[thread].zones) {
            std::size_t& place = placeOf[static_cast<std::size_t>(zone.name())];
            if (place <= begin) { // places count from 1, and lower ones are an earlier thread's
                all.push_back(
                    {.zone = {static_cast<ZoneTrackId>(thread), zone.name()}, .first = zone.begin()});
                place = all.size();
            }
            ZoneCalls& calls = all[place - 1];
            ++calls.count;
            calls.last = zone.begin();
            calls.seconds += toSeconds(zone.length());
        }
        std::optional<Duration> coveredUntil;
        for (const Zone& zone : threads[thread].zones) {
            if (coveredUntil && liesMostlyBefore(zone, *coveredUntil))
                continue;
            if (ZoneCalls& calls = all[placeOf[static_cast<std::size_t>(zone.name())] - 1]; calls.repeats()) {
                ++calls.outermost;
                coveredUntil = zone.end();
            }
        }
    }
    return all;
}

bool isNamedAsFrame(std::string_view name)
{
    const std::string shortName = shortZoneName(name);
    const std::string key = columnKey(std::string_view(shortName).substr(shortName.rfind(':') + 1));
    constexpr std::array<std::string_view, 10> keys{"frame",      "runloop",   "mainloop", "gameloop",
                                                    "playerloop", "frametime", "runframe", "doframe",
                                                    "gameframe",  "mainframe"};
    return std::ranges::find(keys, key) != keys.end() || shortName == "FEngineLoop::Tick";
}

/// Keeps only those that pass the test, if any does.
template <typename Test>
void narrow(std::vector<ZoneCalls>& candidates, Test test)
{
    if (std::ranges::any_of(candidates, test))
        std::erase_if(candidates, std::not_fn(test));
}

/// Whether they come equally often, and so give the same frames.
bool agree(std::span<const ZoneCalls> candidates)
{
    const auto [fewest, most] = std::ranges::minmax(candidates, {}, &ZoneCalls::count);
    return most.count - fewest.count <= 1 + most.count / 200;
}

} // namespace

std::optional<FrameZone> findZoneCalled(std::string_view name, const Zones& names,
                                        std::span<const LooseZones> threads)
{
    std::vector<ZoneCalls> calls = surveyCalls(threads);
    const auto whole = names.findName(name);
    std::erase_if(calls, [&](const ZoneCalls& c) {
        return whole ? c.zone.name != whole
                     : !equalIgnoringCase(shortZoneName(names.name(c.zone.name)), name);
    });
    return calls.empty() ? std::nullopt : std::optional(std::ranges::max(calls, {}, &ZoneCalls::count).zone);
}

FrameZone guessFrameZone(const Zones& names, std::span<const LooseZones> threads)
{
    std::vector<ZoneCalls> candidates = surveyCalls(threads);
    const auto isFrame = [&](const ZoneCalls& c) {
        return c.count > 1 && isNamedAsFrame(names.name(c.zone.name));
    };
    narrow(candidates, isFrame);
    narrow(candidates, [](const ZoneCalls& c) { return c.outermost * 2 > c.count; });
    std::erase_if(candidates, [&](const ZoneCalls& c) { return !c.repeats() && !isFrame(c); });
    if (candidates.empty())
        askForFrameZone(Core::tr("it marks no frames, and no zone repeats as a frame does"), names, threads);

    // What repeats only while a level loads is no frame.
    const auto spanOf = [](const ZoneCalls& c) { return c.last - c.first; };
    const Duration longest = spanOf(std::ranges::max(candidates, {}, spanOf));
    narrow(candidates, [&](const ZoneCalls& c) { return spanOf(c) >= longest / 2; });
    narrow(candidates, [&](const ZoneCalls& c) {
        const std::vector<std::string> words = wordsInName(names.track(c.zone.thread).name);
        return std::ranges::count(words, "main") + std::ranges::count(words, "game") > 0;
    });
    if (!agree(candidates))
        narrow(candidates, [](const ZoneCalls& c) { return c.fillsItsTime(); });
    const ZoneCalls first = std::ranges::min(candidates, {}, &ZoneCalls::first);
    if (!agree(candidates) || first.period() < std::chrono::microseconds(100))
        askForFrameZone(Core::tr("it marks no frames, and more than one zone could begin them"), names,
                        threads);
    return first.zone;
}

void askForFrameZone(const std::string& cause, const Zones& names, std::span<const LooseZones> threads)
{
    constexpr std::size_t mostChoices = 30;
    std::vector<ZoneCalls> calls = surveyCalls(threads);
    std::erase_if(calls, [](const ZoneCalls& c) { return c.count < 2 || !c.comesAtFrameRate(); });
    if (calls.empty())
        throw Error(
            Core::tr("{}; no zone in it comes as often as a frame does, so it holds no frames", cause));
    std::ranges::stable_sort(calls, std::greater(),
                             [](const ZoneCalls& c) { return std::pair(c.outermost > 0, c.seconds); });
    Question question{
        .unclear = Unclear::FrameZone,
        .columns = {Core::tr("Zone"), Core::tr("Thread"), Core::tr("Calls"), Core::tr("Every")}};
    for (const ZoneCalls& c : std::span(calls).first(std::min(calls.size(), mostChoices))) {
        const std::string name = shortZoneName(names.name(c.zone.name));
        if (std::ranges::find(question.choices, name) == question.choices.end())
            question.choices.push_back(name);
        question.rows.push_back({printable(name, 60), names.track(c.zone.thread).name,
                                 std::to_string(c.count), formatDuration(c.period())});
    }
    throw AmbiguousInput(cause, std::move(question));
}

std::vector<Duration> startsOf(FrameZone zone, std::span<const LooseZones> threads)
{
    std::vector<Duration> starts;
    Duration end{};
    for (const Zone& call : threads[static_cast<std::size_t>(zone.thread)].zones) {
        if (call.name() == zone.name && (starts.empty() || !liesMostlyBefore(call, end))) {
            starts.push_back(call.begin());
            end = call.end();
        }
    }
    return starts;
}

} // namespace stepscope
