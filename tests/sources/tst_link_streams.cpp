#include "formats/reading.h"
#include "scripted_link.h"
#include "support/suite.h"

#include <QTemporaryDir>
#include <QWebSocket>

namespace stepscope::test {

using namespace std::chrono_literals;

/// Which connections make which streams.
class LinkStreamsTest : public QObject {
    Q_OBJECT

    static bool hears(QTcpSocket& game, const QByteArray& text)
    {
        return eventually([&] { return game.peek(game.bytesAvailable()).contains(text); });
    }

    static bool breaksOffAfter(ScriptedLink& link, const QByteArray& text, std::size_t frames)
    {
        QTcpSocket game;
        link.dial(game, text);
        const bool hasArrived = link.reaches(frames);
        game.abort();
        return hasArrived && eventually([&] { return !link.inspector.isConnected(); });
    }

private Q_SLOTS:
    void aSecondConnection_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::addColumn<int>("from");
        QTest::addColumn<bool>("isSame");
        QTest::newRow("a game with no id goes on") << "Pong" << "Pong" << 101 << true;
        QTest::newRow("a game with no id starts again") << "Pong" << "Pong" << 1 << false;
        QTest::newRow("another name") << "Pong" << "Tetris" << 101 << false;
        QTest::newRow("the same id") << "Pong\ngame id=a" << "Pong\ngame id=a" << 101 << true;
        QTest::newRow("another id") << "Pong\ngame id=a" << "Pong\ngame id=b" << 101 << false;
    }
    void aSecondConnection()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        QFETCH(const int, from);
        QFETCH(const bool, isSame);
        ScriptedLink link;
        QVERIFY(breaksOffAfter(link, "stepscope 1 TOKEN " + first.toUtf8() + "\n" + frameLines(1, 50), 50));
        QVERIFY(link.converse("stepscope 1 TOKEN " + second.toUtf8() + "\n" + frameLines(from, from + 49)
                              + "bye\n"));
        const std::vector<Capture> streams = link.inspector.snapshot();
        QCOMPARE(streams.size(), isSame ? 1U : 2U);
        QCOMPARE(streams[0].size(), isSame ? 100U : 50U);
        QCOMPARE(streams[0].lostFrames(streams[0].all()), isSame ? 50 : 0);
        QCOMPARE(streams[0].endTime(), isSame ? 1500ns : 500ns);
        QVERIFY(isSame || (streams[1].size() == 50 && streams[1].info.stream != streams[0].info.stream));
    }

    void theControlsActOnTheSelectedGame()
    {
        ScriptedLink link;
        QTcpSocket server;
        QTcpSocket client;
        link.dial(server, "stepscope 1 TOKEN Server\nsettings fps=20\n" + frameLines(1, 2));
        QVERIFY(link.reaches(2));
        link.dial(client,
                  "stepscope 1 TOKEN Client\ngame engine=godot\nsettings fps=60\n" + frameLines(1, 3));
        QVERIFY(link.reaches(3, 1));
        QCOMPARE(link.inspector.settings().targetFps, 20);
        link.inspector.tune({.targetFps = 21});
        link.inspector.selectStream(1);
        QCOMPARE(link.inspector.settings().targetFps, 60);
        QCOMPARE(link.inspector.engine(), "godot");
        VERIFY_CONTAINS(link.inspector.status(), "Linked to Client");
        link.inspector.tune({.targetFps = 61});
        QVERIFY(hears(server, "set fps=21\n") && hears(client, "set fps=61\n"));
        QCOMPARE(client.readAll(), "ok 1\nset fps=61\n");

        const std::uint64_t before = link.inspector.generation();
        link.inspector.clear();
        QVERIFY(link.inspector.generation() > before && link.frames(1).empty() && link.frames(0).size() == 2);
    }

    void theOptionsFollowTheFirstGameThatSendsFrames()
    {
        ScriptedLink link({.settings = {.targetFps = 30}, .limit = {.frames = 4}, .onlyMainGame = true});
        QTcpSocket launcher;
        QTcpSocket game;
        QTcpSocket other;
        link.dial(launcher, "stepscope 1 TOKEN Launcher\n");
        QVERIFY(hears(launcher, "ok"));
        link.dial(game, "stepscope 1 TOKEN Game\nsettings fps=60\napplied fps=30\n" + frameLines(1, 2));
        QVERIFY(link.reaches(2));
        link.dial(other, "stepscope 1 TOKEN Other\ngame zones=1\nsettings fps=60\n" + frameLines(1, 9));
        QVERIFY(eventually([&] { return link.warnings().contains("\"Other\""); }));
        QCOMPARE(link.endings, 0);
        game.write(frameLines(3, 9));
        QVERIFY(eventually([&] { return link.endings == 1; }));
        QCOMPARE(link.inspector.snapshot().size(), 1U);
        QCOMPARE(link.frames().size(), 4U);
        QVERIFY(hears(other, "ok"));
        QCOMPARE(other.readAll(), "ok 1\n");
    }

    void aGamesOwnLinkReplacesTheHook()
    {
        const QTemporaryDir folder;
        const std::string trace = folder.filePath("run.json").toStdString();
        ScriptedLink link({.settings = {.targetFps = 30},
                           .recording = {.tracePath = trace},
                           .limit = {.frames = 5},
                           .onlyMainGame = true});
        const QByteArray opening = "settings fps=60\napplied fps=30\n";
        QTcpSocket hook;
        QTcpSocket own;
        link.dial(hook,
                  "stepscope 1 TOKEN godot\ngame id=a pid=7\nsystem measured_by hook\n" + opening
                      + frameLines(1, 3));
        QVERIFY(link.reaches(3));
        link.dial(own, "stepscope 1 TOKEN Pong\ngame id=b pid=7\n" + opening + frameLines(1, 4));
        QVERIFY(hears(hook, "set fps=0\n") && hears(own, "set fps=30\n"));
        hook.write(frameLines(4, 20));
        own.write(frameLines(5, 9));
        QVERIFY(eventually([&] { return link.endings == 1; }));
        QCOMPARE(link.frames().size(), 5U);
        QCOMPARE(link.frames().info.stream, "Pong");
        QCOMPARE(link.warnings(), "");
        link.inspector.finish();
        QCOMPARE(readCaptureFile(trace).front().size(), 5U);
    }

    void aGameThatBreaksOffHasFailed_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<bool>("hasFailed");
        QTest::newRow("one of ours") << "game pid=7\n" << true;
        QTest::newRow("a script that just hangs up") << "" << false;
    }
    void aGameThatBreaksOffHasFailed()
    {
        QFETCH(const QString, line);
        ScriptedLink link;
        QVERIFY(breaksOffAfter(link, "stepscope 1 TOKEN\n" + line.toUtf8() + frameLines(1, 2), 2));
        QVERIFY(eventually([&] { return link.endings == 1; }));
        QTEST(link.inspector.hasGameFailed(), "hasFailed");
    }

    void aPageConnectsByWebSocketOnlyWithTheToken()
    {
        ScriptedLink link;
        for (const QByteArray& token : {QByteArray("0123"), QByteArray("TOKEN")}) {
            QWebSocket page;
            QString heard;
            bool isClosed = false;
            connect(&page, &QWebSocket::textMessageReceived, [&](const QString& text) { heard += text; });
            connect(&page, &QWebSocket::disconnected, this, [&] { isClosed = true; });
            connect(&page, &QWebSocket::connected, [&] {
                page.sendTextMessage(
                    QString::fromUtf8(link.withToken("stepscope 1 " + token + " Página\ngame zones=1\n")));
                page.sendTextMessage(QString::fromUtf8(frameLines(1, 2) + "frame n=3 delta_ns=900 idle=1\n"));
            });
            page.open(QUrl(QString("ws://127.0.0.1:%1/").arg(portOf(link.inspector.address()))));
            QVERIFY(eventually(
                [&] { return isClosed || (heard.contains("want") && link.frames().size() == 3); }));
            QCOMPARE(heard, QString::fromUtf8(token == "TOKEN" ? "ok 1\nwant zones\n" : ""));
            QCOMPARE(link.frames().size(), token == "TOKEN" ? 3U : 0U);
            page.disconnect();
        }
        QCOMPARE(link.frames().info.stream, "Página");
        QVERIFY(link.frames().tags(2).has(FrameTag::Idle) && !link.frames().tags(1).has(FrameTag::Idle));
        QVERIFY(eventually([&] { return !link.inspector.isConnected(); }));
    }
};

STEPSCOPE_SUITE(LinkStreamsTest)

} // namespace stepscope::test

#include "tst_link_streams.moc"
