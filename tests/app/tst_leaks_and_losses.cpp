#include "platform/system.h"
#include "support/helpers.h"
#include "support/processes.h"
#include "support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

namespace stepscope::test {

/// What is posted holds no secrets, hostile files take little memory, and an ending loses nothing.
class LeaksAndLossesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }

private Q_SLOTS:
    void benchNamesBuildsByTheirPrograms()
    {
        const QString game =
            QString::fromUtf8(platform::isWindows
                                  ? R"("%1" 20000 --password hunter2 API_KEY="s3cr3t tw0" LEVEL=l3v3l)"
                                  : "API_KEY='s3cr3t tw0' LEVEL=l3v3l '%1' 20000 # --password hunter2")
                .arg(programPath("test-scripted-game"));
        const Outcome outcome =
            runStepscope({"bench", "--runs", "1", "--seconds", "0.5", "--warmup", "0.5", "--json", "--html",
                          path("b.html"), "--markdown", path("b.md"), game, game});
        QVERIFY2(outcome.status == 0, outcome.errors);
        for (const QByteArray& page : {contentsOf(path("b.html")), contentsOf(path("b.md"))}) {
            QVERIFY(page.contains("game") && !page.contains("l3v3l") && !page.contains("20000"));
            QVERIFY(!page.contains("s3cr3t") && !page.contains("hunter2") && !page.contains("/bin/"));
        }
        QVERIFY(!(outcome.output + outcome.errors).contains("s3cr3t") && !outcome.output.contains("tw0"));
    }

    void filesAreNamedByTheEndsOfTheirPaths()
    {
        QStringList files;
        for (const QString& name :
             QStringList{"private/old/run.csv", "private/new/run.csv", "private/new/other.csv"}) {
            QVERIFY(QDir().mkpath(QFileInfo(path(name)).path()));
            files << writeTo(path(name),
                             "EVENTS,FrameTime,/home/alice/game/Tick\n"
                                 + QByteArray(",20,1\n").repeated(name.size())
                                 + R"(C:\Users\Alice B\game TOKEN=s3cr3t)"
                                 + "\n[HasHeaderRowAtEnd],1,[commandline],-map=l3v3l\n");
        }
        const QStringList outputs{"--html", path("c.html"), "--csv", path("c.csv")};
        QCOMPARE(runStepscope(QStringList{"compare"} + files + outputs).status, 0);
        const Outcome groups = runStepscope({"compare", files[0], "--vs", files[1], files[2], "--json",
                                             "--html", path("g.html"), "--markdown", path("g.md")});
        QCOMPARE(QJsonValue(groups.json())["groups"][0]["runs"][0]["file"].toString(), files[0]);
        for (const char* name : {"c.html", "c.csv", "g.html", "g.md"}) {
            const QByteArray page = contentsOf(path(QString::fromUtf8(name)));
            QVERIFY2(page.contains("old/run.csv") && page.contains("other.csv")
                         && !page.contains("new/other"),
                     name);
            QVERIFY2(!page.contains("private") && !page.contains("l3v3l") && !page.contains("s3cr3t"), name);
            QVERIFY2(!page.toLower().contains("alice") || QByteArray(name) == "c.csv", name);
        }
    }

    void aKeptRunHasTheFiguresThatWerePrinted()
    {
        // The warm-up's slow frames would make those after it look usual.
        const QString game = QStringLiteral(R"("%1" 20000)").arg(programPath("test-scripted-game"));
        const QJsonValue printed = runStepscope({"bench", "--runs", "1", "--seconds", "1", "--warmup", "0.3",
                                                 "--json", "--keep", path("kept"), game, game})
                                       .json();
        QJsonObject run = printed["groups"][0]["runs"][0].toObject();
        run.remove("file");
        QCOMPARE(run["hitches"].toInt(), 2);
        QCOMPARE(runStepscope({"stats", path("kept/a-1.json.gz"), "--json"}).json(), run);
    }

    void packedFloodsAreRefusedInLittleMemory_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("limit");
        const QString values =
            R"(printf '{"Runs":[{"CaptureData":{"MsBetweenPresents":['; yes 1, | head -c 160000000)";
        QTest::newRow("markers") << R"(echo [; yes '{"ph":"i","name":"m","ts":1},' | head -n 5000000)"
                                 << "a million markers";
        QTest::newRow("CapFrameX") << values << "50 million values";
        QTest::newRow("other JSON") << R"(printf '{"Runs":['; yes '{},' | head -n 15000000; echo '{}]}')"
                                    << "not a CapFrameX capture";
    }

    void packedFloodsAreRefusedInLittleMemory()
    {
        SKIP_ON_WINDOWS("ulimit");
        QFETCH(const QString, script);
        QFETCH(const QString, limit);
        QProcess shell;
        shell.start("sh",
                    {"-c", "(" + script + R"sh() | gzip -1 > "$1"; ulimit -d 200000; exec "$0" stats "$1")sh",
                     programPath(), path("flood.gz")});
        QVERIFY(shell.waitForFinished(120'000));
        VERIFY_CONTAINS(QString::fromUtf8(shell.readAllStandardError()), limit);
        QCOMPARE(shell.exitCode(), 2);
    }

    void aClosedTerminalEndsTheTraceAndTheGame()
    {
        QProcess inspector;
#ifdef Q_OS_UNIX
        inspector.setChildProcessModifier([] { std::signal(SIGHUP, SIG_DFL); });
#endif
        inspector.start(programPath(),
                        {"attach", "--headless", "--trace", path("hup.json"), "--",
                         programPath("test-own-loop-game"), path("pid")});
        QVERIFY(eventually([&] { return QFileInfo(path("hup.json")).size() > 0; }));
        QVERIFY(closeTerminalOf(inspector));
        QVERIFY(inspector.waitForFinished() && inspector.exitStatus() == QProcess::NormalExit);
        QVERIFY(contentsOf(path("hup.json")).endsWith("]}\n"));
        QVERIFY(idIn(path("pid")) > 0 && !isAlive(idIn(path("pid"))));
    }

    void aCrashIsToldBesideTheJson()
    {
        const Outcome outcome =
            runStepscope({"attach", "--headless", "--json", "--", programPath("test-scripted-game"), "20000",
                          "crash", writeTo(path("ran"), "")});
        QVERIFY(outcome.status == 2 && outcome.json()["frames"].toInt() > 0);
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), "The game crashed");
    }
};

STEPSCOPE_SUITE(LeaksAndLossesTest)

} // namespace stepscope::test

#include "tst_leaks_and_losses.moc"
