#include "analysis/groups/group_tables.h"
#include "analysis/report/json.h"
#include "analysis/report/report.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QJsonDocument>

#include <random>

namespace stepscope::test {
namespace {

using namespace std::chrono_literals;

/// A run of which only some figures are known.
Run runWith(double fps, std::vector<SeriesFigures> series = {})
{
    static const Metric average = metricNamed({"avg_fps"});
    Run run{.name = fmt::format("run at {}", fps), .statistics = {.info = {}, .metrics = {average}}};
    run.statistics.metrics[0].value = fps;
    run.statistics.series = std::move(series);
    return run;
}

GroupPair groupsAt(const std::vector<double>& before, const std::vector<double>& after)
{
    GroupPair groups{{{.name = "A"}, {.name = "B"}}};
    for (const double fps : before)
        groups[0].runs.push_back(runWith(fps));
    for (const double fps : after)
        groups[1].runs.push_back(runWith(fps));
    return groups;
}

/// Each frame is 5 ms of rendering, and a zone for the physics inside one for the update.
Capture gameWith(Duration physics, const std::string& physicsName = "Physics")
{
    Capture capture;
    const ZoneTrackId thread = capture.zones.addTrack("Main");
    for (Frame frame; frame.number < 20;) {
        capture.zones.append(thread, 0, Zone(capture.zones.addName("Render"), frame.time, 5ms));
        capture.zones.append(thread, 0,
                             Zone(capture.zones.addName("Update"), frame.time + 5ms, physics + 1ms));
        capture.zones.append(thread, 1, Zone(capture.zones.addName(physicsName), frame.time + 5ms, physics));
        frame = {.number = frame.number + 1, .time = frame.time + 6ms + physics, .delta = 6ms + physics};
        capture.append(frame);
    }
    return capture;
}

GroupPair slowerPhysics(const std::string& newName = "Physics")
{
    GroupPair groups{{{.name = "A"}, {.name = "B"}}};
    for (const Duration noise : {0us, 30us, 70us}) {
        groups[0].runs.push_back(runsOf("old", gameWith(2ms + noise), {0, 20}).at(0));
        groups[1].runs.push_back(runsOf("new", gameWith(4ms + noise, newName), {0, 20}).at(0));
    }
    return groups;
}

QString cautionsOf(GroupPair groups)
{
    QStringList all;
    for (const std::string& caution : compareGroups(std::move(groups)).cautions)
        all << QString::fromStdString(caution);
    return all.join(u'\n');
}

} // namespace

class Groups : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// From SciPy 1.10's ttest_ind and t.interval, as percentages of the first group's mean. No rate falls by
    /// over 100 %.
    void intervalsAgreeWithSciPy()
    {
        struct Case {
            std::vector<double> before, after;
            double low, high, p;
        };
        for (const Case& each :
             std::vector<Case>{{{120.1, 118.4, 121.7, 119.2, 120.9},
                                {108.3, 110.1, 107.2, 109.8, 108.0},
                                -11.025824173,
                                -7.9313639,
                                6.33658828e-07},
                               {{16.4, 16.9}, {18.0, 21.5}, -100, 141.64629295, 0.322553181},
                               {{100, 102, 98, 101}, {93}, -13.293350411, -1.170489988, 0.0320701204}}) {
            const Change change = compareGroups(groupsAt(each.before, each.after)).main();
            VERIFY_NEAR(*change.lowPercent(), each.low, 1e-5);
            VERIFY_NEAR(*change.highPercent(), each.high, 1e-5);
            VERIFY_NEAR(change.uncertainty->p / each.p, 1, 1e-7);
        }
    }

    void aSmallGroupThatAgreesByChanceIsNotTrusted()
    {
        // Student's interval, from the pooled variance of 21.55 / 7 and t = 2.3646. Welch's is narrower.
        const Change change =
            compareGroups(groupsAt({60.2, 59.1, 61.0}, {59.8, 62.5, 57.1, 60.9, 58.8, 61.7})).main();
        VERIFY_NEAR(change.uncertainty->margin, 2.3646 * std::sqrt(21.5533 / 7 * (1.0 / 3 + 1.0 / 6)), 1e-3);
    }

