#include "profile.h"

#include "analysis/hitches/usual_frame.h"
#include "base/translate.h"
#include "frame_walker.h"
#include "model/hitch_rule.h"
#include "model/own_names.h"
#include "model/zone_totals.h"

#include <ranges>
#include <set>

namespace stepscope {
namespace {

using Cost = Profile::Cost;
using Kind = Profile::Entry::Kind;

std::uint64_t keyOfPair(std::size_t first, std::size_t second)
{
    return static_cast<std::uint64_t>(first) << 32U | second;
}

class ProfileBuilder {
public:
    ProfileBuilder(const Capture& capture, ProfileOf what)
        : m_capture(capture), m_samples(capture.samples), m_what(what), m_walker(capture.samples)
    {
        m_profile.nodes.push_back({.entry = entryOf({.name = Core::tr("All"), .kind = Kind::Thread})});
    }

    Profile build(const ProfileFrames& frames, const std::stop_token& stop)
    {
        const auto [count, weight] = addFrames(frames.frames, &Cost::ms, stop);
        const auto [usualCount, usualWeight] = addFrames(frames.usual, &Cost::usualMs, stop);
        m_profile.frames = count;
        m_profile.usualFrames = usualCount;
        const auto average =
            [&, scale = Cost{1 / std::max(weight, 1.0), 1 / std::max(usualWeight, 1.0)}](Cost sum) {
                return Cost{std::max(sum.ms, 0.0) * scale.ms, std::max(sum.usualMs, 0.0) * scale.usualMs};
            };
        for (const auto& [stack, sum] : m_stackCosts)
            addLines(stack, average(sum));
        for (Profile::Node& node : m_profile.nodes)
            node.total = node.self = average(node.self);
        addUp();
        return std::move(m_profile);
    }

private:
    /// Returns how many of them count, and how many frames those stand for.
    std::pair<std::size_t, double> addFrames(std::span<const FrameRange> ranges, double Cost::* side,
                                             const std::stop_token& stop)
    {
        std::pair<std::size_t, double> counted;
        for (const FrameRange range : ranges) {
            for (std::size_t index = range.begin; index < range.end; ++index) {
                throwIfStopped(stop);
                const TimeSpan frame = m_capture.span(index);
                const std::int64_t weight = weightOf(frame);
                if (weight == 0)
                    continue;
                ++counted.first;
                counted.second += static_cast<double>(weight);
                m_perMs = {};
                m_perMs.*side = static_cast<double>(weight);
                if (m_what == ProfileOf::Zones)
                    addZones(index);
                else if (m_what == ProfileOf::FrameTime)
                    m_walker.walk(frame, [this](const FrameWalker::Share& share) { addShare(share); });
                else
                    addSamples(frame);
            }
        }
        return counted;
    }

    [[nodiscard]] std::int64_t weightOf(TimeSpan frame) const
    {
        if (std::vector<ZoneTotal> totals; m_what == ProfileOf::Zones)
            return m_capture.zones.keptTotals(frame.to, totals) ? 0 : 1;
        return m_what == ProfileOf::FrameTime ? m_walker.weightOf(frame) : m_samples.weightOf(frame);
    }

    [[nodiscard]] Cost costOf(Duration time) const
    {
        return {toMs(time) * m_perMs.ms, toMs(time) * m_perMs.usualMs};
    }

    void addZones(std::size_t index)
    {
        const Zones& zones = m_capture.zones;
        std::vector<std::size_t> nodes;
        for (const ZoneNode& zone : zoneTree(m_capture, index)) {
            const std::size_t parent =
                zone.parent ? nodes[*zone.parent] : threadNode(0, zone.track, zones.track(zone.track).name);
            const std::size_t entry =
                remembered(m_codeEntries, static_cast<std::size_t>(zone.time.name), [&] {
                    const ZoneName& about = zones.about(zone.time.name);
                    return entryOf(
                        {.name = shortZoneName(about.text), .file = about.file, .line = about.line});
                });
            m_profile.nodes[nodes.emplace_back(childOf(parent, entry))].self += costOf(zone.time.self);
            if (Profile::Entry& about = m_profile.entries[entry]; about.line > 0)
                about.lines[about.line] += costOf(zone.time.total);
        }
    }

    void addSamples(TimeSpan frame)
    {
        for (std::size_t id = 0; id < m_samples.threads.size(); ++id) {
            m_samples.threads[id].forEach(frame, [&](const ThreadSlice& slice, TimeSpan) {
                if (slice.isSample())
                    addShare({static_cast<ThreadId>(id), slice.state, slice.stack, m_samples.period});
            });
        }
    }

