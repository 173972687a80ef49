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
    : m_options(std::move(options)), m_mainCapture(std::make_shared<LiveCapture>(m_options.recording))
{}

/// The files' thread may still be reading any of the captures.
GameStreams::~GameStreams()
{
    m_mainCapture->closeFiles();
}

bool GameStreams::chooseMain()
{
    if (m_streams.size() < 2 || isMainCertain())
        return false;
    std::size_t best = m_main;
    for (const auto& stream : m_streams)
        stream->standing.isOpen = stream->state.isConnected();
    for (std::size_t i = 0; i < m_streams.size(); ++i) {
        const Standing& other = m_streams[i]->standing;
        if (i != best && other.isBeside(m_streams[best]->standing)
            && other.displaces(m_streams[best]->standing))
            best = i;
    }
    if (std::exchange(m_main, best) == best)
        return false;
    std::exchange(m_mainCapture, main()->capture())->handFilesTo(*main()->capture());
    for (const auto& stream : m_streams) {
        if (stream.get() != main())
            tellOfOther(stream->capture()->snapshot().info.stream);
    }
    return true;
}

void GameStreams::tellOfOther(const std::string& name) const
{
    if (!m_options.onlyMainGame)
        return;
    const std::string warning =
        Core::tr("Another process or window, \"{}\", sent frames too. They are left out.", name);
    const auto capture = m_mainCapture->edit();
    if (std::ranges::find(capture->info().warnings, warning) == capture->info().warnings.end())
        capture->info().loseOne(Loss::IgnoredProcess, warning);
}

bool GameStreams::isLeftOut(const GameState& game) const
{
    return m_options.onlyMainGame && isMainCertain() && (game.id.empty() || game.id != main()->state.id);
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

GameStream* GameStreams::streamFor(const GameState& game, std::size_t window, const wire::Frame& frame)
{
    for (const auto& stream : m_streams | std::views::reverse) {
        if (stream->window == window && stream->isContinuedBy(game, frame))
            return stream.get();
        if (game.replaces(stream->state) && (stream.get() == main() || !game.replaces(main()->state))) {
            stream->window = window;
            stream->startOver();
            ++m_restarts;
            describe(*stream->capture(), game, game.name);
            stream->capture()->edit()->settled().setFact({.key = "measured_by", .value = "link"});
            return stream.get();
        }
    }
    if (m_streams.size() == most)
        return nullptr;

    const auto namesakes = std::ranges::count_if(m_streams, [&](const auto& stream) {
        return stream->state.name == game.name && stream->window <= 1
            && (window <= 1 || stream->state.id != game.id);
    });
    std::string name = namesakes == 0 ? game.name : fmt::format("{} ({})", game.name, namesakes + 1);
    name = window > 1 ? Core::tr("{}, window {}", name, window) : name;
    const bool isFirst = m_streams.empty();
    const auto capture = isFirst ? m_mainCapture : captureOfAnother();
    describe(*capture, game, name);
    if (!isFirst)
        tellOfOther(name);
    else if (game.isHook)
        capture->holdPipesBack(Standing::brief);
    const RunLimit limit = isMainCertain() ? RunLimit() : m_options.limit;
    return m_streams.emplace_back(std::make_unique<GameStream>(capture, limit, window)).get();
}

std::shared_ptr<LiveCapture> GameStreams::captureOfAnother() const
{
    if (m_options.onlyMainGame && isMainCertain())
        return std::make_shared<LiveCapture>(RecordingOptions{.history = 1});
    auto capture =
        std::make_shared<LiveCapture>(RecordingOptions{.history = m_options.recording.history,
                                                       .zoneBytes = m_options.recording.zoneBytes,
                                                       .sampleBytes = m_options.recording.sampleBytes});
    if (m_mainCapture->isRecording() && isMainCertain())
        capture->edit()->info().warn(
            Core::tr("Only the first game is written to the file. Save this one to keep it."));
    return capture;
}

} // namespace stepscope
