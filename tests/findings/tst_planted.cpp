#include "planted.h"
#include "support/helpers.h"
#include "support/suite.h"

namespace stepscope::test {
namespace {

using enum FindingKind;
using Kinds = std::vector<FindingKind>;

constexpr std::array loneKinds{Onset,          RepaidFrames, Freeze,  MemoryFull,    LowRate,
                               AnimationError, CapChange,    Loading, RecordingStart};
constexpr std::array plantedKinds{WarmUp,      PeriodicHitch,  Bursts,         StrayHitches, VsyncHalving,
                                  CoarseTimer, UnevenCadence,  Drift,          SlowStretch,  GpuBound,
                                  CpuBound,    DisplayStutter, FrameGeneration};

/// Some faults cannot be in one capture: a timer or a display that sets the frame times leaves no room for
/// another that does, or for a load that sets them.
bool canPair(FindingKind a, FindingKind b)
{
    const auto isOneOf = [](FindingKind kind, const Kinds& kinds) {
        return std::ranges::count(kinds, kind) > 0;
    };
    const Kinds paced{VsyncHalving, CoarseTimer, UnevenCadence, DisplayStutter, FrameGeneration};
    const Kinds stalls{WarmUp, PeriodicHitch, StrayHitches};
    if (a == b)
        return a == PeriodicHitch;
    if (isOneOf(a, paced) || isOneOf(b, paced))
        return isOneOf(a, stalls) || isOneOf(b, stalls);
    return !(isOneOf(a, {GpuBound, CpuBound}) && isOneOf(b, {GpuBound, CpuBound}));
}

std::string kindsIn(const Advice& advice)
{
    std::string text;
    for (const Finding& finding : advice.findings)
        text += fmt::format(" {}{}", wordFor(finding.kind),
                            finding.has(Figure::PeriodS) ? fmt::format("({:.2f})", finding[Figure::PeriodS])
                                                         : "");
    return text;
}

struct Tally {
    int planted = 0;
    int found = 0;
    /// Captures with a fault that was not planted. Hitches that belong to nothing else are rightly stray.
    int captures = 0;
    int withOtherFault = 0;

    void add(unsigned seed, const Kinds& kinds, Strength strength = Strength::Any)
    {
        const PlantedCapture made(seed, kinds, strength);
        const Advice advice = advise(made.capture(), made.capture().all());
        const auto isOther = [&](const Finding& finding) {
            return finding.severity == Severity::Fault && (kinds.empty() || finding.kind != StrayHitches)
                && (finding.kind != LowRate || toMs(advice.usualFrame.time) <= 1000 / lowestSmoothFps)
                && std::ranges::count(kinds, finding.kind) == 0;
        };
        const auto hits =
            std::ranges::count_if(kinds, [&](FindingKind kind) { return made.isFound(kind, advice); });
        const bool hasOther = std::ranges::any_of(advice.findings, isOther);
        planted += static_cast<int>(kinds.size());
        found += static_cast<int>(hits);
        ++captures;
        withOtherFault += hasOther ? 1 : 0;
        std::string names;
        for (const FindingKind kind : kinds)
            names.append(wordFor(kind)).append(" ");
        if (hits < std::ssize(kinds) || hasOther)
            qInfo("seed %u, %s%s, gave%s", seed, names.c_str(), made.description().c_str(),
                  kindsIn(advice).c_str());
        QVERIFY(std::ranges::all_of(advice.hitches,
                                    [](const OwnedHitch& hitch) { return hitch.owner.has_value(); }));
    }

    void report() const
    {
        qInfo("found %d of %d; %d of %d captures had another fault", found, planted, withOtherFault,
              captures);
    }
};

/// STEPSCOPE_TRIALS multiplies the number of captures.
int scaled(int trials)
{
    return trials * std::max(qEnvironmentVariableIntValue("STEPSCOPE_TRIALS"), 1);
}

} // namespace

class PlantedFaults : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindAloneIsFound_data()
    {
        QTest::addColumn<bool>("isSlight");
        QTest::newRow("of any size") << false;
        QTest::newRow("near its threshold") << true;
    }

    void eachKindAloneIsFound()
    {
        QFETCH(const bool, isSlight);
        Kinds kinds(plantedKinds.begin(), plantedKinds.end());
        kinds.insert(kinds.end(), loneKinds.begin(), loneKinds.end());
        Tally all;
        std::string oftenMissed;
        unsigned seed = 1;
        for (const FindingKind kind : kinds) {
            const Tally before = all;
            for (int trial = 0; trial < scaled(30); ++trial)
                all.add(seed++, {kind}, isSlight ? Strength::NearThreshold : Strength::Any);
            if ((all.found - before.found) * 10 < (all.planted - before.planted) * 9)
                oftenMissed += std::string(wordFor(kind)) + ' ';
        }
        QVERIFY2(oftenMissed.empty(), oftenMissed.c_str());
        all.report();
        QVERIFY(all.found * 100 >= all.planted * 95);
        QVERIFY(all.withOtherFault * 100 <= all.captures * 2);
    }