    void addShare(const FrameWalker::Share& share)
    {
        const Cost cost = costOf(share.time);
        std::size_t node = 0;
        const auto descend = [&](ThreadId thread, StackId stack) {
            node = nodeOf(threadNode(node, thread, m_samples[thread].name), stack);
            m_stackCosts[stack] += cost;
        };
        for (const FrameWalker::Wait& wait : share.waits)
            descend(wait.waiter, shortened(wait.stack));
        descend(share.thread, share.stack);
        if (share.stack == noStack)
            node = childOf(node, stateEntry(share.state));
        m_profile.nodes[node].self += cost;
    }

    template <typename Make>
    static std::size_t remembered(std::unordered_map<std::uint64_t, std::size_t>& known, std::uint64_t key,
                                  Make make)
    {
        const auto found = known.find(key);
        return found != known.end() ? found->second : known.emplace(key, make()).first->second;
    }

    std::size_t entryOf(Profile::Entry entry)
    {
        m_profile.entries.push_back(std::move(entry));
        return m_profile.entries.size() - 1;
    }

    std::size_t entryOf(FunctionId id)
    {
        return remembered(m_codeEntries, static_cast<std::size_t>(id), [&] {
            const SampledFunction& about = m_samples.tables[id];
            return entryOf({about.name, about.origin == CodeOrigin::System ? Kind::SystemCode : Kind::Code,
                            about.library, about.file, about.line});
        });
    }

    std::size_t stateEntry(ThreadState state)
    {
        state = std::min(state, ThreadState::Asleep);
        return remembered(m_stateEntries, static_cast<std::size_t>(state), [&] {
            constexpr std::array names{"", Core::later("(running, not sampled)"),
                                       Core::later("(waiting for a core)"), Core::later("(short sleeps)")};
            return entryOf({Core::translated(names.at(static_cast<std::size_t>(state))), Kind::State});
        });
    }

    std::size_t childOf(std::size_t parent, std::size_t entry)
    {
        return remembered(m_children, keyOfPair(parent, entry), [&] {
            m_profile.nodes[parent].children.push_back(m_profile.nodes.size());
            m_profile.nodes.push_back({.entry = entry, .parent = parent});
            return m_profile.nodes.size() - 1;
        });
    }

    template <typename Id>
    std::size_t threadNode(std::size_t parent, Id thread, const std::string& name)
    {
        return childOf(parent, remembered(m_threadEntries, static_cast<std::size_t>(thread), [&] {
                           return entryOf({name, Kind::Thread});
                       }));
    }

    std::size_t nodeOf(std::size_t outer, StackId stack)
    {
        if (stack == noStack)
            return outer;
        return remembered(m_stackNodes, keyOfPair(outer, static_cast<std::size_t>(stack)), [&] {
            const Stack& call = m_samples.tables[stack];
            // How the system starts a thread would push the game's own functions out of sight.
            const bool isFirstOwn =
                m_what == ProfileOf::FrameTime && !isSystem(stack) && isAllSystem(call.caller);
            return childOf(isFirstOwn ? outer : nodeOf(outer, call.caller), entryOf(call.function));
        });
    }

    [[nodiscard]] bool isSystem(StackId stack) const
    {
        const SampledFunction& function = m_samples.tables[m_samples.tables[stack].function];
        return function.origin == CodeOrigin::System && !function.library.empty();
    }

    /// True of the empty stack too.
    [[nodiscard]] bool isAllSystem(StackId stack) const
    {
        while (stack != noStack && isSystem(stack))
            stack = m_samples.tables[stack].caller;
        return stack == noStack;
    }

    /// A wait that is followed needs only the call that the game made, by its name if it has one.
    [[nodiscard]] StackId shortened(StackId wait) const
    {
        const std::optional<FunctionId> entry = m_walker.stacks()[wait].entry;
        StackId stack = wait;
        while (entry && m_samples.tables[stack].function != *entry)
            stack = m_samples.tables[stack].caller;
        return stack;
    }

    void addLines(StackId stack, Cost cost)
    {
        std::vector<std::pair<FunctionId, std::int32_t>> counted;
        for (; stack != noStack; stack = m_samples.tables[stack].caller) {
            const Stack& call = m_samples.tables[stack];
            if (call.line == 0 || std::ranges::count(counted, std::pair(call.function, call.line)) > 0)
                continue;
            counted.emplace_back(call.function, call.line);
            m_profile.entries[entryOf(call.function)].lines[call.line] += cost;
        }
    }

