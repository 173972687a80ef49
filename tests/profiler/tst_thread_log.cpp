#include "launch/linux/profiler/thread_log.h"
#include "support/suite.h"

namespace stepscope::test {

using namespace std::chrono_literals;
using profiler::Switch;

class ThreadLogTest : public QObject {
    Q_OBJECT

    static constexpr StackId place{7};

    /// It ran from 0, and has slept since 1 ms.
    static profiler::ThreadLog sleeping(const profiler::SleepLook& look)
    {
        profiler::ThreadLog log(TimePoint(), ThreadState::Running);
        log.addSwitch(TimePoint(1ms), Switch::ToSleep);
        log.addLook(look, TimePoint(2ms), place);
        return log;
    }

    /// Each slice's state and end in milliseconds, with "*" for a stack and the lock's owner.
    static QString slicesOf(profiler::ThreadLog& log)
    {
        constexpr std::array names{"unknown", "ran", "ready", "slept", "awaited"};
        log.end(TimePoint(100ms));
        QStringList slices;
        for (const auto& [slice, owner] : log.take().second)
            slices << QString::asprintf(
                "%s%s%s %d", names.at(static_cast<std::size_t>(slice.state)), slice.stack == place ? "*" : "",
                owner != 0 ? std::to_string(owner).c_str() : "", static_cast<int>(slice.end / 1ms));
        return slices.join(", ");
    }

private Q_SLOTS:
    void theWaitForACoreIsNoPartOfASleep()
    {
        profiler::ThreadLog log = sleeping({.began = {}, .awaitsThread = true, .coreWait = 500ms});
        log.addSwitch(TimePoint(30ms), Switch::In);
        log.addSwitch(TimePoint(31ms), Switch::Preempted);
        log.addSwitch(TimePoint(33ms), Switch::In);
        log.addCoreWait(506ms);
        QCOMPARE(slicesOf(log), "ran 1, awaited* 26, ready 30, ran 31, ready 33, ran 100");
    }

    void aWaitThatTimedOutWasEndedByNoThread()
    {
        profiler::ThreadLog log = sleeping({.began = {}, .awaitsThread = true, .timeout = 20ms});
        log.addSwitch(TimePoint(21ms), Switch::In);
        QCOMPARE(slicesOf(log), "ran 1, slept* 21, ran 100");
    }

    void aLockThatChangedHandsHasNoOneOwner()
    {
        for (const auto& [later, slices] :
             {std::pair(5, "ran 1, awaited*5 21, ran 100"), std::pair(6, "ran 1, awaited* 21, ran 100")}) {
            profiler::ThreadLog log = sleeping({.began = {}, .awaitsThread = true, .awaited = 5});
            log.addLook({.began = {}, .awaited = later}, TimePoint(9ms), std::nullopt);
            log.addSwitch(TimePoint(21ms), Switch::In);
            QCOMPARE(slicesOf(log), QLatin1String(slices));
        }
    }

    void whatWasLostIsUnknown()
    {
        profiler::ThreadLog log = sleeping({});
        log.addSample(TimePoint(50ms), place);
        log.addSwitch(TimePoint(60ms), Switch::In);
        QCOMPARE(slicesOf(log), "ran 1, unknown 49, ran* 50, unknown 60, ran 100");
    }
};

STEPSCOPE_SUITE(ThreadLogTest)

} // namespace stepscope::test

#include "tst_thread_log.moc"
