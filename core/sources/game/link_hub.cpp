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
        std::ranges::find(m_connections.rbegin(), m_connections.rend(), wanted, &GameConnection::stream);
    if (found != m_connections.rend())
        (*found)->ask(request);
}

void LinkHub::addStackCalls(std::int64_t processId, std::span<const StackCall> calls)
{
    for (const GameConnection* connection : m_connections) {
        if (connection->state().processId == processId && connection->stream() != nullptr)
            connection->stream()->addStackCalls(calls);
    }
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
            [this, connection] { dropEarlierConnection(connection); });
    connect(connection, &GameConnection::framesAdded, this, &LinkHub::checkLimit);
    connect(connection, &GameConnection::problem, this, &LinkHub::problem);
    connect(connection, &GameConnection::requestFailed, this,
            [this, connection](const QString& reason) { onRequestFailed(connection, reason); });
    connect(connection, &GameConnection::closed, this, [this, connection] {
        if (connection->stream() == nullptr)
            m_newcomer = connection->state();
        std::erase(m_connections, connection);
        connection->deleteLater();
        publish();
        Q_EMIT gameLeft();
    });
    publish();
    connection->receive(rest);
}

/// A game may connect again before we have seen its earlier connection end.
void LinkHub::dropEarlierConnection(const GameConnection* latest)
{
    const auto earlier = std::ranges::find_if(m_connections, [&](const GameConnection* other) {
        return other != latest && other->stream() == latest->stream();
    });
    if (earlier == m_connections.end())
        return;
    if (latest->state().replaces((*earlier)->state()))
        (*earlier)->uncapAndIgnore();
    else
        (*earlier)->close(GameState::Presence::BrokeOff);
}

void LinkHub::onRequestFailed(const GameConnection* connection, const QString& reason)
{
    if (connection->stream() == m_streams.first())
        m_requestFailure = reason;
    publish();
    if (connection->stream() == m_streams.first() || !m_streams.options().onlyFirstGame)
        Q_EMIT requestFailed(reason);
}

void LinkHub::checkLimit()
{
    const GameStream& first = *m_streams.first();
    const auto time = m_streams.options().limit.time;
    if (first.hasFrames() && !std::exchange(m_hasFirstFrame, true) && time)
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(*time) + RunLimit::grace,
                           Qt::PreciseTimer, this, &LinkHub::endOnceSilent);
    if (!first.hasReachedLimit())
        return;
    if (!first.state.isConnected() || !first.capture()->edit()->getsLateValues())
        endAtLimit();
    else if (!std::exchange(m_awaitsLastValues, true))
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(LiveBuilder::openTime)
                               + RunLimit::grace,
                           this, &LinkHub::endAtLimit);
}

/// The time is up by our clock. If we were held up, the frames that reach the limit are still to be read,
/// and a struggling game is still running its last one.
void LinkHub::endOnceSilent()
{
    constexpr std::chrono::seconds silence{2};
    QTimer::singleShot(silence, this, [this, before = m_streams.first()->length()] {
        const GameStream& first = *m_streams.first();
        if (first.hasReachedLimit() || m_isClosed)
            return;
        if (first.length() != before) {
            endOnceSilent();
            return;
        }
        if (first.state.isConnected())
            first.capture()->edit()->info().warnFirst(Core::tr(
                "The game was in a very long frame when the time was up, and that frame is missing."));
        endAtLimit();
    });
}

void LinkHub::endAtLimit()
{
    if (std::exchange(m_hasReachedLimit, true))
        return;
    m_streams.first()->endNow();
    publish();
    Q_EMIT limitReached();
}

void LinkHub::publish()
{
    for (const GameConnection* connection : m_connections) {
        if (connection->stream() == nullptr)
            m_newcomer = connection->state();
    }
    auto summary = std::make_shared<LinkSummary>(LinkSummary{.streams = {},
                                                             .newcomer = m_newcomer,
                                                             .restarts = m_streams.restarts(),
                                                             .isAnyConnected = !m_connections.empty(),
                                                             .hasReachedLimit = m_hasReachedLimit,
                                                             .requestFailure = m_requestFailure});
    for (const auto& stream : m_streams.all())
        summary->streams.push_back({stream->state, stream->capture()});
    {
        const std::scoped_lock lock(m_mutex);
        m_summary = std::move(summary);
    }
    Q_EMIT changed();
}

} // namespace stepscope
