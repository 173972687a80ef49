#include "hitch_stepper.h"

#include "analysis/hitches/hitches.h"

namespace stepscope {

HitchStepper::HitchStepper(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    const auto forget = [this] {
        m_job.cancel();
        m_hitches.reset();
    };
    connect(&session, &Session::currentChanged, this, forget);
    connect(&session.timeline(), &TimelineState::selectionChanged, this, forget);
    connect(&session, &Session::framesChanged, this, [this] { m_hitches.reset(); });
    connect(&m_job, &BackgroundJob::failed, &session, &Session::reportProblem);
}

void HitchStepper::step(Direction direction)
{
    if (m_hitches) {
        go(direction);
        return;
    }
    m_job.start([this, direction, capture = m_session.capture(),
                 range = m_session.current().range()](const std::stop_token& stop) {
        std::vector<Duration> times;
        std::ranges::transform(findHitches(capture, range, stop), std::back_inserter(times), &Hitch::time);
        return [this, direction, times] {
            m_hitches = times;
            go(direction);
        };
    });
}

void HitchStepper::go(Direction direction)
{
    if (!m_hitches || m_hitches->empty()) {
        m_session.notify(m_session.current().selection() ? tr("The selection has no hitches.")
                                                         : tr("This capture has no hitches."));
        return;
    }
    const std::vector<Duration>& times = *m_hitches;
    const TimelineState& state = m_session.timeline();
    const auto& picked = state.pickedFrame();
    if (direction == Direction::Next) {
        const auto next = std::ranges::upper_bound(times, picked ? picked->to : state.view().from);
        m_session.goTo(next != times.end() ? *next : times.front());
    } else {
        const auto after = std::ranges::lower_bound(times, picked ? picked->to : state.view().to);
        m_session.goTo(after != times.begin() ? *std::prev(after) : times.back());
    }
}

} // namespace stepscope
