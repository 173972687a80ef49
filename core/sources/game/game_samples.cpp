#include "game_samples.h"

#include "base/translate.h"

namespace stepscope {
namespace {

using namespace std::chrono_literals;

static_assert(StackSamples::ownThreadName == wire::threadName);

std::size_t slicesIn(const SampleBatch& batch)
{
    std::size_t count = 0;
    for (const ProcessSamples& process : batch.processes) {
        for (const SliceRun& run : process.runs)
            count += run.slices.size();
    }
    return count;
}

} // namespace

void SampleBacklog::add(std::shared_ptr<const SampleBatch> batch)
{
    constexpr std::size_t mostSlices = std::size_t(1) << 21U;
    constexpr std::size_t mostBatches = 1200;
    m_warnings.insert(m_warnings.end(), batch->warnings.begin(), batch->warnings.end());
    m_slices += slicesIn(*batch);
    m_batches.push_back(std::move(batch));
    while (m_batches.size() > 1 && (m_slices > mostSlices || m_batches.size() > mostBatches))
        forgetOldest();
}

void SampleBacklog::forgetBefore(std::size_t number)
{
    while (m_forgotten < number && m_batches.back()->until - m_batches.front()->until > 10s)
        forgetOldest();
}

void SampleBacklog::forgetOldest()
{
    m_slices -= slicesIn(*m_batches.front());
    m_batches.pop_front();
    ++m_forgotten;
}

void GameSamples::frameCame(std::optional<Duration> clock)
{
    const TimePoint now = Clock::now();
    m_firstFrame = m_firstFrame.value_or(now);
    // The hook and the C++ link use the steady clock. One that began with the game lies far behind it.
    if (!m_clockOffset && clock && std::chrono::abs(now.time_since_epoch() - *clock) < 5s)
        m_clockOffset = Duration::zero();
}

void GameSamples::readClock(std::string_view body)
{
    const Duration game = wire::Value{.key = "time", .text = wire::takeWord(body)}.time({}, wire::latestTime);
    const std::chrono::microseconds unixTime(
        wire::Value{.key = "unix", .text = wire::takeWord(body)}.count(0, std::int64_t(1) << 52U));
    const Duration age = std::chrono::system_clock::now().time_since_epoch() - unixTime;
    if (std::chrono::abs(age) < 1h)
        m_clockOffset = game - (Clock::now().time_since_epoch() - age);
}

void GameSamples::take(const SampleBacklog& backlog, const Stream& stream, LiveBuilder& builder)
{
    const auto newestFrame = builder.placer().newestClock();
    if (!newestFrame || !m_firstFrame)
        return;
    for (const std::string& warning : backlog.warnings())
        builder.info().warn(warning);
    for (m_nextBatch = std::max(m_nextBatch, backlog.begin()); m_nextBatch < backlog.end() && m_clockOffset;
         ++m_nextBatch) {
        const SampleBatch& batch = backlog[m_nextBatch];
        const Duration until = batch.until.time_since_epoch() + *m_clockOffset;
        if (until > *newestFrame && !stream.isOver)
            break;
        builder.info().lose(Loss::Samples,
                            std::exchange(m_takenUntil, until) < *newestFrame ? batch.lost : 0);
        for (const ProcessSamples& process : batch.processes) {
            if (process.processId == stream.game.processId)
                add(batch, process, stream, builder);
        }
    }

    const SampleBatch& newest = backlog[backlog.end() - 1];
    const auto isOfGame = [&](const ProcessSamples& process) {
        return process.processId == stream.game.processId;
    };
    m_hasSamples = m_hasSamples || std::ranges::any_of(newest.processes, isOfGame);
    if (!newest.isLast && newest.until < *m_firstFrame + 3s)
        return;
    if (!m_clockOffset || stream.game.processId == 0)
        builder.info().warn(
            Core::tr("There are no stack samples, because the game's link does not send its process "
                     "id and its clock. Update its copy of Stepscope's client."));
    else if (!m_hasSamples)
        builder.info().warn(
            Core::tr("There are no stack samples, because the game is not a descendant of the program "
                     "that was started, or it changed its user. Start the game's own program."));
}

void GameSamples::add(const SampleBatch& batch, const ProcessSamples& process, const Stream& stream,
                      LiveBuilder& builder)
{
    m_hasSamples = true;
    const Zones& zones = builder.settled().zones();
    StackSamples& samples = builder.settled().samples();
    samples.tables = batch.tables;
    samples.period = batch.period;
    samples.threads.resize(std::max(samples.threads.size(), process.threads.size()));
    bool knowsFrameThread = false;
    for (std::size_t id = 0; id < process.threads.size(); ++id) {
        const auto& [name, systemId] = process.threads[id];
        const auto track = stream.zones.trackOfThread(systemId);
        // A name that a linked game gives its thread says more than the system's.
        const bool isNamedByGame = track && !stream.game.isHook && stream.zones.isNamed(*track);
        samples.threads[id].name = isNamedByGame ? zones.track(*track).name : name;
        const bool runsFrames = track && track == zones.mainThread;
        if (runsFrames || (!knowsFrameThread && systemId == process.processId))
            samples.frameThread = static_cast<ThreadId>(id);
        knowsFrameThread = knowsFrameThread || runsFrames;
    }
    for (const SliceRun& run : process.runs)
        builder.placer().add(run, *m_clockOffset);
    builder.settled().thinSamples();
}

} // namespace stepscope
