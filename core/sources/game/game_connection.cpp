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
    SettingOverrides ownLoop = SettingOverrides::allOf({});
    ownLoop.lowLatency.reset(); // which the web client and earlier libraries lack
    if (values.covers(ownLoop))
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
    if (m_windows.empty() || !m_state.isConnected())
        return;
    for (GameStream* stream : streams())
        stream->capture()->edit()->placer().place();
    Q_EMIT framesAdded();
}

std::vector<GameStream*> GameConnection::streams() const
{
    std::vector<GameStream*> all;
    all.reserve(m_windows.size());
    for (const auto& [number, window] : m_windows)
        all.push_back(window.stream);
    return all;
}

bool GameConnection::feeds(const GameStream* stream) const
{
    return std::ranges::any_of(m_windows, [&](const auto& entry) { return entry.second.stream == stream; });
}

void GameConnection::ask(const wire::Settings& request)
{
    if (m_state.isConnected())
        m_peer->send(wire::settingsLine("set", request));
}

void GameConnection::uncapAndIgnore()
{
    ask({.values = {.targetFps = 0}});
    for (GameStream* stream : streams())
        stream->state.presence = GameState::Presence::Dropped;
    m_windows.clear();
    m_window = nullptr;
    m_isIgnored = true;
}

void GameConnection::close(GameState::Presence how)
{
    if (!m_state.isConnected())
        return;
    m_state.presence = how;
    m_state.confirmed = {};
    catchUpWindowsInUse();
    for (GameStream* stream : streams()) {
        stream->state = m_state;
        stream->capture()->edit()->placer().placeRest();
        stream->capture()->edit()->settleAll();
    }
    if (!m_windows.empty()) {
        Q_EMIT framesAdded();
    } else if (m_streams.main() == nullptr) {
        // Nothing else will say why there are no frames.
        m_streams.mainCapture()->edit()->info().addLossesAndWarnings(m_earlyInfo);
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
        } else if (verb == "system" || verb == "clock" || GameZones::reads(verb)) {
            readForStream(line);
        } else if (verb == "window") {
            readWindow(body);
        } else if (verb == "game") {
            readGame(body);
        } else if (verb == "settings") {
            readSettings(wire::parseSettings(body));
        } else if (verb == "applied") {
            readAnswer(wire::parseSettings(body));
        } else if (verb == "refused") {
            readRefusal(body);
        } else if (verb == "unreported") {
            note([](CaptureInfo& info) {
                info.warn(Core::tr(
                    "Low latency does nothing in this game, because it does not call Loop::presented()."));
            });
        } else if (verb == "bye") {
            const std::int64_t lastFrame = wire::parseBye(body);
            if (m_window != nullptr && !m_shared)
                m_window->stream->endAt(lastFrame);
            close(GameState::Presence::SaidGoodbye);
        }
    } catch (const wire::BadLine& error) {
        refuse(error);
    }
}

void GameConnection::refuse(const wire::BadLine& error)
{
    note([&](CaptureInfo& info) {
        info.loseOne(Loss::RefusedLine,
                     Core::tr("A line from the game was refused: {}.", printable(error.what())));
    });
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
    if (m_window == nullptr)
        join(0, frame);
    if (m_window == nullptr)
        return;
    m_silence = {};
    m_window->lastFrame = Clock::now();
    catchUp(*m_window);
    request().onFrame(frame.delta);
    tellFailure();
    if (request().isSettled())
        m_window->stream->add(frame, m_settings, m_state.confirmed.values.lowLatency == true);
}

void GameConnection::readWindow(std::string_view body)
{
    const auto number = static_cast<std::size_t>(
        wire::Value{.key = "window", .text = wire::takeWord(body)}.count(1, wire::mostWindows));
    std::optional<std::int64_t> pixels;
    std::optional<std::int64_t> last;
    wire::forEachPair(body, [&](const wire::Value& value) {
        if (value.key == "pixels" || value.key == "last")
            (value.key == "pixels" ? pixels : last) = value.count(0);
    });
    if (!m_shared)
        m_shared.emplace();
    if (const auto known = m_windows.find(number); known != m_windows.end())
        m_window = &known->second;
    else if (!last)
        join(number, {});
    else
        return;
    if (m_window != nullptr && pixels)
        m_window->stream->standing.weight.pixels = *pixels;
    if (m_window != nullptr && last)
        m_window->stream->endAt(*last);
}

