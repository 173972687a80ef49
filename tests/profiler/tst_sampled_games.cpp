#include "analysis/wording/blame_text.h"
#include "game_folder.h"
#include "launch/linux/profiler/function_names.h"
#include "support/suite.h"

#include <QDir>
#include <QJsonArray>

#include <csignal>

#include <unistd.h>

namespace stepscope::test {

class SampledGamesTest : public QObject {
    Q_OBJECT

    using Rights = GameFolder::Rights;

    GameFolder m_folder;
    bool m_maySample = m_folder.maySample();

    /// All that is said of a planted hitch that has this name.
    static QString textOn(std::string_view name, const GameFolder::Run& run)
    {
        const std::vector<Hitch> hitches = run.plantedHitches();
        const auto named =
            std::ranges::find(hitches, name, [](const Hitch& hitch) { return hitch.blame.name(); });
        if (named != hitches.end())
            return QString::fromStdString(evidenceOf(*named));
        qWarning("%s", hitches.empty() ? qPrintable(run.output) : evidenceOf(hitches.front()).c_str());
        return "No hitch has that name.";
    }

    /// Where the test game's source has this text.
    static QString placeOf(const QByteArray& text)
    {
        const QByteArray source = contentsOf(STEPSCOPE_SOURCE_DIR "/tests/profiler/game/main.cpp");
        return "main.cpp:" + QString::number(source.left(source.indexOf(text)).count('\n') + 1);
    }

private Q_SLOTS:
    void init() const
    {
        if (!m_maySample && QTest::currentTestFunction() != std::string_view("symbolsAreShortened"))
            QSKIP("This system forbids sampling.");
    }

    void symbolsAreShortened()
    {
        for (const auto& [symbol, name] : std::to_array<std::pair<const char*, const char*>>(
                 {{"_ZN5World4stepEf.cold", "World::step"},
                  {"pthread_cond_wait@@GLIBC_2.3.2", "pthread_cond_wait"},
                  {"_ZN12_GLOBAL__N_14loadB5cxx11Ev", "load"},
                  {"_Z4sortIiESt6vectorIT_SaIS1_EES3_", "sort"},
                  {"_ZNK3VecltERKS_", "Vec::operator<"},
                  {"_ZeqIiEbRK3BoxIT_ES4_", "operator=="},
                  {"_Znwm", "operator new"},
                  {"_ZZNK5World4drawEvENKUliE0_clEi", "World::draw::lambda"},
                  {"_ZZ4mainENK3$_0clEv", "main::lambda"},
                  {"_ZNSt6thread11_State_implINS_8_InvokerISt5tupleIJZ4mainEUlvE_EEEEE6_M_runEv",
                   "main::lambda"},
                  {"_ZN4game6update17h0123456789abcdefE", "game::update"}}))
            QCOMPARE(profiler::nameOfSymbol(symbol), name);
    }

    void aLinkedGamesWaitHasItsThreadFileLineAndZone()
    {
        const GameFolder::Run run =
            m_folder.record({m_folder.game(), "screen=link", "cause=lock", "frames=130"}, Rights::Ordinary);
        VERIFY_CONTAINS(textOn("rebuildNavMesh", run),
                        " in waitForWorld for Worker 1, which was in rebuildNavMesh ("
                            + placeOf("void rebuildNavMesh") + ").");
        const ZoneName& zone = run.capture.zones.about(run.capture.zones.findName("Query the world").value());
        QCOMPARE(QFileInfo(QString::fromStdString(zone.file)).fileName() + ':' + QString::number(zone.line),
                 placeOf("STEPSCOPE_ZONE"));
    }

    void inlinedFunctionsAndLambdasAreOnTheStack()
    {
        std::ignore = m_folder.record({m_folder.game(), "cause=presenter", "frames=60"});
        VERIFY_CONTAINS(
            QString::fromUtf8(runStepscope({"convert", m_folder.path("run.json"), "--folded", "-"}).output),
            ";withGameThread::lambda;stepPhysics;work;calculate ");
    }

    void aSeparateDebugFileIsReadIfItFits()
    {
        const QString game = m_folder.path("split");
        const auto objcopy = [](const QStringList& arguments) {
            return QProcess::execute("objcopy", arguments);
        };
        QCOMPARE(objcopy({"--only-keep-debug", m_folder.game(), game + ".debug"}), 0);
        QCOMPARE(objcopy({"--strip-all", "--add-gnu-debuglink=" + game + ".debug", m_folder.game(), game}),
                 0);
        VERIFY_CONTAINS(textOn("autosave", m_folder.record({game, "cause=early", "frames=90"})),
                        placeOf("void autosave"));

        QCOMPARE(objcopy({"--only-keep-debug", programPath("test-hook-game"), game + ".debug"}), 0);
        const StackTables tables = m_folder.record({game, "frames=30"}).capture.samples.tables;
        for (auto function = tables.functions.first(); !function.atEnd(); ++function)
            QVERIFY2(function->file.empty(), function->name.c_str());
    }

