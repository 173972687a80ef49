#include "analysis/history/course.h"
#include "analysis/statistics/statistics.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <random>

namespace stepscope::test {
namespace {

using Builds = std::vector<std::vector<double>>;

/// Frame rates with 2 % of noise between runs.
class Histories {
public:
    /// `levelOf` takes a build's index.
    [[nodiscard]] Builds make(std::size_t count, const std::function<double(std::size_t)>& levelOf,
                              std::size_t runs = 3)
    {
        Builds builds(count, std::vector<double>(runs));
        for (std::size_t build = 0; build < count; ++build)
            std::ranges::generate(builds[build], [this, level = levelOf(build)] { return level * noise(); });
        return builds;
    }
    [[nodiscard]] double noise() { return m_noise(m_random); }
    [[nodiscard]] std::mt19937_64& random() { return m_random; }

private:
    std::mt19937_64 m_random{1};
    std::normal_distribution<double> m_noise{1, 0.02};
};

Course courseOf(const Builds& builds)
{
    static const Metric average = metricNamed({"avg_fps"});
    return findCourse(average, builds);
}

std::vector<std::size_t> stepsIn(const Course& course)
{
    std::vector<std::size_t> builds;
    for (const Shift& shift : course.shifts) {
        if (shift.kind == Shift::Kind::Step)
            builds.push_back(shift.build);
    }
    return builds;
}

double percentOf(int trials, const std::function<bool()>& trial)
{
    int count = 0;
    for (int i = 0; i < trials; ++i)
        count += trial() ? 1 : 0;
    return 100.0 * count / trials;
}

} // namespace

class CourseOfBuilds : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLossIsPutDownToItsBuildAndAFlatHistoryHasNoStep()
    {
        Histories histories;
        for (const std::size_t count : {2U, 3U, 4U, 5U, 6U, 8U, 12U, 20U, 50U, 200U}) {
            const int trials = count > 20 ? 300 : 3000;
            const double falseSteps = percentOf(trials, [&] {
                return !stepsIn(courseOf(histories.make(count, [](std::size_t) { return 100; }))).empty();
            });
            int covered = 0;
            const double found = percentOf(trials, [&] {
                const std::size_t at = 1 + histories.random()() % (count - 1);
                const Course course = courseOf(
                    histories.make(count, [at](std::size_t build) { return build < at ? 100 : 92; }));
                covered += static_cast<int>(std::ranges::count_if(course.shifts, [at](const Shift& shift) {
                    return shift.build == at && shift.change.lowPercent() < -8
                        && shift.change.highPercent() > -8;
                }));
                return stepsIn(course) == std::vector{at};
            });
            qInfo("%zu builds: %.1f %% found, %.1f %% false", count, found, falseSteps);
            QVERIFY(found >= 90 && falseSteps <= 5);
            QVERIFY(100.0 * covered / trials >= 0.9 * found);
        }
    }

    void theStepThatWouldHaveShownDoes()
    {
        Histories histories;
        const double shown = percentOf(1000, [&] {
            Builds builds = histories.make(20, [](std::size_t) { return 100; });
            const double level = 100 - courseOf(builds).leastSeenPercent;
            builds.back() = histories.make(1, [level](std::size_t) { return level; }).front();
            return !stepsIn(courseOf(builds)).empty();
        });
        QVERIFY(shown >= 85 && shown < 100);
    }

    void otherKindsOfNoiseMakeFewSteps()
    {
        Histories histories;
        const auto stepsOf = [&](const std::function<Builds()>& make, const char* key = "avg_fps") {
            const Metric metric = metricNamed({key});
            const double percent =
                percentOf(1000, [&] { return !stepsIn(findCourse(metric, make())).empty(); });
            qInfo("%.1f %%", percent);
            return percent;
        };
        const auto each = [](const std::function<double()>& draw) {
            Builds builds(30, std::vector<double>(3));
            for (std::vector<double>& runs : builds)
                std::ranges::generate(runs, draw);
            return builds;
        };
        // All the runs of a build share the machine's state that day.
        QVERIFY(
            stepsOf([&] { return histories.make(30, [&](std::size_t) { return 100 * histories.noise(); }); })
            <= 5);
        QVERIFY(stepsOf([&] { return histories.make(30, [](std::size_t) { return 100; }, 1); }) <= 5);
        QVERIFY(stepsOf([&] {
                    return each(
                        [&] { return (histories.random()() % 30 == 0 ? 80 : 100) * histories.noise(); });
                })
                <= 5);
        QVERIFY(
            stepsOf([&] { return each([&] { return std::poisson_distribution(0.7)(histories.random()); }); },
                    "hitches")
            <= 5);
        QVERIFY(stepsOf([&] { return each([&] { return std::round(16.2 * histories.noise()); }); }, "p99_ms")
                <= 5);
    }