    void addUp()
    {
        std::vector<Profile::Node>& nodes = m_profile.nodes;
        for (const Profile::Node& node : nodes | std::views::drop(1) | std::views::reverse)
            nodes[node.parent].total += node.total;
        // How often each entry is on the way to the present node.
        std::vector<int> open(m_profile.entries.size());
        const auto visit = [&](const auto& self, Profile::Node& node) -> void {
            Profile::Entry& entry = m_profile.entries[node.entry];
            entry.self += node.self;
            entry.total += open[node.entry]++ == 0 ? node.total : Cost();
            std::ranges::stable_sort(node.children, std::greater(),
                                     [&](std::size_t child) { return nodes[child].total.ms; });
            for (const std::size_t child : node.children)
                self(self, nodes[child]);
            --open[node.entry];
        };
        visit(visit, nodes.front());
    }

    const Capture& m_capture;
    const StackSamples& m_samples;
    ProfileOf m_what;
    FrameWalker m_walker;
    Profile m_profile;
    /// What a millisecond of the present frame adds.
    Cost m_perMs;
    std::unordered_map<std::uint64_t, std::size_t> m_codeEntries;
    std::unordered_map<std::uint64_t, std::size_t> m_threadEntries;
    std::unordered_map<std::uint64_t, std::size_t> m_stateEntries;
    std::unordered_map<std::uint64_t, std::size_t> m_children;
    std::unordered_map<std::uint64_t, std::size_t> m_stackNodes;
    std::unordered_map<StackId, Cost> m_stackCosts;
};

} // namespace

std::vector<std::pair<std::size_t, Profile::Cost>> Profile::callersOf(std::size_t entry) const
{
    std::map<std::size_t, Cost> byCaller;
    std::vector<bool> isWithin(nodes.size());
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        const Node& node = nodes[index];
        isWithin[index] = isWithin[node.parent] || node.entry == entry;
        if (isWithin[index] && !isWithin[node.parent])
            byCaller[nodes[node.parent].entry] += node.total;
    }
    std::vector<std::pair<std::size_t, Cost>> callers(byCaller.begin(), byCaller.end());
    std::ranges::stable_sort(callers, std::greater(), [](const auto& caller) { return caller.second.ms; });
    return callers;
}

std::vector<ProfileOf> profilesIn(const Capture& capture)
{
    std::vector<ProfileOf> kinds;
    if (!capture.samples.empty())
        kinds.push_back(ProfileOf::FrameTime);
    if (!capture.samples.empty() && capture.samples.period > Duration::zero())
        kinds.push_back(ProfileOf::ProcessorTime);
    if (!capture.zones.empty())
        kinds.push_back(ProfileOf::Zones);
    return kinds;
}

ProfileFrames ProfileFrames::besideUsual(const Capture& capture, std::span<const std::size_t> indices)
{
    ProfileFrames chosen;
    std::set<std::size_t> usual;
    for (const std::size_t index : indices) {
        chosen.frames.push_back({index, index + 1});
        for (const std::size_t neighbour : calmFramesAt(capture, index))
            usual.insert(neighbour);
    }
    for (const std::size_t index : usual)
        chosen.usual.push_back({index, index + 1});
    return chosen;
}

Profile profileOf(const Capture& capture, ProfileOf what, const ProfileFrames& frames,
                  const std::stop_token& stop)
{
    return ProfileBuilder(capture, what).build(frames, stop);
}

std::string Profile::Entry::label() const
{
    if (kind == Kind::Thread)
        return shownThreadName(name);
    // Only a zone has no library.
    return library.empty() && kind == Kind::Code ? shownZoneName(name) : shownOwnText(name);
}

std::string foldedStacks(const Capture& capture, FrameRange range)
{
    const bool hasSamples = std::ranges::count(profilesIn(capture), ProfileOf::ProcessorTime) > 0;
    if (!hasSamples && capture.zones.empty())
        throw Error(Core::tr(
            "there are no stacks to fold: the capture has no samples of running threads, and no zones"));
    const Profile profile =
        profileOf(capture, hasSamples ? ProfileOf::ProcessorTime : ProfileOf::Zones, {{range}});
    const bool isThinned =
        hasSamples && !range.empty() && capture.samples.thinnedUntil >= capture.time(range.begin);
    const double unitsInMs = static_cast<double>(isThinned ? range.size() : profile.frames)
        / toMs(hasSamples ? capture.samples.period : std::chrono::microseconds(1));
    std::string text;
    const auto write = [&](const auto& self, const Profile::Node& node, std::string path) -> void {
        std::string name = profile.entries[node.entry].name;
        std::ranges::replace(name, ';', ',');
        path += name;
        if (const std::int64_t units = std::llround(node.self.ms * unitsInMs); units > 0)
            text += fmt::format("{} {}\n", path, units);
        for (const std::size_t child : node.children)
            self(self, profile.nodes[child], path + ';');
    };
    for (const std::size_t thread : profile.nodes.front().children)
        write(write, profile.nodes[thread], {});
    return text;
}

} // namespace stepscope
