#include "analysis/advice/advice.h"
#include "analysis/wording/advice_text.h"
#include "analysis/wording/blame_text.h"
#include "analysis/wording/finding_text.h"
#include "formats/series_names.h"
#include "support/helpers.h"
#include "support/suite.h"

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;
using Values = std::map<std::string, double>;

constexpr std::int64_t slowFrame = 40;

/// Frames of 10 ms with these values, but for one of 50 ms. `slow` goes in the row `rowsBefore` it.
Capture withOneHitch(const Values& usual, const Values& slow, std::int64_t rowsBefore = 0)
{
    Capture capture;
    for (Frame frame; ++frame.number <= 80;) {
        frame.time += frame.delta = frame.number == slowFrame ? 50ms : 10ms;
        for (const auto& [key, value] : usual) {
            const bool isSlow = frame.number == slowFrame - rowsBefore && slow.contains(key);
            frame.values.set(
                capture.series.add(capture.series.find(key) ? Series{.key = key} : foreignSeries(key)),
                isSlow ? slow.at(key) : value);
        }
        capture.append(frame);
    }
    return capture;
}

Hitch onlyHitchOf(const Capture& capture)
{
    const WorstHitches hitches = worstHitches(capture, capture.all(), 2);
    return hitches.total == 1 ? hitches.listed.front() : Hitch();
}

struct Call {
    std::string name;
    std::size_t depth;
    Duration offset;
    Duration length;
    ZoneCategory category = ZoneCategory::Work;
};

void addZones(Capture& capture, ZoneTrackId thread, std::size_t index, const std::vector<Call>& calls)
{
    for (const Call& call : calls)
        capture.zones.append(thread, call.depth,
                             {capture.zones.describeName({call.name, call.category}),
                              capture.span(index).from + call.offset, call.length});
}

Capture withZones(Capture capture, const std::vector<Call>& usual, const std::vector<Call>& slow)
{
    capture.zones.mainThread = capture.zones.addTrack("main");
    for (std::size_t i = 0; i < capture.size(); ++i)
        addZones(capture, *capture.zones.mainThread, i, capture.delta(i) > 10ms ? slow : usual);
    return capture;
}

QString namesOf(const Hitch& hitch)
{
    return QString::fromStdString(describeCause(hitch.blame));
}

const Values hooked{{"running_ms", 4},   {"core_wait_ms", 0},    {"blocked_ms", 0}, {"present_ms", 6},
                    {"disk_read_kb", 0}, {"disk_written_kb", 0}, {"draw_ms", 1}};

} // namespace