    void aJitCompilersMapNamesItsCode()
    {
        const GameFolder::Run run =
            m_folder.record({m_folder.game(), "cause=jit", "frames=90"}, Rights::Ordinary);
        VERIFY_CONTAINS(textOn("Enemy:Think <b>;", run), "The main thread ran for ");
    }

    void aGameInAContainerIsReadThroughItsOwnRoot()
    {
        const QString inside = m_folder.path("inside");
        QDir().mkdir(inside);
        const QStringList unshare{"unshare", "--map-root-user", "--mount", "--pid", "--fork", "--mount-proc"};
        if (QProcess::execute(unshare.front(), unshare.mid(1) << "true") != 0)
            QSKIP("This system allows no containers.");
        const GameFolder::Run run = m_folder.record(
            unshare
            + QStringList{"sh", "-c",
                          R"(mount -t tmpfs none "$1" && cp "$0" "$1" && "$1/game" cause=lock frames=130; :)",
                          m_folder.game(), inside});
        VERIFY_CONTAINS(textOn("rebuildNavMesh", run), "for Worker 1");
    }

    void whereSamplingIsForbiddenSleepsAreStillSeen()
    {
        const GameFolder::Run run =
            m_folder.record({m_folder.game(), "cause=sleep", "frames=170"}, Rights::NoSampling);
        VERIFY_CONTAINS(run.output, "sudo sysctl kernel.perf_event_paranoid=2");
        VERIFY_CONTAINS(textOn("waitForAudio", run),
                        " in usleep, called from waitForAudio (" + placeOf("void waitForAudio"));
        for (const Hitch& hitch :
             m_folder.record({m_folder.game(), "cause=early", "frames=90"}, Rights::NoSampling)
                 .plantedHitches())
            QVERIFY2(hitch.blame.parts.empty() && !hitch.blame.has(Clue::Kind::Unsampled),
                     evidenceOf(hitch).c_str());
    }

    void noCallIsCutShort()
    {
        for (const Rights rights : {Rights::Own, Rights::Ordinary, Rights::NoSampling}) {
            const GameFolder::Run run =
                m_folder.record({m_folder.game(), "cause=calls", "frames=130"}, rights);
            QVERIFY2(run.output.contains("took ") && !run.output.contains("cut short"),
                     qPrintable(run.output));
            QVERIFY(!run.capture.samples.empty());
        }
    }

    void anInspectorThatIsStoppedOrKilledNeverHoldsTheGame()
    {
        for (const int signal : {SIGSTOP, SIGKILL}) {
            const QString log = m_folder.path("progress" + QString::number(signal));
            QProcess inspector;
            m_folder.start(inspector,
                           {"attach", "--headless", "--stacks", "--", "sh", "-c",
                            R"(exec "$0" frames=500 progress=1 >"$1")", m_folder.game(), log},
                           Rights::Ordinary);
            QVERIFY(eventually([&] { return contentsOf(log).contains("frame 20\n"); }));
            const auto id = static_cast<pid_t>(inspector.processId());
            kill(id, signal);
            QVERIFY(eventually([&] { return contentsOf(log).contains("took "); }));
            if (signal == SIGSTOP)
                kill(id, SIGCONT);
            QVERIFY(eventually([&] { return inspector.state() == QProcess::NotRunning; }));
            if (signal == SIGSTOP)
                VERIFY_CONTAINS(QString::fromUtf8(inspector.readAll()),
                                "Stack samples and thread switches that came too fast");
        }
    }

    void benchSaysWhichFunctionGotSlower()
    {
        const Outcome outcome =
            runStepscope({"bench", "--stacks", "--runs", "4", "--seconds", "0.5", "--warmup", "0.1", "--json",
                          m_folder.game(), m_folder.game() + " physics=14"});
        QVERIFY2(outcome.json()["causes"][0]["name"] == "stepPhysics",
                 qPrintable(outcome.json()["summary"].toString() + QString::fromUtf8(outcome.errors)));
    }
};

STEPSCOPE_SUITE(SampledGamesTest)

} // namespace stepscope::test

#include "tst_sampled_games.moc"
