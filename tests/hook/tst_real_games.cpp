#include "measured_game.h"
#include "support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

namespace stepscope::test {

using namespace std::chrono_literals;

/// Programs from Debian, which were never built for Stepscope.
class RealGamesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

private Q_SLOTS:
    void initTestCase()
    {
        qputenv("HOME", m_home.path().toLocal8Bit());
        qputenv("PATH", qgetenv("PATH") + ":/usr/games");
        qputenv("SDL_AUDIODRIVER", "dummy");
        qputenv("ALSOFT_DRIVERS", "null");
        qputenv("MESA_SHADER_CACHE_DISABLE", "true");
    }

    void aGameIsMeasuredAndCappedWhileItRuns_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("api");
        QTest::newRow("GLX") << "glxgears" << "OpenGL";
        QTest::newRow("EGL") << "es2gears_x11" << "OpenGL";
        QTest::newRow("Vulkan") << "vkcube --width 64 --height 64" << "Vulkan";
        QTest::newRow("SDL2") << "chromium-bsu --window --vidmode 0 --noaudio" << "OpenGL";
    }

    void aGameIsMeasuredAndCappedWhileItRuns()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, api);
        MeasuredGame game({.command = command.split(u' '), .hook = true});
        QVERIFY2(game.runsOn(5), qPrintable(game.source.status()));
        QVERIFY(!game.source.settings().fixedTime);
        QCOMPARE(game.checkCap(12), QString());
        QCOMPARE(game.checkCap(20), QString());

        const Capture frames = game.capture();
        QCOMPARE(std::ranges::count(frames.info.system, SystemFact{"api", api.toStdString()}), 1);
        QVERIFY(frames.total(series::running, frames.all()) > 0);
        QVERIFY(frames.total(series::drawTime, frames.all()) > 0);
    }

    void aNewMaterialInGodotIsPutDownToShaders()
    {
        const QString project = STEPSCOPE_SOURCE_DIR "/tests/hook/godot";
        MeasuredGame game(
            {.command = {"godot3", "--audio-driver", "Dummy", "--path", project}, .hook = true});
        // Past the shaders of its start. The scene then makes a material in every 30th frame.
        QVERIFY2(game.runsOn(20), qPrintable(game.source.status()));
        QVERIFY(eventually([&] {
            return std::ranges::any_of(game.hitchesOver(20ms), [](const Hitch& hitch) {
                return hitch.frame > 20 && hitch.blame.cause == Cause::Shader;
            });
        }));
    }

    void itWorksFromAPrefixWithASpace()
    {
        const QTemporaryDir folder;
        const QString build = QDir::cleanPath(QCoreApplication::applicationDirPath() + "/..");
        QProcess install;
        install.start(STEPSCOPE_CMAKE,
                      {"--install", build, "--component", "program", "--prefix", folder.filePath("a")});
        QVERIFY2(install.waitForFinished(120'000) && install.exitCode() == 0, install.readAllStandardError());
        const QString prefix = folder.filePath("my games");
        QVERIFY(QDir().rename(folder.filePath("a"), prefix));
        VERIFY_CONTAINS(QString::fromUtf8(contentsOf(prefix + "/share/stepscope/web/example/index.html")),
                        "\"../stepscope.js\"");
        QVERIFY(QFile::exists(prefix + "/share/stepscope/web/stepscope.js"));

        for (const QString& game : QStringList{"glxgears", "vkcube"}) {
            QProcess run;
            run.setWorkingDirectory(folder.path());
            run.start(prefix + "/bin/stepscope",
                      {"attach", "--headless", "--hook", "--frames", "5", "--json", "--", game});
            QVERIFY(run.waitForFinished(120'000));
            const Outcome outcome{run.exitCode(), run.readAllStandardOutput(), run.readAllStandardError()};
            QVERIFY2(outcome.status == 0 && !outcome.errors.contains("ld.so"), outcome.errors);
            QCOMPARE(outcome.json()["frames"].toInt(), 5);
        }
    }
};

STEPSCOPE_SUITE(RealGamesTest)

} // namespace stepscope::test

#include "tst_real_games.moc"