class HitchCauses : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void comeFromTheSeries()
    {
        const auto causeOf = [](const Values& usual, const Values& slow, std::int64_t rowsBefore = 0) {
            return wordFor(onlyHitchOf(withOneHitch(usual, slow, rowsBefore)).blame.cause);
        };
        const Values times{{"cpu_busy_ms", 9.8}, {"gpu_busy_ms", 6}};
        QCOMPARE(causeOf(times, {{"cpu_busy_ms", 49.8}}), "cpu");
        QCOMPARE(causeOf(times, {{"cpu_busy_ms", 49.8}, {"gpu_busy_ms", 49}}), "gpu");
        QCOMPARE(causeOf(times, {{"gpu_busy_ms", 49}}, 2), "gpu");
        QCOMPARE(causeOf(times, {}), "display");
        QCOMPARE(causeOf({{"cpu_busy_ms", 9.8}}, {{"cpu_busy_ms", 49.8}}), "unknown");

        const Values older{{"MsUntilRenderComplete", 8}, {"MsInPresentAPI", 0.2}};
        QCOMPARE(causeOf(older, {}), "cpu");
        QCOMPARE(causeOf(older, {{"MsUntilRenderComplete", 50}, {"MsInPresentAPI", 40}}, 1), "gpu");
        QCOMPARE(causeOf(older, {{"MsInPresentAPI", 40}}, 1), "display");

        QCOMPARE(causeOf(hooked, {{"running_ms", 44}}), "cpu");
        QCOMPARE(causeOf(hooked, {{"core_wait_ms", 40}}), "preempted");
        QCOMPARE(causeOf(hooked, {{"blocked_ms", 40}}), "blocked");
        QCOMPARE(causeOf(hooked, {{"blocked_ms", 40}, {"disk_read_kb", 64}}), "disk");
        QCOMPARE(causeOf(hooked, {{"present_ms", 46}}), "unknown");
        // One page cannot account for the wait, and a busy machine wakes a thread late from each sleep.
        QCOMPARE(causeOf(hooked, {{"blocked_ms", 40}, {"disk_read_kb", 4}}), "blocked");
        QCOMPARE(causeOf(hooked, {{"blocked_ms", 10}, {"core_wait_ms", 30}}), "blocked");
        QCOMPARE(causeOf(hooked, {{"blocked_ms", 3}, {"core_wait_ms", 37}, {"disk_written_kb", 640}}),
                 "disk");
    }

    void withoutOneTheOddestSeriesAndTheRecordingToMakeAreNamed()
    {
        const Hitch odd = onlyHitchOf(
            withOneHitch({{"enemies", 20}, {"bullets", 7}, {"fps", 100}}, {{"enemies", 900}, {"fps", 20}}));
        QCOMPARE(odd.blame.cause, Cause::Unknown);
        VERIFY_CONTAINS(QString::fromStdString(evidenceOf(odd)),
                        "usual. enemies was 900, where 20 is usual.");
        const Capture bare = withOneHitch({}, {});
        VERIFY_CONTAINS(QString::fromStdString(cardsOf(advise(bare, bare.all())).at(0).text.remedy),
                        "PresentMon 2");
    }

    void theDeepestZoneThatGrewIsNamedAndNotTheDearest()
    {
        const Hitch hitch = onlyHitchOf(withZones(withOneHitch({}, {}),
                                                  {{"Update", 0, 0ms, 9ms},
                                                   {"Physics", 1, 0ms, 8ms},
                                                   {"AI", 1, 8ms, 1ms},
                                                   {"Path finding", 2, 8ms, 400us}},
                                                  {{"Update", 0, 0ms, 49ms},
                                                   {"Physics", 1, 0ms, 8ms},
                                                   {"AI", 1, 8ms, 41ms},
                                                   {"Path finding", 2, 8ms, 40400us}}));
        QCOMPARE(hitch.blame.cause, Cause::Cpu);
        QCOMPARE(evidenceOf(hitch),
                 "Frame 40 took 50 ms, where 10 ms is usual. Path finding took 40.4 ms, where it usually "
                 "takes 0.4 ms.");
    }

    void zonesThatShareTheExcessAreListed()
    {
        QCOMPARE(namesOf(onlyHitchOf(
                     withZones(withOneHitch({}, {}), {{"Update", 0, 0ms, 9ms}},
                               {{"Update", 0, 0ms, 49ms}, {"Save", 1, 0ms, 15ms}, {"Load", 1, 15ms, 25ms}}))),
                 "Load, Save");
    }

    void manySmallZonesNameTheirCaller()
    {
        std::vector<Call> slow{{"Update", 0, 0ms, 49ms}, {"Spawn", 1, 0ms, 40ms}};
        for (int i = 0; i < 20; ++i)
            slow.push_back({"Kind " + std::to_string(i), 2, i * 2ms, 2ms});
        QCOMPARE(namesOf(onlyHitchOf(withZones(withOneHitch({}, {}), {{"Update", 0, 0ms, 9ms}}, slow))),
                 "Spawn");
    }

    void aWorkerThatWaitsForEachFrameIsNotBlamed()
    {
        Capture capture =
            withZones(withOneHitch({}, {}), {{"Update", 0, 0ms, 2ms}}, {{"Update", 0, 0ms, 2ms}});
        const ZoneTrackId worker = capture.zones.addTrack("worker");
        for (std::size_t i = 0; i < capture.size(); ++i)
            addZones(capture, worker, i, {{"Wait for jobs", 0, 0ms, capture.delta(i) - 1ms}});
        const Hitch hitch = onlyHitchOf(capture);
        QCOMPARE(namesOf(hitch), "");
    }

    void onlyWhatTheFrameRanOrWaitedForIsBlamed()
    {
        const auto blameWith = [](const std::vector<Call>& own, const Call& job) {
            Capture capture = withZones(withOneHitch({}, {}), {{"AI", 0, 0ms, 2ms}}, own);
            for (const char* name : {"Worker 1", "Worker 2"})
                addZones(capture, capture.zones.addTrack(name), slowFrame - 1, {job});
            return onlyHitchOf(capture).blame;
        };
        const Call spawn{"Spawn level", 0, 2ms, 40ms};
        const Blame beside = blameWith({spawn}, {"Decode", 0, 2ms, 30ms});
        QCOMPARE(beside.parts.size(), 1U);
        QCOMPARE(beside.name(), "Spawn level");
        QCOMPARE(beside.parts[0].thread, "main");
        QCOMPARE(blameWith({spawn}, {"glLinkProgram", 0, 0ms, 49ms, ZoneCategory::Shader}).cause, Cause::Cpu);

        const Blame waited = blameWith({{"WaitForJobs", 0, 2ms, 40ms}}, {"Cloth", 0, 1ms, 40ms});
        QCOMPARE(waited.name(), "Cloth");
        QCOMPARE(waited.parts[0].time, Duration(39ms));
        QCOMPARE(waited.parts[0].waitedIn, "WaitForJobs");
        QCOMPARE(waited.parts[0].thread, "Worker 1");
        QVERIFY(!waited.isInferred);

        const Blame locked =
            blameWith({{"Query navmesh", 0, 2ms, 40ms}}, {"Rebuild navmesh", 0, 1900us, 40ms});
        QCOMPARE(locked.name(), "Rebuild navmesh");
        QVERIFY(locked.isInferred);
        QCOMPARE(blameWith({{"WaitForJobs", 0, 2ms, 40ms}}, {"Cloth", 0, 1ms, 10ms}).cause, Cause::Blocked);
    }

    void theFramesOuterZoneIsNoCause()
    {
        QCOMPARE(
            namesOf(onlyHitchOf(withZones(withOneHitch({}, {}), {{"Tick", 0, 0ms, 10ms}, {"AI", 1, 0ms, 2ms}},
                                          {{"Tick", 0, 0ms, 50ms}, {"AI", 1, 0ms, 2ms}}))),
            "");
    }

    void ofNestedColumnsTheInnermostIsNamedAndNeverTheFrameTime()
    {
        const Values usual{{"total_ms", 10}, {"ui_ms", 6}, {"text_ms", 5.5}, {"draw_ms", 3}};
        QCOMPARE(
            namesOf(onlyHitchOf(withOneHitch(usual, {{"total_ms", 50}, {"ui_ms", 46}, {"text_ms", 45.5}}))),
            "text_ms");
        QCOMPARE(namesOf(onlyHitchOf(withOneHitch(usual, {{"total_ms", 50}, {"ui_ms", 46}}))), "ui_ms");
        QCOMPARE(namesOf(onlyHitchOf(withOneHitch(usual, {{"total_ms", 50}}))), "");
    }

    void aSlowStretchAndTheUsualFrameNameTheirZones()
    {
        std::vector<Duration> deltas(2000, 10ms);
        std::fill_n(deltas.begin(), 150, 73ms);
        Capture capture =
            withZones(captureOf(deltas),
                      {{"Draw", 0, 0ms, 4ms}, {"ImGuiEnd", 0, 4ms, 1ms}, {"Wait for vsync", 0, 5ms, 5ms}},
                      {{"Draw", 0, 0ms, 4ms}, {"ImGuiEnd", 0, 4ms, 69ms}});
        const ZoneTrackId worker = capture.zones.addTrack("worker");
        for (std::size_t i = 0; i < capture.size(); ++i)
            addZones(capture, worker, i, {{"Streaming", 0, 0ms, capture.delta(i) * 3 / 10}});
        const Advice advice = advise(capture, capture.all());
        QCOMPARE(
            QString::fromStdString(cardsOf(advice).at(0).text.evidence),
            "For the first 10.9 s it runs at about 13.7 FPS. ImGuiEnd takes 69 ms a frame there, instead "
            "of 1 ms.");
        QCOMPARE(QString::fromStdString(usualFrameText(advice)),
                 "The usual frame takes 10 ms. Its largest timed parts are Draw (4 ms), ImGuiEnd (1 ms).");
    }

    void aShaderThatTheDriverFinishesInDrawCallsIsAShader()
    {
        const Capture capture = withZones(withOneHitch(hooked, {{"running_ms", 44}, {"draw_ms", 29}}), {},
                                          {{"glLinkProgram", 0, 0ms, 12ms, ZoneCategory::Shader},
                                           {"glDrawArrays", 0, 12ms, 28ms, ZoneCategory::Draw}});
        QCOMPARE(onlyHitchOf(capture).blame.cause, Cause::Shader);

        const auto causeWith = [](const Call& call) {
            return onlyHitchOf(withZones(withOneHitch(hooked, {{"running_ms", 44}, {"draw_ms", 31}}), {},
                                         {call, {"glDrawArrays", 0, 12ms, 30ms, ZoneCategory::Draw}}))
                .blame.cause;
        };
        QCOMPARE(causeWith({"glLinkProgram", 0, 0ms, 2ms, ZoneCategory::Shader}), Cause::Shader);
        QCOMPARE(causeWith({"glTexImage2D", 0, 0ms, 10ms, ZoneCategory::Upload}), Cause::Cpu);
    }

    void aFramesTreeStandsBesideTheSameCallsInUsualFrames()
    {
        const Capture capture = withZones(
            withOneHitch({{"enemies", 20}}, {}),
            {{"Physics", 0, 0ms, 6ms}, {"Sort", 1, 0ms, 5ms}, {"AI", 0, 6ms, 2ms}, {"Sort", 1, 6ms, 1ms}},
            {{"Physics", 0, 0ms, 6ms}, {"Sort", 1, 0ms, 5ms}, {"AI", 0, 6ms, 42ms}, {"Sort", 1, 6ms, 41ms}});
        const FrameComparison frame = compareFrame(capture, slowFrame - 1);
        QVERIFY(frame.hitch);
        QCOMPARE(frame.zones.size(), 4U);
        QCOMPARE(capture.zones.name(frame.zones[0].node.time.name), "AI");
        QVERIFY(frame.zones[2].node.parent == 0U && frame.zones[2].node.time.total == 41ms
                && frame.zones[2].usual == 1ms);
        QVERIFY(frame.zones[3].node.parent == 1U && frame.zones[3].usual == 5ms);
        QCOMPARE(frame.series.at(0).usual, 20.0);
        QVERIFY(!compareFrame(capture, 0).hitch);
    }

    /// The frames next to the hitch are unlike the rest, so any window but the hitch rule's gives another
    /// time.
    void aZonesUsualTimeIsTheSameInTheSentenceAndTheTable()
    {
        Capture capture = withOneHitch({}, {});
        const ZoneTrackId thread = capture.zones.addTrack("main");
        for (std::size_t i = 0; i < capture.size(); ++i) {
            const std::int64_t distance = std::abs(capture.number(i) - slowFrame);
            const Duration ordinary = distance <= 4 ? 6600us : 2500us;
            addZones(capture, thread, i, {{"AI", 0, 0ms, distance == 0 ? 45ms : ordinary}});
        }
        const FrameComparison frame = compareFrame(capture, slowFrame - 1);
        QCOMPARE(frame.zones.at(0).usual, Duration(2500us));
        VERIFY_CONTAINS(QString::fromStdString(explanationOf(capture, slowFrame - 1, frame)),
                        "AI took 45 ms, where it usually takes 2.5 ms.");
    }

    void aSelfTimeIsCalledSo()
    {
        const Capture capture = withZones(withOneHitch({}, {}), {{"AI", 0, 0ms, 6ms}, {"Sort", 1, 0ms, 4ms}},
                                          {{"AI", 0, 0ms, 46ms}, {"Sort", 1, 0ms, 4ms}});
        VERIFY_CONTAINS(QString::fromStdString(evidenceOf(onlyHitchOf(capture))),
                        "AI took 42 ms outside the parts within it, where 2 ms is usual.");
    }

    void aPickedFrameListsItsOwnStepsAndTheCostThatFilledItsDelta()
    {
        Capture capture;
        for (Frame frame; ++frame.number <= 60;) {
            frame.time += frame.delta = frame.number == 31 ? 60ms : 20ms;
            frame.set(series::fixedSteps, frame.number == 31 ? 3 : 1);
            frame.set(series::lateCost, frame.number == 30 ? 59ms : 1ms);
            capture.append(frame);
        }
        const FrameComparison frame = compareFrame(capture, 30);
        QCOMPARE(frame.series.size(), 2U);
        QCOMPARE(frame.series[0].value, 59.0);
        QCOMPARE(frame.series[1].value, 3.0);
    }

    void aPhaseThatIsAlsoAZoneIsListedOnce()
    {
        const Capture capture = withZones(withOneHitch({{"late_cost_ms", 2}, {"update_cost_ms", 3}}, {}), {},
                                          {{"LateUpdate", 0, 0ms, 42ms}});
        const FrameComparison frame = compareFrame(capture, slowFrame - 1);
        QCOMPARE(frame.zones.size(), 1U);
        QCOMPARE(frame.series.size(), 1U);
        QCOMPARE(frame.series[0].id, series::updateCost.id);
    }

    void aHitchInThePresentCallIsNotBlamedOnTheGamesCode()
    {
        Capture capture;
        for (Frame frame; ++frame.number <= 600;) {
            frame.time += frame.delta = frame.number == 300 ? 110ms : 10ms;
            frame.set(series::running, 4ms);
            frame.set(series::present, frame.delta - 4ms);
            capture.append(frame);
        }
        const Advice advice = advise(capture, capture.all());
        QCOMPARE(advice.hitches.at(0).blame.cause, Cause::Unknown);
        QCOMPARE(cardsOf(advice).at(0).text.remedy, "");
    }

    void aSpinBehindTheGpuIsNotBlamedOnTheGamesCode()
    {
        // The GPU takes 50 ms for frame 300, and the thread runs for as long in these frames.
        const auto lastCause = [](std::int64_t first, std::int64_t last) {
            Capture capture;
            for (Frame frame; ++frame.number <= 600;) {
                frame.time += frame.delta = frame.number >= first && frame.number <= last ? 50ms : 4ms;
                frame.set(series::running, frame.delta);
                frame.set(series::gpuBusy, frame.number == 300 ? 50ms : 2ms);
                capture.append(frame);
            }
            return std::ranges::max(advise(capture, capture.all()).hitches, {}, &Hitch::index).blame.cause;
        };
        QCOMPARE(lastCause(301, 301), Cause::Gpu);
        QCOMPARE(lastCause(302, 302), Cause::Gpu);
        QCOMPARE(lastCause(300, 301), Cause::Cpu);
        QCOMPARE(lastCause(303, 303), Cause::Cpu);
    }

    void findingsGroupByZone()
    {
        std::vector<Duration> deltas(10'000, 10ms);
        for (const std::size_t index : {2990U, 5986U, 8982U})
            deltas[index] = 50ms;
        const Capture capture = withZones(captureOf(deltas), {}, {{"Autosave", 0, 0ms, 40ms}});
        const Advice advice = advise(capture, capture.all());
        QCOMPARE(advice.findings.size(), 1U);
        QCOMPARE(textOf(advice.findings[0], advice).title, "Autosave, every 30 s");
        QCOMPARE(advice.findings[0].cost, Duration(120ms));
    }

    void anIdleFrameIsNoHitchAndNoSlowStretch()
    {
        Capture capture;
        for (Frame frame; ++frame.number <= 600;) {
            frame.tags = {};
            if (frame.number % 100 == 0)
                frame.tags.add(FrameTag::Idle);
            frame.time += frame.delta = frame.number % 100 == 0 ? 3s : 10ms;
            capture.append(frame);
        }
        const Advice advice = advise(capture, capture.all());
        QVERIFY(advice.hitches.empty() && !advice.hasFault());
        VERIFY_CONTAINS(QString::fromStdString(summaryOf(advice)), "100 FPS");
    }
};

STEPSCOPE_SUITE(HitchCauses)

} // namespace stepscope::test

#include "tst_hitch_causes.moc"
