#include "analysis/groups/group_comparison.h"
#include "analysis/groups/group_gates.h"
#include "support/suite.h"

#include <random>

namespace stepscope::test {
namespace {

/// Makes runs of one build on one machine. Its sensors hover between two readings, as they like.
class Machine {
public:
    explicit Machine(std::mt19937_64& random)
        : m_random(random), m_hover(std::uniform_real_distribution()(random))
    {}

    [[nodiscard]] Run run(double fps = 100)
    {
        static const std::vector metrics{metricNamed({"avg_fps"}), metricNamed({"max_ms"}),
                                         metricNamed({"hitches"})};
        Run run{.name = "run", .statistics = {.info = {}, .metrics = metrics}};
        const double frameMs = 1000 / (fps * (1 + 0.02 * noise()));
        run.statistics.metrics[0].value = 1000 / frameMs;
        run.statistics.metrics[1].value = 20 * std::exp(0.4 * noise());
        run.statistics.metrics[2].value = std::poisson_distribution(1.5)(m_random);
        const auto add = [&](Series series, double value) {
            run.statistics.series.push_back({.series = std::move(series),
                                             .mean = value,
                                             .min = value,
                                             .p50 = value,
                                             .p99 = value,
                                             .max = value});
        };
        add({.key = "temperature"}, std::round(70 + m_hover + 0.5 * noise()));
        add({.key = "clock"}, 15 * std::round(127 + m_hover + 0.4 * noise()));
        add(SeriesList()[series::gpuBusy], frameMs - 0.1);
        return run;
    }

    /// Only the frame rate, which is quicker.
    [[nodiscard]] Run bareRun(double fps)
    {
        static const Metric average = metricNamed({"avg_fps"});
        Run run{.name = "run", .statistics = {.info = {}, .metrics = {average}}};
        run.statistics.metrics[0].value = fps * (1 + 0.02 * noise());
        return run;
    }

private:
    [[nodiscard]] double noise() { return m_noise(m_random); }

    std::mt19937_64& m_random;
    double m_hover;
    std::normal_distribution<double> m_noise;
};

struct Tally {
    int trials = 0;
    int main = 0;
    int others = 0;

    void add(const GroupComparison& comparison)
    {
        ++trials;
        main += comparison.main().isReal ? 1 : 0;
        others += std::ranges::any_of(std::span(comparison.changes).subspan(1), &Change::isReal) ? 1 : 0;
    }
    [[nodiscard]] double percent(int count) const { return 100.0 * count / trials; }
};

/// As `bench` does, with `makeRun(side)`.
template <typename MakeRun>
std::pair<GroupPair, GateOutcome> runUntilSettled(const Gate& gate, const MakeRun& makeRun)
{
    const std::vector<int> looks = plannedLooks(24);
    GroupPair groups;
    GateOutcome outcome;
    for (const int runs : looks) {
        for (std::size_t side = 0; side < groups.size(); ++side) {
            while (std::ssize(groups[side].runs) < runs)
                groups[side].runs.push_back(makeRun(side));
        }
        outcome = judge(gate, groups, static_cast<int>(looks.size()));
        if (!needMoreRuns({&outcome, 1}))
            break;
    }
    return {std::move(groups), outcome};
}

} // namespace

class FalseVerdicts : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// So many trials that a true rate of 5 % does not reach 6 by chance.
    void theMainFigureOfEqualBuilds()
    {
        constexpr int trials = 8000;
        std::mt19937_64 random(1);
        std::normal_distribution noise(0.0, 1.0);
        const Metric average = metricNamed({"avg_fps"});
        const Metric sensor =
            SeriesFigures{.series = {.key = "sensor"}, .min = 70, .p50 = 70, .max = 70}.metrics().at(1);
        int worst = 0;
        for (std::size_t a = 2; a <= 10; ++a) {
            for (std::size_t b = 2; b <= 10; ++b) {
                std::array<int, 2> verdicts{};
                for (int trial = 0; trial < trials; ++trial) {
                    std::vector<double> values(a + b);
                    const auto isCalledOut = [&](const Metric& metric, auto draw) {
                        std::ranges::generate(values, draw);
                        return Change::of(metric, std::span(values).first(a), std::span(values).last(b))
                                   .isReal
                            ? 1
                            : 0;
                    };
                    verdicts[0] += isCalledOut(average, [&] { return 100 + 2 * noise(random); });
                    verdicts[1] += isCalledOut(
                        sensor, [&] { return std::round(70 + trial % 10 / 10.0 + 0.5 * noise(random)); });
                }
                worst = std::max(worst, std::ranges::max(verdicts));
                QVERIFY2(worst <= trials * 6 / 100,
                         qPrintable(QStringLiteral("%1 against %2: %3").arg(a).arg(b).arg(worst)));
            }
        }
        qInfo("At worst %.1f %%", 100.0 * worst / trials);
    }

