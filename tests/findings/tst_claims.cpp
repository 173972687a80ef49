#include "analysis/wording/advice_text.h"
#include "analysis/wording/finding_text.h"
#include "base/median.h"
#include "planted.h"
#include "support/helpers.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <numeric>

namespace stepscope::test {
namespace {

using enum Figure;

/// Checks one capture's advice against its frames, by means of its own.
class ClaimChecker {
public:
    explicit ClaimChecker(const Capture& capture)
        : m_capture(capture), m_advice(advise(capture, capture.all()))
    {
        checkSegments();
        checkVerdict();
        for (const Finding& finding : m_advice.findings) {
            m_subject = wordFor(finding.kind);
            checkHitchFigures(finding);
            checkOtherFigures(finding);
            checkQuotedNumbers(finding);
        }
    }

    std::string problems;

private:
    void expect(bool holds, std::string_view claim)
    {
        if (!holds)
            problems += fmt::format("{}: {}. ", m_subject, claim);
    }
    void expectNear(double figure, double measured, double share, std::string_view claim)
    {
        expect(std::abs(figure - measured) <= share * std::abs(measured) + 1e-6,
               fmt::format("{} is {}, not {}", claim, figure, measured));
    }

    [[nodiscard]] std::vector<double> msIn(FrameRange range) const
    {
        std::vector<double> times;
        m_capture.forEachDelta(range, [&](Duration delta) { times.push_back(toMs(delta)); });
        return times;
    }
    [[nodiscard]] FrameRange spanOf(const Finding& finding) const
    {
        return m_capture.between(fromSeconds(finding[FromS] + 1e-6), fromSeconds(finding[ToS] + 1e-6));
    }

    /// It lies among the frames' median, their mean, and their median by time.
    void expectRate(double fps, FrameRange frames)
    {
        std::vector<double> times = msIn(frames);
        std::ranges::sort(times);
        const double sum = std::reduce(times.begin(), times.end());
        auto byTime = times.begin();
        for (double passed = *byTime; passed < sum / 2;)
            passed += *++byTime;
        const auto [least, most] =
            std::minmax({medianOf(times), sum / static_cast<double>(times.size()), *byTime});
        expectNear(1000 / fps, std::clamp(1000 / fps, least, most), 0.25, "the frame at its rate");
    }

    void checkSegments()
    {
        std::size_t next = 0;
        for (const Segment& segment : m_advice.segments) {
            expect(segment.frames.begin == std::exchange(next, segment.frames.end) && !segment.frames.empty(),
                   "they follow on");
            expect(segment.limit.capFps.value_or(segment.averageFps) >= segment.averageFps,
                   "a cap is not below its rate");
            if (!m_capture.info.sampled)
                expectNear(segment.averageFps,
                           static_cast<double>(segment.frames.size()) / m_capture.seconds(segment.frames),
                           1e-9, "the rate");
        }
        expect(next == m_capture.size(), "they cover the capture");
    }

    void checkVerdict()
    {
        const PlayVerdict& verdict = m_advice.verdict;
        expect(verdict.limit.capFps.value_or(verdict.averageFps) >= verdict.averageFps,
               "the cap is not below the rate");
        if (verdict.smoothness != Smoothness::Smooth)
            return;
        expect(verdict.averageFps >= 24, "smooth play has 24 FPS");
        for (const FrameRange play : playOf(m_advice.segments)) {
            for (const Hitch& hitch : findHitches(m_capture, play))
                expect(toMs(hitch.delta - std::min(hitch.usual, m_advice.usualFrame.time)) < 50,
                       "smooth play has no hitch 50 ms over");
        }
    }

    void checkHitchFigures(const Finding& finding)
    {
        if (!finding.has(Hitches) || finding.kind == FindingKind::DisplayStutter)
            return;
        const FrameRange worst =
            m_capture.between(fromSeconds(finding[WorstAtS] - 1e-7), fromSeconds(finding[WorstAtS] + 1e-7));
        const std::vector<Hitch> there = findHitches(m_capture, worst);
        expect(std::ranges::any_of(there,
                                   [&](const Hitch& hitch) {
                                       return toMs(hitch.delta) == finding[WorstMs]
                                           && toMs(hitch.usual) == finding[UsualMs];
                                   }),
               "the worst hitch is where it is said to be");
        if (finding.kind == FindingKind::Bursts || finding.has(Trait::Recurs)
            || finding[Hitches] > Finding::mostFramesListed)
            return;
        double lostMs = 0;
        for (const std::int64_t frame : finding.frames) {
            const auto index = static_cast<std::size_t>(frame - m_capture.number(0));
            const std::vector<Hitch> one = findHitches(m_capture, {index, index + 1});
            expect(!one.empty() && toMs(one.front().delta) <= finding[WorstMs],
                   "each frame is a hitch, and none is worse");
            lostMs += one.empty() ? 0 : toMs(one.front().excess());
        }
        expectNear(finding[Hitches], static_cast<double>(finding.frames.size()), 0, "the count");
        expectNear(finding[LostMs], lostMs, 1e-9, "the time lost");
    }

