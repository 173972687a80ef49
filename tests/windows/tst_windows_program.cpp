#include "platform/windows_api.h"
#include "presentmon/stand_in.h"
#include "sources/followed/followed_input.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace stepscope::test {
namespace {

// NOLINTNEXTLINE(modernize-raw-string-literal): moc cannot read it as one
constexpr const char* benchCommand =
    "%1 words \"%2\" C:\\dir\\ \"C:\\a b\\\\\" \"say \\\"hi\\\"\" *.map ; run \"%3\" 20000";

/// As another program would hold it, to write.
platform::Handle held(const QString& path, DWORD sharing)
{
    return platform::Handle(CreateFileW(QDir::toNativeSeparators(path).toStdWString().c_str(),
                                        FILE_APPEND_DATA | GENERIC_READ, sharing, nullptr, OPEN_ALWAYS,
                                        FILE_ATTRIBUTE_NORMAL, nullptr));
}

bool append(const platform::Handle& file, const QByteArray& bytes)
{
    DWORD written = 0;
    return WriteFile(file.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr) != FALSE;
}

/// The steps of a launcher that leaves this launcher's command running.
QStringList startOf(QStringList command)
{
    return QStringList("start") + command.replaceInStrings(";", ";;");
}

} // namespace

/// What only Windows asks of the program.
class WindowsProgramTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }

    QString framesFile(const QString& name, int count = 20) const
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        return writeTo(path(name), "delta_ms\n" + QByteArray("10\n").repeated(count));
    }

    [[nodiscard]] Outcome inTerminal(const QString& line) const
    {
        QProcess terminal;
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("PATH",
                         QDir::toNativeSeparators(QFileInfo(programPath()).path()) + u';'
                             + variables.value("PATH"));
        terminal.setProcessEnvironment(variables);
        terminal.setWorkingDirectory(m_folder->path());
        terminal.setNativeArguments("/c " + line);
        terminal.start("cmd", {});
        terminal.waitForFinished(120'000);
        return {terminal.exitCode(), terminal.readAllStandardOutput(), terminal.readAllStandardError()};
    }

private Q_SLOTS:
    void init() { m_folder.emplace(QDir::temp().filePath(QString::fromUtf8("帧 [1] XXXXXX"))); }

    void oneProgramHasAConsoleAndTheOtherHasNone()
    {
        for (const auto& [name, subsystem] : {std::pair("stepscope.com", IMAGE_SUBSYSTEM_WINDOWS_CUI),
                                              std::pair("stepscope.exe", IMAGE_SUBSYSTEM_WINDOWS_GUI)}) {
            const QByteArray image = contentsOf(QFileInfo(programPath()).dir().filePath(QLatin1String(name)));
            QVERIFY(image.size() > 1000);
            const auto* start = reinterpret_cast<const IMAGE_DOS_HEADER*>(image.data());
            QCOMPARE(reinterpret_cast<const IMAGE_NT_HEADERS*>(image.data() + start->e_lfanew)
                         ->OptionalHeader.Subsystem,
                     subsystem);
            QVERIFY(image.contains(">UTF-8</activeCodePage>") && image.contains(">true</longPathAware>"));
        }
    }

    void aTerminalGetsTheOutputAndTheStatus()
    {
        framesFile("a.csv");
        QCOMPARE(inTerminal("stepscope stats a.csv --fail-if max_ms^>5").status, 1);
        QCOMPARE(inTerminal("stepscope stats - --json < a.csv").json()["frames"], 20);
        QCOMPARE(inTerminal("stepscope convert a.csv --csv - | stepscope stats - --json").json()["frames"],
                 20);
        QCOMPARE(inTerminal("stepscope convert a.csv --csv NUL").status, 0);
    }

    void wildcardsAreExpandedOnEachSideOfVs()
    {
        for (const char* name :
             {"旧 build/1.csv", "旧 build/2.CSV", "旧 build/3.csv", "new/1.csv", "new/2.csv"})
            framesFile(QString::fromUtf8(name));
        const QJsonValue result =
            runStepscope({"compare", QDir::toNativeSeparators(path(QString::fromUtf8("旧*/*.csv"))), "--vs",
                          path("new/?.csv"), "--json"})
                .json();
        QCOMPARE(result["groups"][0]["runs"].toArray().size(), 3);
        QCOMPARE(result["groups"][1]["runs"].toArray().size(), 2);
        VERIFY_CONTAINS(QString::fromUtf8(runStepscope({"stats", path("*.txt")}).errors), "no file matches");
    }

    void aLongPathWorks()
    {
        const QString name = QString(200, u'a') + u'/' + QString(200, u'b');
        QCOMPARE(runStepscope({"convert", framesFile(name + ".csv"), "--trace", path(name + ".json")}).status,
                 0);
        QCOMPARE(runStepscope({"stats", path(name + ".json"), "--json"}).json()["frames"], 20);
    }

    void noOutputDestroysAnotherFile_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("convert a.csv --csv .\\A.CSV") << "that is the input file";
        QTest::newRow("stats - --html a.csv < a.csv") << "that is the input file";
        QTest::newRow("convert a.csv --csv - >> a.csv") << "standard output is the input file";
        QTest::newRow("convert a.csv --csv r.out --trace R.OUT") << "writes that file too";
        QTest::newRow("stats a.csv --html r.out > r.out") << "standard output goes to that file too";
    }
    void noOutputDestroysAnotherFile()
    {
        QFETCH(const QString, message);
        const QByteArray before = contentsOf(framesFile("a.csv"));
        const Outcome outcome = inTerminal("stepscope " + QString::fromUtf8(QTest::currentDataTag()));
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), message);
        QCOMPARE(contentsOf(path("a.csv")), before);
    }

    void aFileThatIsHeldOpenIsKept()
    {
        const QString input = framesFile("a.csv");
        const QString output = writeTo(path("out.csv"), "old");
        // As a spreadsheet holds it, and as a viewer does.
        for (const DWORD sharing :
             std::array<DWORD, 2>{FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE}) {
            const platform::Handle holder = held(output, sharing);
            const Outcome outcome = runStepscope({"convert", input, "--csv", output});
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), "out.csv: another program has it open");
            QCOMPARE(contentsOf(output), "old");
            QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden).size(), 2);
        }
    }

    void aFileThatIsBeingWrittenIsFollowed()
    {
        const QString file = path("growing.csv");
        const auto frames = [](FollowedInput& input) {
            return input.snapshot().empty() ? 0 : input.snapshot().front().size();
        };
        platform::Handle writer = held(file, 0);
        QVERIFY(append(writer, "delta_ms\n" + QByteArray("10\n").repeated(300)));
        FollowedInput input(file.toStdString(), {});
        QVERIFY(eventually([&] { return input.status().contains("lets no one else read it"); }));
        VERIFY_CONTAINS(QString::fromUtf8(runStepscope({"stats", file}).errors),
                        "another program has it open");
        writer.reset();
        QVERIFY(eventually([&] { return frames(input) == 300; }));
        writer = held(file, FILE_SHARE_READ);
        QVERIFY(append(writer, QByteArray("10\n").repeated(100)));
        QVERIFY(eventually([&] { return frames(input) == 400; }));
        writer.reset();
        QVERIFY(QFile::remove(file));
    }

    void benchTakesCommandsAsWindowsWritesThem()
    {
        const QString program = QDir::toNativeSeparators(path("my launcher.exe"));
        QVERIFY(QFile::copy(programPath("test-launcher"), program));
        const auto command = [&](const QString& start, const QString& words) {
            return QString::fromLatin1(benchCommand)
                .arg(start, QDir::toNativeSeparators(path(words)), programPath("test-scripted-game"));
        };
        const Outcome outcome =
            runStepscope({"bench", "--runs", "1", "--seconds", "0.3", "--warmup", "0.6",
                          command(u'"' + program + u'"', "a"), command(program.chopped(4), "b")});
        QVERIFY2(outcome.status == 0, outcome.errors);
        QCOMPARE(contentsOf(path("a")), "C:\\dir\\\nC:\\a b\\\nsay \"hi\"\n*.map");
        QCOMPARE(contentsOf(path("b")), contentsOf(path("a")));
    }

    void aGameEndsWithAllThatItStarted()
    {
        const QStringList helper = launcher({{"id", path("helper")}, {"sleep", "300000"}});
        const Outcome outcome =
            runStepscope(QStringList{"attach", "--headless", "--frames", "20", "--"}
                         + launcher({startOf(helper),
                                     {"await", path("helper")},
                                     {"start", programPath("test-scripted-game"), "20000"}}));
        QVERIFY2(outcome.status == 0, outcome.errors);
        QVERIFY(idIn(path("helper")) > 0 && !isAlive(idIn(path("helper"))));
    }

    void presentMonFollowsALaunchersGameAndNamesItsCrash()
    {
        const StandIn system;
        PresentedGame source(
            {.command = launcher({startOf(system.game("0xC00000FD"))}), .presentMon = StandIn::program()});
        QVERIFY(system.playToEnd(source));
        QCOMPARE(source.failure(), "The game crashed or was killed (code 0xC00000FD, stack overflow).");
        QCOMPARE(source.snapshot().front().size(), 200U);
        QVERIFY(source.snapshot().front().info.stream.starts_with("test-launcher.exe "));
    }

    void attachRecordsThroughPresentMonUntilTheConsoleCloses()
    {
        const StandIn system;
        QProcess inspector;
        inspector.start(programPath(),
                        QStringList{"attach", "--headless", "--json", "--presentmon", StandIn::program(),
                                    "--trace", path("run.json"), "--"}
                            + system.game());
        QVERIFY(eventually([&] { return system.hasPlayedAll(); }) && closeTerminalOf(inspector));
        QVERIFY(inspector.waitForFinished());
        QCOMPARE(QJsonDocument::fromJson(inspector.readAllStandardOutput())["frames"], 200);
        QVERIFY(contentsOf(path("run.json")).endsWith("]}\n"));
        QVERIFY(!isAlive(system.gameId()) && system.sessions().isEmpty());
    }

    void whatCannotWorkIsRefusedByName_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("attach --headless --stacks -- game") << "--stacks works only on Linux";
        QTest::newRow("attach --headless --hook --fps 60 -- game")
            << "--fps needs a game that has Stepscope's link";
        QTest::newRow("bench --hook --low-latency a b")
            << "--low-latency needs a game that has Stepscope's link";
        QTest::newRow("attach --headless --process game -- game") << "takes no program";
        QTest::newRow("attach --headless --presentmon missing.exe -- game") << "cannot start missing.exe";
    }
    void whatCannotWorkIsRefusedByName()
    {
        QFETCH(const QString, message);
        const Outcome outcome = runStepscope(QString::fromUtf8(QTest::currentDataTag()).split(u' '));
        VERIFY_CONTAINS(QString::fromUtf8(outcome.errors), message);
        QCOMPARE(outcome.status, 2);
    }
};

STEPSCOPE_SUITE(WindowsProgramTest)

} // namespace stepscope::test

#include "tst_windows_program.moc"
