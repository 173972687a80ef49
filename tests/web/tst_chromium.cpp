#include "hook/measured_game.h"
#include "launch/shipped_files.h"
#include "support/suite.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>

#include <csignal>

#include <unistd.h>

namespace stepscope::test {

using namespace std::chrono_literals;

namespace {

class Browser {
public:
    explicit Browser(const QString& url, const QStringList& options = {})
    {
        QStringList arguments{
            "--headless",
            "--remote-debugging-port=0", // or it would quit once the page has loaded
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--disable-quic",
            "--enable-logging=stderr",
            "--host-resolver-rules=MAP game.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            "--use-angle=swiftshader",
            "--enable-unsafe-swiftshader",
            "--window-size=320,240",
            "--user-data-dir=" + m_profile.path(),
            url};
        if (geteuid() == 0)
            arguments.prepend("--no-sandbox");
        m_process.setStandardErrorFile(m_profile.filePath("log"));
        m_process.setChildProcessModifier([] { setpgid(0, 0); });
        m_process.start("chromium", options + arguments);
    }

    ~Browser()
    {
        if (const auto group = static_cast<pid_t>(m_process.processId()); group > 0)
            kill(-group, SIGKILL);
        m_process.waitForFinished();
    }

    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;

    /// It has the page's console.
    [[nodiscard]] QByteArray log() const
    {
        QFile file(m_profile.filePath("log"));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private:
    QTemporaryDir m_profile;
    QProcess m_process;
};

} // namespace

class ChromiumTest : public QObject {
    Q_OBJECT

    QProcess m_server;
    QString m_threePage;

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY2(QFile::exists(STEPSCOPE_SOURCE_DIR "/tests/web/node_modules/three"),
                 "Run npm ci in tests/web.");
        m_server.start("node", {STEPSCOPE_SOURCE_DIR "/tests/web/serve.js"});
        QVERIFY(eventually([this] { return m_server.canReadLine(); }));
        m_threePage = QString::fromUtf8(m_server.readLine()).trimmed();
    }

    void cleanupTestCase()
    {
        m_server.kill();
        m_server.waitForFinished();
    }

    void aPageOnThreeJsIsMeasuredAndCapped()
    {
        MeasuredGame page({});
        const Browser browser(m_threePage + "?stepscope=" + page.source.address());
        QVERIFY(page.runsOn(30));
        QCOMPARE(page.checkCap(30), QString());
        QCOMPARE(page.checkCap(45), QString());
        const Capture frames = page.capture();
        QCOMPARE(frames.info.stream, "three.js page");
        QVERIFY(frames.zones.findName("onAnimationFrame") && frames.zones.findName("animateWidget"));
    }

    void aLongFrameIsNamedAfterItsScript()
    {
        MeasuredGame page({});
        const Browser browser(m_threePage + "?autosave&stepscope=" + page.source.address());
        QVERIFY(page.blames("autosave (scene.js)", 100ms));
    }

    void aLoopThatAwaitsItsFramesIsMeasured()
    {
        MeasuredGame page({});
        const Browser browser("file://" STEPSCOPE_SOURCE_DIR "/tests/web/pages/awaits.html?stepscope="
                              + page.source.address());
        QVERIFY(page.runsOn(20));
        const Capture frames = page.capture();
        QVERIFY(frames.range(series::updateCost, frames.all()).min >= 4.8);
    }

    void theExamplesLoopIsTunedLiveFromAFile()
    {
        MeasuredGame page({});
        const Browser browser(webExampleUrl(page.source.address()));
        QVERIFY(page.runsOn(10));
        QCOMPARE(page.checkCap(20), QString());

        page.source.tune({.fixedTime = 5ms, .maxDelta = std::optional<Duration>(1h)});
        QVERIFY(eventually([&] { return page.source.settings().fixedTime == 5ms; }) && page.runsOn(12));
        Capture frames = page.capture();
        const FrameRange newest{frames.size() - 10, frames.size()};
        VERIFY_NEAR(frames.total(series::fixedSteps, newest), frames.seconds(newest) / 0.005, 1);
        QVERIFY(frames.zones.findName("Path finding") && frames.series.find("Balls"));

        page.source.setPaused(true);
        QVERIFY(eventually([&] { return page.source.paused() == true; }) && page.runsOn(2));
        const std::size_t pausedAt = page.capture().size();
        page.source.singleStep();
        const auto stepsSince = [&] {
            frames = page.capture();
            return frames.total(series::fixedSteps, {pausedAt, frames.size()});
        };
        QVERIFY(eventually([&] { return stepsSince() > 0; }) && page.runsOn(3));
        QCOMPARE(stepsSince(), 1.0);
    }

    void aHostedPageIsToldWhyItIsBlocked()
    {
        MeasuredGame page({});
        const int port = QUrl(m_threePage).port();
        const QString origin = QString("http://game.test:%1").arg(port);
        // Without a window, Chromium answers its own question with no.
        const Browser browser(origin + "/?stepscope=" + page.source.address(),
                              {QString("--ip-address-space-overrides=127.0.0.1:%1=public").arg(port),
                               "--unsafely-treat-insecure-origin-as-secure=" + origin});
        QVERIFY(eventually([&] { return browser.log().contains("does not let this page reach 127.0.0.1"); }));
        QVERIFY(!page.source.hasConnected());
    }

    void aPageWithoutTheTokenGetsNothing()
    {
        MeasuredGame page({});
        QString problem;
        connect(&page.source, &LiveSource::problem, this, [&](const QString& text) { problem = text; });
        const Browser browser(webExampleUrl(page.source.address().section(u'/', 0, 0) + "/wrong"));
        QVERIFY(eventually([&] { return problem.contains("token"); }));
        QVERIFY(!page.source.hasConnected() && page.capture().empty());
        page.source.disconnect(this);
    }
};

STEPSCOPE_SUITE(ChromiumTest)

} // namespace stepscope::test

#include "tst_chromium.moc"
