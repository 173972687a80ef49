#include "analysis/blame/blamer.h"
#include "base/median.h"
#include "formats/reading.h"
#include "loop/durations.h"
#include "running_game.h"
#include "sources/game/linked_game.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QDir>
#include <QStandardPaths>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTemporaryDir>

#include <csignal>

namespace stepscope::test {

using namespace std::chrono_literals;

/// Every client that we ship, as a real process.
class ClientsTest : public QObject {
    Q_OBJECT

    /// An inspector that says what the test tells it to, and reads only when asked.
    class ScriptedInspector {
    public:
        ScriptedInspector() { m_server.listen(QHostAddress::LocalHost); }

        [[nodiscard]] QString address() const
        {
            return QString("127.0.0.1:%1/secret").arg(m_server.serverPort());
        }

        [[nodiscard]] bool accept()
        {
            if (!eventually([&] { return m_server.hasPendingConnections(); }))
                return false;
            m_game = m_server.nextPendingConnection();
            m_game->setReadBufferSize(qint64(256) * 1024);
            say("ok 1\n");
            return next("stepscope").startsWith("stepscope 1 secret ");
        }

        void say(const QByteArray& text) { m_game->write(text); }
        void vanish() { m_game->abort(); }

        /// Reads up to the first line that `isWanted`.
        [[nodiscard]] QByteArray next(const std::function<bool(const QByteArray&)>& isWanted)
        {
            while (m_game->canReadLine() || m_game->waitForReadyRead(60'000)) {
                if (const QByteArray line = m_game->canReadLine() ? m_game->readLine() : QByteArray();
                    isWanted(line))
                    return line;
            }
            return "the game fell silent";
        }
        [[nodiscard]] QByteArray next(const char* verb)
        {
            return next([&](const QByteArray& line) { return line.startsWith(verb); });
        }

    private:
        QTcpServer m_server;
        QTcpSocket* m_game = nullptr;
    };

    static QString sourcePath(const QString& path) { return STEPSCOPE_SOURCE_DIR "/" + path; }

    static void addClients()
    {
        QTest::addColumn<QString>("client");
        for (const char* client : {"own loop", "Godot 3", "Unity stand-in"})
            QTest::newRow(client) << client;
    }

    /// What the newest frames that ran at these settings did, once there are enough of them.
    struct Rates {
        double fps = 0;
        double stepsPerSecond = 0;
    };
    static std::optional<Rates> ratesAt(const Capture& capture, double fps, Duration step)
    {
        constexpr std::size_t frames = 24;
        if (capture.size() <= frames + 2)
            return std::nullopt;
        const FrameRange range{capture.size() - frames, capture.size()};
        const FrameSettings& settings = capture.settings(range.begin - 2);
        if (settings.targetFps != fps || settings.fixedTime != step)
            return std::nullopt;
        const double seconds = capture.seconds(range);
        return Rates{.fps = frames / seconds,
                     .stepsPerSecond = capture.total(series::fixedSteps, range) / seconds};
    }

    /// `variable` is as NAME=VALUE.
    [[nodiscard]] Capture record(const QString& client, const QString& variable, std::size_t frames) const
    {
        LinkedGame inspector({.limit = {.frames = frames}});
        const RunningGame game(QStringList{"env", variable} + m_commands[client], inspector.address());
        return eventually([&] { return !inspector.isActive(); }) ? inspector.snapshot().front() : Capture();
    }

