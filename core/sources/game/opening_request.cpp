#include "opening_request.h"

#include "base/translate.h"
#include "link/wire.h"
#include "loop/durations.h"

namespace stepscope {
namespace {

// Counted in the game's own frames, each at most `longestCountedFrame`, so that a game may load for
// as long as it likes.
constexpr std::chrono::seconds answerPatience{10};
constexpr Duration longestCountedFrame = std::chrono::milliseconds(250);

std::string keysOf(const SettingOverrides& values)
{
    std::string line = wire::settingsLine("", {.values = values});
    line.pop_back();
    return line.erase(0, 1);
}

/// The values that the game took in place of those wanted. An engine that keeps its times as floats
/// is not held to the nanosecond.
SettingOverrides substitutes(const SettingOverrides& wanted, const LoopSettings& got)
{
    const auto isNear = [](Duration a, Duration b) { return std::abs(fractionOf(a, b) - 1) < 1e-5; };
    LoopSettings expected = wanted.appliedTo(got);
    if (isNear(expected.fixedTime, got.fixedTime))
        expected.fixedTime = got.fixedTime;
    if (expected.maxDelta && got.maxDelta && isNear(*expected.maxDelta, *got.maxDelta))
        expected.maxDelta = got.maxDelta;
    return SettingOverrides::between(expected, got);
}

} // namespace

OpeningRequest::OpeningRequest(const SettingOverrides& wanted)
    : m_wanted(wanted), m_stage(wanted == SettingOverrides{} ? Stage::Settled : Stage::AwaitingSettings)
{}

std::optional<SettingOverrides> OpeningRequest::onSettings(const SettingOverrides& offered)
{
    if (m_stage != Stage::AwaitingSettings)
        return std::nullopt;
    if (!offered.covers(m_wanted)) {
        fail(Core::tr("The game was asked for {}, but it has only {}.", keysOf(m_wanted), keysOf(offered)));
        return std::nullopt;
    }
    const bool hasThem = substitutes(m_wanted, offered.appliedTo({})) == SettingOverrides{};
    m_stage = hasThem ? Stage::Settled : Stage::AwaitingAnswer;
    return m_wanted;
}

std::optional<std::string> OpeningRequest::onAnswer(const SettingOverrides& taken)
{
    if (m_stage != Stage::AwaitingAnswer)
        return std::nullopt;
    m_stage = Stage::Settled;
    const SettingOverrides others = substitutes(m_wanted, taken.appliedTo({}));
    if (others == SettingOverrides{})
        return std::nullopt;
    return Core::tr("The game took other values than were asked for: {}.", keysOf(others));
}

void OpeningRequest::onFrame(Duration delta)
{
    if (m_stage == Stage::AwaitingSettings) {
        fail(Core::tr("The game was asked for {}, but it reports no valid settings.", keysOf(m_wanted)));
    } else if (m_stage == Stage::AwaitingAnswer) {
        m_unansweredFor += std::min(delta, longestCountedFrame);
        if (m_unansweredFor > answerPatience)
            fail(Core::tr("The game did not answer the request for {}.", keysOf(m_wanted)));
    }
}

void OpeningRequest::fail(std::string reason)
{
    m_stage = Stage::Settled;
    m_failure = std::move(reason);
}

} // namespace stepscope