void GameConnection::readForStream(std::string_view line)
{
    if (m_window == nullptr) {
        m_state.isHook = m_state.isHook || line == "system measured_by hook";
        if (m_earlyLines.size() < mostEarlyBytes)
            m_earlyLines.append(line).append("\n");
        else
            m_earlyInfo.warn(
                Core::tr("The game sent too many zones before its first frame, and some were dropped."));
        return;
    }
    std::string_view body = line;
    const std::string_view verb = wire::takeWord(body);
    if (m_shared && SharedLines::shares(verb)) {
        readShared(verb, line);
        return;
    }
    catchUp(*m_window);
    m_window->stream->read(verb, body);
}

void GameConnection::readShared(std::string_view verb, std::string_view line)
{
    if (!m_shared->add(verb, line))
        throw wire::BadLine(Core::tr("the game has sent too many names"));
    if (m_shared->isFull()) {
        catchUpWindowsInUse();
        m_shared->forgetOldest();
    }
}

void GameConnection::catchUp(Window& window)
{
    if (!m_shared)
        return;
    const std::size_t missed = m_shared->catchUp(window.cursor, [&](std::string_view body) {
        try {
            const std::string_view verb = wire::takeWord(body);
            window.stream->read(verb, body);
        } catch (const wire::BadLine& error) {
            refuse(error);
        }
    });
    if (missed > 0)
        window.stream->capture()->edit()->info().lose(Loss::Dropped, static_cast<std::int64_t>(missed));
}

void GameConnection::catchUpWindowsInUse()
{
    constexpr std::chrono::seconds longestSilence{10};
    for (auto& [number, window] : m_windows) {
        if (window.stream == m_streams.main() || Clock::now() - window.lastFrame < longestSilence)
            catchUp(window);
    }
}

void GameConnection::join(std::size_t window, const wire::Frame& frame)
{
    if (m_streams.hasReplacementFor(m_state)) {
        uncapAndIgnore();
        return;
    }
    std::ignore = request(); // what to ask depends on the streams that there were before this one
    const bool isLeftOut = m_streams.isLeftOut(m_state);
    GameStream* stream = m_streams.streamFor(m_state, window, frame);
    if (stream == nullptr) {
        Q_EMIT problem(tr("A game was turned away: one link takes at most 1,000 processes."));
        m_window = nullptr;
        close(GameState::Presence::Dropped);
        return;
    }
    if (isLeftOut && stream != m_streams.main())
        m_request.emplace();
    m_window = &(m_windows[window] = {.stream = stream,
                                      .cursor = m_shared ? m_shared->oldest() : SharedLines::Cursor(),
                                      .lastFrame = Clock::now()});
    Q_EMIT joined(stream);
    stream->capture()->edit()->info().addLossesAndWarnings(m_earlyInfo);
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
    if (m_window != nullptr)
        edit(m_window->stream->capture()->edit()->info());
    else
        edit(m_earlyInfo);
}

/// In steps, so that a pause of our own, with lines waiting unread, does not pass for the game's silence.
void GameConnection::countSilence()
{
    m_silence += silenceStep;
    if (!m_state.isConnected() || m_silence <= LiveBuilder::openTime + silenceStep)
        return;
    for (GameStream* stream : streams())
        stream->capture()->edit()->settleAfterSilence();
}

void GameConnection::announce()
{
    for (GameStream* stream : streams())
        stream->state = m_state;
    Q_EMIT changed();
}

OpeningRequest& GameConnection::request()
{
    if (!m_request)
        m_request.emplace(m_streams.settingsFor(m_state));
    return *m_request;
}

} // namespace stepscope