    QTemporaryDir m_folder;
    QMap<QString, QStringList> m_commands;

private Q_SLOTS:
    void initTestCase()
    {
        for (const QString& tool : QStringList{"godot3-server", "mcs", "mono"})
            QVERIFY2(!QStandardPaths::findExecutable(tool).isEmpty(),
                     qPrintable(tool + " is missing; ./dev test installs it"));
        qputenv("SDL_VIDEODRIVER", "dummy");
        for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
            qputenv(variable, m_folder.path().toUtf8());
        QFile script(programPath("../share/stepscope/godot3/stepscope.gd"));
        QVERIFY(script.open(QIODevice::ReadOnly));
        const QByteArray code = script.readAll();
        for (const QString& server : QStringList{"VisualServer", "Drawing"}) {
            const QDir project(m_folder.filePath(server));
            QVERIFY(project.mkpath("."));
            for (const QFileInfo& file : QDir(sourcePath("tests/games/godot")).entryInfoList(QDir::Files))
                QVERIFY(QFile::copy(file.filePath(), project.filePath(file.fileName())));
            QFile copy(project.filePath("stepscope.gd"));
            QVERIFY(copy.open(QIODevice::WriteOnly));
            copy.write(QByteArray(code).replace("VisualServer", server.toUtf8()));
        }
        const QString player = m_folder.filePath("player.exe");
        const QString oldPlayer = m_folder.filePath("old-player.exe");
        for (const auto& [file, versions] : {std::pair(player, "UNITY_2022_1_OR_NEWER,UNITY_6000_5_OR_NEWER"),
                                             std::pair(oldPlayer, "UNITY_2020_2_OR_NEWER")})
            QCOMPARE(
                QProcess::execute("mcs",
                                  {"-warnaserror", "-out:" + file, "-define:" + QString::fromUtf8(versions),
                                   sourcePath("core/clients/unity/Stepscope.cs"),
                                   sourcePath("tests/games/unity/UnityStandIn.cs")}),
                0);
        m_commands = {{"example game", {programPath("stepscope-example-game"), "--bodies", "5"}},
                      {"own loop", {programPath("test-own-loop-game")}},
                      {"Godot 3", {"godot3-server", "--path", m_folder.filePath("VisualServer")}},
                      {"Godot 4 stand-in", {"godot3-server", "--path", m_folder.filePath("Drawing")}},
                      {"old Unity stand-in", {"mono", oldPlayer}},
                      // In a locale with a decimal comma.
                      {"Unity stand-in", {"env", "LC_ALL=de_DE.UTF-8", "mono", player}}};
    }

    void ratesFollowTheControls_data()
    {
        addClients();
        QTest::newRow("example game") << "example game";
    }
    void ratesFollowTheControls()
    {
        QFETCH(const QString, client);
        LinkedGame inspector({});
        const RunningGame game(m_commands[client], inspector.address());
        QVERIFY(eventually([&] { return inspector.settings().fixedTime.has_value(); }));
        for (const auto& [fps, step] : {std::pair(25.0, 10ms), std::pair(40.0, 25ms)}) {
            inspector.tune({.targetFps = fps, .fixedTime = step});
            // A busy machine may spoil some stretches. One that is right is proof enough.
            const auto follows = [&, wanted = Rates{fps, toHertz(step)}, fixedTime = step] {
                const auto rates = ratesAt(inspector.snapshot().front(), wanted.fps, fixedTime);
                return rates && std::abs(rates->fps / wanted.fps - 1) < 0.15
                    && std::abs(rates->stepsPerSecond / wanted.stepsPerSecond - 1) < 0.1;
            };
            QVERIFY(eventually(follows));
        }
        const Capture capture = inspector.snapshot().front();
        QCOMPARE(capture.info.warnings, std::vector<std::string>());
        QCOMPARE(capture.lostFrames(capture.all()), 0);
    }

    void samplesLandOnTheFramesOfAScriptsOwnClock_data()
    {
        QTest::addColumn<QString>("client");
        for (const char* client : {"Godot 3", "Unity stand-in"})
            QTest::newRow(client) << client;
    }
    void samplesLandOnTheFramesOfAScriptsOwnClock()
    {
        QFETCH(const QString, client);
        LinkedGame inspector(
            {.command = QStringList{"env", "PLANTED=1"} + m_commands[client], .stacks = true});
        const bool isBlamed = eventually([&] {
            const Capture capture = inspector.snapshot().front();
            return std::ranges::any_of(worstHitches(capture, capture.all(), 10).listed,
                                       [](const Hitch& hitch) {
                                           const std::vector<Part>& parts = hitch.blame.parts;
                                           return !parts.empty() && parts[0].kind == Part::Kind::Function
                                               && parts[0].excess() > 280ms;
                                       });
        });
        inspector.endGame();
        QVERIFY(isBlamed);
    }

