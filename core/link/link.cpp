#include "connection.h"
#include "loop/zone_buffer.h"

#include <stepscope/link.h>

#include <algorithm>
#include <cstdlib>
#include <tuple>
#include <utility>

namespace stepscope {

struct Link::State {
    std::string problem;
    std::unique_ptr<LinkQueues> queues; // null while the link is off
    std::unique_ptr<LinkConnection> connection;
    bool answerIsDue = false;
    bool hasSynced = false;
    bool lacksFixedUpdate = false;
    std::int64_t frameCount = 0; // these two are for a loop that is not ours
    Duration time{};

    /// Sends the frame, and returns what the inspector has asked for since the last one.
    template <typename Record>
    std::optional<wire::Settings> exchange(std::int64_t number, const Record& record)
    {
        if (!std::exchange(hasSynced, true))
            nameFrameThread();
        const auto synced = zonesAreWanted() ? std::optional<TimePoint>(Clock::now()) : std::nullopt;
        if (queues->reports.tryPush({.record = record, .synced = synced, .answers = answerIsDue}))
            answerIsDue = false;
        queues->newestFrame.store(number, std::memory_order_relaxed);

        auto request = queues->takeRequest();
        answerIsDue = answerIsDue || request;
        return request;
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
        m_state->queues = std::make_unique<LinkQueues>();
        m_state->connection = std::make_unique<LinkConnection>(address, options, *m_state->queues);
    } catch (const std::exception& error) {
        m_state->queues.reset();
        m_state->problem = error.what();
    }
}

Link::~Link() = default;

bool Link::isConnected() const
{
    return m_state->queues && m_state->queues->connected;
}

const std::string& Link::problem() const
{
    return m_state->problem;
}

void Link::describe(std::string_view key, std::string_view text)
{
    if (m_state->queues && !key.empty())
        m_state->queues->describe(key, text);
}

void Link::describeZone(std::string_view name, ZoneCategory category)
{
    if (m_state->queues)
        m_state->queues->describeZone(name, category);
}

void Link::abandonAfterFork() noexcept
{
    if (!m_state->connection)
        return;
    detail::zonesWanted = false;
    // Both are left as they are: the thread that was using them does not exist here.
    m_state->connection.release()->closeInChild();
    std::ignore = m_state->queues.release();
}

void Link::sync(Loop& loop, const FrameRecord& record)
{
    if (!m_state->queues || record.frame == 0)
        return;
    if (const bool lacks = loop.lacksFixedUpdate(); std::exchange(m_state->lacksFixedUpdate, lacks) != lacks)
        describe("fixed_update", lacks ? "none" : "used");
    const auto request = m_state->exchange(record.frame, record);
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
    if (!m_state->queues)
        return false;
    const Duration delta = std::clamp(frame.delta, Duration::zero(), limits::maxDuration);
    m_state->time += delta;
    LinkQueues::OwnRecord record{
        .number = ++m_state->frameCount, .time = m_state->time, .frame = frame, .settings = settings};
    record.frame.delta = delta;
    const auto request = m_state->exchange(record.number, record);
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
