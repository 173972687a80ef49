#include "analysis/advice.h"
#include "capture/reading.h"
#include "replaying.h"
#include "support/suite.h"

#include <QDir>

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

Advice adviceOn(const Capture& capture, AdviceOptions options = {})
{
    options.withSweep = false;
    return advise(capture, capture.all(), options);
}

QString kindsOf(const Advice& advice)
{
    QStringList kinds;
    for (const Finding& finding : advice.findings)
        kinds.append(QString::fromStdString(std::string(nameOf(finding.kind))));
    return kinds.join(' ');
}

QString evidenceOf(const Advice& advice)
{
    return QString::fromStdString(advice.findings.at(0).evidence);
}

LoopSettings matched(double fps)
{
    return {.targetFps = fps, .fixedTime = periodOf(fps), .steady = true};
}

/// A loop at 100 FPS whose 10 ms step takes `cost`.
Capture withStepCost(Duration cost, int frames = 200)
{
    Loop loop({.targetFps = 0, .fixedTime = 10ms, .maxSteps = 8});
    TimePoint now;
    loop.start(now);
    Capture capture;
    Duration busy{};
    for (int i = 0; i < frames; ++i) {
        FrameRecord record = loop.frame(now += std::max<Duration>(busy, 10ms));
        busy = record.fixedCost = record.fixedSteps * cost;
        capture.append(Frame::of(record, "timer"));
    }
    return capture;
}

} // namespace

class AdviceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHealthyLoopHasNoFindings()
    {
        for (const double fps : {30.0, 60.0, 144.0})
            QCOMPARE(kindsOf(adviceOn(recordingOf(noisyDeltas(fps, 3000, 1), matched(fps)))), "");
        QCOMPARE(kindsOf(adviceOn(recordingOf(evenDeltas(50, 500), {.targetFps = 50}))), "");
    }

    void aPauseIsNoFault()
    {
        const Capture paused =
            recordingOf(evenDeltas(60, 600), matched(60),
                        [](Loop& loop, std::int64_t frame) { loop.setPaused(frame > 100); });
        QCOMPARE(kindsOf(adviceOn(paused)), "");
    }

    void missedCap()
    {
        const AdviceOptions interpolated{.interpolated = true};
        const Advice naive =
            adviceOn(recordingOf(evenDeltas(48, 300), {.limiter = LimiterKind::Naive}), interpolated);
        QCOMPARE(kindsOf(naive), "missed_cap");
        VERIFY_CONTAINS(evidenceOf(naive), "The cap is 60 FPS, but frames came at 48 FPS");
        VERIFY_CONTAINS(QString::fromStdString(naive.findings[0].remedy), "naive");

        const AdviceOptions cappedAt60{.loop = {.overrides = {.targetFps = 60}}};
        QCOMPARE(kindsOf(adviceOn(captureOf(evenDeltas(62.5, 300)), cappedAt60)), "missed_cap");
        std::vector<Duration> deltas = noisyDeltas(59.94, 300, 0.5);
        deltas[100] = 250ms;
        QCOMPARE(kindsOf(adviceOn(captureOf(deltas), cappedAt60)), "");
        QCOMPARE(kindsOf(adviceOn(captureOf(noisyDeltas(60, 3000, 6.5)), cappedAt60)), "");
    }

    void aSlowBeatHasItsPeriod()
    {
        const Capture recorded = recordingOf(noisyDeltas(59.94, 7200, 0.2), matched(60));
        const Advice advice = adviceOn(recorded);
        QCOMPARE(kindsOf(advice), "beat");
        VERIFY_NEAR(toSeconds(*advice.findings[0].period), 1 / 0.06, 0.1);
        QCOMPARE(advice.findings[0].frameCount, 7);
        QCOMPARE(kindsOf(adviceOn(recorded, {.interpolated = true})), "");
    }

    void aBeatFromNoiseHasNone()
    {
        const Advice advice = adviceOn(recordingOf(noisyDeltas(60, 600, 0.5), {.fixedTime = periodOf(60)}));
        QCOMPARE(kindsOf(advice), "beat");
        VERIFY_CONTAINS(evidenceOf(advice), "Timing noise");
        QVERIFY(!advice.findings[0].period);
    }

    void norHasOneFromAWanderingRate()
    {
        std::vector<Duration> deltas = evenDeltas(45, 300);
        std::ranges::copy(evenDeltas(58, 300), std::back_inserter(deltas));
        const Advice advice = adviceOn(captureOf(deltas), {.loop = {.overrides = {.fixedTime = 20ms}}});
        QCOMPARE(kindsOf(advice), "beat");
        VERIFY_CONTAINS(evidenceOf(advice), "wanders");
        QVERIFY(!advice.findings[0].period);
    }

    void aDiscardedRemainderIsNoBeat()
    {
        const Advice advice =
            adviceOn(captureOf(noisyDeltas(60, 600, 0.5)),
                     {.loop = {.engine = "truncating", .overrides = {.fixedTime = periodOf(60)}},
                      .namesEngine = true});
        QCOMPARE(kindsOf(advice), "dropped_time");
        VERIFY_CONTAINS(QString::fromStdString(advice.findings[0].remedy), "keep the remainder");
    }

    void idleFrames()
    {
        const Capture recorded = recordingOf(evenDeltas(200, 400), {.targetFps = 200});
        const Advice advice = adviceOn(recorded);
        QCOMPARE(kindsOf(advice), "idle_frames");
        QCOMPARE(advice.findings[0].frameCount, 300);
        QCOMPARE(kindsOf(adviceOn(recorded, {.interpolated = true})), "");
    }

    void spiralAndHeadroom()
    {
        const Advice spiral = adviceOn(withStepCost(15ms));
        QCOMPARE(kindsOf(spiral), "spiral dropped_time");
        VERIFY_CONTAINS(evidenceOf(spiral), "150 % of real time");
        VERIFY_CONTAINS(evidenceOf(adviceOn(withStepCost(9ms))), "Only 10 % of headroom");
        const Advice roomy = adviceOn(withStepCost(3ms));
        QCOMPARE(kindsOf(roomy), "");
        VERIFY_NEAR(*roomy.headroomPercent, 70, 1e-6);
        QCOMPARE(kindsOf(adviceOn(withStepCost(15ms, 1))), "");
    }

    void droppedTime()
    {
        std::vector<Duration> deltas = evenDeltas(60, 300);
        deltas[99] = 300ms;
        QCOMPARE(kindsOf(adviceOn(recordingOf(deltas, matched(60)))), "");
        deltas[99] = 1s;
        const Advice advice = adviceOn(recordingOf(deltas, matched(60)));
        QCOMPARE(kindsOf(advice), "dropped_time");
        QCOMPARE(advice.findings[0].frames, std::vector<std::int64_t>{100});
        VERIFY_CONTAINS(evidenceOf(advice), "666.67 ms");
    }

    void theMatchingStepIsTheRateThatWasMeant()
    {
        const auto remedyAt = [](double fps) {
            const Advice advice =
                adviceOn(captureOf(evenDeltas(fps, 600)), {.loop = {.overrides = {.fixedTime = 20ms}}});
            return QString::fromStdString(advice.findings.at(0).remedy);
        };
        VERIFY_CONTAINS(remedyAt(59.99), "a 60 Hz step");
        VERIFY_CONTAINS(remedyAt(59.94), "a 59.94 Hz step");
    }

    void framesOfOneAndTwoTicksAreNoFasterThanTheirMean()
    {
        std::vector<Duration> deltas(600, 25ms);
        for (std::size_t i = 0; i < deltas.size(); i += 3)
            deltas[i] = 50ms;
        const Advice advice = adviceOn(captureOf(deltas), {.loop = {.overrides = {.fixedTime = 20ms}}});
        VERIFY_CONTAINS(evidenceOf(advice), "At 30 FPS");
        VERIFY_CONTAINS(evidenceOf(advice), "uneven");
    }

    void periodicHitches()
    {
        std::vector<Duration> deltas = noisyDeltas(60, 1800, 0.5);
        for (std::size_t i = 117; i < deltas.size(); i += 118)
            deltas[i] = 50ms;
        deltas[400] = deltas[1000] = 30ms;
        const Advice advice = adviceOn(captureOf(deltas));
        QCOMPARE(kindsOf(advice), "periodic_hitch");
        VERIFY_NEAR(toSeconds(*advice.findings[0].period), 2, 0.01);
        QCOMPARE(advice.findings[0].frames.at(0), 118);
    }

    void strayHitchesAreMentionedButAreNoFinding()
    {
        std::vector<Duration> deltas = evenDeltas(60, 600);
        deltas[100] = 40ms;
        deltas[449] = 250ms;
        const Advice advice = adviceOn(captureOf(deltas));
        QCOMPARE(kindsOf(advice), "");
        QCOMPARE(advice.warnings.back(),
                 "It does have 2 hitches with no steady period. The longest is frame 450, at 250.0 ms.");
    }

    void randomHitchesHaveNoPeriod_data()
    {
        QTest::addColumn<int>("hitches");
        for (const int hitches : {4, 6, 10, 30, 100, 300})
            QTest::addRow("%d hitches", hitches) << hitches;
    }
    void randomHitchesHaveNoPeriod()
    {
        QFETCH(const int, hitches);
        int wolves = 0;
        for (unsigned seed = 1; seed <= 100; ++seed) {
            std::mt19937 random(seed);
            std::vector<Duration> deltas = evenDeltas(60, 3600);
            for (int i = 0; i < hitches; ++i)
                deltas[random() % deltas.size()] = 26ms + static_cast<int>(random() % 80) * 1ms;
            wolves += adviceOn(captureOf(deltas)).findings.empty() ? 0 : 1;
        }
        VERIFY_NEAR(wolves, 0, 1);
    }

    void anotherToolsFileNeedsALoopForStepFindings()
    {
        const Capture capture = captureOf(evenDeltas(60, 600));
        QCOMPARE(kindsOf(adviceOn(capture)), "");
        QCOMPARE(kindsOf(adviceOn(capture, {.loop = {.engine = "unity"}, .namesEngine = true})),
                 "beat idle_frames");
        QCOMPARE(kindsOf(adviceOn(capture, {.loop = {.overrides = {.fixedTime = 20ms}}})),
                 "beat idle_frames");
    }

    void findingsNameTheCapturesOwnFrames()
    {
        Capture capture;
        Frame frame;
        for (frame.number = 1; frame.number <= 200; ++frame.number) {
            frame.time += frame.delta = frame.number == 150 ? 1s : 10ms;
            frame.tags = {};
            if (frame.number % 2 == 1)
                frame.tags.add(FrameTag::Generated);
            capture.append(frame);
        }
        const Advice advice = advise(capture, {20, 200}, {.namesEngine = true, .withSweep = false});
        QCOMPARE(kindsOf(advice), "dropped_time");
        QCOMPARE(advice.findings[0].frames, std::vector<std::int64_t>{150});
    }

    void realCapturesRaiseNoAlarm()
    {
        if (referencePath("captures/files").isEmpty())
            QSKIP("The reference files are not here");
        for (const QFileInfo& file : QDir(referencePath("captures/files")).entryInfoList(QDir::Files)) {
            const std::vector<Capture> streams = readCaptureFile(file.filePath().toStdString());
            const Capture& capture = streams[chooseStream(streams)];
            if (capture.info.sampled)
                VERIFY_CONTAINS(errorOf([&] { adviceOn(capture); }), "sampled");
            else
                QVERIFY2(adviceOn(capture).findings.empty(), qPrintable(file.fileName()));
        }
    }

    void theSweepFindsTheMatchingStep()
    {
        const Capture capture = captureOf(noisyDeltas(72, 600, 0.2));
        const auto points = sweep(capture, capture.all(), {.overrides = {.steady = true}, .fixedLoad = 1ms});
        const SweepPoint* best = recommended(points);
        QVERIFY(best != nullptr);
        QCOMPARE(best->fixedTime, periodOf(72));
        QCOMPARE(best->cap, 0.0);
        VERIFY_NEAR(*best->simulationPercent, 7.2, 0.05);
        QVERIFY(recommended(sweep(capture, capture.all(), {.fixedLoad = 50ms})) == nullptr);
    }

    void theSweepDoesNotAdviseHalvingTheFrameRate()
    {
        const Capture capture = captureOf(noisyDeltas(57, 600, 4));
        const auto points = sweep(capture, capture.all(), {});
        QCOMPARE(points.back().cap, 30.0);
        QCOMPARE(recommended(points)->cap, 0.0);
        QVERIFY(recommended(points)->fixedTime >= periodOf(60)); // nor steps of unknown cost at 240 Hz
    }
};

STEPSCOPE_SUITE(AdviceTest)
#include "tst_advice.moc"