    void allTheOtherFiguresTogether()
    {
        std::mt19937_64 random(2);
        double worst = 0;
        for (int a = 2; a <= 10; ++a) {
            for (int b = 2; b <= 10; ++b) {
                Tally tally;
                while (tally.trials < 400) {
                    Machine machine(random);
                    GroupPair groups;
                    for (int run = 0; run < a + b; ++run)
                        groups.at(run < a ? 0 : 1).runs.push_back(machine.run());
                    tally.add(compareGroups(std::move(groups)));
                }
                worst = std::max(worst, tally.percent(tally.others));
                QVERIFY2(worst <= 6,
                         qPrintable(QStringLiteral("%1 against %2: %3").arg(a).arg(b).arg(worst)));
            }
        }
        qInfo("At worst %.1f %%", worst);
    }

    /// A limit of zero makes every early stop a verdict on noise, which is the worst case.
    void repeatedLooksStayHonest()
    {
        std::mt19937_64 random(3);
        const Gate gate("avg_fps<-0%");
        Tally tally;
        while (tally.trials < 1000) {
            Machine machine(random);
            GroupPair groups = runUntilSettled(gate, [&](std::size_t) { return machine.run(); }).first;
            tally.add(
                compareGroups(std::move(groups), defaultMainKey, static_cast<int>(plannedLooks(24).size())));
        }
        qInfo("%.1f %% for the main figure, %.1f %% for the others", tally.percent(tally.main),
              tally.percent(tally.others));
        QVERIFY(tally.percent(tally.main) <= 6 && tally.percent(tally.others) <= 6);
    }

    void aGateIsSettledSoonAndRightly_data()
    {
        QTest::addColumn<double>("fps");
        QTest::addColumn<bool>("fails");
        QTest::addColumn<double>("mostRuns");
        QTest::newRow("equal") << 100.0 << false << 8.0;
        QTest::newRow("3 % slower") << 97.0 << false << 20.0;
        QTest::newRow("8 % slower") << 92.0 << true << 14.0;
        QTest::newRow("14 % slower") << 86.0 << true << 5.0;
    }

    void aGateIsSettledSoonAndRightly()
    {
        QFETCH(double, fps);
        QFETCH(bool, fails);
        QFETCH(double, mostRuns);
        constexpr int trials = 500;
        std::mt19937_64 random(4);
        Machine machine(random);
        const Gate gate("avg_fps<-5%");
        int wrong = 0;
        double runs = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const auto [groups, outcome] = runUntilSettled(
                gate, [&](std::size_t side) { return machine.bareRun(side == 0 ? 100 : fps); });
            wrong += outcome.fails() == fails ? 0 : 1;
            runs += static_cast<double>(groups[0].runs.size()) / trials;
        }
        qInfo("%d wrong, after %.1f runs a side", wrong, runs);
        QVERIFY(wrong <= trials / 100 && runs <= mostRuns);
    }

    void looksAreFewAndEndAtTheLimit()
    {
        QCOMPARE(plannedLooks(24), (std::vector{4, 6, 10, 16, 24}));
        QCOMPARE(plannedLooks(7), (std::vector{4, 7}));
        QCOMPARE(plannedLooks(2), std::vector{2});
    }
};

STEPSCOPE_SUITE(FalseVerdicts)

} // namespace stepscope::test

#include "tst_false_verdicts.moc"
