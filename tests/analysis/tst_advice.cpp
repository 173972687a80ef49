#include "analysis/advice/advice.h"
#include "analysis/wording/advice_text.h"
#include "analysis/wording/finding_text.h"
#include "replaying.h"
#include "support/suite.h"

using namespace stepscope;
using namespace stepscope::test;
using namespace std::chrono_literals;

namespace {

Advice adviceOn(const Capture& capture, const GameProfile& game = {})
{
    return advise(capture, capture.all(), {.game = game});
}

/// The findings on the cap and the steps, in the order of their kinds.
std::vector<Finding> loopFindings(const Advice& advice)
{
    std::vector<Finding> findings = advice.findings;
    std::erase_if(findings, [](const Finding& finding) { return finding.kind > FindingKind::DroppedTime; });
    std::ranges::sort(findings, {}, &Finding::kind);
    return findings;
}

QString kindsOf(const Advice& advice)
{
    QStringList kinds;
    for (const Finding& finding : loopFindings(advice))
        kinds.append(QString::fromStdString(std::string(wordFor(finding.kind))));
    return kinds.join(' ');
}

QString evidenceOf(const Advice& advice)
{
    return QString::fromStdString(textOf(loopFindings(advice).at(0), advice).evidence);
}

QString remedyOf(const Advice& advice)
{
    return QString::fromStdString(textOf(loopFindings(advice).at(0), advice).remedy);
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
        const GameProfile interpolated{.interpolates = true};
        const Advice naive =
            adviceOn(recordingOf(evenDeltas(48, 300), {.limiter = LimiterKind::Naive}), interpolated);
        QCOMPARE(kindsOf(naive), "missed_cap");
        VERIFY_CONTAINS(evidenceOf(naive), "The cap is 60 FPS, but frames came at 48 FPS");
        VERIFY_CONTAINS(remedyOf(naive), "naive");

        const GameProfile cappedAt60{.settings = {.targetFps = 60}};
        QCOMPARE(kindsOf(adviceOn(captureOf(evenDeltas(62.5, 300)), cappedAt60)), "missed_cap");
        std::vector<Duration> deltas = noisyDeltas(59.94, 300, 0.5);
        deltas[100] = 250ms;
        QCOMPARE(kindsOf(adviceOn(captureOf(deltas), cappedAt60)), "");
        QCOMPARE(kindsOf(adviceOn(captureOf(noisyDeltas(60, 3000, 6.5)), cappedAt60)), "");
    }

    void aHookedGameThatMissesItsCapIsToldWhereItsTimeGoes()
    {
        for (const auto& [largest, label, remedy] :
             {std::tuple(series::running, "Running", ""),
              std::tuple(series::coreWait, "Waiting for a core", "processor busy"),
              std::tuple(series::blocked, "Blocked", "cap of its own"),
              std::tuple(series::present, "Presenting", "vsync")}) {
            Capture capture;
            for (Frame frame; ++frame.number <= 300;) {
                frame.time += frame.delta = 25ms;
                for (const auto part : {series::running, series::coreWait, series::blocked, series::present})
                    frame.set(part, part.id == largest.id ? 22ms : 1ms);
                capture.append(frame);
            }
            const Advice advice = adviceOn(capture, {.settings = {.targetFps = 60}});
            QCOMPARE(kindsOf(advice), "missed_cap");
            VERIFY_CONTAINS(evidenceOf(advice), QStringLiteral("\"%1\", at 22 ms").arg(QLatin1String(label)));
            VERIFY_CONTAINS(remedyOf(advice), QLatin1String(remedy));
            QCOMPARE(remedyOf(advice).isEmpty(), QLatin1String(remedy).isEmpty());
        }
    }

    void aSlowBeatHasItsPeriod()
    {
        const Capture recorded = recordingOf(noisyDeltas(59.94, 7200, 0.2), matched(60));
        const Advice advice = adviceOn(recorded);
        QCOMPARE(kindsOf(advice), "beat");
        VERIFY_NEAR(loopFindings(advice).at(0)[Figure::PeriodS], 1 / 0.06, 0.1);
        QCOMPARE(loopFindings(advice).at(0).frameCount, 7);
        QCOMPARE(kindsOf(adviceOn(recorded, {.interpolates = true})), "");
    }

