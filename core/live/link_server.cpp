#include "link_server.h"

#include "capture/errors.h"
#include "capture/text/prose.h"
#include "capture/text/strings.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace stepscope {
namespace {

constexpr qint64 longestHello = 1024;
constexpr std::chrono::seconds helloPatience{5};
constexpr qsizetype mostPeers = 16;
// Bounds both our memory and the time that one batch holds the window.
constexpr qint64 batchBytes = qint64(256) * 1024;

QByteArray randomToken()
{
    QByteArray token;
    for (int half = 0; half < 2; ++half)
        token += QByteArray::number(QRandomGenerator::system()->generate64(), 16).rightJustified(16, '0');
    return token;
}

/// By digest, so that the time it takes tells nothing of the token.
bool isSameToken(std::string_view given, const QByteArray& token)
{
    const auto digest = [](QByteArrayView bytes) {
        return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    };
    return digest(QByteArrayView(given)) == digest(token);
}

void discard(QTcpSocket* peer, const QObject* listener)
{
    peer->disconnect(listener);
    peer->abort();
    peer->deleteLater();
}

} // namespace

LinkServer::LinkServer(std::uint16_t port) : m_server(new QTcpServer(this)), m_token(randomToken())
{
    if (!m_server->listen(QHostAddress::LocalHost, port))
        throw Error(Prose::tr("cannot listen on port {}: {}", port, m_server->errorString().toStdString()));
    connect(m_server, &QTcpServer::newConnection, this, &LinkServer::accept);
}

LinkServer::~LinkServer() = default;

QString LinkServer::address() const
{
    return QStringLiteral("127.0.0.1:%1/%2").arg(m_server->serverPort()).arg(QString::fromLatin1(m_token));
}

void LinkServer::send(const std::string& line)
{
    // A game that never reads must not fill our memory.
    if (m_game != nullptr && m_game->bytesToWrite() < batchBytes)
        m_game->write(line.data(), std::ssize(line));
}

void LinkServer::dropGame()
{
    if (m_game == nullptr)
        return;
    discard(std::exchange(m_game, nullptr), this);
    Q_EMIT batchEnded();
    Q_EMIT gameLeft();
}

void LinkServer::accept()
{
    while (QTcpSocket* peer = m_server->nextPendingConnection()) {
        if (m_server->findChildren<QTcpSocket*>().size() > mostPeers) {
            discard(peer, this);
            continue;
        }
        peer->setReadBufferSize(batchBytes);
        peer->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        connect(peer, &QTcpSocket::readyRead, this,
                [this, peer] { peer == m_game ? readFromGame() : greet(peer); });
        connect(peer, &QTcpSocket::disconnected, this, [this, peer] {
            if (peer != m_game) {
                discard(peer, this);
                return;
            }
            readFromGame();
            dropGame();
        });
        QTimer::singleShot(helloPatience, peer, [this, peer] {
            if (peer != m_game)
                discard(peer, this);
        });
    }
}

void LinkServer::greet(QTcpSocket* peer)
{
    if (!peer->canReadLine() && peer->bytesAvailable() <= longestHello)
        return;
    const QByteArray hello = peer->readLine(longestHello);
    std::string_view rest(hello.constData(), static_cast<std::size_t>(hello.size()));
    rest = rest.substr(0, rest.find_first_of("\r\n"));
    const std::string_view greeting = wire::takeWord(rest);
    const std::string_view version = wire::takeWord(rest);
    if (!hello.endsWith('\n') || greeting != "stepscope") {
        discard(peer, this);
    } else if (!isSameToken(wire::takeWord(rest), m_token)) {
        turnAway(peer,
                 tr("A game with the wrong token was turned away. The token is new each time that Stepscope "
                    "listens."));
    } else if (version != std::to_string(wire::version)) {
        turnAway(peer,
                 tr("The game speaks version %1 of the link, and this Stepscope speaks version %2.")
                     .arg(QString::fromStdString(printable(version, 20)), QString::number(wire::version)));
    } else if (m_game != nullptr) {
        turnAway(peer, tr("A second game was turned away: one is linked already."));
    } else {
        m_game = peer;
        m_lines = {};
        send("ok " + std::to_string(wire::version) + "\n");
        Q_EMIT gameArrived(printable(rest, 80));
        readFromGame();
    }
}

void LinkServer::turnAway(QTcpSocket* peer, const QString& reason)
{
    discard(peer, this);
    // A game tries again twice a second.
    if (m_reasonsTold.contains(reason) || m_reasonsTold.size() >= mostPeers)
        return;
    m_reasonsTold.append(reason);
    Q_EMIT problem(reason);
}

void LinkServer::readFromGame()
{
    if (m_game == nullptr)
        return;
    const QByteArray bytes = m_game->readAll();
    try {
        m_lines.feed({bytes.constData(), static_cast<std::size_t>(bytes.size())},
                     [this](std::string_view line) {
                         if (m_game != nullptr)
                             Q_EMIT lineReceived(line);
                     });
        Q_EMIT batchEnded();
    } catch (const wire::BadLine& error) {
        Q_EMIT problem(tr("The game was disconnected: %1.").arg(QString::fromUtf8(error.what())));
        dropGame();
    }
}

} // namespace stepscope
