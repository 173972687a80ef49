#include "link_hub.h"

#include "base/translate.h"
#include "game_connection.h"
#include "peer.h"

#include <QTimer>

namespace stepscope {

LinkHub::LinkHub(std::uint16_t port, StreamOptions options)
    : m_listener(port), m_address(m_listener.address()), m_streams(std::move(options))
{
    connect(&m_listener, &Listener::gameArrived, this, &LinkHub::welcome);
    connect(&m_listener, &Listener::problem, this, &LinkHub::problem);
    publish();
}

std::shared_ptr<const LinkSummary> LinkHub::summary() const
{
    const std::scoped_lock lock(m_mutex);
    return m_summary;
}

void LinkHub::ask(std::size_t stream, const wire::Settings& request)
{
    const GameStream* wanted = stream < m_streams.all().size() ? m_streams.all()[stream].get() : nullptr;
    const auto found =
        std::ranges::find_if(m_connections.rbegin(), m_connections.rend(), [&](const GameConnection* one) {
            return wanted != nullptr ? one->feeds(wanted) : one->streams().empty();
        });
    if (found != m_connections.rend())
        (*found)->ask(request);
}

void LinkHub::addSamples(std::shared_ptr<const SampleBatch> batch)
{
    for (const std::string& warning : batch->warnings)
        Q_EMIT problem(QString::fromStdString(warning));
    m_samples.add(std::move(batch));
    placeSamples();
}

void LinkHub::placeSamples()
{
    if (m_samples.end() == 0)
        return;
    for (const auto& stream : m_streams.all())
        stream->takeSamples(m_samples);
    if (m_streams.main() != nullptr)
        m_samples.forgetBefore(m_streams.main()->nextSampleBatch());
}

void LinkHub::setProgram(std::int64_t processId)
{
    m_program = processId;
    if (m_streams.main() != nullptr && !m_isClosed)
        checkLimit();
}

void LinkHub::close()
{
    m_isClosed = true;
    while (!m_connections.empty())
        m_connections.back()->close(GameState::Presence::Dropped);
}

void LinkHub::welcome(Peer* peer, std::string_view name, std::string_view rest)
{
    constexpr std::size_t mostConnections = 64;
    if (m_isClosed || m_connections.size() == mostConnections) {
        peer->discard();
        return;
    }
    auto* connection = new GameConnection(peer, name, m_streams, this);
    m_connections.push_back(connection);
    connect(connection, &GameConnection::changed, this, &LinkHub::publish);
    connect(connection, &GameConnection::joined, this,
            [this, connection](const GameStream* stream) { dropEarlierConnection(connection, stream); });
    connect(connection, &GameConnection::framesAdded, this, &LinkHub::checkLimit);
    connect(connection, &GameConnection::problem, this, &LinkHub::problem);
    connect(connection, &GameConnection::requestFailed, this,
            [this, connection](const QString& reason) { onRequestFailed(connection, reason); });
    connect(connection, &GameConnection::closed, this, [this, connection] {
        if (connection->streams().empty())
            m_newcomer = connection->state();
        std::erase(m_connections, connection);
        connection->deleteLater();
        placeSamples();
        publish();
        Q_EMIT gameLeft();
    });
    publish();
    connection->receive(rest);
}

/// A game may connect again before we have seen its earlier connection end.
void LinkHub::dropEarlierConnection(const GameConnection* latest, const GameStream* stream)
{
    const auto earlier = std::ranges::find_if(
        m_connections, [&](const GameConnection* other) { return other != latest && other->feeds(stream); });
    if (earlier == m_connections.end())
        return;
    if (latest->state().replaces((*earlier)->state()))
        (*earlier)->uncapAndIgnore();
    else
        (*earlier)->close(GameState::Presence::BrokeOff);
}

void LinkHub::onRequestFailed(const GameConnection* connection, const QString& reason)
{
    const bool isMain = m_streams.main() == nullptr || connection->feeds(m_streams.main());
    if (isMain)
        m_requestFailure = reason;
    publish();
    if (isMain || !m_streams.options().onlyMainGame)
        Q_EMIT requestFailed(reason);
}

void LinkHub::checkLimit()
{
    if (!m_hasReachedLimit && m_streams.chooseMain()) {
        ++m_mainChanges;
        m_hasFirstFrame = m_awaitsLastValues = false;
        publish();
    }
    const GameStream& main = *m_streams.main();
    const RunLimit limit = m_streams.options().limit;
    if (main.hasFrames() && !std::exchange(m_hasFirstFrame, true)
        && (limit.time || (limit.frames && main.state.isHook)))
        runLater(limit.time.value_or(Duration::zero()), [this] { endOnceSilent(); });
    if (!main.hasReachedLimit() || mayPrecedeGame())
        return;
    if (!main.state.isConnected() || !main.capture()->edit()->getsLateValues())
        endAtLimit();
    else if (!std::exchange(m_awaitsLastValues, true))
        runLater(LiveBuilder::openTime, [this] { endAtLimit(); });
}

bool LinkHub::mayPrecedeGame() const
{
    const GameStream& main = *m_streams.main();
    return main.state.isHook && m_program != 0
        && (!main.state.isConnected()
            || (main.state.processId != m_program && main.standing.length() < Standing::brief));
}

void LinkHub::runLater(Duration delay, const std::function<void()>& task)
{
    QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(delay) + RunLimit::grace,
                       Qt::PreciseTimer, this, [this, task, changes = m_mainChanges] {
                           if (changes == m_mainChanges && !m_isClosed)
                               task();
                       });
}

