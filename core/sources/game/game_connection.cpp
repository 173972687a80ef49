#include "game_connection.h"

#include "base/strings.h"
#include "base/translate.h"
#include "peer.h"

namespace stepscope {
namespace {

constexpr std::size_t longestGameName = 80;
constexpr std::size_t mostEarlyBytes = std::size_t(32) << 20U;
constexpr std::chrono::milliseconds silenceStep{250};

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

} // namespace

GameConnection::GameConnection(Peer* peer, std::string_view name, GameStreams& streams, QObject* parent)
    : QObject(parent),
      m_peer(peer),
      m_streams(streams),
      m_state{.name = printable(trimmed(name), longestGameName)},
      m_settings(columnsOf({}))
{
    peer->setParent(this);
    connect(peer, &Peer::received, this, &GameConnection::receive);
    connect(peer, &Peer::closed, this, [this] { close(GameState::Presence::BrokeOff); });
    connect(&m_silenceTimer, &QTimer::timeout, this, &GameConnection::countSilence);
    m_silenceTimer.start(silenceStep);
    peer->send("ok " + std::to_string(wire::version) + "\n");
}

void GameConnection::receive(std::string_view bytes)
{
    try {
        m_lines.feed(bytes, [this](std::string_view line) {
            if (m_state.isConnected() && !m_isIgnored)
                readLine(line);
        });
    } catch (const wire::BadLine& error) {
        Q_EMIT problem(tr("The game was disconnected: %1.").arg(QString::fromUtf8(error.what())));
        close(GameState::Presence::BrokeOff);
    }
    if (m_stream != nullptr && m_state.isConnected()) {
        m_stream->capture()->edit()->placer().place();
        Q_EMIT framesAdded();
    }
}

void GameConnection::ask(const wire::Settings& request)
{
    if (m_state.isConnected())
        m_peer->send(wire::settingsLine("set", request));
}

void GameConnection::uncapAndIgnore()
{
    ask({.values = {.targetFps = 0}});
    m_stream = nullptr;
    m_isIgnored = true;
}

void GameConnection::close(GameState::Presence how)
{
    if (!m_state.isConnected())
        return;
    m_state.presence = how;
    m_state.confirmed = {};
    if (m_stream != nullptr) {
        m_stream->state = m_state;
        m_stream->capture()->edit()->placer().placeRest();
        m_stream->capture()->edit()->settleAll();
        Q_EMIT framesAdded();
    } else if (m_streams.first() == nullptr) {
        // Nothing else will say why there are no frames.
        m_streams.firstCapture()->edit()->info().addLossesAndWarnings(m_earlyInfo);
    }
    Q_EMIT closed();
    m_peer->discard();
}

void GameConnection::readLine(std::string_view line)
{
    std::string_view body = line;
    const std::string_view verb = wire::takeWord(body);
    try {
        if (verb == "frame") {
            readFrame(wire::parseFrame(body));
        } else if (verb == "system" || GameZones::reads(verb)) {
            readForStream(line);
        } else if (verb == "game") {
            readGame(body);
        } else if (verb == "settings") {
            readSettings(wire::parseSettings(body));
        } else if (verb == "applied") {
            readAnswer(wire::parseSettings(body));
        } else if (verb == "refused") {
            readRefusal(body);
        } else if (verb == "bye") {
            const std::int64_t lastFrame = wire::parseBye(body);
            if (m_stream != nullptr)
                m_stream->endAt(lastFrame);
            close(GameState::Presence::SaidGoodbye);
        }
    } catch (const wire::BadLine& error) {
        note([&](CaptureInfo& info) {
            info.loseOne(Loss::RefusedLine,
                         Core::tr("A line from the game was refused: {}.", printable(error.what())));
        });
    }
}

void GameConnection::readGame(std::string_view body)
{
    GameState game = m_state;
    wire::forEachPair(body, [&](const wire::Value& value) {
        if (value.key == "id")
            game.id = printable(value.text);
        else if (value.key == "pid")
            game.processId = value.count(0);
        else if (value.key == "engine")
            game.engine = printable(value.text, longestGameName);
        else if (value.key == "zones")
            game.hasZones = value.flag();
    });
    if (game.hasZones && !m_state.hasZones && !m_streams.isLeftOut(game))
        m_peer->send("want zones\n");
    m_state = std::move(game);
    announce();
}

void GameConnection::readSettings(const wire::Settings& settings)
{
    m_state.confirmed = settings;
    m_settings = columnsOf(settings.values);
    if (const auto wanted = request().onSettings(settings.values))
        ask({.values = *wanted});
    tellFailure();
    announce();
}

void GameConnection::readAnswer(const wire::Settings& settings)
{
    if (const auto warning = request().onAnswer(settings.values))
        note([&](CaptureInfo& info) { info.warn(*warning); });
    readSettings(settings);
}

void GameConnection::readRefusal(std::string_view reason)
{
    const std::string message = Core::tr("The game refused a setting: {}", printable(reason));
    if (request().isSettled())
        Q_EMIT problem(QString::fromStdString(message));
    else
        request().fail(message);
    tellFailure();
    announce();
}

void GameConnection::readFrame(const wire::Frame& frame)
{
    if (m_stream == nullptr)
        join(frame);
    if (m_stream == nullptr)
        return;
    m_silence = {};
    request().onFrame(frame.delta);
    tellFailure();
    if (request().isSettled())
        m_stream->add(frame, m_settings);
}

void GameConnection::readForStream(std::string_view line)
{
    if (m_stream == nullptr) {
        m_state.isHook = m_state.isHook || line == "system measured_by hook";
        if (m_earlyLines.size() < mostEarlyBytes)
            m_earlyLines.append(line).append("\n");
        else
            m_earlyInfo.warn(
                Core::tr("The game sent too many zones before its first frame, and some were dropped."));
        return;
    }
    const std::string_view verb = wire::takeWord(line);
    if (verb != "system")
        m_stream->read(verb, line);
    else if (const std::string key = printable(wire::takeWord(line), longestGameName); !key.empty())
        m_stream->capture()->edit()->settled().setFact({.key = key, .value = printable(trimmed(line))});
}

void GameConnection::join(const wire::Frame& frame)
{
    if (m_streams.hasReplacementFor(m_state)) {
        uncapAndIgnore();
        return;
    }
    std::ignore = request(); // what to ask depends on the streams that there were before this one
    m_stream = m_streams.streamFor(m_state, frame);
    if (m_stream == nullptr) {
        Q_EMIT problem(tr("A game was turned away: one link takes at most 1,000 processes."));
        close(GameState::Presence::Dropped);
        return;
    }
    if (m_streams.options().onlyFirstGame && m_stream != m_streams.first())
        m_request.emplace();
    Q_EMIT joined();
    m_stream->capture()->edit()->info().addLossesAndWarnings(m_earlyInfo);
    wire::LineBuffer().feed(std::exchange(m_earlyLines, {}),
                            [this](std::string_view line) { readLine(line); });
    announce();
}

void GameConnection::tellFailure()
{
    if (!request().failure().empty() && !std::exchange(m_hasToldFailure, true))
        Q_EMIT requestFailed(QString::fromStdString(request().failure()));
}

void GameConnection::note(const std::function<void(CaptureInfo&)>& edit)
{
    if (m_stream != nullptr)
        edit(m_stream->capture()->edit()->info());
    else
        edit(m_earlyInfo);
}

/// In steps, so that a pause of our own, with lines waiting unread, does not pass for the game's silence.
void GameConnection::countSilence()
{
    m_silence += silenceStep;
    if (m_stream != nullptr && m_state.isConnected() && m_silence > LiveBuilder::openTime + silenceStep)
        m_stream->capture()->edit()->settleAfterSilence();
}

void GameConnection::announce()
{
    if (m_stream != nullptr)
        m_stream->state = m_state;
    Q_EMIT changed();
}

OpeningRequest& GameConnection::request()
{
    if (!m_request)
        m_request.emplace(m_streams.settingsFor(m_state));
    return *m_request;
}

} // namespace stepscope
