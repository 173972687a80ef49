#include "linked_game.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "game_ending.h"
#include "link_status.h"
#include "sources/recording/recording_watch.h"

namespace stepscope {

LinkedGame::LinkedGame(GameOptions options)
    : m_options(std::move(options)), m_hub(nullptr, [this](LinkHub* hub) {
          m_thread.invoker().call([hub] {
              hub->close();
              delete hub;
          });
      })
{
    m_endTimer.setSingleShot(true);
    connect(&m_endTimer, &QTimer::timeout, this, &LinkedGame::endIfOver);
    m_thread.invoker().call([this] { startHub(); });
    watchRecording(*this, [this]() -> const LiveCapture& { return mainCapture(); });
    if (!m_options.command.isEmpty())
        startProgram();
}

LinkedGame::~LinkedGame()
{
    blockSignals(true);
    if (!hasConnected())
        endGame();
}

/// On the link's thread.
void LinkedGame::startHub()
{
    m_hub.reset(new LinkHub(
        m_options.port, {m_options.settings, m_options.recording, m_options.limit, m_options.onlyMainGame}));
    const auto relay = [this](auto signal, auto handler) {
        connect(m_hub.get(), signal, m_hub.get(), handler);
    };
    relay(&LinkHub::changed, [this] {
        if (!m_isChangeWaiting.exchange(true))
            m_toOwner.queue([this] {
                m_isChangeWaiting = false;
                if (m_process && !m_hub->summary()->streams.empty())
                    m_process->stopSurvey();
                Q_EMIT changed();
            });
    });
    relay(&LinkHub::problem,
          [this](const QString& text) { m_toOwner.queue([this, text] { Q_EMIT problem(text); }); });
    relay(&LinkHub::requestFailed,
          [this](const QString& reason) { m_toOwner.queue([this, reason] { Q_EMIT setupFailed(reason); }); });
    relay(&LinkHub::gameLeft, [this] { m_toOwner.queue([this] { awaitEnd(); }); });
    relay(&LinkHub::limitReached, [this] { m_toOwner.queue([this] { Q_EMIT ended(); }); });
}

void LinkedGame::startProgram()
{
    const auto onSamples = [this](SampleBatch batch) {
        m_thread.invoker().post(
            [hub = m_hub.get(), shared = std::make_shared<const SampleBatch>(std::move(batch))] {
                hub->addSamples(shared);
            });
    };
    m_process = std::make_unique<GameProcess>(m_options.launch(), address(), m_options.settings.targetFps,
                                              m_options.output(), onSamples);
    const auto tellHub = [this](qint64 program) {
        m_thread.invoker().post([hub = m_hub.get(), program] { hub->setProgram(program); });
    };
    tellHub(m_process->processId());
    connect(m_process.get(), &QProcess::finished, this, [this, tellHub] {
        m_programEnded = Clock::now();
        tellHub(0);
        awaitEnd();
        Q_EMIT changed();
    });
    connect(m_process.get(), &GameProcess::usualStartPassed, this, &LinkedGame::changed);
}

QString LinkedGame::whyNoFrames() const
{
    return stepscope::whyNoFrames(m_process.get());
}

std::uint64_t LinkedGame::generation() const
{
    return m_generation + m_hub->summary()->restarts;
}

QString LinkedGame::address() const
{
    return m_hub->address();
}

GameState LinkedGame::selectedGame() const
{
    const auto link = m_hub->summary();
    const GameState* game = link->game(selected());
    return game != nullptr ? *game : GameState{.presence = GameState::Presence::Dropped};
}

bool LinkedGame::isConnected() const
{
    return selectedGame().isConnected();
}

bool LinkedGame::hasConnected() const
{
    return m_hub->summary()->hasConnected();
}

QString LinkedGame::setupFailure() const
{
    return m_hub->summary()->requestFailure;
}

std::string LinkedGame::engine() const
{
    return selectedGame().engine;
}

std::optional<LinkState> LinkedGame::link() const
{
    return LinkState{.address = address(), .isConnected = isConnected()};
}

SettingOverrides LinkedGame::settings() const
{
    return selectedGame().confirmed.values;
}

std::optional<bool> LinkedGame::paused() const
{
    return selectedGame().confirmed.paused;
}

bool LinkedGame::isRecording() const
{
    return selected() == mainStream() && mainCapture().isRecording();
}

bool LinkedGame::hasRecordingFailed() const
{
    return mainCapture().recordingFailure().has_value();
}

bool LinkedGame::isProgramRunning() const
{
    return m_process && m_process->isRunning();
}

bool LinkedGame::hasStopped() const
{
    return m_isFinished || (m_process && m_process->wasEndedByUs()) || m_hub->summary()->hasReachedLimit;
}

bool LinkedGame::isActive() const
{
    if (hasStopped())
        return false;
    const auto link = m_hub->summary();
    const bool mayBeLauncher = m_process && !m_process->hasFailed() && link->streams.empty();
    return !m_process || isProgramRunning() || mayBeLauncher || link->isAnyConnected || m_endTimer.isActive();
}

std::vector<Capture> LinkedGame::snapshot()
{
    const auto link = m_hub->summary();
    if (link->streams.empty() || m_options.onlyMainGame)
        return {link->mainCapture->snapshot()};
    std::vector<Capture> captures;
    for (const LinkSummary::Stream& stream : link->streams)
        captures.push_back(stream.capture->snapshot());
    return captures;
}

std::size_t LinkedGame::mainStream() const
{
    return m_hub->summary()->main;
}

/// The hub keeps every capture for as long as it lives.
LiveCapture& LinkedGame::mainCapture() const
{
    return *m_hub->summary()->mainCapture;
}

std::string LinkedGame::whyPerhapsNoGame() const
{
    constexpr std::chrono::seconds usualEnding{2};
    const auto link = m_hub->summary();
    if (!m_mainLeft || m_programEnded.value_or(Clock::now()) - *m_mainLeft < usualEnding
        || link->streams.empty())
        return {};
    const LinkSummary::Stream& main = link->streams[link->main];
    if (!main.game.isHook || main.game.presence == GameState::Presence::Dropped || main.game.isConnected()
        || main.length >= 2 * Standing::brief)
        return {};
    return Core::tr(
        "\"{}\" drew for only {} s, and the program ran on after it, so it may be a splash screen. The "
        "hook saw no other game.",
        main.game.name, formatNumber(toSeconds(main.length), 1));
}

void LinkedGame::selectStream(std::size_t index)
{
    if (std::exchange(m_selected, index) != index)
        m_toOwner.queue([this] { Q_EMIT changed(); }); // not from inside the caller's own update
}

void LinkedGame::clear()
{
    const auto link = m_hub->summary();
    (selected() < link->streams.size() ? *link->streams[selected()].capture : mainCapture()).edit()->clear();
    ++m_generation;
}

void LinkedGame::ask(const wire::Settings& request)
{
    m_thread.invoker().post([hub = m_hub.get(), stream = selected(), request] { hub->ask(stream, request); });
}

QString LinkedGame::status() const
{
    return linkStatus(m_hub->summary()->game(selected()), m_process.get());
}

/// A game has left, or the program has ended.
void LinkedGame::awaitEnd()
{
    const auto link = m_hub->summary();
    const bool hasMainLeft = !link->streams.empty() && !link->streams[link->main].game.isConnected();
    if (!hasMainLeft || m_leftMain != link->main)
        m_mainLeft.reset();
    if (hasMainLeft && isProgramRunning() && !m_mainLeft)
        m_mainLeft = Clock::now();
    m_leftMain = link->main;
    m_endTimer.start(timeUntilOver(*link, m_process.get()));
}

void LinkedGame::endIfOver()
{
    const auto link = m_hub->summary();
    if (hasStopped() || isProgramRunning())
        return;
    m_isJudged.resize(link->streams.size());
    for (std::size_t i = 0; i < link->streams.size(); ++i) {
        const auto& [game, capture, length] = link->streams[i];
        const bool wasJudged = m_isJudged[i];
        m_isJudged[i] = !game.isConnected();
        if (wasJudged || game.isConnected())
            continue;
        const GameEnding ending = judgeEnding(game, m_process.get(), m_options.limit);
        if (!ending.warning.empty())
            capture->edit()->info().warnFirst(ending.warning);
        m_hasGameFailed = m_hasGameFailed || (i == link->main && ending.isFailure);
    }
    Q_EMIT changed();
    if (link->streams.empty() ? !link->isAnyConnected : !link->streams[link->main].game.isConnected())
        Q_EMIT ended();
}

void LinkedGame::closeHub()
{
    if (m_process)
        m_process->stopSampling();
    m_thread.invoker().call([this] { m_hub->close(); });
}

void LinkedGame::endGame()
{
    if (!m_process || !m_process->isAnyRunning())
        return;
    closeHub(); // or its last frames would be those of a game that is quitting
    m_process->end();
}

void LinkedGame::finish()
{
    m_isFinished = true;
    closeHub();
    mainCapture().finishRecording();
}

} // namespace stepscope
