#include "analysis/report/json.h"
#include "sources/presentmon/present_mon_path.h"
#include "stand_in.h"
#include "support/suite.h"
#include "ui/start_game/running_game_dialog.h"

#include <QJsonDocument>
#include <QLabel>
#include <QListWidget>
#include <QSettings>
#include <QSignalSpy>

namespace stepscope::test {

using namespace std::chrono_literals;

/// A game that is measured through the stand-in for PresentMon.
class PresentedGameTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_settings;

    static QJsonObject figuresOf(const Capture& capture)
    {
        QJsonObject figures =
            QJsonDocument::fromJson(
                QByteArray::fromStdString(statisticsJson(Subject::of("", capture, capture.all()).statistics)))
                .object();
        for (const char* key : {"stream", "warnings"})
            figures.remove(QLatin1String(key));
        return figures;
    }

private Q_SLOTS:
    void initTestCase() { QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_settings.path()); }

    void givesTheFiguresOfTheFile_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("version");
        QTest::addColumn<QByteArray>("options");
        QTest::newRow("1.6") << dataPath("presentmon-1.6.csv") << QByteArray("1.6")
                             << QByteArray(" -dont_restart_as_admin");
        QTest::newRow("1.10") << dataPath("presentmon-1.10.csv") << QByteArray("1.10")
                              << QByteArray(" -track_gpu -track_input");
        for (const char* name : {"presentmon-2.0.csv", "presentmon-2.3.csv", "presentmon-2.4.csv"})
            QTest::newRow(name) << dataPath(QLatin1String(name)) << QByteArray("2.3") << QByteArray();
        for (const char* name : {"pm-minecraft-a", "pm-r6siege", "pm16-doom"}) {
            if (const QString file = referencePath("corpus/" + QLatin1String(name) + ".csv.gz");
                !file.isEmpty())
                QTest::newRow(name) << file << QByteArray("2.3") << QByteArray();
        }
    }
    void givesTheFiguresOfTheFile()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, version);
        QFETCH(const QByteArray, options);
        const StandIn system(file, version, 100);
        GameOptions game = system.options();
        game.recording = {.csvPath = system.path("out.csv").toStdString(),
                          .tracePath = system.path("out.json").toStdString()};
        PresentedGame source(game);
        QVERIFY(system.playToEnd(source));
        source.finish();
        QCOMPARE(contentsOf(system.path("options")),
                 "-session_name Stepscope-1 -output_stdout -stop_existing_session" + options);
        QCOMPARE(source.failure() + source.status(), "The game has quit.");
        QCOMPARE(system.sessions(), QStringList());
        QCOMPARE(source.snapshot().size(), 1U); // and nothing of the other programs
        const Capture played = readCaptureFile(file.toStdString()).front();
        QCOMPARE(figuresOf(source.snapshot().front()), figuresOf(played));
        QCOMPARE(figuresOf(readCaptureFile(*game.recording.tracePath).front()), figuresOf(played));
        QCOMPARE(figuresOf(readCaptureFile(*game.recording.csvPath).front())["avg_fps"],
                 figuresOf(played)["avg_fps"]);
    }

    void endsAtItsLimitAndEndsTheGame()
    {
        const StandIn system({}, "2.3", 1);
        GameOptions game = system.options();
        game.limit.time = 500ms;
        PresentedGame source(game);
        QVERIFY(eventually([&] { return !source.isActive(); }));
        QCOMPARE(source.snapshot().front().size(), 50U);
        QVERIFY(isAlive(system.gameId()) && system.sessions().isEmpty());
        source.endGame();
        QVERIFY(!isAlive(system.gameId()) && source.failure().isEmpty());
    }

    void aGameThatFailsKeepsItsFrames()
    {
        const StandIn system;
        PresentedGame source({.command = system.game("3"), .presentMon = StandIn::program()});
        QVERIFY(system.playToEnd(source));
        QCOMPARE(source.failure(), "The game ended with exit status 3.");
        QCOMPARE(source.snapshot().front().size(), 200U);
    }

    void aGameThatIsRunningIsFoundByItsIdOrItsName()
    {
        for (const bool isById : {true, false}) {
            const StandIn system;
            QProcess running;
            running.start(system.game().front(), system.game().mid(1));
            QVERIFY(eventually([&] { return system.gameId() > 0; }));
            // Only Windows tells a process's true name.
            const QString name = QString::fromUtf8(platform::isWindows ? "TEST-launcher" : "caf\uFFFD, ??");
            PresentedGame source({.process = isById ? QString::number(system.gameId()) : name,
                                  .presentMon = StandIn::program()});
            QVERIFY(system.playToEnd(source));
            QCOMPARE(source.snapshot().size(), 1U);
            QCOMPARE(source.snapshot().front().size(), 200U);
            QCOMPARE(contentsOf(system.path("options")).contains("-process_id"), isById);
        }
        const StandIn system;
        QCOMPARE(errorOf([] { PresentedGame({.process = "4000009", .presentMon = StandIn::program()}); }),
                 "no process has the id 4000009");
        QCOMPARE(system.sessions(), QStringList());
    }

    void aLeftoverSessionIsReplacedAndOthersAreLeftAlone()
    {
        const StandIn system;
        writeTo(system.path("sessions/Stepscope-1"), "");
        writeTo(system.path("sessions/PresentMon"), "");
        PresentedGame source(system.options());
        {
            const PresentMon second(StandIn::program());
            QVERIFY(eventually([&] { return system.sessions().contains("Stepscope-2"); }));
        }
        QVERIFY(system.playToEnd(source));
        QCOMPARE(source.snapshot().front().size(), 200U);
        QCOMPARE(system.sessions(), QStringList("PresentMon"));
    }

    void aFailureSaysWhatToDo_data()
    {
        QTest::addColumn<QString>("advice");
        QTest::newRow(": access denied.") << "Performance Log Users";
        QTest::newRow(" (access denied).") << "Performance Log Users";
        QTest::newRow(": error code 1450.") << "logman query -ets";
        QTest::newRow(" (error=1450).") << "logman query -ets";
        QTest::newRow(": error code 183.") << "logman stop Stepscope-1 -ets";
        QTest::newRow(": error code 1830.") << "\"error: failed to start trace session: error code 1830.\"";
    }
    void aFailureSaysWhatToDo()
    {
        QFETCH(const QString, advice);
        const StandIn system;
        qputenv("STAND_IN_ERROR", QTest::currentDataTag());
        {
            const PresentedGame source(system.options());
            QVERIFY(eventually([&] { return !source.isActive() && system.gameId() > 0; }));
            VERIFY_CONTAINS(source.failure(), advice);
            QCOMPARE(source.status(), source.failure());
        }
        QVERIFY(!isAlive(system.gameId()));
    }

    void aSessionThatAnotherToolEndsKeepsItsFramesAndTellsOfLosses()
    {
        const StandIn system;
        qputenv("STAND_IN_WARNING", "warning: 12 ETW events were lost.\n");
        PresentedGame source(system.options());
        QVERIFY(eventually([&] { return system.hasPlayedAll(); }));
        QVERIFY(QFile::remove(system.path("sessions/Stepscope-1")));
        QVERIFY(eventually([&] { return !source.isActive(); }));
        source.endGame();
        VERIFY_CONTAINS(source.failure(), "Another capture tool may have ended its trace session");
        const Capture capture = source.snapshot().front();
        QCOMPARE(capture.size(), 200U);
        VERIFY_CONTAINS(QString::fromStdString(capture.info.warnings.at(1)), "12 ETW events were lost");
    }

    void aGameThatNeverPresentsIsExplained()
    {
        const StandIn system;
        const PresentedGame source({.command = launcher({}), .presentMon = StandIn::program()});
        QVERIFY(eventually([&] { return !source.isActive(); }));
        VERIFY_CONTAINS(source.status(), "The game has quit. PresentMon saw no frame of it.");
    }

    void theUsersCopyIsFoundOrChosen()
    {
        const StandIn system({}, "1.5");
        const QByteArray pathBefore = qgetenv("PATH");
        for (const char* name :
             {"PresentMon-1.10.0-x64.exe", "PresentMon-1.9.2-x64.exe", "PresentMon-2.0.0-x86.exe"})
            writeTo(system.path(QLatin1String(name)), "");
        qputenv("PATH", system.path("").toUtf8());
        const QString onPath = findPresentMon();
        qputenv("PATH", pathBefore);
        QCOMPARE(onPath, system.path("PresentMon-1.10.0-x64.exe"));

        VERIFY_CONTAINS(errorOf([] { choosePresentMon(StandIn::program()); }), "is too old");
        VERIFY_CONTAINS(errorOf([] { choosePresentMon(programPath()); }),
                        "is not PresentMon's console program");
        qputenv("STAND_IN_VERSION", "2.3");
        choosePresentMon(StandIn::program());
        QCOMPARE(findPresentMon(), StandIn::program());
    }

    void theDialogOffersWhatIsPresenting()
    {
        const StandIn system({}, "2.3", 1);
        RunningGameDialog dialog(StandIn::program());
        const QSignalSpy chosen(&dialog, &RunningGameDialog::chosen);
        dialog.show();
        auto* list = dialog.findChild<QListWidget*>();
        QVERIFY(eventually([&] { return list->count() > 0; }));
        QCOMPARE(list->count(), 1); // not the compositor
        QCOMPARE(list->item(0)->text(), "browser.exe (process 4000005)");
        list->setCurrentRow(0);
        dialog.accept();
        QCOMPARE(chosen.value(0), QVariantList{4'000'005});
        QCOMPARE(system.sessions(), QStringList());

        qputenv("STAND_IN_ERROR", ": access denied.");
        const RunningGameDialog refused(StandIn::program());
        QVERIFY(eventually([&] { return refused.findChild<QLabel*>()->text().contains("administrator"); }));
    }
};

STEPSCOPE_SUITE(PresentedGameTest)

} // namespace stepscope::test

#include "tst_presented_game.moc"
