#include "scripted_link.h"
#include "support/suite.h"

#include <stepscope/link.h>

#include <QDir>
#include <QTcpServer>

#include <limits>
#include <thread>

namespace stepscope::test {

using namespace std::chrono_literals;

/// Our client against our inspector, in one process. The test passes the game's time in.
class LinkClientTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;

    struct Player {
        explicit Player(const LinkedGame& inspector) : Player(inspector.address()) {}
        explicit Player(const QString& address)
            : link({.name = "Two\nlines", .address = address.toStdString()})
        {
            loop.start(now);
        }

        FrameRecord play()
        {
            now += 7ms;
            const FrameRecord record = loop.frame(now);
            link.sync(loop, record);
            return record;
        }

        bool playUntil(const std::function<bool()>& condition)
        {
            return QTest::qWaitFor(
                [&] {
                    play();
                    return condition();
                },
                patienceMs);
        }

        TimePoint now;
        Loop loop;
        Link link;
    };

    /// Passes bytes between a game and the inspector, but only while this thread runs events.
    class Relay {
    public:
        explicit Relay(const QString& target) : m_token(target.section(u'/', 1))
        {
            m_server.listen(QHostAddress::LocalHost);
            connect(&m_server, &QTcpServer::newConnection, [this, port = portOf(target)] {
                QTcpSocket* game = m_server.nextPendingConnection();
                auto* inspector = new QTcpSocket(game);
                inspector->connectToHost(QHostAddress::LocalHost, port);
                connect(game, &QTcpSocket::readyRead, game, [=] { inspector->write(game->readAll()); });
                connect(inspector, &QTcpSocket::readyRead, game, [=] { game->write(inspector->readAll()); });
            });
        }

        [[nodiscard]] QString address() const
        {
            return QString("127.0.0.1:%1/%2").arg(m_server.serverPort()).arg(m_token);
        }
        void cut() { delete m_server.findChild<QTcpSocket*>({}, Qt::FindDirectChildrenOnly); }

    private:
        QString m_token;
        QTcpServer m_server;
    };

    static Capture framesOf(LinkedGame& inspector) { return inspector.snapshot().front(); }

    static bool reaches(LinkedGame& inspector, std::int64_t number)
    {
        const Capture capture = framesOf(inspector);
        return !capture.empty() && capture.number(capture.size() - 1) >= number;
    }

    static QStringList threadsAndFiles()
    {
        const QDir::Filters all = QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot;
        return QDir("/proc/self/task").entryList(all) + QDir("/proc/self/fd").entryList(all);
    }

private Q_SLOTS:
    void initTestCase() { qunsetenv("STEPSCOPE_LINK"); }

    void staysOff_data()
    {
        QTest::addColumn<QString>("address");
        QTest::addColumn<QString>("problem");
        QTest::newRow("no address") << "" << "";
        QTest::newRow("no port") << "127.0.0.1/abc" << "PORT/TOKEN";
        QTest::newRow("port 0") << "127.0.0.1:0/abc" << "PORT/TOKEN";
        QTest::newRow("port too high") << "127.0.0.1:65536/abc" << "PORT/TOKEN";
        QTest::newRow("no token") << "127.0.0.1:%1" << "/TOKEN";
        QTest::newRow("a line break in the token") << "127.0.0.1:%1/a\nb" << "/TOKEN";
        QTest::newRow("another host") << "127.0.0.2:%1/abc" << "only to 127.0.0.1";
    }
    void staysOff()
    {
        QFETCH(QString, address);
        QFETCH(const QString, problem);
        if (!QDir("/proc/self/task").exists())
            QSKIP("needs /proc");
        const LinkedGame inspector({});
        address.replace("%1", inspector.address().section(u':', 1).section(u'/', 0, 0));
        const QStringList before = threadsAndFiles();
        Link link({.address = address.toStdString()});
        LoopSettings settings;
        QVERIFY(!link.sync({.delta = 16ms, .fixedSteps = 1}, settings));
        const auto isOld = [&](const QString& entry) { return before.contains(entry); };
        QVERIFY(std::ranges::all_of(threadsAndFiles(), isOld));
        QVERIFY(!link.isConnected());
        QCOMPARE(link.problem().empty(), problem.isEmpty());
        VERIFY_CONTAINS(QString::fromStdString(link.problem()), problem);

        const Link linked({.address = inspector.address().toStdString()});
        QVERIFY(!std::ranges::all_of(threadsAndFiles(), isOld));
    }

