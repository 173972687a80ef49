#include "game_streams.h"

#include "base/translate.h"

#include <ranges>

namespace stepscope {
namespace {

void describe(LiveCapture& capture, const GameState& game, const std::string& name)
{
    capture.edit()->info().stream = name;
    if (game.hasZones)
        capture.expectValuesAndMarkers();
    if (!game.engine.empty())
        capture.edit()->settled().setFact({.key = "engine", .value = game.engine});
}

} // namespace

GameStreams::GameStreams(StreamOptions options)
    : m_options(std::move(options)), m_firstCapture(std::make_shared<LiveCapture>(m_options.recording))
{}

bool GameStreams::isLeftOut(const GameState& game) const
{
    return m_options.onlyFirstGame && first() != nullptr && !game.replaces(first()->state)
        && (game.id.empty() || game.id != first()->state.id);
}

bool GameStreams::hasReplacementFor(const GameState& game) const
{
    return std::ranges::any_of(m_streams, [&](const auto& stream) { return stream->state.replaces(game); });
}

SettingOverrides GameStreams::settingsFor(const GameState& game) const
{
    const bool wasAsked = std::ranges::any_of(m_streams, [&](const auto& stream) {
        return !game.id.empty() && stream->state.id == game.id && stream->hasFrames();
    });
    return isLeftOut(game) || wasAsked ? SettingOverrides{} : m_options.settings;
}

GameStream* GameStreams::streamFor(const GameState& game, const wire::Frame& frame)
{
    for (const auto& stream : m_streams | std::views::reverse) {
        if (stream->isContinuedBy(game, frame))
            return stream.get();
        if (game.replaces(stream->state)) {
            stream->startOver();
            ++m_restarts;
            describe(*stream->capture(), game, game.name);
            stream->capture()->edit()->settled().setFact({.key = "measured_by", .value = "link"});
            return stream.get();
        }
    }
    if (m_streams.size() == most)
        return nullptr;

    const auto namesakes =
        std::ranges::count(m_streams, game.name, [](const auto& stream) { return stream->state.name; });
    const std::string name = namesakes == 0 ? game.name : fmt::format("{} ({})", game.name, namesakes + 1);
    const bool isFirst = m_streams.empty();
    const auto capture = isFirst ? m_firstCapture : captureOfAnother(name);
    describe(*capture, game, name);
    return m_streams
        .emplace_back(std::make_unique<GameStream>(capture, isFirst ? m_options.limit : RunLimit()))
        .get();
}

std::shared_ptr<LiveCapture> GameStreams::captureOfAnother(const std::string& name) const
{
    if (m_options.onlyFirstGame) {
        m_firstCapture->edit()->info().loseOne(
            Loss::IgnoredProcess,
            Core::tr("Another process, \"{}\", sent frames too. They are left out.", name));
        return std::make_shared<LiveCapture>(RecordingOptions{.history = 1});
    }
    auto capture = std::make_shared<LiveCapture>(
        RecordingOptions{.history = m_options.recording.history, .zoneBytes = m_options.recording.zoneBytes});
    if (m_firstCapture->isRecording())
        capture->edit()->info().warn(
            Core::tr("Only the first game is written to the file. Save this one to keep it."));
    return capture;
}

} // namespace stepscope
