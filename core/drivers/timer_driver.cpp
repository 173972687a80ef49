#include "loop/limiter.h"
#include "loop/precise_wait.h"
#include "timer_planner.h"

#include <stepscope/drivers.h>

#include <QTimer>

#include <algorithm>
#include <tuple>

namespace stepscope {
namespace {

using std::chrono::milliseconds;

// Frames that are due run back to back for this long before messages get their turn.
constexpr milliseconds longestBatch{1};

} // namespace

struct TimerDriver::State {
    QTimer* timer = nullptr;
    bool driving = false;
    TimerPlanner planner;

    double refreshRate = 0;
    Limiter display;
    PreciseWait displayWait;
    TimePoint heldUntil;

    [[nodiscard]] TimePoint deadline(const Loop& loop) const
    {
        return std::max(refreshRate > 0 ? display.deadline() : loop.deadline(), heldUntil);
    }
};

TimerDriver::TimerDriver(Loop& loop, QObject* parent)
    : Driver(loop, parent), m_state(std::make_unique<State>())
{
    m_state->timer = new QTimer(this);
    m_state->timer->setTimerType(Qt::PreciseTimer);
    connect(m_state->timer, &QTimer::timeout, this, [this] { guarded([this] { runDueFrames(); }); });
}

TimerDriver::~TimerDriver() = default;

void TimerDriver::start()
{
    const TimePoint now = Clock::now();
    m_state->driving = true;
    m_state->display.restart(now);
    loop().start(now);
    reschedule();
}

void TimerDriver::release()
{
    m_state->driving = false;
    m_state->timer->stop();
}

void TimerDriver::reschedule()
{
    QTimer& timer = *m_state->timer;
    if (!m_state->driving || !loop().isRunning()) {
        timer.stop();
        return;
    }
    const milliseconds interval = m_state->planner.arm(Clock::now(), m_state->deadline(loop()));
    // A timer of zero fires on every turn of the event loop, and starting it again costs time.
    if (interval > milliseconds::zero() || timer.interval() > 0 || !timer.isActive())
        timer.start(interval);
}

void TimerDriver::setSimulatedRefreshRate(double hertz)
{
    validate({.targetFps = hertz});
    if (hertz == m_state->refreshRate)
        return;
    m_state->refreshRate = hertz;
    m_state->display.setTarget(hertz, LimiterKind::Exact);
    m_state->display.restart(Clock::now());
    reschedule();
}

void TimerDriver::holdUntil(TimePoint time)
{
    m_state->heldUntil = time;
}

std::optional<FrameRecord> TimerDriver::waitAndRun()
{
    const std::atomic<bool> toTheEnd = true;
    if (m_state->heldUntil > loop().deadline())
        std::ignore = m_state->displayWait.until(m_state->heldUntil, loop().settings().waitMode, toTheEnd);
    if (m_state->refreshRate == 0) {
        const bool announces = isTickHeard(); // asked first, so that nothing stands between wait and frame
        const TimePoint now = loop().wait();
        const FrameRecord record = loop().frame(announces ? announceTick(now) : now);
        return record.frame > 0 ? std::optional(record) : std::nullopt;
    }
    const TimePoint now =
        m_state->displayWait.until(m_state->display.deadline(), loop().settings().waitMode, toTheEnd);
    m_state->display.frameBegan(now);
    return loop().tick(announceTick(now));
}

void TimerDriver::runDueFrames()
{
    TimePoint now = Clock::now();
    m_state->planner.fired(now);
    const TimePoint batchEnd = now + longestBatch;
    while (m_state->driving && loop().isRunning() && now < batchEnd
           && m_state->planner.timeToSpare(now, m_state->deadline(loop())) == milliseconds::zero()) {
        if (const auto record = waitAndRun())
            Q_EMIT frameFinished(*record);
        now = Clock::now();
    }
    reschedule();
}

} // namespace stepscope