    void aSensorThatSticksHasAnInterval()
    {
        const auto changeOf = [](const std::vector<double>& before, const std::vector<double>& after) {
            return Change::of(
                SeriesFigures{.series = {.key = "sensor"}, .min = 70, .p50 = 70, .max = 71}.metrics().at(1),
                before, after);
        };
        for (const Change& change : {changeOf({70, 70}, {71, 71}), changeOf({70.001, 70.002}, {70.998, 71}),
                                     changeOf({1905, 1905, 1905}, {1920, 1920, 1920})})
            QVERIFY(!change.isReal && change.interval().min < 0
                    && change.interval().max > change.difference());
        QVERIFY(changeOf({60, 60, 60}, {80, 80, 80}).isReal);
        QCOMPARE(changeOf({70, 70}, {70, 70}).verdictText(), "same");
    }

    void holmStepsDown()
    {
        const std::vector<double> adjusted = holmAdjusted(std::vector{0.01, 0.04, 0.03, 0.005});
        QCOMPARE(QList(adjusted.begin(), adjusted.end()), QList({0.01 * 3, 0.03 * 2, 0.03 * 2, 0.005 * 4}));
    }

    /// Five runs a side, with 2 % of noise between runs.
    void equalBuildsSeldomDifferAndALossIsCaught()
    {
        constexpr int trials = 4000;
        std::mt19937_64 random(1);
        std::normal_distribution noise(1.0, 0.02);
        const auto fiveAt = [&](double fps) {
            std::vector<double> runs(5);
            std::ranges::generate(runs, [&] { return fps * noise(random); });
            return runs;
        };
        int falseVerdicts = 0;
        int falseOddRuns = 0;
        int caught = 0;
        int covered = 0;
        const Metric average = metricNamed({"avg_fps"});
        for (int trial = 0; trial < trials; ++trial) {
            const std::vector<double> before = fiveAt(100);
            const std::vector<double> same = fiveAt(100);
            falseVerdicts += Change::of(average, before, same).verdict() != Verdict::Unclear ? 1 : 0;
            falseOddRuns += findOutlier(before, Spread::of(same)) ? 1 : 0;
            const Change loss = Change::of(average, before, fiveAt(90));
            caught += loss.verdict() == Verdict::Worse ? 1 : 0;
            covered += loss.lowPercent() < -10 && loss.highPercent() > -10 ? 1 : 0;
        }
        qInfo("Of %d: %d false verdicts, %d false odd runs, %d losses caught, %d intervals hold the truth",
              trials, falseVerdicts, falseOddRuns, caught, covered);
        QVERIFY(falseVerdicts <= trials * 6 / 100 && falseOddRuns <= trials * 2 / 100);
        QVERIFY(caught >= trials * 95 / 100 && covered >= trials * 94 / 100);
    }

    void chanceDoesNotFillTheList()
    {
        std::mt19937_64 random(2);
        std::normal_distribution noise(100.0, 2.0);
        int trialsWithAnAlarm = 0;
        int pastTheirOwnTest = 0;
        for (int trial = 0; trial < 20; ++trial) {
            GroupPair groups;
            for (std::size_t run = 0; run < 10; ++run) {
                std::vector<SeriesFigures> series;
                for (char key = 'a'; key <= 'z'; ++key)
                    series.push_back({.series = {.key = {key}}, .mean = noise(random), .p99 = noise(random)});
                groups.at(run % 2).runs.push_back(runWith(noise(random), series));
            }
            const GroupComparison comparison = compareGroups(groups);
            const auto others = std::span(comparison.changes).subspan(1);
            trialsWithAnAlarm += std::ranges::any_of(others, &Change::isReal) ? 1 : 0;
            for (const Change& change : others)
                pastTheirOwnTest += change.uncertainty->p < 0.05 ? 1 : 0;
        }
        QVERIFY(pastTheirOwnTest > 25);
        QVERIFY(trialsWithAnAlarm <= 3);
    }

