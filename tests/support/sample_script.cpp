#include "sample_script.h"

namespace stepscope::test {

SampleScript::SampleScript(const std::vector<std::string>& threads) : m_threads(threads.size())
{
    capture.samples.period = period;
    for (const std::string& name : threads)
        capture.samples.threads.push_back({name});
    // Samples keep no step with the frames.
    for (Thread& thread : m_threads)
        thread.sinceSample = period / 3;
}

StackId SampleScript::idOf(const QString& stack)
{
    if (const auto known = m_stacks.find(stack); stack.isEmpty() || known != m_stacks.end())
        return stack.isEmpty() ? noStack : known->second;
    StackTables& tables = capture.samples.tables;
    const StackId caller = idOf(stack.section(u';', 0, -2));
    const QString call = stack.section(u';', -1);
    const QString name = call.section(u':', 0, 0);
    const auto [function, isNew] = m_functions.try_emplace(name, static_cast<FunctionId>(m_functions.size()));
    if (isNew)
        tables.functions.append(
            name.startsWith(u'<')
                ? SampledFunction{name.mid(1).toStdString(), "libc.so.6", "", 0, CodeOrigin::System}
                : SampledFunction{name.toStdString(), "game",
                                  STEPSCOPE_SOURCE_DIR "/tests/support/sample_script.cpp", 1});
    tables.stacks.append({function->second, caller, call.section(u':', 1).toInt()});
    return m_stacks[stack] = static_cast<StackId>(tables.stacks.size() - 1);
}

void SampleScript::add(std::size_t thread, ThreadSlice slice)
{
    capture.samples.append(
        {static_cast<ThreadId>(thread), std::exchange(m_threads[thread].now, slice.end), {slice}});
}

void SampleScript::run(std::size_t thread, const QString& stack, Duration length)
{
    Thread& own = m_threads[thread];
    const Duration end = own.now + length;
    while (own.now + period - own.sinceSample <= end)
        add(thread,
            {own.now + period - std::exchange(own.sinceSample, {}), idOf(stack), noThread,
             ThreadState::Running});
    own.sinceSample += end - own.now;
    add(thread, {.end = end, .state = ThreadState::Running});
}

void SampleScript::sleep(std::size_t thread, const QString& stack, Duration length, ThreadState state)
{
    add(thread, {now(thread) + length, idOf(stack), noThread, state});
}

void SampleScript::await(std::size_t thread, const QString& stack, Duration until, ThreadId owner)
{
    add(thread, {std::max(until, now(thread)), idOf(stack), owner, ThreadState::AwaitingThread});
}

void SampleScript::endFrame()
{
    capture.append({.number = std::ssize(capture) + 1, .time = now(), .delta = now() - capture.endTime()});
}

} // namespace stepscope::test
