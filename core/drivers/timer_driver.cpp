#include "loop/limiter.h"
#include "loop/precise_wait.h"

#include <stepscope/drivers.h>

#include <QTimer>

#include <algorithm>
#include <tuple>

namespace stepscope {
namespace {

using std::chrono::milliseconds;

// Qt takes whole milliseconds and rounds its wait up, so a timer can be a millisecond late.
constexpr Duration shortestLead = milliseconds(2);
// Messages wait while the lead passes, so it grows only this far on a machine that wakes late.
constexpr Duration longestLead = milliseconds(5);
// Frames that are due run back to back for this long before messages get their turn.
constexpr milliseconds longestBatch{1};

} // namespace

struct TimerDriver::State {
    QTimer* timer = nullptr;
    bool driving = false;
    /// When the timer should fire. Empty if there was no time to sleep.
    std::optional<TimePoint> timerDue;
    SpinMargin timerLateness{longestLead};

    double refreshRate = 0;
    Limiter display;
    PreciseWait displayWait;
    TimePoint heldUntil;

    [[nodiscard]] milliseconds timeToSpare(const Loop& loop, TimePoint now) const
    {
        const TimePoint deadline =
            std::max(refreshRate > 0 ? display.deadline() : loop.deadline(), heldUntil);
        const Duration lead = std::max(timerLateness.value(), shortestLead);
        return std::max(std::chrono::floor<milliseconds>(deadline - now - lead), milliseconds::zero());
    }
};

TimerDriver::TimerDriver(Loop& loop, QObject* parent)
    : Driver(loop, parent), m_state(std::make_unique<State>())
{
    m_state->timer = new QTimer(this);
    m_state->timer->setSingleShot(true);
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
    if (!m_state->driving || !loop().isRunning())
        return;
    const TimePoint now = Clock::now();
    const milliseconds spare = m_state->timeToSpare(loop(), now);
    m_state->timerDue = spare > milliseconds::zero() ? std::optional(now + spare) : std::nullopt;
    m_state->timer->start(spare);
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
    if (m_state->timerDue)
        m_state->timerLateness.observe(now - *m_state->timerDue);
    else
        m_state->timerLateness.observeNoSleep();
    const TimePoint batchEnd = now + longestBatch;
    while (m_state->driving && loop().isRunning() && now < batchEnd
           && m_state->timeToSpare(loop(), now) == milliseconds::zero()) {
        if (const auto record = waitAndRun())
            Q_EMIT frameFinished(*record);
        now = Clock::now();
    }
    reschedule();
}

} // namespace stepscope