    void theZoneThatGrewIsNamedAndNotItsCaller()
    {
        const GroupComparison comparison = compareGroups(slowerPhysics());
        VERIFY_CONTAINS(QString::fromStdString(comparison.headline),
                        "B is worse than A: Average frame rate went from 124.48");
        QCOMPARE(comparison.explanation, "The change lies in Physics (+2.000 ms a frame).");
        QCOMPARE(compareGroups(slowerPhysics(), "p99_ms").causes.size(), 1U);
        VERIFY_CONTAINS(QString::fromStdString(compareGroups(slowerPhysics("Cloth")).explanation),
                        "Cloth (+4.033 ms");
    }

    void withoutZonesACostIsNamed()
    {
        GroupPair groups;
        for (const double noise : {0.0, 0.05, -0.04}) {
            for (const std::size_t side : {0U, 1U}) {
                const double gpuMs = (side == 0 ? 10 : 12) + noise;
                const SeriesList known;
                groups.at(side).runs.push_back(
                    runWith(1000 / gpuMs,
                            {{.series = known[series::cpuBusy], .mean = 4 + noise},
                             {.series = known[series::gpuBusy], .mean = gpuMs},
                             {.series = known[series::displayed], .mean = gpuMs}}));
            }
        }
        QCOMPARE(compareGroups(groups).explanation, "The change lies in GPU time (+2.000 ms a frame).");
    }

    void anUnclearResultSaysWhatWouldSettleIt()
    {
        // A difference of one standard deviation takes 17 runs a side, as in any table of the t test's power.
        QCOMPARE(compareGroups(groupsAt({98, 100, 102}, {96, 98, 100})).runsNeeded, 17);
        VERIFY_CONTAINS(
            QString::fromStdString(compareGroups(groupsAt({98, 100, 102}, {102, 100, 98})).summary()),
            "About 64 runs a side would settle a change of 1 %");
        const GroupComparison single = compareGroups(groupsAt({100}, {50}));
        QCOMPARE(single.main().verdict(), Verdict::Unclear);
        VERIFY_CONTAINS(QString::fromStdString(single.headline), "noise cannot be judged");
    }

    void twoRunsThatAgreeOnACountProveLittle()
    {
        const Metric hitches = metricNamed({"hitches"});
        QCOMPARE(Change::of(hitches, std::vector{0.0, 0.0}, std::vector{1.0, 1.0}).verdict(),
                 Verdict::Unclear);
        const Change many = Change::of(hitches, std::vector{0.0, 0.0}, std::vector{9.0, 9.0});
        QCOMPARE(many.verdict(), Verdict::Worse);
        QCOMPARE(many.amountText(), "+9");
        QCOMPARE(Change::of(hitches, std::vector{3.0, 9.0}, std::vector{1.0, 2.0}).lowPercent(), -100.0);
        QCOMPARE(intervalOfMean(hitches, {1, 9}).value().min, 0.0);
    }

    void oddRunsAndUnlikeConditionsArePointedOut()
    {
        QCOMPARE(cautionsOf(groupsAt({98, 100, 102}, {99, 101, 97})), "");
        VERIFY_CONTAINS(cautionsOf(groupsAt({99, 100, 70, 101}, {99, 101, 100})),
                        "run at 70 is unlike the rest of A");
        VERIFY_CONTAINS(cautionsOf(groupsAt({99, 100}, {98, 98})), "counted twice");
        GroupPair groups;
        for (std::size_t run = 0; run < 4; ++run) {
            Capture capture = captureOf(evenDeltas(60.0 + static_cast<double>(run), 10));
            capture.info.system = {{"gpu", run < 2 ? "Old card" : "New card"},
                                   {"cpu", "Same"},
                                   {"comment", std::to_string(run)}};
            groups.at(run / 2).runs.push_back(runsOf("x", capture, capture.all()).at(0));
        }
        groups[0].name = "A";
        groups[1].name = "B";
        QCOMPARE(cautionsOf(groups),
                 "The groups differ in more than the build. GPU: Old card in A, and New card in B.");
    }

