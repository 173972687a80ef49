#include "zone_parts.h"

#include "base/median.h"
#include "base/words.h"
#include "model/zone_totals.h"

#include <numeric>

namespace stepscope {
namespace {

using namespace std::chrono_literals;

/// How closely a job must fit a stretch of the frame's thread to be what it waited for.
struct WaitFit {
    Duration shortestWait;
    /// From the job's end to the end of the wait. A job's zone may close just after it has signalled.
    Duration earliestEnd;
    Duration latestEnd;
    /// The share of the wait that the job covers.
    double leastCover;
};
constexpr WaitFit knownWait{.shortestWait = 200us, .earliestEnd = -200us, .latestEnd = 3ms, .leastCover = 0};
/// A zone that only might be a wait, such as one that takes a lock, must fit far better than chance would.
constexpr WaitFit inferredWait{
    .shortestWait = 4ms, .earliestEnd = 0us, .latestEnd = 500us, .leastCover = 0.8};

/// The web client hears of these scripts late, so it keeps them apart, but the page's own thread ran them.
constexpr std::string_view pageScriptsTrack = "Long scripts";

constexpr std::size_t framesToFindOuterZone = 20;
constexpr double outerZoneFill = 0.95;

std::size_t zonesOn(const ZoneTrack& track)
{
    std::size_t count = 0;
    for (const ZoneLane& lane : track.lanes)
        count += lane.size();
    return count;
}

} // namespace

ZoneParts::ZoneParts(const Capture& capture)
    : m_capture(capture),
      m_zones(capture.zones),
      m_thread(m_zones.mainThread),
      m_categories(m_zones.names().size())
{
    for (std::size_t i = 0; const ZoneTrack& track : m_zones.tracks()) {
        const auto id = static_cast<ZoneTrackId>(i++);
        if (track.kind == ZoneTrackKind::Stacks || track.name == pageScriptsTrack)
            m_alsoOwn.push_back(id);
        else if (track.kind == ZoneTrackKind::Thread)
            m_workers.push_back(id);
    }
    if (!m_thread && !m_workers.empty()) {
        m_thread = std::ranges::max(m_workers, {}, [this](ZoneTrackId id) {
            const ZoneTrack& track = m_zones.track(id);
            return std::pair(hasWord(wordsInName(track.name), {"main", "game"}), zonesOn(track));
        });
    }
    std::erase(m_workers, m_thread);
    for (const ZoneLane& lane :
         m_thread ? std::span(m_zones.track(*m_thread).lanes) : std::span<const ZoneLane>()) {
        const auto outer = outerZoneIn(lane);
        if (!outer)
            break;
        m_outerZones.push_back(*outer);
    }
}

std::optional<ZoneNameId> ZoneParts::outerZoneIn(const ZoneLane& lane) const
{
    const std::vector<std::size_t> frames = spreadOver(std::array{m_capture.all()}, framesToFindOuterZone);
    std::map<ZoneNameId, std::size_t> votes;
    for (const std::size_t index : frames) {
        const TimeSpan frame = m_capture.span(index);
        const auto zone = firstZoneFrom(lane, frame.from + frame.length() / 100);
        if (zone.atEnd() || zone->begin() >= frame.to)
            continue;
        auto next = zone;
        ++next;
        const bool isAlone = next.atEnd() || next->begin() >= frame.to || next->name() == zone->name();
        if (zone->length() >= partOf(frame.length(), outerZoneFill)
            || (isAlone && hasWord(wordsInName(m_zones.name(zone->name())), {"frame", "loop", "runloop"})))
            ++votes[zone->name()];
    }
    for (const auto& [name, count] : votes) {
        if (2 * count > frames.size())
            return name;
    }
    return std::nullopt;
}

ZoneCategory ZoneParts::categoryOf(ZoneNameId name) const
{
    std::optional<ZoneCategory>& known = m_categories[static_cast<std::size_t>(name)];
    const ZoneName& about = m_zones.about(name);
    if (!known)
        known = about.category == ZoneCategory::Work ? categoryOfName(about.text) : about.category;
    return *known;
}

std::optional<ZoneParts::Wait> ZoneParts::waitEndedBy(const Zone& job, ZoneTrackId track,
                                                      TimeSpan frame) const
{
    if (!m_thread)
        return std::nullopt;
    // The innermost zone at that moment, from the end of the last zone within it to the start of the next.
    const Duration moment = job.end() + knownWait.earliestEnd;
    std::optional<Wait> wait;
    Duration end{};
    for (const ZoneLane& lane : m_zones.track(*m_thread).lanes) {
        auto zone = firstZoneFrom(lane, moment);
        if (!zone.atEnd() && zone->begin() <= moment) {
            wait = {zone->name(), {std::max(zone->begin(), frame.from), job.end()}, track};
            end = zone->end();
        } else if (wait) {
            end = zone.atEnd() ? end : std::min(end, zone->begin());
            for (zone = firstZoneFrom(lane, wait->span.from); !zone.atEnd() && zone->begin() < moment; ++zone)
                wait->span.from = std::max(wait->span.from, zone->end());
        }
    }
    if (!wait || wait->zone == job.name() || categoryOf(wait->zone) == ZoneCategory::Present)
        return std::nullopt;
    const WaitFit& fit = categoryOf(wait->zone) == ZoneCategory::Wait ? knownWait : inferredWait;
    const Duration lag = end - job.end();
    wait->span.to = std::min({job.end(), end, frame.to});
    const Duration length = wait->span.length();
    const bool fits = length >= fit.shortestWait && lag >= fit.earliestEnd
        && lag <= std::min(fit.latestEnd, length) && job.length() >= partOf(length, fit.leastCover);
    return fits ? wait : std::nullopt;
}

std::vector<ZoneParts::Wait> ZoneParts::waitsIn(TimeSpan frame) const
{
    std::map<Duration, Wait> byStart;
    for (const ZoneTrackId worker : m_workers) {
        for (const ZoneLane& lane : m_zones.track(worker).lanes) {
            for (auto job = firstZoneFrom(lane, frame.from); !job.atEnd() && job->end() <= frame.to; ++job) {
                if (job->length() < knownWait.shortestWait || categoryOf(job->name()) == ZoneCategory::Wait
                    || categoryOf(job->name()) == ZoneCategory::Present)
                    continue;
                // Of several jobs, the last to end is the one that held the frame up.
                if (const auto wait = waitEndedBy(*job, worker, frame)) {
                    Wait& kept = byStart.try_emplace(wait->span.from, *wait).first->second;
                    kept = wait->span.to > kept.span.to ? *wait : kept;
                }
            }
        }
    }
    return eachOf(byStart, [](const auto& entry) { return entry.second; });
}

std::vector<ZoneParts::Share> ZoneParts::sharesOf(TimeSpan frame) const
{
    std::vector<Share> shares;
    const auto add = [&](ZoneTrackId track) {
        for (const ZoneTotal& total : zoneTotalsOn(m_zones.track(track), frame))
            shares.push_back({total, track});
    };
    if (m_thread)
        add(*m_thread);
    std::ranges::for_each(m_alsoOwn, add);
    for (const Wait& wait : waitsIn(frame)) {
        const auto waiter = static_cast<std::size_t>(
            std::ranges::find(shares, wait.zone, [](const Share& share) { return share.time.name; })
            - shares.begin());
        for (const ZoneTotal& total : zoneTotalsOn(m_zones.track(wait.jobTrack), wait.span)) {
            if (categoryOf(total.name) == ZoneCategory::Wait)
                continue;
            shares.push_back({total, wait.jobTrack, wait.zone});
            shares.at(waiter).time.self -= total.self;
        }
    }
    return shares;
}

Part ZoneParts::describe(const Share& share) const
{
    const ZoneName& about = m_zones.about(share.time.name);
    const ZoneTrack& track = m_zones.track(share.track);
    return {.kind = track.kind == ZoneTrackKind::Stacks ? Part::Kind::LateFunction : Part::Kind::Zone,
            .name = about.text,
            .category = track.kind == ZoneTrackKind::Stacks ? about.category : categoryOf(share.time.name),
            .thread =
                track.kind == ZoneTrackKind::Stacks && m_thread ? m_zones.track(*m_thread).name : track.name,
            .file = about.file,
            .line = about.line,
            .waitedIn = share.waitedIn ? m_zones.name(*share.waitedIn) : std::string(),
            .isWaitInferred = share.waitedIn && categoryOf(*share.waitedIn) != ZoneCategory::Wait};
}

std::vector<Part> ZoneParts::of(std::span<const std::size_t> frames, Average how) const
{
    struct Tally {
        Share largest;
        std::vector<Duration> selves{};
        std::vector<Duration> totals{};
    };
    if (m_zones.empty())
        return {};
    std::map<ZoneNameId, Tally> tallies;
    std::size_t count = 0;
    std::vector<ZoneTotal> kept;
    for (const std::size_t index : frames) {
        // A live capture's old frames have only their totals, on all threads together. Those can say what
        // is usual at a hitch, but not what a frame ran.
        const bool hasOnlyTotals = m_zones.keptTotals(m_capture.time(index), kept);
        if (hasOnlyTotals && how == Average::Mean)
            continue;
        ++count;
        for (const Share& share : hasOnlyTotals
                 ? eachOf(kept, [](const ZoneTotal& total) { return Share{total}; })
                 : sharesOf(m_capture.span(index))) {
            Tally& tally = tallies.try_emplace(share.time.name, Tally{share}).first->second;
            tally.largest = share.time.self > tally.largest.time.self ? share : tally.largest;
            tally.selves.resize(count);
            tally.totals.resize(count);
            tally.selves.back() += share.time.self;
            tally.totals.back() += share.time.total;
        }
    }
    const auto average = [&](std::vector<Duration>& times) {
        times.resize(count);
        return how == Average::Median ? medianOf(std::move(times))
                                      : std::reduce(times.begin(), times.end()) / std::ssize(times);
    };
    std::vector<Part> parts;
    for (auto& [name, tally] : tallies) {
        if (std::ranges::count(m_outerZones, name) > 0)
            continue;
        Part& part = parts.emplace_back(describe(tally.largest));
        part.time = average(tally.selves);
        part.total = average(tally.totals);
    }
    return parts;
}

} // namespace stepscope