    void aBeatFromNoiseHasNone()
    {
        const Advice advice = adviceOn(recordingOf(noisyDeltas(60, 600, 0.5), {.fixedTime = periodOf(60)}));
        QCOMPARE(kindsOf(advice), "beat");
        VERIFY_CONTAINS(evidenceOf(advice), "Timing noise");
        QVERIFY(!loopFindings(advice).at(0).has(Figure::PeriodS));
    }

    void norHasOneFromAWanderingRate()
    {
        std::vector<Duration> deltas = evenDeltas(45, 300);
        std::ranges::copy(evenDeltas(58, 300), std::back_inserter(deltas));
        const Advice advice = adviceOn(captureOf(deltas), {.settings = {.fixedTime = 20ms}});
        QCOMPARE(kindsOf(advice), "beat");
        VERIFY_CONTAINS(evidenceOf(advice), "wanders");
        QVERIFY(!loopFindings(advice).at(0).has(Figure::PeriodS));
    }

    void aDiscardedRemainderIsNoBeat()
    {
        const Advice advice = adviceOn(captureOf(noisyDeltas(60, 600, 0.5)),
                                       {.engine = "truncating", .settings = {.fixedTime = periodOf(60)}});
        QCOMPARE(kindsOf(advice), "dropped_time");
        VERIFY_CONTAINS(remedyOf(advice), "keep the remainder");
    }

    void idleFrames()
    {
        const Capture recorded = recordingOf(evenDeltas(200, 400), {.targetFps = 200});
        const Advice advice = adviceOn(recorded);
        QCOMPARE(kindsOf(advice), "idle_frames");
        QCOMPARE(loopFindings(advice).at(0).frameCount, 300);
        QCOMPARE(kindsOf(adviceOn(recorded, {.interpolates = true})), "");
    }

    void spiralAndHeadroom()
    {
        const Advice spiral = adviceOn(withStepCost(15ms));
        QCOMPARE(kindsOf(spiral), "spiral dropped_time");
        VERIFY_CONTAINS(evidenceOf(spiral), "150 % of real time");
        VERIFY_CONTAINS(evidenceOf(adviceOn(withStepCost(9ms))), "90 % of real time");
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
        QCOMPARE(loopFindings(advice).at(0).frames, std::vector<std::int64_t>{100});
        VERIFY_CONTAINS(evidenceOf(advice), "667 ms");
    }

    void framesOfOneAndTwoTicksAreNoFasterThanTheirMean()
    {
        std::vector<Duration> deltas(600, 25ms);
        for (std::size_t i = 0; i < deltas.size(); i += 3)
            deltas[i] = 50ms;
        const Advice advice = adviceOn(captureOf(deltas), {.settings = {.fixedTime = 20ms}});
        VERIFY_CONTAINS(evidenceOf(advice), "At 30 FPS");
        VERIFY_CONTAINS(evidenceOf(advice), "uneven");
    }

    void anotherToolsFileNeedsALoopForStepFindings()
    {
        const Capture capture = captureOf(evenDeltas(60, 600));
        QCOMPARE(kindsOf(adviceOn(capture)), "");
        QCOMPARE(kindsOf(adviceOn(capture, {.engine = "unity"})), "beat idle_frames");
        QCOMPARE(kindsOf(adviceOn(capture, {.settings = {.fixedTime = 20ms}})), "beat idle_frames");
    }

    void twoFindingsWithOneCureAreOneCard()
    {
        const Advice advice = adviceOn(captureOf(evenDeltas(60, 600)), {.engine = "unity"});
        const std::vector<Card> cards = cardsOf(advice);
        QCOMPARE(advice.findings.size(), 2U);
        QCOMPARE(cards.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(cards[0].text.evidence), "no step ran");
    }