    void everyFieldOfEveryFrameArrives()
    {
        LinkedGame inspector({});
        Player player(inspector);
        std::vector<FrameRecord> records;
        for (int i = 0; i < 200; ++i) {
            if (i == 50)
                player.loop.setSettings({.targetFps = 59.94,
                                         .fixedTime = 1ms,
                                         .maxDelta = std::nullopt,
                                         .maxSteps = 3,
                                         .timeScale = 0.7});
            if (i == 100)
                player.loop.resetClock(player.now);
            player.loop.setPaused(i > 190);
            records.push_back(player.play());
        }
        QTRY_VERIFY_WITH_TIMEOUT(reaches(inspector, 200), patienceMs);
        const Capture capture = framesOf(inspector);
        QCOMPARE(capture.size(), records.size());
        QCOMPARE(capture.info.stream, "Two lines");
        for (std::size_t i = 0; i < records.size(); ++i) {
            Capture expected;
            Frame frame = Frame::of(records[i], "link");
            frame.values.set(series::wait, capture.value(series::wait, i));
            expected.append(frame);
            QVERIFY2(capture.frame(i) == expected.frame(0), QByteArray::number(records[i].frame));
        }
    }

    void tunesPausesAndStepsOurLoop()
    {
        LinkedGame inspector({});
        Player player(inspector);
        QVERIFY(player.playUntil([&] { return inspector.settings() == SettingOverrides::allOf({}); }));
        const LoopSettings wanted{.targetFps = 143.5,
                                  .fixedTime = 1'234'567ns,
                                  .maxDelta = std::nullopt,
                                  .maxSteps = 9,
                                  .timeScale = 0.1,
                                  .steady = true,
                                  .limiter = LimiterKind::Naive,
                                  .waitMode = WaitMode::SleepOnly,
                                  .lowLatency = true};
        inspector.tune(SettingOverrides::allOf(wanted));
        QVERIFY(inspector.settings() == SettingOverrides::allOf({}));
        QVERIFY(player.playUntil([&] { return inspector.settings() == SettingOverrides::allOf(wanted); }));
        QVERIFY(player.loop.settings() == wanted);

        inspector.setPaused(true);
        QVERIFY(player.playUntil([&] { return inspector.paused() == true; }));
        int steps = 0;
        player.loop.onFixedUpdate([&](const FrameTime&) { ++steps; });
        inspector.singleStep();
        inspector.singleStep();
        QVERIFY(player.playUntil([&] { return steps >= 2; }));
        inspector.tune({.targetFps = 30});
        QVERIFY(player.playUntil([&] { return inspector.settings().targetFps == 30; }));
        QCOMPARE(steps, 2);
    }

    void showsTheLatencyThatAGameReportsAndSaysIfItReportsNone()
    {
        LinkedGame inspector({.settings = {.lowLatency = true}});
        Player player(inspector);
        QVERIFY(player.playUntil([&] {
            return std::ranges::any_of(framesOf(inspector).info.warnings, [](const std::string& text) {
                return text.find("presented()") < text.size();
            });
        }));
        QVERIFY(framesOf(inspector).knows(series::lowLatency));

        // Its counters are placed by the real clock.
        QVERIFY(eventually([&] {
            const FrameRecord record = player.loop.frame(Clock::now());
            player.link.sync(player.loop, record);
            player.loop.presented({.frame = record.frame, .shown = record.began + 12ms});
            const Capture capture = framesOf(inspector);
            return capture.range(series::latency, capture.all()).max == 12;
        }));
    }

    void showsWhatAnotherLoopMadeOfARequest()
    {
        LinkedGame inspector({.settings = {.targetFps = 500, .fixedTime = 5ms}});
        Link link({.address = inspector.address().toStdString()});
        LoopSettings settings;
        const auto playFrame = [&] {
            // A clock that went backwards is a delta of 0, as in our own loop.
            if (link.sync({.delta = -1ms, .fixedSteps = 2}, settings))
                settings.targetFps = std::min(settings.targetFps, 240.0);
            return reaches(inspector, 1);
        };
        QVERIFY(QTest::qWaitFor(playFrame, patienceMs));
        QVERIFY(inspector.settings()
                == SettingOverrides({.targetFps = 240, .fixedTime = 5ms, .timeScale = 1}));
        QVERIFY(!inspector.paused());
        const Capture capture = framesOf(inspector);
        QCOMPARE(capture.frame(0).get(series::fixedSteps), 2);
        QCOMPARE(capture.delta(0), 0ns);
        QVERIFY(!capture.frame(0).get(series::alpha));
        QCOMPARE(capture.info.warnings,
                 std::vector<std::string>{"The game took other values than were asked for: fps=240."});
    }