    void aFileOfSeveralRunsIsAGroup()
    {
        Capture capture = captureOf({10ms, 10ms, 20ms, 20ms, 20ms, 40ms});
        capture.info.runStarts = {1, 3, 6};
        const RunGroup group{.name = "A", .runs = runsOf("f", capture, capture.all())};
        QCOMPARE(group.valuesOf("max_ms"), (std::vector{10.0, 20.0, 40.0}));
        QCOMPARE(group.valuesOf("frames"), (std::vector{2.0, 3.0, 1.0}));
        QCOMPARE(runsOf("f", capture, {3, 5}).at(0).name, "f, run 2");
    }

    void gatesAllowForNoise()
    {
        using enum GateOutcome::Result;
        const auto result = [](const char* condition, const GroupPair& groups) {
            return judge(Gate(condition), groups).result;
        };
        const GroupPair clear = groupsAt({99, 100, 101}, {89, 90, 91});
        const GroupPair noisy = groupsAt({80, 100, 120}, {70, 90, 110});
        QCOMPARE(result("avg_fps<-5%", clear), Failed);
        QCOMPARE(result("avg_fps<-11%", clear), Unclear);
        QCOMPARE(result("avg_fps<-13%", clear), Passed);
        QCOMPARE(result("avg_fps<-5%", noisy), Unclear);
        QCOMPARE(result("avg_fps<+5%", noisy), Failed);
        QCOMPARE(result("avg_fps<95", noisy), Failed);
        QCOMPARE(result("avg_fps<85", noisy), Unclear);
        QCOMPARE(result("avg_fps<85", clear), Passed);
        QCOMPARE(judge(Gate("avg_fps<-9%"), clear).result, Failed);
        QVERIFY(judge(Gate("avg_fps<-9%"), clear, 1, IfUnclear::Skip).skips());
        QVERIFY(judge(Gate("avg_fps<-5%"), clear, 1, IfUnclear::Skip).fails());
        QVERIFY(judge(Gate("avg_fps<-5%"), noisy, 1, IfUnclear::Fail).fails());
        QCOMPARE(result("avg_fps<-5%", groupsAt({100}, {90})), Failed);
        QCOMPARE(result("zones.Cloth.mean_ms>+5%", slowerPhysics("Cloth")), Failed);
        VERIFY_CONTAINS(errorOf([&] { result("zones.Cloth.mean_ms>+5%", slowerPhysics()); }),
                        "no zone is named");
        VERIFY_CONTAINS(errorOf([&] { result("p99_ms>+5%", clear); }), "run at 99: p99_ms is null");
    }

    void everyOutputTellsTheSame()
    {
        const GroupComparison comparison = compareGroups(slowerPhysics("<b>a|b"));
        const auto json = QJsonDocument::fromJson(QByteArray::fromStdString(groupJson(comparison)));
        QCOMPARE(json["changes"]["avg_fps"]["verdict"].toString(), "worse");
        VERIFY_NEAR(json["changes"]["avg_fps"]["change_pct"].toDouble(), -19.93, 0.01);
        QCOMPARE(json["changes"]["zones.Render.self_ms"]["verdict"].toString(), "unclear");
        QVERIFY(json["changes"]["low_1pct.mangohud_0_8"]["low_pct"].isDouble());
        QCOMPARE(json["groups"][1]["runs"][2]["file"].toString(), "new");

        const QString text = QString::fromStdString(groupText(comparison, {}, ChangesShown::Notable));
        const QString markdown = QString::fromStdString(groupMarkdown(comparison, {}));
        const QString html = QString::fromStdString(groupHtml(comparison, {}));
        QVERIFY(text.startsWith("B is worse") && markdown.startsWith("**B is worse"));
        QVERIFY(!text.contains("Render") && !text.contains("PresentMon"));
        VERIFY_CONTAINS(markdown, "| Average frame rate | 124.48 FPS | 99.67 FPS | -19.9 % |");
        VERIFY_CONTAINS(html, "&lt;b&gt;a|b");
        QCOMPARE(html.count("<circle"), 6);
        for (const QString& output : {markdown, html})
            QVERIFY(!output.contains("<b>") && !output.contains("nan") && !output.contains("inf"));
        VERIFY_CONTAINS(QString::fromStdString(groupCsv(comparison)), "\navg_fps,124.48");
    }
};

STEPSCOPE_SUITE(Groups)

} // namespace stepscope::test

#include "tst_groups.moc"
