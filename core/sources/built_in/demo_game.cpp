#include "demo_game.h"

#include "display/modelled_frames.h"
#include "loop/durations.h"

#include <utility>

namespace stepscope {
namespace {

constexpr std::size_t queuedFrames = std::size_t(1) << 15U;
constexpr std::size_t queuedParts = std::size_t(1) << 16U;
// The swap driver shares the window's thread, where a frame with no end could never be stopped.
constexpr Duration longestHoldOfGuiThread = std::chrono::seconds(3);

} // namespace

DemoGame::DemoGame(LiveCapture& capture) : m_queue(queuedFrames), m_parts(queuedParts), m_capture(capture)
{
    m_loop.add(*this);
    const auto builder = capture.edit();
    builder->restartClock();
    Zones& zones = builder->settled().zones();
    for (const char* name :
         {"FixedUpdate", "Physics", "Update", "Animation", "Synthetic load", "Injected hitch"})
        m_partNames.push_back(zones.addName(name));
    if (!zones.mainThread) // a capture that was cleared has it still
        zones.mainThread = zones.addTrack("Main");
}

template <typename Task>
void DemoGame::timed(Part part, Task task)
{
    // With no cap and no load there are millions of frames a second, which timing would only slow.
    if (m_loop.settings().targetFps == 0 && m_load == SyntheticLoad{} && !m_hitchWanted
        && part != Part::Hitch) {
        task();
        return;
    }
    const TimePoint begin = Clock::now();
    task();
    if (!m_parts.tryPush({.part = part, .begin = begin, .length = Clock::now() - begin}))
        ++m_lostParts;
}

void DemoGame::setLoad(const SyntheticLoad& load)
{
    if (load.hitchEvery != m_load.hitchEvery)
        m_sinceHitch = Duration::zero();
    m_load = load;
}

void DemoGame::setDisplay(const std::optional<DisplayOptions>& display)
{
    m_gpuLoad = display ? display->gpuLoad.value_or(Duration::zero()) : Duration::zero();
    if (display && (!m_display || m_display->setup() != display->setup()))
        m_display.emplace(display->setup(), Clock::now());
    if (!display)
        m_display.reset();
}

std::optional<Passage> DemoGame::present(const FrameRecord& record)
{
    if (!m_display)
        return std::nullopt;
    const TimePoint now = Clock::now();
    const auto before = m_display->submit(
        {.frame = record.frame, .began = record.began, .submitted = now, .gpuTime = m_gpuLoad});
    // A game would learn these while it waits for a place.
    while (const auto report = m_display->nextReport(std::max(now, m_display->placeFreeAt())))
        m_loop.presented(*report);
    return record.events.has(FrameEvent::Start) ? std::nullopt : before;
}

void DemoGame::push(Push click)
{
    // One at a time, so that a frame's record has a fixed size.
    if (!m_recorder.hasWaitingInput())
        m_recorder.submit(click);
}

void DemoGame::hitchOnce()
{
    m_hitchWanted = true;
}

void DemoGame::delayTick()
{
    const Duration most =
        m_driver == DriverKind::Swap ? std::min(m_load.jitter, longestHoldOfGuiThread / 3) : m_load.jitter;
    spin(partOf(most, std::uniform_real_distribution<double>()(m_jitterRandom)));
}

void DemoGame::fixedUpdate(const FrameTime& time)
{
    timed(Part::FixedUpdate, [&] {
        for (const StampedPush& click : m_recorder.beginStep(time.step))
            m_scene.push(click.input);
        timed(Part::Physics, [&] { m_scene.fixedUpdate(time.delta); });
        work(Part::Load, m_load.perFixedUpdate);
    });
}

void DemoGame::update(const FrameTime& time)
{
    timed(Part::Update, [&] {
        timed(Part::Animation, [&] { m_scene.update(time.delta, time.alpha); });
        work(Part::Load, m_load.perUpdate);

        m_sinceHitch += time.unscaledDelta;
        if (m_load.hitchEvery > Duration::zero() && m_sinceHitch >= m_load.hitchEvery) {
            m_sinceHitch %= m_load.hitchEvery;
            work(Part::Hitch, m_load.hitch);
        }
        if (std::exchange(m_hitchWanted, false)) {
            constexpr Duration usualHitch = std::chrono::milliseconds(100);
            m_tags.add(FrameTag::Hitch);
            work(Part::Hitch, m_load.hitch > Duration::zero() ? m_load.hitch : usualHitch);
        }
    });
}

void DemoGame::work(Part part, Duration length)
{
    if (length == Duration::zero())
        return;
    m_workInFrame += length;
    if (m_driver == DriverKind::Swap && m_workInFrame > longestHoldOfGuiThread)
        m_loop.stop();
    timed(part, [&] { spin(length); });
}

void DemoGame::spin(Duration length)
{
    const TimePoint end = Clock::now() + length;
    while (Clock::now() < end && m_loop.isRunning()) {
    }
}

void DemoGame::publish(const FrameRecord& record)
{
    const std::optional<Passage> passage = present(record);
    if (record.fixedSteps > 0)
        m_hash = m_scene.hash();
    const auto& inputs = m_recorder.recording().inputs;
    m_queue.tryPush({.record = record,
                     .driver = m_driver,
                     .tags = std::exchange(m_tags, {}),
                     .input = inputs.empty() ? std::nullopt : std::optional(inputs.front()),
                     .hash = m_hash,
                     .passage = passage,
                     .display = m_display ? m_display->setup() : DisplaySetup()});
    m_newestFrame.store(record.frame, std::memory_order_relaxed);
    m_recorder.clear();
    m_workInFrame = Duration::zero();

    // Skipping a snapshot is better than waiting for the painter.
    if (const std::unique_lock lock(m_sceneMutex, std::try_to_lock); lock.owns_lock())
        m_publishedScene = m_scene;

    constexpr std::uint_fast32_t stepsPerPush = 25;
    if (m_script && record.fixedSteps > 0
        && (*m_script)() % stepsPerPush < static_cast<std::uint64_t>(record.fixedSteps))
        push({.x = static_cast<std::int32_t>((*m_script)() % Scene::width),
              .y = static_cast<std::int32_t>((*m_script)() % Scene::arenaHeight)});
}

Scene DemoGame::scene() const
{
    const std::scoped_lock lock(m_sceneMutex);
    return m_publishedScene;
}

std::size_t DemoGame::drain()
{
    const std::size_t count = m_queue.drain([&](const Published& published) {
        Frame frame = Frame::of(published.record, std::string(wordFor(published.driver)));
        frame.tags = published.tags;
        frame.stateHash = published.hash;
        if (published.input)
            frame.inputs = inputWord(*published.input);
        if (published.record.settings.lowLatency)
            frame.set(series::lowLatency, 1);
        const auto builder = m_capture.edit();
        if (published.passage) {
            recordPassage(*published.passage, published.display, frame);
            if (builder->info().fact("modelled").empty())
                builder->settled().setFact(modelledFact());
        }
        builder->addFrame(std::move(frame), published.record.began.time_since_epoch());
    });
    const auto builder = m_capture.edit();
    m_parts.drain([&](const TimedPart& timed) {
        builder->placer().add(ZoneTrackId{},
                              Zone(m_partNames[static_cast<std::size_t>(timed.part)],
                                   timed.begin.time_since_epoch(), timed.length));
    });
    builder->placer().place();
    builder->info().lose(Loss::Dropped, m_lostParts.exchange(0));
    return count;
}

} // namespace stepscope
