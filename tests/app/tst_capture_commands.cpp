#include "support/helpers.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QProcess>
#include <QTemporaryDir>

namespace stepscope::test {

class CaptureCommands : public QObject {
    Q_OBJECT

    /// The program is $0.
    static Outcome runInShell(const QString& command, const QString& folder)
    {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start("sh", {"-c", QString(command).replace("$0", "\"$0\""), programPath()});
        const int status = process.waitForFinished(120'000) ? process.exitCode() : -1;
        return {.status = status,
                .output = process.readAllStandardOutput(),
                .errors = process.readAllStandardError()};
    }

private Q_SLOTS:
    void initTestCase() { QVERIFY(QDir::setCurrent(dataPath(""))); }

    void exitStatus_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* command, int status, const char* message) {
            QTest::newRow(command) << status << QString::fromUtf8(message);
        };
        row("stats presentmon-1.6.csv --fail-if max_ms>50", 0, "Of its 2 streams, this is game.exe");
        row("stats ocat.csv --fail-if max_ms>50 --fail-if low_1pct.frameview<50", 1,
            "ocat.csv failed low_1pct.frameview<50");
        row("stats ocat.csv --fail-if p98_ms>1", 2, "not a numeric key");
        row("stats ocat.csv --fail-if p99_ms>+5%", 2, "needs a baseline");
        row("stats afterburner.hml --fail-if frames<1", 2, "the log is sampled");
        row("compare format-1.csv ocat.csv --fail-if p99_ms>+5%", 1, "ocat.csv failed p99_ms>+5%");
        row("compare ocat.csv format-1.csv afterburner.hml --fail-if p50_ms>+5%", 0,
            "afterburner.hml (sampled)");
        row("compare ocat.csv", 2, "two or more");
        row("compare ocat.csv list.txt --json --csv -", 2, "only one of");
        row("compare ocat.csv list.txt --html none/x --csv none/x", 2, "writes that file too");
        row("stats", 2, "expected one capture file");
        row("stats absent.csv", 2, "absent.csv: ");
        row("stats .", 2, "this is a folder");
        row("stats -", 2, "standard input: the file is empty");
        row("stats ocat.csv --colour", 2, "colour");
        row("stats ocat.csv --unit hours", 2, "must be ns, 100ns, us, ms or s");
        row("stats ocat.csv --as speeds", 2, "must be durations, timestamps, rates or samples");
        row("stats table.csv --column absent", 2, "give --column one of: frame, scene");
        row("stats unreal.csv --from Absent", 2, "the markers are: LoadMap");
        row("stats unreal.csv --from LoadMap --fail-if frames>4 --fail-if frames>5", 1, "failed frames>4");
        row("stats unreal.csv --to LoadMap --fail-if max_ms>20 --fail-if frames<7", 0, "");
        row("stats ocat.csv --stream other", 2, "1: game.exe 4120");
        row("stats ocat.csv --from 2 --to 1", 2, "--from must be before --to");
        row("stats ocat.csv --from 9", 2, "it runs from 0.000 s to 0.231 s");
        row("convert ocat.csv", 2, "needs --csv");
        row("convert ocat.csv --csv none/out.csv", 2, "cannot write none/out.csv");
    }

