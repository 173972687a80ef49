#include "contenders.h"

#include "drivers/timer_planner.h"
#include "loop/durations.h"
#include "loop/limiter.h"
#include "loop/sleep_planner.h"

namespace stepscope::playback {

using namespace std::chrono_literals;

Contender loopWait()
{
    return [planner = SleepPlanner()](FakeMachine& machine, TimePoint deadline) mutable {
        planner.approach(machine.now(), deadline,
                         [&](TimePoint wakeTime) { return machine.sleepFor(wakeTime - machine.now()); });
        machine.spinUntil(deadline);
    };
}

Contender timerDriver()
{
    return [planner = TimerPlanner(), wait = loopWait()](FakeMachine& machine, TimePoint deadline) mutable {
        do {
            if (const Duration interval = planner.arm(machine.now(), deadline); interval > 0ms)
                machine.sleepFor(interval);
            planner.fired(machine.now());
        } while (planner.timeToSpare(machine.now(), deadline) > 0ms);
        wait(machine, deadline);
    };
}

Contender sdlModel()
{
    return [](FakeMachine& machine, TimePoint deadline) {
        const auto left = [&] { return deadline - machine.now(); };
        Duration worst{};
        while (left() > 1ms + worst) {
            const TimePoint due = machine.now() + 1ms;
            worst = std::max(worst, machine.sleepFor(1ms) - due);
        }
        if (left() > worst)
            machine.sleepFor(left() - worst);
        while (left() > 1ms)
            machine.sleepFor(1ms);
        machine.spinUntil(deadline);
    };
}

Score play(const Contender& contender, const WakeUps& wakeUps, double fps, Duration time, std::uint64_t seed)
{
    FakeMachine machine(wakeUps.lateness, seed);
    Limiter limiter;
    limiter.setTarget(fps, LimiterKind::Exact);
    std::vector<Duration> errors;
    while (machine.now() < TimePoint(time)) {
        const TimePoint previous = machine.now();
        contender(machine, limiter.deadline());
        limiter.frameBegan(machine.now());
        errors.push_back(std::chrono::abs(machine.now() - previous - periodOf(fps)));
    }
    std::ranges::sort(errors);
    // Deadlines are rounded to nanoseconds, which is no error of the wait.
    const auto percentile = [&](std::size_t percent) {
        return std::chrono::round<std::chrono::microseconds>(errors[(errors.size() - 1) * percent / 100]);
    };
    return {.median = percentile(50),
            .p90 = percentile(90),
            .p99 = percentile(99),
            .shareOfCore = fractionOf(machine.processorTime(), machine.now().time_since_epoch())};
}

} // namespace stepscope::playback