    void aCreepIsNoStep()
    {
        Histories histories;
        for (const std::size_t count : {20U, 60U}) {
            // All along, and then only in the middle third.
            for (const double parts : {1.0, 3.0}) {
                const double told = percentOf(300, [&] {
                    const Course course = courseOf(histories.make(count, [&](std::size_t build) {
                        const double along = static_cast<double>(build) / static_cast<double>(count - 1);
                        return 100 - 10 * std::clamp(parts * along - (parts - 1) / 2, 0.0, 1.0);
                    }));
                    return course.shifts.size() == 1 && course.shifts[0].kind == Shift::Kind::Creep
                        && std::abs(course.shifts[0].change.percent() + 10) < 3;
                });
                qInfo("%zu builds: %.1f %%", count, told);
                QVERIFY(told >= 90);
            }
        }
    }

    void stepsAreFoundBesideEachOtherAndInACreep()
    {
        Histories histories;
        const Course reverted =
            courseOf(histories.make(20, [](std::size_t build) { return build == 7 ? 85 : 100; }));
        QCOMPARE(stepsIn(reverted), (std::vector<std::size_t>{7, 8}));
        QCOMPARE(reverted.shifts[0].change.verdict(), Verdict::Worse);
        QCOMPARE(reverted.shifts[1].change.verdict(), Verdict::Better);

        const Course both = courseOf(histories.make(60, [](std::size_t build) {
            return (100 - static_cast<double>(build) / 4) * (build < 30 ? 1 : 0.9);
        }));
        QCOMPARE(stepsIn(both), std::vector<std::size_t>{30});
        QCOMPARE(both.shifts.size(), 3U);
        VERIFY_NEAR(both.shifts[1].change.percent(), -10, 2);
    }

    void aSmallStepSaysWhereElseItMayBe()
    {
        Histories histories;
        int found = 0;
        const double within = percentOf(500, [&] {
            const Course course =
                courseOf(histories.make(60, [](std::size_t build) { return build < 30 ? 100 : 98; }));
            if (course.shifts.size() != 1 || stepsIn(course).empty())
                return false;
            ++found;
            return course.shifts[0].span.begin <= 30 && course.shifts[0].span.end > 30;
        });
        QVERIFY(found > 100 && within * 5 >= 0.93 * found);
    }

    void oneOddRunIsNoStepUnlessItIsTheNewest()
    {
        Histories histories;
        Builds builds = histories.make(20, [](std::size_t) { return 100; }, 1);
        builds[0][0] = builds[9][0] = builds[19][0] = 70;
        const Course course = courseOf(builds);
        QCOMPARE(course.oddBuilds, (std::vector<std::size_t>{0, 9}));
        QCOMPARE(stepsIn(course), std::vector<std::size_t>{19});
    }

    void figuresWithNoNoiseOrNoSize()
    {
        QVERIFY(courseOf({{100}, {50}}).levels.empty());
        QVERIFY(courseOf(Builds(10, {60, 60, 60})).shifts.empty());
        const Metric hitches = metricNamed({"hitches"});
        Builds counts(10, {0, 0, 0});
        QCOMPARE(findCourse(hitches, counts).levels, std::vector<double>(10));
        counts[8] = counts[9] = {7, 9, 8};
        const Course course = findCourse(hitches, counts);
        QCOMPARE(stepsIn(course), std::vector<std::size_t>{8});
        QCOMPARE(course.shifts[0].change.amountText(), "+8");
    }
};

STEPSCOPE_SUITE(CourseOfBuilds)

} // namespace stepscope::test

#include "tst_course.moc"
