#include "analysis/profile/frame_walker.h"
#include "model/own_names.h"
#include "track.h"
#include "ui/style/text.h"

namespace stepscope {
namespace {

class ThreadStates {
public:
    explicit ThreadStates(const TrackInput& input)
        : m_input(input),
          m_samples(input.capture.samples),
          m_walker(m_samples),
          m_narrow(3 * input.view.length() / std::max(input.width, 1) + Duration(1))
    {}

    TrackData draw()
    {
        std::vector<ThreadId> order{m_samples.frameThread};
        const std::vector<FrameWalker::Wait> waits = findWaits(order);
        for (std::size_t id = 0; id < m_samples.threads.size(); ++id) {
            if (const auto thread = static_cast<ThreadId>(id);
                std::ranges::count(order, thread) == 0 && runsInView(thread))
                order.push_back(thread);
        }
        // A row for each thread's name, and one for its states.
        const int count = 2 * static_cast<int>(order.size());
        const auto first = static_cast<int>(
            std::clamp<double>(m_input.zoom ? m_input.zoom->min : 0, 0, std::max(count - m_input.rows, 0)));
        m_data.range = {.min = static_cast<double>(first), .max = static_cast<double>(count)};
        for (int row = first; row < std::min(count, first + m_input.rows); ++row) {
            const ThreadId thread = order[static_cast<std::size_t>(row / 2)];
            m_data.lanes.push_back(
                {.depth = std::nullopt,
                 .title = row % 2 == 0 ? qs(shownThreadName(m_samples[thread].name)) : QString()});
            if (row % 2 == 1)
                addStates(thread, row - first, waits);
        }
        const auto rowOf = [&](ThreadId thread) {
            return 2 * static_cast<int>(std::ranges::find(order, thread) - order.begin()) + 1 - first;
        };
        for (const FrameWalker::Wait& wait : waits)
            m_data.links.push_back({wait.span.to, rowOf(wait.waker.thread), rowOf(wait.waiter)});
        if (m_data.boxes.empty() && first == 0 && m_input.rows > 1)
            m_data.message = Ui::tr("No samples here. A long live capture keeps them for its hitches, its "
                                    "newest frames, and some of the others.");
        return std::move(m_data);
    }

private:
    /// Those that are wide enough to see. Each thread that is waited for joins `order`, and its waits are
    /// found too.
    std::vector<FrameWalker::Wait> findWaits(std::vector<ThreadId>& order) const
    {
        std::vector<FrameWalker::Wait> waits;
        for (std::size_t next = 0; next < order.size(); ++next) {
            const ThreadId waiter = order[next];
            forEachVisible(waiter, [&](const ThreadSlice& slice, TimeSpan span) {
                const auto waker = span.length() >= 2 * m_narrow
                    ? m_walker.wakers().of(waiter, slice, span.from)
                    : std::nullopt;
                if (!waker)
                    return;
                waits.push_back({waiter, slice.stack, span, *waker});
                if (std::ranges::count(order, waker->thread) == 0)
                    order.push_back(waker->thread);
            });
        }
        return waits;
    }

    /// Visits a slice or two for every few pixels, however many the thread has. The first begins before the
    /// view.
    template <typename Visitor>
    void forEachVisible(ThreadId id, Visitor visit) const
    {
        const SampledThread& thread = m_samples[id];
        for (Duration time = m_input.view.from; time < m_input.view.to;) {
            const auto slice = thread.at(time);
            if (slice.atEnd())
                return;
            const Duration next = std::max(slice->end, time + m_narrow / 3);
            visit(*slice, TimeSpan{time == m_input.view.from ? thread.beginOfSliceAt(time) : time, next});
            time = next;
        }
    }

    [[nodiscard]] bool runsInView(ThreadId thread) const
    {
        bool runs = false;
        forEachVisible(thread, [&](const ThreadSlice& slice, TimeSpan) {
            runs = runs || slice.state == ThreadState::Running;
        });
        return runs;
    }

    [[nodiscard]] QString labelOf(const ThreadSlice& slice, const FrameWalker::Wait* wait) const
    {
        if (slice.state == ThreadState::Ready)
            return Ui::tr("Waiting for a core");
        if (!slice.isSleep())
            return qs(m_walker.stacks().nameOf(slice.stack));
        const QString place = qs(m_walker.stacks().nameOfWait(slice.stack));
        if (wait != nullptr)
            return (wait->waker.isInferred ? Ui::tr("Waiting in %1, probably for %2")
                                           : Ui::tr("Waiting in %1 for %2"))
                .arg(place, qs(shownThreadName(m_samples[wait->waker.thread].name)));
        return place.isEmpty() ? Ui::tr("Asleep") : Ui::tr("Asleep in %1").arg(place);
    }

    void addStates(ThreadId thread, int row, std::span<const FrameWalker::Wait> waits)
    {
        const std::size_t firstBox = m_data.boxes.size();
        forEachVisible(thread, [&](const ThreadSlice& slice, TimeSpan span) {
            if (slice.state == ThreadState::Unknown)
                return;
            const auto wait = std::ranges::find_if(
                waits, [&](const auto& one) { return one.waiter == thread && one.span == span; });
            const QString name = labelOf(slice, wait == waits.end() ? nullptr : &*wait);
            const Hue awake = slice.state == ThreadState::Ready ? Hue::Purple : Hue::Blue;
            const Hue asleep = wait == waits.end() ? Hue::Grey : Hue::Orange;
            const Hue hue = slice.isSleep() ? asleep : awake;
            TrackData::Box* last = m_data.boxes.size() > firstBox ? &m_data.boxes.back() : nullptr;
            // Running time between two samples has no name of its own.
            if (last != nullptr && hue == Hue::Blue && last->hue == hue && last->time.to == span.from
                && (name.isEmpty() || name == last->name))
                last->time.to = span.to;
            else
                m_data.boxes.push_back({span, row, name.isEmpty() ? Ui::tr("Running") : name, hue});
        });
    }

    const TrackInput& m_input;
    const StackSamples& m_samples;
    FrameWalker m_walker;
    Duration m_narrow;
    TrackData m_data;
};

} // namespace

Track threadStatesTrack()
{
    return {.id = {TrackKind::ThreadStates},
            .title = Ui::tr("Thread states"),
            .explanation =
                Ui::tr("When each thread ran, and in which function; when it waited for a core; and where it "
                       "slept. An arrow leads from a thread to the one whose wait it ended."),
            .draw = [](const TrackInput& input) {
                return input.showsZones
                    ? ThreadStates(input).draw()
                    : TrackData{.message = Ui::tr("Zoom in to see what each thread ran and waited for.")};
            }};
}

} // namespace stepscope
