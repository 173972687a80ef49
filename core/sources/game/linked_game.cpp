#include "linked_game.h"

#include "base/translate.h"
#include "game_process.h"
#include "link_hub.h"
#include "sources/recording/recording_watch.h"

namespace stepscope {
namespace {

using Presence = GameState::Presence;

/// A program's last lines, or all of them, may still be in the socket when it ends.
constexpr std::chrono::milliseconds lastLinesTime{150};
/// A game whose link broke off tries again twice a second.
constexpr std::chrono::milliseconds reconnectTime{1500};
/// A program that ends well without having connected may be a launcher, whose game is still loading.
constexpr std::chrono::seconds launcherTime{10};
constexpr std::chrono::seconds usualStartTime{5};

} // namespace

LinkedGame::LinkedGame(Options options)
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
    watchRecording(*this, m_hub->firstCapture());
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
        m_options.port, {m_options.settings, m_options.recording, m_options.limit, m_options.onlyFirstGame}));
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
    m_process = std::make_unique<GameProcess>(m_options.launch(), address(),
                                              m_options.divertsOutput ? GameProcess::Output::ToStandardError
                                                                      : GameProcess::Output::Shared);
    m_programId = m_process->processId();
    connect(m_process.get(), &QProcess::finished, this, [this] {
        awaitEnd();
        Q_EMIT changed();
    });
    connect(m_process.get(), &GameProcess::stacksRead, this,
            [this](qint64 processId, const std::vector<StackCall>& calls) {
                m_thread.invoker().post([hub = m_hub.get(), processId, calls] {
                    for (const StackCall& call : calls)
                        hub->addZone(processId, HookSession::sampleThreadName, call.function, call.begin,
                                     call.length);
                });
            });
    connect(m_process.get(), &GameProcess::samplingFailed, this, [this](const QString& reason) {
        m_hub->firstCapture().warn(reason.toStdString());
        Q_EMIT problem(reason);
    });
    QTimer::singleShot(usualStartTime, this, [this] {
        m_isSlowToConnect = true;
        if (!hasConnected())
            Q_EMIT changed();
    });
}

QString LinkedGame::whyNoFrames() const
{
    const QString seen = m_process ? m_process->whyHookHasNoFrames() : QString();
    return seen.isEmpty() ? tr("A game needs Stepscope's link, or the hook.") : seen;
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
    const GameState* game = link->game(m_selected);
    return game != nullptr ? *game : GameState{.presence = Presence::Dropped};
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
    return m_selected == 0 && m_hub->firstCapture().isRecording();
}

bool LinkedGame::hasRecordingFailed() const
{
    return m_hub->firstCapture().recordingFailure().has_value();
}

bool LinkedGame::isProgramRunning() const
{
    return m_process && m_process->isRunning();
}

bool LinkedGame::isActive() const
{
    const auto link = m_hub->summary();
    if (m_isFinished || m_wasEndedByUs || link->hasReachedLimit)
        return false;
    const bool mayBeLauncher = m_process && !m_process->hasFailed() && link->streams.empty();
    return !m_process || isProgramRunning() || mayBeLauncher || link->isAnyConnected || m_endTimer.isActive();
}

std::vector<Capture> LinkedGame::snapshot()
{
    const auto link = m_hub->summary();
    std::vector<Capture> captures;
    captures.push_back(m_hub->firstCapture().snapshot());
    for (std::size_t i = 1; i < link->streams.size() && !m_options.onlyFirstGame; ++i)
        captures.push_back(link->streams[i].capture->snapshot());
    return captures;
}

void LinkedGame::selectStream(std::size_t index)
{
    if (std::exchange(m_selected, index) != index)
        m_toOwner.queue([this] { Q_EMIT changed(); }); // not from inside the caller's own update
}

void LinkedGame::clear()
{
    const auto link = m_hub->summary();
    (m_selected < link->streams.size() ? *link->streams[m_selected].capture : m_hub->firstCapture()).clear();
    ++m_generation;
}

void LinkedGame::ask(const wire::Settings& request)
{
    m_thread.invoker().post([hub = m_hub.get(), stream = m_selected, request] { hub->ask(stream, request); });
}

QString LinkedGame::status() const
{
    return statusOf(*m_hub->summary(), m_selected);
}

