#include "analysis/advice/advice.h"
#include "analysis/report/report.h"
#include "analysis/wording/advice_text.h"
#include "analysis/wording/blame_text.h"
#include "analysis/wording/finding_text.h"
#include "formats/reading.h"
#include "formats/trace_writer.h"
#include "ingest/sample_budget.h"
#include "support/helpers.h"
#include "support/sample_script.h"
#include "support/suite.h"

#include <QTemporaryDir>

namespace stepscope::test {

using namespace std::chrono_literals;

class SampledCausesTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t worker = 1;
    static constexpr std::size_t bystander = 2;
    using Begin = std::function<void(SampleScript&, bool isSlow)>;

    /// Frames that `begin` begins, and that then draw for 10 ms. The 61st is the slow one.
    static SampleScript scripted(const Begin& begin, int frames = 120)
    {
        SampleScript script({"Main thread", "Worker 2", "Streaming"});
        for (int frame = 0; frame < frames; ++frame) {
            begin(script, frame == 60);
            script.run(0, "main;draw:5", 10'100us);
            script.endFrame();
        }
        return script;
    }

    static QString blameText(const Capture& capture)
    {
        const WorstHitches hitches = worstHitches(capture, capture.all(), 1);
        return hitches.total == 0 ? "No hitch."
                                  : QString::fromStdString(hitchBlameText(hitches.listed.front().blame));
    }

    static void rest(SampleScript& script, std::size_t thread)
    {
        script.await(thread, "work;<pthread_cond_wait", script.now());
    }

    /// The worker's job begins now, and it sleeps just after it has woken the frame.
    static void runJob(SampleScript& script, const QString& job, Duration length, std::size_t thread = worker)
    {
        rest(script, thread);
        script.run(thread, "work;" + job, length + 20us);
    }

    static void waitForJobs(SampleScript& script, Duration length, ThreadId owner = noThread)
    {
        script.await(0, "main;waitForJobs:7;<pthread_cond_wait", script.now() + length, owner);
    }

    static QString blameOf(const Begin& slowFrame)
    {
        SampleScript script = scripted([&](SampleScript& one, bool isSlow) {
            if (isSlow)
                slowFrame(one, true);
        });
        rest(script, worker);
        rest(script, bystander);
        return blameText(script.capture);
    }

    static Capture withHitch(const QString& culprit, int frames = 120)
    {
        return scripted([&](SampleScript& script,
                            bool isSlow) { script.run(0, "main;" + culprit, isSlow ? 40ms : 0ms); },
                        frames)
            .capture;
    }

private Q_SLOTS:
    void theFunctionThatGrewIsNamedWithItsLine()
    {
        QCOMPARE(blameText(withHitch("autosave:9")),
                 "The main thread ran for 40 ms in autosave (sample_script.cpp:9).");
        QCOMPARE(blameText(withHitch("draw:6")),
                 "The main thread ran for 50 ms in draw (sample_script.cpp:6). A usual frame spends 10.1 ms "
                 "there.");
        QCOMPARE(
            blameOf([](SampleScript& script, bool) { script.sleep(0, "main:5;<usleep;<nanosleep", 249ms); }),
            "The main thread waited 249 ms in usleep, called from main (sample_script.cpp:5).");
    }

    void theCallerThatSetItOffIsNamedToo()
    {
        VERIFY_CONTAINS(blameText(withHitch("restartLevel;loadSector;parse:4")),
                        "in parse (sample_script.cpp:4). That was under restartLevel.");
    }

    void aHelperGivesWayToTheCallerThatIsNew()
    {
        const auto blameWith = [](const QString& slowStack) {
            return blameText(scripted([&](SampleScript& script, bool isSlow) {
                                 script.run(0, "main;physics;sort:2", 3ms);
                                 script.run(0, slowStack, isSlow ? 20ms : 0ms);
                             }).capture);
        };
        VERIFY_CONTAINS(blameWith("main;rankScores:4;sort:2"),
                        "20 ms in rankScores (sample_script.cpp:4), mostly in sort.");
        VERIFY_CONTAINS(blameWith("main;physics;sort:2"), "23 ms in sort (sample_script.cpp:2).");
    }

    void tooFewSamplesGiveNoName()
    {
        QCOMPARE(blameOf([](SampleScript& script, bool) {
                     script.run(0, "main;touchPages", 3ms);
                     script.run(0, "", 5ms);
                 }),
                 "It ran for 5.1 ms without a sample, probably in the kernel.");
        VERIFY_CONTAINS(
            blameOf([](SampleScript& script, bool) { script.sleep(0, "", 30ms, ThreadState::Ready); }),
            "waited for a core for 30 ms");
    }

    void aWaitIsFollowedToTheLocksOwner()
    {
        QCOMPARE(blameOf([](SampleScript& script, bool) {
                     runJob(script, "rebuildNavMesh:88", 70ms);
                     runJob(script, "decode", 45ms, bystander);
                     waitForJobs(script, 45ms, ThreadId{worker});
                 }),
                 "The main thread waited 45 ms in waitForJobs for Worker 2, which was in rebuildNavMesh "
                 "(sample_script.cpp:88).");
    }

    void oneWaitForTwoFunctionsIsToldAsOne()
    {
        QCOMPARE(blameOf([](SampleScript& script, bool) {
                     runJob(script, "rebuildNavMesh:88", 40ms);
                     script.run(worker, "smoothPaths:12", 30ms);
                     waitForJobs(script, 70ms, ThreadId{worker});
                 }),
                 "The main thread waited 40 ms in waitForJobs for Worker 2, which was in rebuildNavMesh "
                 "(sample_script.cpp:88). It waited 30 ms more while that thread was in smoothPaths "
                 "(sample_script.cpp:12).");
    }

    void aWaitIsFollowedToTheWorkThatEndedWithIt()
    {
        for (const bool goesOn : {false, true}) {
            VERIFY_CONTAINS(blameOf([&](SampleScript& script, bool) {
                                runJob(script, "rebuildNavMesh:88", 45ms);
                                script.run(worker, "work;nextJob", goesOn ? 20ms : 0ms);
                                runJob(script, "decode", 60ms, bystander);
                                waitForJobs(script, 45ms);
                            }),
                            "in waitForJobs, probably for Worker 2, which was in rebuildNavMesh");
        }
    }

    void aDriversThreadIsPutDownToTheCallThatWaited()
    {
        QCOMPARE(blameOf([](SampleScript& script, bool) {
                     rest(script, worker);
                     script.run(worker, "<rasterize", 45ms);
                     script.await(0, "main;screenshot:3;<glFinish", script.now(worker));
                 }),
                 "The main thread waited 45 ms in glFinish, called from screenshot (sample_script.cpp:3). It "
                 "probably "
                 "waited for the thread \"Worker 2\", which was running.");
    }

    void aThreadThatOnlyRanAtTheSameTimeIsNotNamed()
    {
        const QString onlyTheWait = "The main thread waited 45 ms in pthread_cond_wait, called from "
                                    "waitForJobs (sample_script.cpp:7).";
        // Two that go on, and two that end together. Both are in one helper.
        for (const Duration length : {60ms, 45ms}) {
            QCOMPARE(blameOf([&](SampleScript& script, bool) {
                         runJob(script, "rebuildNavMesh;sort", length);
                         runJob(script, "decode;sort", length, bystander);
                         waitForJobs(script, 45ms);
                     }),
                     onlyTheWait);
        }
        // One that gives up its core just before the wake-up, beside one that leaves its job then.
        QCOMPARE(blameOf([&](SampleScript& script, bool) {
                     runJob(script, "rebuildNavMesh", 45ms);
                     script.run(worker, "work;nextJob", 20ms);
                     runJob(script, "decode", 44'950us, bystander);
                     waitForJobs(script, 45ms);
                 }),
                 onlyTheWait);
        // No thread ends a sleep on a timer.
        VERIFY_CONTAINS(blameOf([](SampleScript& script, bool) {
                            runJob(script, "decode", 45ms, bystander);
                            script.sleep(0, "main;waitForAudio;<usleep", 45ms);
                        }),
                        "called from waitForAudio");
    }

    void aSlowStretchAndTheUsualFrameGetTheirFunctions()
    {
        int frame = 0;
        const Capture capture =
            scripted(
                [&](SampleScript& script, bool) {
                    ++frame;
                    script.run(0, "main;particles:3", frame > 1500 && frame < 1900 ? 15ms : 2ms);
                },
                3000)
                .capture;
        const Advice advice = advise(capture, capture.all());
        VERIFY_CONTAINS(QString::fromStdString(textOf(advice.findings.at(0), advice).evidence),
                        "particles (sample_script.cpp:3) takes ");
        const Part& grown = advice.findings[0].blame.parts.at(0);
        VERIFY_NEAR(toMs(grown.time), 15, 0.6); // the stretch's edges are known to a block
        VERIFY_NEAR(toMs(grown.usual), 2, 0.2);
        VERIFY_CONTAINS(QString::fromStdString(usualFrameText(advice)), "draw (10.1 ms), particles (");
    }

    void anHourKeepsToItsBudgetAndStillExplainsItsFirstHitch()
    {
        constexpr std::size_t bytes = 400'000;
        SampleBudget budget(bytes);
        std::size_t most = 0;
        int frame = 0;
        const Capture capture =
            scripted(
                [&](SampleScript& script, bool isSlow) {
                    budget.enforce(script.capture);
                    most = std::max(most, script.capture.samples.sliceCount());
                    script.run(0, "main;autosave:9",
                               isSlow || ++frame % 100 == 0 ? 30ms + (isSlow ? 10ms : 0ms) : 0ms);
                },
                360'000)
                .capture;
        QVERIFY(most * sizeof(ThreadSlice) <= bytes);
        QCOMPARE(blameText(capture), "The main thread ran for 40 ms in autosave (sample_script.cpp:9).");
        VERIFY_NEAR(computeStatistics(capture, capture.all()).value("functions.draw.self_ms").value(), 10.1,
                    0.1);
    }

    void aTraceKeepsTheSamples()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.json");
        Capture capture = withHitch("autosave:9", 3000);
        SampleBudget(200'000).enforce(capture);
        exportTrace(capture, capture.all(), path.toStdString());
        const Capture read = readCaptureFile(path.toStdString()).front();
        QCOMPARE(blameText(read), blameText(capture));
        QCOMPARE(foldedStacks(read, read.all()), foldedStacks(capture, capture.all()));
        QVERIFY(!read.samples.keptFrames->empty() && *read.samples.keptFrames == *capture.samples.keptFrames);

        const QByteArray text = contentsOf(path);
        const auto errorWith = [&](const QByteArray& good, const QByteArray& bad) {
            return errorOf([&] {
                std::ignore =
                    readCaptureFile(writeTo(path, QByteArray(text).replace(good, bad)).toStdString());
            });
        };
        VERIFY_CONTAINS(errorWith("\"rows\":[0,-1,0", "\"rows\":[0,0,0"), "its stack samples are damaged");
        VERIFY_CONTAINS(errorWith(R"({"thread":0)", R"({"thread":3)"), "its stack samples are damaged");
    }

    void aStoredTraceOpensWithItsSamples()
    {
        QCOMPARE(blameText(readCaptureFile(dataPath("samples-1.json").toStdString()).front()),
                 "The main thread waited 50 ms in pthread_mutex_lock for Worker, which was in rebuildNavMesh "
                 "(nav.cpp:88).");
    }

    void commandsGiveTheFunctionsAndKeepTheirNamesText()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.json");
        const Capture capture = withHitch("=save<b>:9", 100);
        exportTrace(capture, capture.all(), path.toStdString());
        const Outcome stats =
            runStepscope({"stats", path, "--json", "--html", folder.filePath("page.html"), "--hitches-csv",
                          folder.filePath("hitches.csv"), "--fail-if", "functions.draw.self_ms>10"});
        QCOMPARE(stats.status, 1);
        const QJsonValue functions = stats.json().value("functions");
        const QJsonValue save = functions["=save<b>"];
        VERIFY_NEAR(save["self_ms"].toDouble(), 0.4, 1e-9);
        QCOMPARE(save["samples"].toInt(), 40);
        VERIFY_NEAR(functions["main"]["total_ms"].toDouble(), 10.5, 1e-9);
        const QString page = QString::fromUtf8(contentsOf(folder.filePath("page.html")));
        VERIFY_CONTAINS(page, "<title>=save&lt;b&gt;  40 ms, usually 0 ms</title>");
        QVERIFY(!page.contains("save<b>"));
        QVERIFY(!contentsOf(folder.filePath("hitches.csv")).contains(",=save"));
        QCOMPARE(runStepscope({"convert", path, "--folded", "-"}).output,
                 "Main thread;main;draw 1010\nMain thread;main;=save<b> 40\n");
    }
};

STEPSCOPE_SUITE(SampledCausesTest)

} // namespace stepscope::test

#include "tst_sampled_causes.moc"
