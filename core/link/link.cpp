#include "connection.h"

#include <stepscope/link.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace stepscope {
namespace {

/// The inspector refuses a whole frame for one value out of range, so such a value is left out.
template <typename Value>
std::optional<Value> upTo(Value most, std::optional<Value> value)
{
    return value >= Value() && value <= most ? value : std::nullopt;
}

} // namespace

struct Link::State {
    std::string problem;
    std::unique_ptr<LinkMailbox> mailbox; // null while the link is off
    std::unique_ptr<LinkConnection> connection;
    bool answerIsDue = false;
    std::int64_t frameCount = 0; // these two are for a loop that is not ours
    Duration time{};

    /// Sends the frame, and returns what the inspector has asked for since the last one.
    std::optional<wire::Settings> exchange(LinkMailbox::Report report)
    {
        report.answers = answerIsDue;
        if (mailbox->reports.tryPush(report))
            answerIsDue = false;
        mailbox->newestFrame.store(report.frame.number, std::memory_order_relaxed);

        if (!mailbox->hasRequest.load(std::memory_order_relaxed))
            return std::nullopt;
        const std::unique_lock lock(mailbox->requestMutex, std::try_to_lock);
        if (!lock.owns_lock())
            return std::nullopt;
        mailbox->hasRequest = false;
        answerIsDue = true;
        return std::exchange(mailbox->request, {});
    }
};

Link::Link(const LinkOptions& options) : m_state(std::make_unique<State>())
{
    const char* fromEnvironment = std::getenv(wire::addressVariable);
    const std::string address =
        options.address.empty() && fromEnvironment != nullptr ? fromEnvironment : options.address;
    if (address.empty())
        return;
    try {
        m_state->mailbox = std::make_unique<LinkMailbox>();
        m_state->connection = std::make_unique<LinkConnection>(address, options.name, *m_state->mailbox);
    } catch (const std::exception& error) {
        m_state->mailbox.reset();
        m_state->problem = error.what();
    }
}

Link::~Link() = default;

bool Link::isConnected() const
{
    return m_state->mailbox && m_state->mailbox->connected;
}

const std::string& Link::problem() const
{
    return m_state->problem;
}

void Link::sync(Loop& loop, const FrameRecord& record)
{
    if (!m_state->mailbox || record.frame == 0)
        return;
    const auto request = m_state->exchange({.frame = {.number = record.frame,
                                                      .delta = record.delta,
                                                      .time = record.time,
                                                      .fixedSteps = record.fixedSteps,
                                                      .updateDelta = record.updateDelta,
                                                      .alpha = record.alpha,
                                                      .remainder = record.remainder,
                                                      .dropped = record.dropped,
                                                      .adjusted = record.adjusted,
                                                      .fixedCost = record.fixedCost,
                                                      .updateCost = record.updateCost,
                                                      .lateCost = record.lateCost,
                                                      .renderCost = record.renderCost,
                                                      .events = record.events},
                                            .settings = record.settings,
                                            .isComplete = true});
    if (!request)
        return;
    loop.setSettings(request->values.appliedTo(loop.settings()));
    if (request->paused)
        loop.setPaused(*request->paused);
    for (std::int64_t i = 0; i < request->singleSteps; ++i)
        loop.singleStep();
}

bool Link::sync(const OwnFrame& frame, LoopSettings& settings)
{
    if (!m_state->mailbox)
        return false;
    constexpr Duration longest = limits::maxDuration;
    const Duration delta = std::clamp(frame.delta, Duration::zero(), longest);
    m_state->time += delta;
    const auto request = m_state->exchange(
        {.frame = {.number = ++m_state->frameCount,
                   .delta = delta,
                   .time = m_state->time,
                   .fixedSteps = upTo<std::int64_t>(longest / limits::minFixedTime, frame.fixedSteps),
                   .updateDelta = upTo(longest, frame.updateDelta),
                   .alpha = upTo(wire::mostAlpha, frame.alpha),
                   .dropped = upTo(longest, frame.dropped),
                   .fixedCost = upTo(longest, frame.fixedCost),
                   .updateCost = upTo(longest, frame.updateCost),
                   .lateCost = upTo(longest, frame.lateCost),
                   .renderCost = upTo(longest, frame.renderCost)},
         .settings = settings});
    if (!request)
        return false;
    const SettingOverrides& asked = request->values;
    settings = SettingOverrides{.targetFps = asked.targetFps,
                                .fixedTime = asked.fixedTime,
                                .timeScale = asked.timeScale}
                   .appliedTo(settings);
    return true;
}

} // namespace stepscope