    void exitStatus()
    {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Outcome outcome = runStepscope(QString::fromUtf8(QTest::currentDataTag()).split(' '));
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), message);
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.output.isEmpty(), status == 2);
    }

    void statsPrintsEveryKey()
    {
        const QJsonObject json = runStepscope({"stats", "-", "--json"}, contentsOf("frameview.csv")).json();
        for (const char* key :
             {"seconds", "avg_fps", "min_ms", "p50_ms", "p95_ms", "p99_ms", "p999_ms", "stutter_time_pct"})
            QVERIFY2(json[QLatin1String(key)].isDouble(), key);
        for (const char* key :
             {"fixed_steps", "dropped_ms", "judder_ms", "judder_uninterpolated_ms", "lost_frames"})
            QVERIFY2(json[QLatin1String(key)].isNull(), key);
        QCOMPARE(json["frames"].toInt(), 12);
        QCOMPARE(json["max_ms"].toDouble(), 48.125);
        QCOMPARE(json["low_1pct"]["frameview"].toDouble(), 1000 / 48.125);
        QCOMPARE(json["low_01pct"].toObject().size(), 8);
        QCOMPARE(json["displayed"]["max_ms"].toDouble(), 50.001);
        QCOMPARE(json["undisplayed_frames"].toInt(), 1);
        QCOMPARE(json["format"].toString(), "frameview");
        QVERIFY(json["sampled"] == false && json["warnings"].isArray());
    }

    void compareWritesEveryForm()
    {
        const QTemporaryDir folder;
        const Outcome outcome = runStepscope({"compare", "ocat.csv", "format-1.csv", "--json", "--csv",
                                              folder.filePath("t.csv"), "--html", folder.filePath("r.html")});
        const QJsonValue second = outcome.json().value("captures")[1];
        QCOMPARE(second["file"].toString(), "format-1.csv");
        VERIFY_NEAR(second["change_pct"]["max_ms"].toDouble(), 100 * (30.039117 / 48.125 - 1), 1e-9);
        VERIFY_CONTAINS(QString::fromUtf8(contentsOf(folder.filePath("t.csv"))),
                        "\nmax_ms,48.125,30.039117,");
        VERIFY_CONTAINS(QString::fromUtf8(contentsOf(folder.filePath("r.html"))), "format-1.csv");
    }

    void aRangeKeepsItsRows()
    {
        const QByteArrayList rows = contentsOf("format-1.csv").split('\n');
        const Outcome outcome =
            runStepscope({"convert", "format-1.csv", "--from", "0.06", "--to", "90ms", "--csv", "-"});
        QCOMPARE(outcome.output, QByteArrayList({rows[0], rows[4], rows[5], ""}).join('\n'));
    }

    void theInputIsNeverOverwritten()
    {
        const QTemporaryDir folder;
        const QString path = writeTo(folder.filePath("in.csv"), contentsOf("ocat.csv"));
        QCOMPARE(runStepscope({"convert", path, "--csv", folder.filePath("./in.csv")}).status, 2);
        QCOMPARE(runStepscope({"stats", path, "--html", path}).status, 2);
        QCOMPARE(contentsOf(path), contentsOf("ocat.csv"));
    }

    void aHugeJsonFileIsRefusedUnread()
    {
        const QTemporaryDir folder;
        const QString path = writeTo(folder.filePath("huge.json"), "{" + QByteArray(2000, ' '));
        QVERIFY(QFile::resize(path, (qint64(512) << 20) + 1));
        VERIFY_CONTAINS(QString::fromUtf8(runStepscope({"stats", path}).errors), "limit of 512 MiB");
    }

    void aFullDiskLeavesTheOldFile()
    {
#ifndef Q_OS_UNIX
        QSKIP("It needs a limit on the size of files.");
#endif
        const QTemporaryDir folder;
        const QString input = writeTo(folder.filePath("in.txt"), QByteArray("16.5\n").repeated(20'000));
        const QString output = writeTo(folder.filePath("out.csv"), "old");
        QProcess process;
        process.start(
            "sh",
            {"-c", R"(ulimit -f 100 && exec "$@")", "sh", programPath(), "convert", input, "--csv", output});
        QVERIFY(process.waitForFinished(120'000));
        VERIFY_CONTAINS(QString::fromUtf8(process.readAllStandardError()),
                        "cannot write " + output + ": File too large");
        QCOMPARE(process.exitCode(), 2);
        QCOMPARE(contentsOf(output), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
    }

    void noOutputDestroysAnotherFile_data()
    {
        QTest::addColumn<QString>("message");
        const auto row = [](const char* command, const char* message) {
            QTest::newRow(command) << QString::fromUtf8(message);
        };
        row("$0 p.csv --screenshot ./p.csv --seconds 1", "that is the input file");
        row("$0 stats - --html p.csv < p.csv", "that is the input file");
        row("ln -s p.csv link && $0 convert p.csv --trace link", "that is the input file");
        row("$0 convert p.csv --csv - >> p.csv", "standard output is the input file");
        row("$0 compare p.csv p.csv --csv r.out --html ./r.out", "writes that file too");
        row("ln -s r.out link && $0 convert p.csv --csv link --trace r.out", "writes that file too");
        row("$0 stats p.csv --html r.out > r.out", "standard output goes to that file too");
    }

    void noOutputDestroysAnotherFile()
    {
#ifndef Q_OS_UNIX
        QSKIP("It needs a shell.");
#endif
        QFETCH(const QString, message);
        const QTemporaryDir folder;
        const QString input = writeTo(folder.filePath("p.csv"), contentsOf("table.csv"));
        const Outcome outcome = runInShell(QString::fromUtf8(QTest::currentDataTag()), folder.path());
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), message);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(contentsOf(input), contentsOf("table.csv"));
    }

    void anyFileNameWorks()
    {
#ifndef Q_OS_LINUX
        QSKIP("Other systems do not allow these names.");
#endif
        const QTemporaryDir folder;
        writeTo(folder.path() + "/:c.csv", contentsOf("table.csv"));
        const Outcome outcome = runInShell(
            R"sh(n=$(printf 'caf\351.csv'); $0 convert :c.csv --csv "$n" && test -s "$n" && $0 stats "$n" --json; rm -f "$n")sh",
            folder.path());
        QVERIFY2(outcome.json()["frames"] == 12, outcome.errors.constData());
    }
};

STEPSCOPE_SUITE(CaptureCommands)

} // namespace stepscope::test

#include "tst_capture_commands.moc"
