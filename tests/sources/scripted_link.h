#pragma once

#include "sources/game/linked_game.h"
#include "support/helpers.h"

#include <QCoreApplication>
#include <QTcpSocket>

namespace stepscope::test {

[[nodiscard]] inline std::uint16_t portOf(const QString& address)
{
    return address.section(u':', 1).section(u'/', 0, 0).toUShort();
}

/// An inspector, and games for it that are scripted line by line.
struct ScriptedLink {
    explicit ScriptedLink(GameOptions options = {}) : inspector(std::move(options))
    {
        QObject::connect(&inspector, &LiveSource::problem, [this](const QString& text) { problems += text; });
        QObject::connect(&inspector, &LiveSource::ended, [this] { ++endings; });
    }

    /// TOKEN in `text` stands for the right one.
    [[nodiscard]] QByteArray withToken(QByteArray text) const
    {
        return text.replace("TOKEN", inspector.address().section(u'/', 1).toLatin1());
    }

    void dial(QTcpSocket& socket, const QByteArray& text) const
    {
        socket.connectToHost(QHostAddress::LocalHost, portOf(inspector.address()));
        socket.write(withToken(text));
    }

    /// Connects, says all this, and waits for the inspector to hang up.
    [[nodiscard]] bool converse(const QByteArray& text) const
    {
        QTcpSocket socket;
        dial(socket, text);
        const bool wasDropped =
            eventually([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
        QCoreApplication::processEvents(); // for what the link's thread told before it hung up
        return wasDropped;
    }

    [[nodiscard]] bool play(const QByteArray& lines) const
    {
        return converse("stepscope 1 TOKEN Pong\n" + lines);
    }

    /// Empty until that stream is there.
    [[nodiscard]] Capture frames(std::size_t stream = 0)
    {
        const std::vector<Capture> streams = inspector.snapshot();
        return stream < streams.size() ? streams[stream] : Capture();
    }

    [[nodiscard]] bool reaches(std::size_t count, std::size_t stream = 0)
    {
        return eventually([&] { return frames(stream).size() >= count; });
    }

    [[nodiscard]] QString warnings()
    {
        QString text;
        const Capture capture = frames();
        for (const std::string& warning : capture.info.allWarnings())
            text += QString::fromStdString(warning);
        return text;
    }

    QStringList problems;
    int endings = 0;
    LinkedGame inspector;
};

/// Frames of 10 ns each, with these numbers.
[[nodiscard]] inline QByteArray frameLines(int first, int last)
{
    QByteArray lines;
    for (int n = first; n <= last; ++n)
        lines +=
            "frame n=" + QByteArray::number(n) + " delta_ns=10 time_ns=" + QByteArray::number(n * 10) + "\n";
    return lines;
}

} // namespace stepscope::test
