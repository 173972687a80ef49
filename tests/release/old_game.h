#pragma once

#include "program.h"

#include <QRegularExpression>
#include <QTcpSocket>

namespace release {

/// The next line that begins with `verb`, since a peer skips the verbs that it does not know. Empty if none
/// comes.
inline QByteArray nextLine(QTcpSocket& socket, const QByteArray& verb)
{
    socket.flush();
    while (socket.canReadLine() || socket.waitForReadyRead(patienceMs)) {
        if (!socket.canReadLine())
            continue;
        if (const QByteArray line = socket.readLine().trimmed() + ' '; line.startsWith(verb + ' '))
            return line;
    }
    return {};
}

/// A game that speaks wire format 1 to a headless inspector.
struct OldGame {
    explicit OldGame(const QStringList& options)
        : inspector(QStringList{"attach", "--listen", "--headless", "--json"} + options)
    {
        const QRegularExpression pattern(R"(STEPSCOPE_LINK=127\.0\.0\.1:(\d+)/(\w+)\s)");
        inspector.setReadChannel(QProcess::StandardError);
        QString said;
        while (!pattern.match(said).hasMatch() && inspector.waitForReadyRead(patienceMs))
            said += QString::fromUtf8(inspector.readAllStandardError());
        token = pattern.match(said).captured(2).toUtf8();
        socket.connectToHost(QHostAddress::LocalHost, pattern.match(said).captured(1).toUShort());
        socket.waitForConnected(patienceMs);
    }

    Program inspector;
    QByteArray token;
    QTcpSocket socket;
};

} // namespace release