    void opensNoSocketWithoutAGoodAddress_data() { addClients(); }
    void opensNoSocketWithoutAGoodAddress()
    {
        QFETCH(const QString, client);
        if (!QDir("/proc/self/fd").exists())
            QSKIP("needs /proc");
        const ScriptedInspector inspector;
        RunningGame unlinked(m_commands[client], "");
        RunningGame tokenless(m_commands[client], inspector.address().section(u'/', 0, 0));
        RunningGame linked(m_commands[client], inspector.address());
        QVERIFY(eventually([&] { return linked.runsOn(1) && linked.socketCount() == 1; }));
        QVERIFY(unlinked.runsOn(5) && tokenless.runsOn(5));
        QCOMPARE(unlinked.socketCount() + tokenless.socketCount(), 0);
        VERIFY_CONTAINS(QString::fromUtf8(tokenless.output()), "/TOKEN");
    }

    void refusesBadRequestsWhole_data() { addClients(); }
    void refusesBadRequestsWhole()
    {
        QFETCH(const QString, client);
        ScriptedInspector inspector;
        const RunningGame game(m_commands[client], inspector.address());
        QVERIFY(inspector.accept());
        inspector.say("set fps=50 fixed_ns=5000000\n");
        VERIFY_CONTAINS(QString::fromUtf8(inspector.next("applied")), "fps=50 fixed_ns=5000000");
        for (const char* bad :
             {"fps=-1", "fps=0.01", "fps=10001", "fps=nan", "fps=1e999", "fps=fast", "fps=", "fps=1,5", "fps",
              "fixed_ns=0", "fixed_ns=10001000000", "fixed_ns=99999999999999999999"}) {
            inspector.say("set fps=70 fixed_ns=8000000 " + QByteArray(bad) + "\n");
            const auto isAnswer = [](const QByteArray& line) {
                return line.startsWith("refused") || line.startsWith("applied");
            };
            QVERIFY2(inspector.next(isAnswer).startsWith("refused"), bad);
        }
        inspector.say("\nnews of a later version\nset hdr=1\r\n");
        VERIFY_CONTAINS(QString::fromUtf8(inspector.next("applied")), "fps=50 fixed_ns=5000000");
    }

    void startsAgainAfterAFault_data() { addClients(); }
    void startsAgainAfterAFault()
    {
        QFETCH(const QString, client);
        ScriptedInspector inspector;
        RunningGame game(m_commands[client], inspector.address());
        QVERIFY(inspector.accept());
        inspector.say("set fps=500\n" + QByteArray(wire::maxLineBytes + 1, 'x'));
        QVERIFY(inspector.accept());
        VERIFY_CONTAINS(QString::fromUtf8(
                            inspector.next([](const QByteArray& line) { return line.contains("fps=500"); })),
                        "fps=500");
        inspector.vanish();
        QVERIFY(game.runsOn(10));
        QVERIFY(inspector.accept());
        VERIFY_CONTAINS(QString::fromUtf8(inspector.next("frame")), "delta_ns=");
    }