    void pairsAreFound()
    {
        Tally all;
        unsigned seed = 1'000'000;
        for (std::size_t a = 0; a < plantedKinds.size(); ++a) {
            for (std::size_t b = a; b < plantedKinds.size(); ++b) {
                for (int trial = 0; trial < scaled(8) && canPair(plantedKinds.at(a), plantedKinds.at(b));
                     ++trial)
                    all.add(seed++, {plantedKinds.at(a), plantedKinds.at(b)});
            }
        }
        all.report();
        QVERIFY(all.found * 100 >= all.planted * 95);
        QVERIFY(all.withOtherFault * 100 <= all.captures * 2);
    }

    void healthyCapturesGetNoFault()
    {
        Tally all;
        for (int trial = 0; trial < scaled(300); ++trial)
            all.add(2'000'000U + static_cast<unsigned>(trial), {});
        all.report();
        QVERIFY(all.withOtherFault * 100 <= all.captures);
    }

    void aCapIsToldFromSteadyWork()
    {
        std::array<int, 2> captures{};
        std::array<int, 2> calledCapped{};
        for (int trial = 0; trial < scaled(600); ++trial) {
            const PlantedCapture made(3'000'000U + static_cast<unsigned>(trial),
                                      trial % 4 == 0 ? Kinds{LowRate} : Kinds());
            const std::size_t side = made.isCapped() ? 1 : 0;
            ++captures.at(side);
            const bool called =
                advise(made.capture(), made.capture().all()).verdict.limit.kind == Limit::Kind::Cap;
            calledCapped.at(side) += called ? 1 : 0;
            if (called != made.isCapped())
                qInfo("trial %d, %s, %s", trial, made.description().c_str(),
                      called ? "has no cap" : "has a cap");
        }
        qInfo("%d of %d caps were named, and %d of %d others called one", calledCapped[1], captures[1],
              calledCapped[0], captures[0]);
        QVERIFY(calledCapped[1] * 100 >= captures[1] * 95);
        QVERIFY(calledCapped[0] * 100 < captures[0] * 2);
    }

    /// Shuffling keeps every real frame, and destroys any order among them.
    void shuffledRealFramesHaveNoPattern()
    {
        if (realFrames().empty())
            QSKIP("The reference files are not here");
        const Kinds patterns{PeriodicHitch, WarmUp,      Onset,     Bursts,  UnevenCadence,
                             Drift,         SlowStretch, CapChange, Loading, Idling};
        int captures = 0;
        int withPattern = 0;
        for (const RealFrames& real : realFrames()) {
            for (int trial = 0; trial < scaled(6); ++trial) {
                std::mt19937 random(static_cast<unsigned>(++captures));
                std::vector<Duration> deltas = real.deltas;
                for (std::size_t i = 1; i < deltas.size(); ++i)
                    std::swap(deltas[i], deltas[random() % (i + 1)]);
                const Capture capture = captureOf(deltas);
                const Advice advice = advise(capture, capture.all());
                if (std::ranges::find_first_of(advice.findings, patterns, {}, &Finding::kind)
                    != advice.findings.end()) {
                    qInfo("%s gave%s", real.name.c_str(), kindsIn(advice).c_str());
                    ++withPattern;
                }
            }
        }
        qInfo("%d of %d shuffles of %zu captures had a pattern", withPattern, captures, realFrames().size());
        QVERIFY(withPattern * 100 < captures * 2);
    }

    void hitchesAtRandomHaveNoPattern_data()
    {
        QTest::addColumn<int>("hitches");
        for (const int hitches : {4, 6, 10, 30, 100, 300})
            QTest::addRow("%d hitches", hitches) << hitches;
    }

    void hitchesAtRandomHaveNoPattern()
    {
        using namespace std::chrono_literals;
        QFETCH(const int, hitches);
        int patterns = 0;
        for (int seed = 1; seed <= scaled(100); ++seed) {
            std::mt19937 random(static_cast<unsigned>(seed));
            std::vector<Duration> deltas = evenDeltas(60, 3600);
            for (int i = 0; i < hitches; ++i) {
                const std::size_t index = random() % deltas.size();
                deltas[index] = 26ms + static_cast<int>(random() % 80) * 1ms;
            }
            const Capture capture = captureOf(deltas);
            const Advice advice = advise(capture, capture.all());
            if (std::ranges::any_of(advice.findings, [](const Finding& finding) {
                    return finding.kind != StrayHitches && finding.kind != RecordingStart;
                })) {
                qInfo("seed %d gave%s", seed, kindsIn(advice).c_str());
                ++patterns;
            }
        }
        QVERIFY(patterns <= scaled(1));
    }
};

STEPSCOPE_SUITE(PlantedFaults)

} // namespace stepscope::test

#include "tst_planted.moc"
