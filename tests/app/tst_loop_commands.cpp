#include "formats/reading.h"
#include "support/helpers.h"
#include "support/processes.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

Capture recordedIn(const QString& path)
{
    return readCaptureFile(path.toStdString()).front();
}

QByteArrayList stepCells(const QByteArray& csv)
{
    QByteArrayList cells;
    const QByteArrayList lines = csv.trimmed().split('\n');
    const qsizetype column = lines.front().split(',').indexOf("fixed_steps");
    for (const QByteArray& line : lines.mid(1))
        cells.append(line.split(',').value(column));
    return cells;
}

QByteArray tableAt60Fps()
{
    QByteArray text = "delta_ns\n";
    for (const Duration delta : evenDeltas(60, 600))
        text += QByteArray::number(static_cast<qint64>(delta.count())) + "\n";
    return text;
}

/// Starts a run with no limit, and waits for its first rows.
bool startRecording(QProcess& process, const QString& path)
{
    process.start(programPath(), {"run", "--fps", "100", "--csv", path, "--json"});
    return QTest::qWaitFor([&] { return contentsOf(path).count('\n') > 10; }, 30'000);
}

} // namespace

class LoopCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_recording = m_folder.filePath("recording.csv");
    Outcome m_run;

private Q_SLOTS:
    void initTestCase()
    {
        m_run = runStepscope({"run", "--fps", "144", "--fixed-time", "4ms", "--max-delta", "off", "--frames",
                              "144", "--csv", m_recording, "--json"});
        QVERIFY2(m_run.status == 0, m_run.errors.constData());
    }

    void runWritesWhatItReports()
    {
        const Capture capture = recordedIn(m_recording);
        QCOMPARE(capture.size(), 144U);
        QVERIFY(capture.endTime() >= 1s - 1us);
        QCOMPARE(m_run.json()["frames"].toInt(), 144);
        QCOMPARE(m_run.json()["fixed_steps"].toInt(), capture.endTime() / 4ms);
        QCOMPARE(m_run.json()["lost_frames"].toInt(-1), 0);
    }

    void standardOutputCarriesOnlyTheCsv()
    {
        const Outcome outcome = runStepscope({"run", "--fps", "500", "--frames", "5", "--csv", "-"});
        QVERIFY(outcome.output.startsWith("frame,time_s,"));
        QCOMPARE(outcome.output.count('\n'), 6);
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), "Fixed steps");
    }

    void secondsEndEvenAnUnboundedSpiral()
    {
        const Outcome outcome =
            runStepscope(QStringLiteral("run --fixed-time 0.1ms --fixed-load 1ms --time-scale 100 "
                                        "--max-delta off --seconds 0.5")
                             .split(' '));
        QCOMPARE(outcome.status, 0);
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), "A stop cut 1 frame short");
    }

    void durationsInEveryForm_data()
    {
        QTest::addColumn<int>("steps");
        for (const char* text :
             {"20ms", "20MS", "20000us", "0.02s", "0.02", "1/50s", "50hz", "50 Hz", "2e-2s"})
            QTest::newRow(text) << 500;
        QTest::newRow("100hz") << 1000;
    }
    void durationsInEveryForm()
    {
        const Outcome outcome = runStepscope(
            {"replay", "-", "--json", "--fixed-time", QString::fromUtf8(QTest::currentDataTag())},
            tableAt60Fps());
        QTEST(outcome.json()["fixed_steps"].toInt(), "steps");
    }

    void badUsageIsExplained_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("run --fps -1")
            << "--fps -1: must be a number from 0.1 to 10000, or 0 for no cap. Did you mean 0?";
        QTest::newRow("run --fps nan") << "--fps nan: must be a number from 0.1 to 10000";
        QTest::newRow("run --fps 60Hz") << "Did you mean 60?";
        QTest::newRow("run --fixed-time 0") << "--fixed-time 0: must be from 0.1 ms to 10 s";
        QTest::newRow("run --fixed-time 20") << "a bare number is seconds. Did you mean 20ms or 20hz?";
        QTest::newRow("run --fixed-time 0hz") << "must be from 0.1 ms to 10 s";
        QTest::newRow("run --fixed-time soon") << "expected a duration";
        QTest::newRow("run --max-delta 0") << "Did you mean off?";
        QTest::newRow("run --max-steps 1.5") << "must be a whole number, at least 1";
        QTest::newRow("run --time-scale 101") << "from 0 to 100";
        QTest::newRow("run --jitter 5") << "Did you mean 5ms?";
        QTest::newRow("run --hitch 5ms") << "--hitch and --hitch-every go together";
        QTest::newRow("run --hitch 5ms --hitch-every 0") << "--hitch-every 0: must be from 1 ms";
        QTest::newRow("run --limiter best") << "must be exact or naive";
        QTest::newRow("run --csv - --json") << "standard output can carry only one";
        QTest::newRow("run --csv no/such/folder.csv") << "cannot write no/such/folder.csv";
        QTest::newRow("run --fsp 60") << "Unknown option 'fsp'";
        QTest::newRow("run out.csv") << "--csv PATH";
        QTest::newRow("replay") << "expected one capture file";
        QTest::newRow("replay missing.csv") << "missing.csv";
        QTest::newRow("replay - --engine unity --max-steps 3") << "no setting like max steps";
        QTest::newRow("replay - --engine bevy --max-delta off") << "cannot turn max_delta off";
        QTest::newRow("replay - --engine godot --set jitter_fix") << "expected KEY=VALUE";
        QTest::newRow("advise - --engine source") << "no engine is called";
        QTest::newRow("verify - --fps 0") << "from 0.1 to 10000";
        QTest::newRow("verify -") << "no state hashes";
    }
    void badUsageIsExplained()
    {
        QFETCH(const QString, message);
        const Outcome outcome =
            runStepscope(QString::fromUtf8(QTest::currentDataTag()).split(' '), tableAt60Fps());
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), message);
    }

    void aBadValueLeavesTheOldCsvAlone()
    {
        const QString path = writeTo(m_folder.filePath("precious.csv"), "precious");
        QCOMPARE(runStepscope({"run", "--csv", path, "--seconds", "x"}).status, 2);
        QCOMPARE(contentsOf(path), "precious");
    }

    void helpAndVersion()
    {
        VERIFY_CONTAINS(QString::fromUtf8(runStepscope({"--help"}).output), "verify");
        VERIFY_CONTAINS(QString::fromUtf8(runStepscope({"replay", "-h"}).output), "--as-ticks");
        QVERIFY(runStepscope({"--version"}).output.startsWith("stepscope "));
    }

    void replayGivesTheRecordedSteps()
    {
        QCOMPARE(stepCells(runStepscope({"replay", m_recording, "--csv", "-"}).output),
                 stepCells(contentsOf(m_recording)));
        QCOMPARE(runStepscope({"replay", m_recording, "--csv", m_recording}).status, 2);
    }

    void replayPassesEngineSettingsOn()
    {
        const QByteArray table = "delta_ms\n16.167\n17.167\n16.167\n17.167\n";
        const QStringList godot{"replay", "-", "--csv", "-", "--engine", "godot"};
        QCOMPARE(stepCells(runStepscope(godot, table).output).join(), "1111");
        QCOMPARE(stepCells(runStepscope(godot + QStringList{"--set", "jitter_fix=0"}, table).output).join(),
                 "0202");
    }

    void adviseNamesFindingsAndSettings()
    {
        QStringList words{"advise", "-", "--engine", "unity"};
        VERIFY_CONTAINS(QString::fromUtf8(runStepscope(words, tableAt60Fps()).output),
                        "RigidbodyInterpolation.Interpolate");
        const QJsonObject beat =
            runStepscope(words << "--json", tableAt60Fps()).json()["findings"].toArray().at(0).toObject();
        QCOMPARE(beat["kind"].toString(), "beat");
        QCOMPARE(beat["frames"].toArray().size(), 100);
        QVERIFY(!beat["evidence"].toString().isEmpty() && !beat["remedy"].toString().isEmpty());
        QCOMPARE(runStepscope(words << "--interpolated", tableAt60Fps()).json().value("findings"),
                 QJsonValue(QJsonArray()));
    }

    void verifyAgreesAtAnyRate()
    {
        for (const QString& fps : QStringList{"7", "1000"}) {
            const Outcome outcome = runStepscope(
                {"verify", m_recording, "--json", "--fps", fps, "--hitch", "1s", "--hitch-every", "300ms"});
            QCOMPARE(outcome.status, 0);
            QVERIFY(outcome.json()["ok"].toBool() && outcome.json().value("first_mismatch").isNull());
            QCOMPARE(outcome.json().value("steps"), m_run.json().value("fixed_steps"));
        }
    }

    void verifyFindsAnAlteredInput()
    {
        QString csv = QString::fromUtf8(contentsOf(m_recording));
        const auto input = QRegularExpression("(\\d+)@").match(csv);
        QVERIFY(input.hasMatch());
        const Outcome outcome =
            runStepscope({"verify", "-", "--json"}, csv.insert(input.capturedEnd(), '1').toUtf8());
        QCOMPARE(outcome.status, 1);
        QVERIFY(!outcome.json()["ok"].toBool(true));
        QVERIFY(outcome.json()["first_mismatch"].toInt() >= input.captured(1).toInt());
    }

    void ctrlCEndsCleanly()
    {
        QProcess process;
        const QString path = m_folder.filePath("interrupted.csv");
        QVERIFY(startRecording(process, path));
        QVERIFY(pressCtrlC(process));
        QVERIFY(process.waitForFinished());
        QVERIFY(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0);
        const Outcome outcome{.output = process.readAllStandardOutput(), .errors = {}};
        QCOMPARE(outcome.json()["frames"].toInt(), std::ssize(recordedIn(path)));
    }

    void aKillLeavesWhatWasWrittenWhileRunning()
    {
        QProcess process;
        const QString path = m_folder.filePath("killed.csv");
        QVERIFY(startRecording(process, path));
        const Duration before = recordedIn(path).endTime();
        QVERIFY(eventually([&] { return recordedIn(path).endTime() >= before + 500ms; }));
        process.kill();
        QVERIFY(process.waitForFinished());
        QVERIFY(recordedIn(path).endTime() >= before + 500ms);
        QCOMPARE(runStepscope({"verify", path}).status, 0);
    }

    void aFullDiskIsReported()
    {
        SKIP_ON_WINDOWS("/dev/full");
        if (!QFile::exists("/dev/full"))
            QSKIP("There is no /dev/full");
        const Outcome outcome = runStepscope({"run", "--csv", "/dev/full"});
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), "cannot write /dev/full: ");
    }

    void aWriteThatFailsLaterEndsTheRun()
    {
#ifdef Q_OS_UNIX
        QProcess shell;
        shell.start("sh",
                    {"-c", R"(ulimit -f 8; exec "$0" run --fps 500 --csv "$1")", programPath(),
                     m_folder.filePath("limited.csv")});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.exitCode(), 2);
        VERIFY_CONTAINS(QString::fromUtf8(shell.readAllStandardError()), "cannot write");
#else
        QSKIP("This needs ulimit");
#endif
    }
};

STEPSCOPE_SUITE(LoopCommandsTest)
#include "tst_loop_commands.moc"
