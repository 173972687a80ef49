#include "linked_game.h"

#include "capture/errors.h"
#include "capture/text/prose.h"
#include "capture/text/strings.h"
#include "game_process.h"
#include "link_server.h"
#include "loop/durations.h"

#include <QTimer>

namespace stepscope {
namespace {

// Counted in the game's own frames, each at most `longestCountedFrame`, so that a game may load for
// as long as it likes.
constexpr std::chrono::seconds answerPatience{10};
constexpr Duration longestCountedFrame = std::chrono::milliseconds(250);
/// In frames. It keeps our own numbers from overflowing.
constexpr std::int64_t longestGap = std::numeric_limits<std::int32_t>::max();

FrameSettings columnsOf(const SettingOverrides& values)
{
    if (values.covers(SettingOverrides::allOf({})))
        return FrameSettings::of(values.appliedTo({}), "link");
    return {.targetFps = values.targetFps > 0 ? values.targetFps : std::nullopt,
            .fixedTime = values.fixedTime,
            .timeScale = values.timeScale,
            .maxDelta = values.maxDelta.value_or(std::nullopt),
            .maxSteps = values.maxSteps.value_or(std::nullopt),
            .driver = "link"};
}

QString keysOf(const SettingOverrides& values)
{
    return QString::fromStdString(wire::settingsLine("", {.values = values})).trimmed();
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

LinkedGame::LinkedGame(Options options)
    : RecordingSource(options.recording),
      m_options(std::move(options)),
      m_server(std::make_unique<LinkServer>(m_options.port))
{
    connect(m_server.get(), &LinkServer::gameArrived, this, &LinkedGame::onArrival);
    connect(m_server.get(), &LinkServer::lineReceived, this, &LinkedGame::onLine);
    connect(m_server.get(), &LinkServer::batchEnded, this, &LinkedGame::flush);
    connect(m_server.get(), &LinkServer::gameLeft, this, &LinkedGame::onDeparture);
    connect(m_server.get(), &LinkServer::problem, this, &LinkedGame::problem);
    if (!m_options.command.isEmpty())
        startGame();
    try {
        beginRecording();
    } catch (const Error&) {
        endGame();
        throw;
    }
}

void LinkedGame::startGame()
{
    m_process = std::make_unique<GameProcess>(m_options.command, address(),
                                              m_options.divertsOutput ? GameProcess::Output::ToStandardError
                                                                      : GameProcess::Output::Shared);
    // A moment later, because its last lines, or all of them, may still be in the socket.
    connect(m_process.get(), &QProcess::finished, this,
            [this] { QTimer::singleShot(std::chrono::milliseconds(100), this, &LinkedGame::onDeparture); });
}

LinkedGame::~LinkedGame()
{
    m_server->disconnect(this);
}

QString LinkedGame::address() const
{
    return m_server->address();
}

bool LinkedGame::isConnected() const
{
    return m_server->hasGame();
}

bool LinkedGame::isActive() const
{
    return !m_isOver && (!m_process || m_process->isRunning() || isConnected());
}

QString LinkedGame::status() const
{
    if (isConnected())
        return tr("Linked to %1. The controls act on the game, and show the values that it confirms.")
            .arg(m_name);
    if (m_wasEndedByUs)
        return tr("Stepscope has ended the game.");
    if (m_process && !m_process->isRunning())
        return m_hasConnected
            ? m_process->ending()
            : tr("%1 It never connected: it needs Stepscope's link.").arg(m_process->ending());
    if (!m_hasConnected)
        return m_process
            ? tr("The game is running. Waiting for it to connect.")
            : tr("Waiting for a game. Give it the link address, as STEPSCOPE_LINK or in its own code.");
    if (m_process)
        return tr("%1 is running, but its link has closed.").arg(m_name);
    return m_saidGoodbye ? tr("%1 has closed the link.").arg(m_name)
                         : tr("The link to %1 broke off: it may have crashed.").arg(m_name);
}

void LinkedGame::endGame()
{
    if (!m_process || !m_process->isRunning())
        return;
    m_wasEndedByUs = true;
    m_server->dropGame(); // or it would wait for us to read its goodbye
    m_process->end();
}

void LinkedGame::finish()
{
    flush();
    m_isOver = true;
    m_server->dropGame();
    RecordingSource::finish();
}

void LinkedGame::onArrival(const std::string& name)
{
    m_name = name.empty() ? tr("the game") : QString::fromStdString(name);
    frames().setStream(name);
    m_hasConnected = true;
    m_saidGoodbye = false;
    m_hasToldOfEnd = false;
    m_unansweredFor = {};
    m_frame.settings = columnsOf({});
    m_lastReceived.reset();
    m_setup = m_options.settings == SettingOverrides{} ? Setup::Done : Setup::AwaitingSettings;
    Q_EMIT changed();
}

void LinkedGame::onLine(std::string_view line)
{
    const std::string_view verb = wire::takeWord(line);
    try {
        if (verb == "frame") {
            onFrame(wire::parseFrame(line));
        } else if (verb == "settings") {
            onSettings(wire::parseSettings(line));
        } else if (verb == "applied") {
            onAnswer(wire::parseSettings(line));
        } else if (verb == "refused") {
            const QString reason =
                tr("The game refused a setting: %1").arg(QString::fromStdString(printable(line)));
            m_setup == Setup::Done ? Q_EMIT problem(reason) : failSetup(reason);
            Q_EMIT changed();
        } else if (verb == "bye") {
            onGoodbye(wire::parseBye(line));
        }
    } catch (const wire::BadLine& error) {
        frames().warn(Prose::tr("A line from the game was refused: {}.", printable(error.what())));
    }
}

void LinkedGame::onSettings(const wire::Settings& settings)
{
    m_confirmed = settings;
    m_frame.settings = columnsOf(settings.values);
    const SettingOverrides& wanted = m_options.settings;
    if (m_setup == Setup::AwaitingSettings && !settings.values.covers(wanted)) {
        failSetup(tr("The game was asked for %1, but it has only %2.")
                      .arg(keysOf(wanted), keysOf(settings.values)));
    } else if (m_setup == Setup::AwaitingSettings) {
        m_setup = Setup::AwaitingAnswer;
        tune(wanted);
    }
    Q_EMIT changed();
}

void LinkedGame::onAnswer(const wire::Settings& settings)
{
    if (m_setup == Setup::AwaitingAnswer) {
        m_setup = Setup::Done;
        if (const auto others = substitutes(m_options.settings, settings.values.appliedTo({}));
            others != SettingOverrides{})
            frames().warn(Prose::tr("The game took other values than were asked for: {}.",
                                    keysOf(others).toStdString()));
    }
    onSettings(settings);
}

void LinkedGame::onFrame(const wire::Frame& received)
{
    checkSetup(received.delta);
    if (m_setup != Setup::Done || m_isOver)
        return;
    if (m_lastReceived && received.number <= m_lastReceived->number)
        m_lastReceived.reset(); // the game has begun a new loop
    // The game's clock also covers the frames that were lost.
    const bool hasClock = m_lastReceived && m_lastReceived->time && received.time;
    const Duration elapsed =
        hasClock ? std::max(*received.time - *m_lastReceived->time, received.delta) : received.delta;
    const std::int64_t framesOn = m_lastReceived ? received.number - m_lastReceived->number : 1;
    if (elapsed > limits::maxCaptureLength - m_frame.time || framesOn > longestGap)
        throw wire::BadLine(Prose::tr("its time or its number jumps too far ahead"));
    if (m_frame.number == 0 && m_options.limit.time)
        endAfter(*m_options.limit.time, [this] { endOnceSilent(); });

    m_frame.number += framesOn;
    m_frame.time += elapsed;
    m_frame.delta = received.delta;
    m_frame.fixedSteps = received.fixedSteps;
    m_frame.updateDelta = received.updateDelta;
    m_frame.alpha = received.alpha;
    m_frame.remainder = received.remainder;
    m_frame.dropped = received.dropped;
    m_frame.adjusted = received.adjusted;
    m_frame.costs = {received.fixedCost, received.updateCost, received.lateCost, received.renderCost,
                     std::nullopt};
    m_frame.events = received.events;
    if (!m_lastReceived)
        m_frame.events.add(FrameEvent::Start);
    m_batch.push_back(m_frame);
    m_lastReceived = received;
    if (m_options.limit.isReached(m_frame.time, m_frame.number))
        endAtLimit();
}

void LinkedGame::onDeparture()
{
    if (isConnected())
        return;
    m_confirmed = {};
    Q_EMIT changed();
    if (m_isOver || (m_process && m_process->isRunning()) || std::exchange(m_hasToldOfEnd, true))
        return;
    const bool hasFailed = m_process ? m_process->hasFailed() : !m_saidGoodbye;
    if (hasFailed && !m_wasEndedByUs)
        frames().warn(status().toStdString());
    else if (m_hasConnected && !m_saidGoodbye && !m_wasEndedByUs)
        frames().warn(
            Prose::tr("The game quit without closing the link, so its last frames may be missing."));
    Q_EMIT ended();
}

void LinkedGame::onGoodbye(std::int64_t lastFrame)
{
    flush();
    if (m_lastReceived && !m_isOver) {
        m_frame.number += std::clamp<std::int64_t>(lastFrame - m_lastReceived->number, 0, longestGap);
        frames().sourceReached(m_frame.number);
    }
    m_saidGoodbye = true;
    m_server->dropGame();
}

void LinkedGame::checkSetup(Duration delta)
{
    if (m_setup == Setup::AwaitingSettings) {
        failSetup(tr("The game was asked for %1, but it reports no valid settings.")
                      .arg(keysOf(m_options.settings)));
    } else if (m_setup == Setup::AwaitingAnswer) {
        m_unansweredFor += std::min(delta, longestCountedFrame);
        if (m_unansweredFor > answerPatience)
            failSetup(tr("The game did not answer the request for %1.").arg(keysOf(m_options.settings)));
    }
}

void LinkedGame::failSetup(const QString& reason)
{
    m_setup = Setup::Done;
    m_setupFailure = reason;
    Q_EMIT setupFailed(reason);
}

void LinkedGame::flush()
{
    frames().append(m_batch);
    m_batch.clear();
}

void LinkedGame::endAtLimit()
{
    if (std::exchange(m_isOver, true))
        return;
    flush();
    Q_EMIT ended();
}

/// The time is up by our clock. If we were held up, the frames that reach the limit are still to be read,
/// and a struggling game is still running its last one.
void LinkedGame::endOnceSilent()
{
    constexpr std::chrono::seconds silence{2};
    QTimer::singleShot(silence, this, [this, before = m_frame.time] {
        if (m_isOver)
            return;
        if (m_frame.time != before) {
            endOnceSilent();
            return;
        }
        if (isConnected())
            frames().warn(Prose::tr(
                "The game was in a very long frame when the time was up, and that frame is missing."));
        endAtLimit();
    });
}

void LinkedGame::ask(const wire::Settings& request)
{
    m_server->send(wire::settingsLine("set", request));
}

} // namespace stepscope
