#include "process_log.h"

#include "base/strings.h"
#include "launch/linux/processes.h"
#include "unwinder.h"

namespace stepscope::profiler {

ProcessLog::ProcessLog(CodeLibrary& library, pid_t process)
    : m_library(library),
      m_process(process),
      m_innerId(innerIdOf(process, process)),
      m_program(nameOfThread(process, process)),
      m_code(std::in_place, library, process, m_innerId)
{}

void ProcessLog::inherit(const ProcessLog& parent)
{
    m_code->inherit(*parent.m_code);
}

ProcessLog::Thread& ProcessLog::threadOf(const Event& event)
{
    if (const auto known = m_threads.find(event.thread); known != m_threads.end())
        return known->second;
    const bool isBorn = std::holds_alternative<Birth>(event.what);
    Thread thread{.log = {event.time, isBorn ? ThreadState::Ready : ThreadState::Unknown},
                  .innerId = m_innerId == m_process ? event.thread : innerIdOf(m_process, event.thread)};
    if (const std::string name = isBorn ? "" : nameOfThread(m_process, event.thread); name != m_program)
        thread.name = name;
    return m_threads.emplace(event.thread, std::move(thread)).first->second;
}

void ProcessLog::add(const Event& event)
{
    if (const auto* mapping = std::get_if<Mapping>(&event.what)) {
        m_code->add(*mapping);
        return;
    }
    // A look may come after the thread has gone.
    const auto* look = std::get_if<SleepLook>(&event.what);
    const auto* coreWait = std::get_if<CoreWaitLook>(&event.what);
    if ((look != nullptr || coreWait != nullptr) && !m_threads.contains(event.thread))
        return;
    Thread& thread = threadOf(event);
    if (const auto* sample = std::get_if<Sample>(&event.what)) {
        thread.log.addSample(event.time, stackOf(sample->stack, sample->isInKernel));
    } else if (const auto* change = std::get_if<Switch>(&event.what)) {
        thread.log.addSwitch(event.time, *change);
    } else if (look != nullptr && thread.log.sleepsSince(look->began)) {
        const bool hasStack = look->stack.registers[StackCopy::instruction].has_value();
        thread.log.addLook(*look, event.time,
                           hasStack ? std::optional(stackOf(look->stack, false)) : std::nullopt);
    } else if (coreWait != nullptr) {
        thread.log.addCoreWait(coreWait->coreWait);
    } else if (const auto* renaming = std::get_if<Renaming>(&event.what)) {
        if (renaming->isExec) {
            m_code.emplace(m_library, m_process, m_innerId);
            m_program = renaming->name;
        }
        thread.name = renaming->name == m_program ? "" : renaming->name;
    } else if (std::holds_alternative<Death>(event.what)) {
        thread.log.end(event.time);
        thread.hasEnded = true;
    }
}

StackId ProcessLog::stackOf(const StackCopy& stack, bool isInKernel)
{
    StackTable& table = m_library.table();
    const auto collect = [&] {
        m_calls.clear();
        if (isInKernel)
            m_calls.push_back(
                {table.idOf({.name = "(kernel)", .library = "kernel", .origin = CodeOrigin::System})});
        return unwind(stack, *m_code, table, m_calls);
    };
    // Its mapping was lost, or there is no source of mappings.
    if (collect() == Unwound::ToUnmappedCode && Clock::now() >= m_nextMappingsRead) {
        m_nextMappingsRead = Clock::now() + std::chrono::milliseconds(500);
        m_code->readMappings();
        collect();
    }
    const StackId id = table.idOf(m_calls);
    m_lost += id == noStack ? 1 : 0;
    return id;
}

void ProcessLog::loseTrack()
{
    for (auto& [id, thread] : m_threads)
        thread.log.loseTrack();
}

void ProcessLog::endThreads(TimePoint time)
{
    for (auto& [id, thread] : m_threads) {
        thread.log.end(time);
        thread.hasEnded = true;
    }
}

ThreadId ProcessLog::laneOf(Thread& thread, TimePoint from)
{
    const bool isMain = thread.innerId == m_innerId;
    const std::string name = isMain ? std::string(StackSamples::mainThreadName) : printable(thread.name);
    if (!thread.lane) {
        // A game may start a thread for every job.
        auto lane = std::ranges::find_if(m_lanes, [&](const Lane& one) {
            return one.freeFrom <= from && (name.empty() ? !one.isNamed : one.about.name == name);
        });
        if (lane == m_lanes.end() && m_lanes.size() == limits::maxSampledThreads)
            return noThread;
        if (lane == m_lanes.end())
            lane = m_lanes.insert(lane, {.about = {"Thread " + std::to_string(m_lanes.size() + 1)}});
        lane->about.systemId = thread.innerId;
        lane->freeFrom = TimePoint::max();
        thread.lane = static_cast<ThreadId>(lane - m_lanes.begin());
    }
    Lane& lane = m_lanes[static_cast<std::size_t>(*thread.lane)];
    lane.isNamed = lane.isNamed || !name.empty();
    lane.about.name = name.empty() ? lane.about.name : name;
    return *thread.lane;
}

void ProcessLog::take(SampleBatch& batch)
{
    ProcessSamples samples{.processId = m_innerId};
    std::vector<std::vector<ThreadLog::Entry>> entries;
    std::map<pid_t, ThreadId> lanes;
    for (auto& [id, thread] : m_threads) {
        auto [from, taken] = thread.log.take();
        const ThreadId lane = laneOf(thread, from);
        if (lane == noThread) {
            m_lost += std::ssize(taken);
            continue;
        }
        lanes[thread.innerId] = lane;
        if (taken.empty())
            continue;
        if (thread.hasEnded)
            m_lanes[static_cast<std::size_t>(lane)].freeFrom = TimePoint(taken.back().slice.end);
        samples.runs.push_back({lane, from.time_since_epoch()});
        entries.push_back(std::move(taken));
    }
    for (std::size_t run = 0; run < entries.size(); ++run) {
        for (auto [slice, awaited] : entries[run]) {
            if (const auto lane = lanes.find(awaited);
                lane != lanes.end() && lane->second != samples.runs[run].thread) {
                slice.awaited = lane->second;
                slice.state = ThreadState::AwaitingThread;
            }
            samples.runs[run].slices.push_back(slice);
        }
    }
    // One that has just ended stays for a batch more, in which the thread that joined it may wake.
    std::erase_if(m_threads, [](auto& entry) { return entry.second.hasEnded && entry.second.wasEndTold; });
    for (auto& [id, thread] : m_threads)
        thread.wasEndTold = thread.hasEnded;
    batch.lost += std::exchange(m_lost, 0);
    for (const Lane& lane : m_lanes)
        samples.threads.push_back(lane.about);
    if (!samples.runs.empty())
        batch.processes.push_back(std::move(samples));
}

} // namespace stepscope::profiler