/// The time is up by our clock. If we were held up, the frames that reach the limit are still to be read,
/// and a struggling game is still running its last one.
void LinkHub::endOnceSilent(Duration silentSoFar)
{
    constexpr Duration silence = std::chrono::seconds(2);
    constexpr Duration longestLoading = std::chrono::minutes(1);
    runLater(silence, [=, this, before = m_streams.main()->standing.weight.frames()] {
        const GameStream& main = *m_streams.main();
        // Once a hooked game and its program are both gone, the owner judges how they ended.
        if (m_hasReachedLimit || m_awaitsLastValues
            || (main.state.isHook && !main.state.isConnected() && m_program == 0))
            return;
        const bool isSilent = main.standing.weight.frames() == before;
        const bool mayRunOn =
            !m_streams.options().limit.time && !main.hasReachedLimit() && main.state.isConnected();
        if (!isSilent || mayRunOn || (mayPrecedeGame() && silentSoFar < longestLoading)) {
            endOnceSilent(isSilent ? silentSoFar + silence : Duration::zero());
            return;
        }
        if (main.state.isConnected() && !main.hasReachedLimit())
            main.capture()->edit()->info().warnFirst(Core::tr(
                "The game was in a very long frame when the time was up, and that frame is missing."));
        endAtLimit();
    });
}

void LinkHub::endAtLimit()
{
    if (std::exchange(m_hasReachedLimit, true))
        return;
    m_streams.main()->endNow();
    publish();
    Q_EMIT limitReached();
}

void LinkHub::publish()
{
    for (const GameConnection* connection : m_connections) {
        if (connection->streams().empty())
            m_newcomer = connection->state();
    }
    auto summary = std::make_shared<LinkSummary>(LinkSummary{.streams = {},
                                                             .main = m_streams.mainIndex(),
                                                             .mainCapture = m_streams.mainCapture(),
                                                             .newcomer = m_newcomer,
                                                             .restarts = m_streams.restarts(),
                                                             .isAnyConnected = !m_connections.empty(),
                                                             .hasReachedLimit = m_hasReachedLimit,
                                                             .requestFailure = m_requestFailure});
    for (const auto& stream : m_streams.all())
        summary->streams.push_back({stream->state, stream->capture(), stream->standing.length()});
    {
        const std::scoped_lock lock(m_mutex);
        m_summary = std::move(summary);
    }
    Q_EMIT changed();
}

} // namespace stepscope