    void checkOtherFigures(const Finding& finding)
    {
        using enum FindingKind;
        const auto shareOf = [&](auto holds) {
            double count = 0;
            for (const FrameRange play : playOf(m_advice.segments))
                count += static_cast<double>(std::ranges::count_if(msIn(play), holds));
            return 100 * count / static_cast<double>(m_advice.verdict.frames);
        };
        if (finding.kind == PeriodicHitch) {
            const double beats =
                m_capture.seconds(finding.has(FromS) ? spanOf(finding) : m_capture.all()) / finding[PeriodS]
                + 1;
            expect(finding[Count] <= 1.3 * beats + 1 && finding[TypicalMs] <= finding[WorstMs],
                   "its hitches fit its span");
        } else if (finding.kind == Onset) {
            const std::vector<Hitch> before =
                findHitches(m_capture, {playOf(m_advice.segments).front().begin, spanOf(finding).begin});
            expectNear(finding[OtherHitches], static_cast<double>(before.size()), 0, "the hitches before");
        } else if ((finding.kind == SlowStretch || finding.kind == MemoryFull) && finding[Count] == 1
                   && !m_capture.info.sampled) {
            expectRate(finding[Fps], spanOf(finding));
        } else if (finding.kind == CapChange) {
            expectRate(finding[CapFps], spanOf(finding));
        } else if (finding.kind == Bursts) {
            expect(shareOf([&](double ms) { return std::abs(ms - finding[LongMs]) < 1e-3; }) > 0
                       || m_capture.knows(series::displayed),
                   "its longest frame exists");
        } else if (finding.kind == VsyncHalving && !hasKind(m_advice.findings, CapChange)) {
            expectNear(finding[SharePct],
                       shareOf([&](double ms) { return ms > (finding[ShortMs] + finding[LongMs]) / 2; }),
                       0.02, "the share of misses");
        } else if (finding.kind == CoarseTimer) {
            expectNear(finding[SharePct],
                       shareOf([](double ms) { return std::abs(std::remainder(ms, 15.625)) <= 1.5; }), 0.05,
                       "the share on ticks");
        } else if (finding.kind == LowRate) {
            expect(finding[Fps] == m_advice.verdict.averageFps && finding[Fps] < 24,
                   "the rate is the play's, and low");
            expect(shareOf([&](double ms) { return ms <= finding[UsualMs] + 1e-3; }) >= 50,
                   "the usual frame is the median");
        } else if (finding.kind == Freeze) {
            expect(m_capture.range(series::frameRate, spanOf(finding)).max <= finding[Fps],
                   "no row is quicker");
        } else if (finding.kind == GpuBound) {
            expectNear(finding[SharePct],
                       std::min(m_capture.total(series::gpuBusy, m_capture.all()) / 10
                                    / m_capture.seconds(m_capture.all()),
                                100.0),
                       0.25, "the GPU's share");
        }
    }

    /// Each number in its sentences is one of its figures, rounded, and perhaps in seconds for milliseconds.
    void checkQuotedNumbers(const Finding& finding)
    {
        static const QRegularExpression number(QStringLiteral("(?<![\\w(.]|PresentMon )\\d+(?:\\.(\\d+))?"));
        const FindingText text = textOf(finding, m_advice);
        const std::string all =
            fmt::format("{} {} {} {}", text.title, text.evidence, text.suspicion, text.remedy);
        const std::map<std::string, double> figures = figuresOf(finding);
        for (const QRegularExpressionMatch& match : number.globalMatch(QString::fromStdString(all))) {
            const double slack = 0.5001 * std::pow(10, -static_cast<double>(match.capturedLength(1)));
            expect(std::ranges::any_of(
                       figures,
                       [&](const auto& figure) {
                           return std::ranges::any_of(std::array{1e-3, 1.0, 1e3}, [&](double unit) {
                               return std::abs(unit * figure.second - match.captured().toDouble()) <= slack;
                           });
                       }),
                   fmt::format("{} in \"{}\" is no figure", match.captured().toStdString(), all));
        }
    }

    const Capture& m_capture;
    Advice m_advice;
    std::string_view m_subject = "segments and verdict";
};

} // namespace

class Claims : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void holdOfAnyPlantedFaults()
    {
        using enum FindingKind;
        constexpr std::array kinds{PeriodicHitch, WarmUp,         Onset,          Bursts,      RepaidFrames,
                                   StrayHitches,  Freeze,         VsyncHalving,   CoarseTimer, UnevenCadence,
                                   Drift,         SlowStretch,    MemoryFull,     LowRate,     GpuBound,
                                   CpuBound,      DisplayStutter, AnimationError, CapChange,   RecordingStart,
                                   Loading};
        for (unsigned seed = 0; seed < kinds.size() * kinds.size(); ++seed) {
            const PlantedCapture made(seed, {kinds.at(seed % kinds.size()), kinds.at(seed / kinds.size())});
            const std::string problems = ClaimChecker(made.capture()).problems;
            QVERIFY2(problems.empty(), fmt::format("seed {}: {}", seed, problems).c_str());
        }
    }

    /// Stretches of any length and level, flat or wild, one after another.
    void holdOfAnyFrames()
    {
        for (unsigned seed = 0; seed < 400; ++seed) {
            std::mt19937 random(seed);
            const auto unit = [&] { return static_cast<double>(random()) / std::mt19937::max(); };
            std::vector<Duration> deltas;
            for (auto stretches = 1 + random() % 6; stretches > 0; --stretches) {
                const double levelMs = 2 * std::pow(200, unit() * unit());
                const double wildness = std::pow(unit(), 4) * 3;
                for (auto frames = static_cast<int>(std::pow(2000, unit())); frames > 0; --frames)
                    deltas.push_back(fromMs(levelMs * std::exp(wildness * (unit() - 0.5))
                                            + (unit() < 0.002 ? 90 * unit() : 0)));
            }
            Capture capture = captureOf(deltas);
            capture.info.format = seed % 2 == 0 ? "stepscope" : "fraps";
            const std::string problems = ClaimChecker(capture).problems;
            QVERIFY2(problems.empty(), fmt::format("seed {}: {}", seed, problems).c_str());
        }
    }
};

STEPSCOPE_SUITE(Claims)

} // namespace stepscope::test

#include "tst_claims.moc"