QString LinkedGame::statusOf(const LinkSummary& link, std::size_t stream) const
{
    const GameState* game = link.game(stream);
    const QString name =
        game == nullptr || game->name.empty() ? tr("the game") : QString::fromStdString(game->name);
    if (game != nullptr && game->isConnected())
        return tr("Linked to %1. The controls act on the game, and show the values that it confirms.")
            .arg(name);
    if (m_wasEndedByUs)
        return tr("Stepscope has ended the game.");
    if (game == nullptr && !m_process)
        return tr("Waiting for a game. Give it the link address, as STEPSCOPE_LINK or in its own code.");
    if (game == nullptr && isProgramRunning())
        return m_isSlowToConnect ? tr("The game is running, but has not connected. %1").arg(whyNoFrames())
                                 : tr("The game is running. Waiting for it to connect.");
    if (game == nullptr && m_process->hasFailed())
        return tr("%1 It never connected. %2")
            .arg(m_process->ending(), m_process->whyHookHasNoFrames())
            .trimmed();
    if (game == nullptr)
        return tr("The program has quit. It never connected, and no game that it may have launched has yet. "
                  "%1")
            .arg(whyNoFrames());

    // The program's own ending tells most, unless it only launched this game.
    const bool isProgram = m_process && (game->processId == 0 || game->processId == m_programId);
    if (m_process && !isProgramRunning() && (isProgram || m_process->hasFailed()))
        return m_process->ending();
    if (isProgram)
        return tr("%1 is running, but its link has closed.").arg(name);
    return game->presence == Presence::BrokeOff
        ? tr("The link to %1 broke off: it may have crashed.").arg(name)
        : tr("%1 has closed the link.").arg(name);
}

/// A game has left, or the program has ended.
void LinkedGame::awaitEnd()
{
    const auto link = m_hub->summary();
    const GameState* first = link->game(0);
    const bool hasQuitWell = m_process && !isProgramRunning() && !m_process->hasFailed();
    const bool mayReconnect = std::ranges::any_of(link->streams, [&](const LinkSummary::Stream& stream) {
        return stream.game.presence == Presence::BrokeOff
            && (!m_process || stream.game.processId != m_programId);
    });
    if (hasQuitWell && first == nullptr)
        m_endTimer.start(launcherTime);
    else
        m_endTimer.start(mayReconnect ? reconnectTime : lastLinesTime);
}

void LinkedGame::endIfOver()
{
    const auto link = m_hub->summary();
    if (m_isFinished || m_wasEndedByUs || link->hasReachedLimit || isProgramRunning())
        return;
    const bool hasProgramFailed = m_process && m_process->hasFailed();
    m_isJudged.resize(link->streams.size());
    for (std::size_t i = 0; i < link->streams.size(); ++i) {
        const auto& [game, capture] = link->streams[i];
        const bool wasJudged = m_isJudged[i];
        m_isJudged[i] = !game.isConnected();
        if (wasJudged || game.isConnected())
            continue;
        const bool isProgram = m_process && (game.processId == 0 || game.processId == m_programId);
        const bool brokeOff = game.presence == Presence::BrokeOff;
        if (hasProgramFailed || (brokeOff && !isProgram))
            capture->warn(statusOf(*link, i).toStdString());
        else if (brokeOff)
            capture->warn(
                Core::tr("The game quit without closing the link, so its last frames may be missing."));
        // A script of the user's own may simply hang up when it is done. Ours all say goodbye.
        const bool isSuspect = brokeOff && !isProgram && (game.processId != 0 || m_options.limit.isSet());
        m_hasGameFailed = m_hasGameFailed || (i == 0 && (hasProgramFailed || isSuspect));
    }
    Q_EMIT changed();
    if (link->streams.empty() ? !link->isAnyConnected : !link->streams.front().game.isConnected())
        Q_EMIT ended();
}

void LinkedGame::closeHub()
{
    m_thread.invoker().call([this] { m_hub->close(); });
}

void LinkedGame::endGame()
{
    if (!isProgramRunning())
        return;
    m_wasEndedByUs = true;
    closeHub(); // or its last frames would be those of a game that is quitting
    m_process->end();
}

void LinkedGame::finish()
{
    m_isFinished = true;
    closeHub();
    m_hub->firstCapture().finishRecording();
}

} // namespace stepscope
