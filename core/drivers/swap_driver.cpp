#include "swap_schedule.h"

#include <stepscope/drivers.h>

#include <QTimer>

#include <algorithm>

namespace stepscope {
namespace {

using std::chrono::milliseconds;

// The timer ends this far before a deadline, and the loop's precise wait covers the rest.
constexpr milliseconds deadlineLead{1};

} // namespace

struct SwapDriver::State {
    SwapSchedule schedule;
    QTimer* timer = nullptr;
};

SwapDriver::SwapDriver(Loop& loop, QObject* parent)
    : Driver(loop, parent),
      m_state(std::make_unique<State>(
          State{.schedule = SwapSchedule(
                    loop, [this](const FrameRecord& record) { Q_EMIT frameFinished(record); },
                    [this] { Q_EMIT presentRequested(); }),
                .timer = new QTimer(this)}))
{
    m_state->timer->setSingleShot(true);
    m_state->timer->setTimerType(Qt::PreciseTimer);
    connect(m_state->timer, &QTimer::timeout, this, [this] {
        act([this] {
            m_state->schedule.wake(m_state->schedule.awaitsDeadline() ? announceTick(this->loop().wait())
                                                                      : Clock::now());
        });
    });
}

SwapDriver::~SwapDriver() = default;

void SwapDriver::start()
{
    act([this] { m_state->schedule.begin(Clock::now()); });
}

void SwapDriver::release()
{
    m_state->timer->stop();
    m_state->schedule.end();
}

void SwapDriver::reschedule()
{
    const auto wakeTime = m_state->schedule.wakeTime();
    if (!wakeTime || !loop().isRunning()) {
        release();
        return;
    }
    const Duration left = *wakeTime - Clock::now();
    const milliseconds wait = m_state->schedule.awaitsDeadline()
        ? std::chrono::floor<milliseconds>(left) - deadlineLead
        : std::chrono::ceil<milliseconds>(left);
    m_state->timer->start(std::max(wait, milliseconds::zero()));
}

void SwapDriver::setRefreshRate(double hertz)
{
    if (hertz >= 1) // virtual displays report 0
        m_state->schedule.setRefreshPeriod(periodOf(hertz));
}

void SwapDriver::paint(const std::function<void()>& draw)
{
    guarded([&] {
        const TimePoint began = Clock::now();
        draw();
        m_state->schedule.painted(Clock::now() - began);
    });
}

void SwapDriver::swapped()
{
    act([this] {
        const TimePoint now = Clock::now();
        m_state->schedule.swapped(m_state->schedule.nextSwapIsTick() ? announceTick(now) : now);
    });
}

SwapPacing SwapDriver::pacing() const
{
    return m_state->schedule.pacing();
}

void SwapDriver::act(const std::function<void()>& event)
{
    const SwapPacing before = pacing();
    guarded(event);
    reschedule();
    if (pacing() != before)
        Q_EMIT pacingChanged(pacing());
}

} // namespace stepscope