    void runsOnPastAnInspectorThatDoesNotRead_data() { addClients(); }
    void runsOnPastAnInspectorThatDoesNotRead()
    {
        QFETCH(const QString, client);
        ScriptedInspector inspector;
        RunningGame game(m_commands[client], inspector.address());
        QVERIFY(inspector.accept());
        inspector.say("set fps=0\n");
        VERIFY_CONTAINS(QString::fromUtf8(inspector.next("applied")), "fps=0");
        // Over 8 MB of lines, which is more than the sockets hold. A gap shows that the game kept no more.
        QVERIFY(game.runsOn(150'000));
        const qint64 reached = lastFrameCount(game.output());
        qint64 newest = 0;
        qint64 received = 0;
        std::ignore = inspector.next([&](const QByteArray& line) {
            if (line.startsWith("frame")) {
                newest = wire::parseFrame(line.mid(5).trimmed().toStdString()).number;
                ++received;
            }
            return newest > reached;
        });
        QVERIFY(newest > reached);
        QVERIFY2(received < 140'000, QByteArray::number(received));
    }

    void namesTheCodeOfAHitch_data()
    {
        QTest::addColumn<QString>("client");
        QTest::addColumn<QStringList>("names");
        QTest::newRow("Godot 3") << "Godot 3"
                                 << QStringList{QString::fromUtf8("Recherche de chemin é"), "_process"};
        QTest::newRow("Unity stand-in")
            << "Unity stand-in" << QStringList(QString::fromUtf8("Recherche de chemin é"));
    }
    void namesTheCodeOfAHitch()
    {
        QFETCH(const QString, client);
        QFETCH(const QStringList, names);
        const QString trace = m_folder.filePath("planted.json.gz");
        const Outcome run = runStepscope(
            QStringList{"attach", "--headless", "--frames", "160", "--trace", trace, "--", "env", "PLANTED=1"}
            + m_commands[client]);
        QVERIFY2(run.status == 0, run.errors);
        const QStringList found = namesOfHitches(trace);
        for (const QString& name : names)
            QVERIFY2(found.contains(name), qPrintable(found.join(", ")));

        const Capture capture = readCaptureFile(trace.toStdString()).front();
        QCOMPARE(capture.info.warnings, std::vector<std::string>());
        QCOMPARE(capture.value(capture.series.find("Enemies").value(), 100), -12.5);
        QVERIFY(capture.value(*knownSeriesId("draw_calls"), 100) >= 0);
        QCOMPARE(capture.markers.size(), 1U);
        QCOMPARE(capture.markers.from({})->text, "Level 2");
    }

    void aGodotStepsCostHasThePhysicsCallbacks()
    {
        const Capture capture = record("Godot 3", "PLANTED=1", 40);
        QCOMPARE(capture.size(), 40U);
        QVERIFY(capture.total(series::fixedSteps, {10, 40}) > 0);
        capture.forEach({10, 40}, [](const Frame& frame) {
            QVERIFY(frame.get(series::fixedCost) >= *frame.get(series::fixedSteps) * 5ms);
        });
    }

    void aUnityStepsCostLacksPreUpdate()
    {
        const Capture capture = record("Unity stand-in", "PLANTED=1", 40);
        bool hasCheapStep = false; // PreUpdate takes at least 5 ms in every frame
        capture.forEach(capture.all(), [&](const Frame& frame) {
            hasCheapStep =
                hasCheapStep || (frame.get(series::fixedSteps) > 0 && frame.get(series::fixedCost) < 5ms);
        });
        QVERIFY(hasCheapStep);
    }

    void gpuTimeLandsOnTheFrameThatWasDrawn()
    {
        for (const QString& client : QStringList{"Godot 4 stand-in", "Unity stand-in"}) {
            const Capture capture = record(client, "LACKS=", 130);
            QCOMPARE(capture.size(), 130U);
            QCOMPARE(capture.info.fact("gpu_time"), "");
            QCOMPARE(capture.info.allWarnings(), std::vector<std::string>());
            int slowFrames = 0;
            for (std::size_t i = 80; i < 120; ++i) {
                const double ms = capture.value(series::gpuBusy, i);
                QVERIFY2(ms == 2 || (ms == 300 && capture.delta(i) >= 300ms), qPrintable(client));
                slowFrames += ms == 300 ? 1 : 0;
            }
            QCOMPARE(slowFrames, 1);
        }
    }

    void saysWhyItHasNoGpuTime_data()
    {
        QTest::addColumn<QString>("client");
        QTest::addColumn<QString>("lack");
        for (const auto& [client, lack, reason] : {std::tuple("Godot 3", "", "Godot 3 does not"),
                                                   {"Godot 4 stand-in", "thread", "Thread Model"},
                                                   {"Godot 4 stand-in", "device", "Forward+"},
                                                   {"Godot 4 stand-in", "timer", "rendering driver"},
                                                   {"old Unity stand-in", "", "2022.1"},
                                                   {"Unity stand-in", "feature", "Frame Timing Stats"},
                                                   {"Unity stand-in", "timer", "graphics API"},
                                                   {"Unity stand-in", "clock", "matched"}})
            QTest::newRow(reason) << QString::fromUtf8(client) << QString::fromUtf8(lack);
    }
    void saysWhyItHasNoGpuTime()
    {
        QFETCH(const QString, client);
        QFETCH(const QString, lack);
        LinkedGame inspector({});
        const RunningGame game(QStringList{"env", "LACKS=" + lack} + m_commands[client], inspector.address());
        const auto reason = [&] {
            return QString::fromUtf8(inspector.snapshot().front().info.fact("gpu_time"));
        };
        QVERIFY(eventually([&] { return !reason().isEmpty() && inspector.snapshot().front().size() > 20; }));
        VERIFY_CONTAINS(reason(), QString::fromUtf8(QTest::currentDataTag()));
        QVERIFY(!inspector.snapshot().front().knows(series::gpuBusy));
    }

    void godotsLatePresentIsNoCpuWork()
    {
        const auto causesWithout = [&](const QString& lack) {
            const Capture capture = record("Godot 4 stand-in", "LACKS=" + lack, 110);
            std::vector<Hitch> hitches = worstHitches(capture, capture.all(), 3).listed;
            std::ranges::sort(hitches, {}, &Hitch::index);
            return eachOf(hitches, [](const Hitch& hitch) { return hitch.blame.cause; });
        };
        QCOMPARE(causesWithout(""), (std::vector{Cause::Cpu, Cause::Unknown, Cause::Gpu}));
        QCOMPARE(causesWithout("device"), std::vector(3, Cause::Unknown));
    }

    void unitysDrawCallsAreWholeOrAbsent()
    {
        const SeriesId drawCalls = *knownSeriesId("draw_calls");
        for (const QString& client : QStringList{"Unity stand-in", "old Unity stand-in"}) {
            const Capture capture = record(client, "LACKS=", 30);
            QCOMPARE(capture.range(drawCalls, capture.all()).max, 40.0);
        }
        const Capture partial = record("Unity stand-in", "LACKS=BRG", 30);
        QVERIFY(partial.knows(*partial.series.find("Managed memory MB")) && !partial.knows(drawCalls));
    }

    void unityKeepsItsLinkThroughARecompileAndGetsItsSettingsBack()
    {
        LinkedGame inspector({});
        RunningGame game(m_commands["Unity stand-in"], inspector.address());
        QVERIFY(eventually([&] { return !inspector.snapshot().front().empty(); }));
        inspector.tune({.targetFps = 124}); // the stand-in recompiles at that, and quits at 123
        QVERIFY(eventually([&] { return inspector.snapshot().size() == 2; }));
        inspector.selectStream(1);
        inspector.tune({.targetFps = 123});
        QVERIFY(eventually([&] { return game.output().contains("left with"); }));
        VERIFY_CONTAINS(QString::fromUtf8(game.output()), "runs in the background: True");
        VERIFY_CONTAINS(QString::fromUtf8(game.output()), "vSyncCount 1, background False");
    }

    void saysGoodbye_data()
    {
        QTest::addColumn<QString>("client");
        QTest::newRow("example game") << "example game";
        QTest::newRow("Godot 3") << "Godot 3";
        QTest::newRow("Unity stand-in") << "Unity stand-in";
    }
    void saysGoodbye()
    {
        QFETCH(const QString, client);
        ScriptedInspector inspector;
        const RunningGame game(m_commands[client], inspector.address());
        QVERIFY(inspector.accept());
        VERIFY_CONTAINS(QString::fromUtf8(inspector.next("frame n=3 ")), "delta_ns=");
        if (client != "example game")
            inspector.say("set fps=123\n"); // these test games quit at that
        else
            QCOMPARE(kill(static_cast<pid_t>(game.id()), SIGINT), 0);
        QVERIFY(inspector.next("bye n=").mid(6).trimmed().toInt() >= 3);
    }
};

STEPSCOPE_SUITE(ClientsTest)

} // namespace stepscope::test

#include "tst_clients.moc"