    void aGameWithNoFixedUpdateGetsNoAdviceOnSteps()
    {
        Capture capture = recordingOf(evenDeltas(60, 600), {.targetFps = 60});
        QVERIFY(adviceOn(capture).recommendation.interpolate);
        capture.info.system.push_back({"fixed_update", "none"});
        const Advice advice = advise(capture, capture.all(), {.withSweep = true});
        QVERIFY(advice.findings.empty() && advice.sweep.empty() && !advice.recommendation.changesAnything());

        Loop loop;
        QVERIFY(!loop.lacksFixedUpdate());
        loop.onUpdate([](const FrameTime&) {});
        QVERIFY(loop.lacksFixedUpdate());
        loop.onFixedUpdate([](const FrameTime&) {});
        QVERIFY(!loop.lacksFixedUpdate());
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
        const Advice advice = advise(capture, {20, 200}, {.game = {.engine = "stepscope"}});
        QCOMPARE(kindsOf(advice), "dropped_time");
        QCOMPARE(loopFindings(advice).at(0).frames, std::vector<std::int64_t>{150});
    }

    void interpolationIsTheFirstCure()
    {
        const Capture capture = captureOf(noisyDeltas(57, 600, 4));
        const Advice advice =
            advise(capture, capture.all(), {.game = {.engine = "unity"}, .withSweep = true});
        QVERIFY(advice.recommendation.interpolate && !advice.recommendation.fixedTime
                && !advice.recommendation.targetFps);
        QVERIFY(advice.recommendedPoint()->fixedTime == 20ms && advice.recommendedPoint()->cap == 0);
        VERIFY_CONTAINS(QString::fromStdString(summaryOf(advice)), "Turn on interpolation");
        QVERIFY(advice.recommendation.codeFor(engineNamed("unity"), {}).find("fixedDeltaTime")
                == std::string::npos);

        const Recommendation kept =
            adviceOn(capture, {.engine = "unity", .interpolates = true}).recommendation;
        QVERIFY(!kept.changesAnything());
        QCOMPARE(kept.codeFor(engineNamed("unity"), {}), "");
    }

    void aSpiralGetsAStepThatGamesShip()
    {
        const Capture capture = withStepCost(15ms);
        const Advice advice = advise(capture, capture.all(), {.withSweep = true});
        QCOMPARE(*advice.recommendation.fixedTime, periodOf(30));
        QCOMPARE(advice.recommendedPoint()->fixedTime, periodOf(30));
        const Advice hopeless = adviceOn(withStepCost(80ms));
        QVERIFY(!hopeless.recommendation.changesAnything());
        VERIFY_CONTAINS(QString::fromStdString(reasonOf(hopeless)), "must get cheaper");
    }

    void aLinkedGamesOwnStepsCountWhateverEngineIsNamed()
    {
        Capture linked;
        Frame frame{.settings = {.targetFps = 60, .fixedTime = periodOf(60), .driver = "link"}};
        frame.set(series::fixedSteps, 1);
        for (const Duration delta : noisyDeltas(60, 900, 0.5)) {
            ++frame.number;
            frame.time += frame.delta = delta;
            linked.append(frame);
        }
        for (const GameProfile& game :
             {GameProfile(), GameProfile{.engine = "godot"}, GameProfile{.engine = "unity"},
              GameProfile{.settings = {.fixedTime = periodOf(60)}}}) {
            const Advice advice = advise(linked, linked.all(), {.game = game, .withSweep = true});
            QCOMPARE(kindsOf(advice), "");
            QVERIFY(!advice.recommendation.changesAnything());
            QCOMPARE(advice.recommendedPoint()->fixedTime, periodOf(60));
        }
        linked.info.system.push_back({"engine", "Godot 3.5"});
        QCOMPARE(adviceOn(linked).game.engine.value(), "godot");
    }

    void aCapThatTheGpuCannotHoldIsLowered()
    {
        Capture capture;
        Frame frame;
        for (const Duration delta : noisyDeltas(70, 900, 0.5)) {
            ++frame.number;
            frame.time += frame.delta = delta;
            frame.set(series::gpuBusy, delta);
            capture.append(frame);
        }
        const Advice advice = adviceOn(capture, {.settings = {.targetFps = 120}});
        QCOMPARE(advice.findings.at(0).kind, FindingKind::GpuBound);
        QCOMPARE(advice.findings.at(0).severity, Severity::Fault);
        QCOMPARE(advice.recommendation.targetFps.value(), 60.0);
    }
};

STEPSCOPE_SUITE(AdviceTest)
#include "tst_advice.moc"