    void anotherLoopSendsWhatItKnowsAndNoImpossibleValue()
    {
        LinkedGame inspector({});
        Link link({.address = inspector.address().toStdString()});
        LoopSettings settings;
        link.sync({10ms, 2, 9ms, 0.25, 1ms, 2ms, 3ms, 4ms, 5ms}, settings);
        link.sync({.delta = 11ms,
                   .fixedSteps = -1,
                   .alpha = std::numeric_limits<double>::quiet_NaN(),
                   .fixedCost = -1ns,
                   .updateCost = Duration::max(),
                   .renderCost = 1ms},
                  settings);
        QTRY_VERIFY_WITH_TIMEOUT(reaches(inspector, 2), patienceMs);
        const Capture capture = framesOf(inspector);
        const Frame whole = capture.frame(0);
        QVERIFY(whole.get(series::fixedSteps) == 2 && whole.get(series::updateDelta) == 9ms
                && whole.get(series::alpha) == 0.25 && whole.get(series::dropped) == 1ms);
        QVERIFY(whole.get(series::fixedCost) == 2ms && whole.get(series::updateCost) == 3ms
                && whole.get(series::lateCost) == 4ms && whole.get(series::renderCost) == 5ms);
        const Frame odd = capture.frame(1);
        QVERIFY(odd.delta == 11ms && odd.get(series::renderCost) == 1ms);
        QVERIFY(!odd.get(series::fixedSteps) && !odd.get(series::alpha) && !odd.get(series::fixedCost)
                && !odd.get(series::updateCost));
        QCOMPARE(capture.info.warnings, std::vector<std::string>());
    }

    void countsEveryFrameThatAStalledInspectorLoses()
    {
        LinkedGame inspector({});
        Relay relay(inspector.address());
        Player player(relay.address());
        QVERIFY(player.playUntil([&] { return reaches(inspector, 1); }));
        // The relay shares this thread, so it passes nothing on now. These outgrow every buffer.
        FrameRecord record;
        for (int i = 0; i < 300'000; ++i)
            record = player.play();
        QVERIFY(player.playUntil([&] { return reaches(inspector, record.frame + 1); }));

        const Capture capture = framesOf(inspector);
        const std::int64_t newest = capture.number(capture.size() - 1);
        QVERIFY(capture.lostFrames(capture.all()) > 0);
        QCOMPARE(std::ssize(capture) + capture.lostFrames(capture.all()), newest);
        QCOMPARE(capture.endTime(), Duration(newest * 7ms));
    }

    void aGameThatConnectsAgainKeepsItsStreamAndCountsWhatItLost()
    {
        LinkedGame inspector({.settings = {.targetFps = 30}});
        Relay relay(inspector.address());
        Player player(relay.address());
        QVERIFY(player.playUntil([&] { return reaches(inspector, 1); }));
        inspector.tune({.targetFps = 45});
        QVERIFY(player.playUntil([&] { return inspector.settings().targetFps == 45; }));
        relay.cut();
        QVERIFY(player.playUntil([&] { return !inspector.isConnected(); }));
        const std::int64_t reached = player.play().frame;
        QVERIFY(player.playUntil([&] { return reaches(inspector, reached + 1); }));

        QCOMPARE(inspector.snapshot().size(), 1U);
        QCOMPARE(inspector.settings().targetFps, 45);
        const Capture capture = framesOf(inspector);
        QVERIFY(capture.lostFrames(capture.all()) > 0);
        QCOMPARE(capture.endTime(), Duration(capture.number(capture.size() - 1) * 7ms));
    }

    void aLongNameIsCutBetweenCharacters()
    {
        for (const qsizetype length : {34, 79, 200}) {
            LinkedGame inspector({});
            const QString name(length, QChar(0x6E38));
            Link link({.name = "x" + name.toStdString(),
                       .address = inspector.address().toStdString(),
                       .engine = "bevy"});
            link.describe("graphics card", "Voodoo\n2");
            LoopSettings settings;
            link.sync({.delta = 1ms}, settings);
            QVERIFY(eventually([&] { return reaches(inspector, 1); }));
            const CaptureInfo info = framesOf(inspector).info;
            QVERIFY(
                QString::fromStdString(info.stream).startsWith("x" + name.left(length == 200 ? 70 : length)));
            QVERIFY(!QString::fromStdString(info.stream).contains(QChar::ReplacementCharacter));
            QCOMPARE(inspector.engine(), "bevy");
            QVERIFY(info.system
                    == std::vector<SystemFact>({{"engine", "bevy"}, {"graphics_card", "Voodoo 2"}}));
        }
    }

    void sendsItsLastFramesAndSaysGoodbye()
    {
        LinkedGame inspector({});
        bool hasEnded = false;
        connect(&inspector, &LiveSource::ended, this, [&] { hasEnded = true; });
        auto player = std::make_unique<Player>(inspector);
        QTRY_VERIFY_WITH_TIMEOUT(player->link.isConnected(), patienceMs);
        for (int i = 0; i < 5; ++i)
            player->play();
        const std::jthread quitting([&] { player.reset(); });
        QTRY_VERIFY_WITH_TIMEOUT(hasEnded, patienceMs);
        QCOMPARE(framesOf(inspector).size(), 5U);
        QCOMPARE(inspector.status(), "Two lines has closed the link.");
    }
};

STEPSCOPE_SUITE(LinkClientTest)

} // namespace stepscope::test

#include "tst_link_client.moc"
