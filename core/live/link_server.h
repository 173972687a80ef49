#pragma once

#include "link/wire.h"

#include <QObject>
#include <QStringList>

class QTcpServer;
class QTcpSocket;

namespace stepscope {

/// Listens on loopback for one game at a time, and drops any peer that lacks the token.
class LinkServer final : public QObject {
    Q_OBJECT

public:
    /// Port 0 takes any free one. Throws Error.
    explicit LinkServer(std::uint16_t port);
    ~LinkServer() override;

    /// With the token: what a game needs in order to connect.
    [[nodiscard]] QString address() const;
    [[nodiscard]] bool hasGame() const { return m_game != nullptr; }
    void send(const std::string& line);
    void dropGame();

Q_SIGNALS:
    void gameArrived(const std::string& name);
    /// For direct connections only: the view ends with the call.
    void lineReceived(std::string_view line);
    /// All that had arrived has been passed on.
    void batchEnded();
    void gameLeft();
    void problem(const QString& message);

private:
    void accept();
    void greet(QTcpSocket* peer);
    void turnAway(QTcpSocket* peer, const QString& reason);
    void readFromGame();

    QTcpServer* m_server;
    QByteArray m_token;
    QTcpSocket* m_game = nullptr;
    wire::LineBuffer m_lines;
    QStringList m_reasonsTold;
};

} // namespace stepscope
