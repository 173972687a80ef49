#pragma once

#include "analysis/advice/advice.h"

#include <random>

namespace stepscope::test {

/// Makes up a capture at a random rate from 30 to 360 FPS, with a random length and noise, and plants faults
/// in it, each of a random size.
class PlantedCapture {
public:
    PlantedCapture(unsigned seed, std::vector<FindingKind> kinds);

    [[nodiscard]] const Capture& capture() const { return m_capture; }
    /// Whether the advice has a finding of this kind, and for a periodic one, one for each period.
    [[nodiscard]] bool isFound(FindingKind kind, const Advice& advice) const;
    [[nodiscard]] std::string description() const;

private:
    struct Stall {
        double second;
        double ms;
    };
    struct Span {
        double from;
        double to;
    };

    // Not the standard distributions, whose values differ from one library to the next.
    [[nodiscard]] double between(double least, double most);
    [[nodiscard]] double normal();
    [[nodiscard]] bool has(FindingKind kind) const;
    [[nodiscard]] std::vector<Span> someSpans(double leastSeconds, double mostSeconds);
    [[nodiscard]] double stallMs();
    void planStalls();
    void planLevels();
    /// What a frame takes before noise and stalls.
    [[nodiscard]] double levelMs(std::int64_t frame, double second);
    void record();

    std::mt19937 m_random;
    std::vector<FindingKind> m_kinds;
    double m_frameMs;
    double m_seconds;
    double m_noise;
    std::vector<Stall> m_stalls;
    std::vector<double> m_periods;
    std::vector<Span> m_bursts;
    std::vector<Span> m_slow;
    std::vector<Span> m_halved;
    double m_slowFactor = 1;
    double m_growth = 0;
    std::int64_t m_cadenceFrames = 1;
    double m_cadenceFactor = 1;
    double m_shareOfDoubleTicks = 0;
    Capture m_capture;
};

} // namespace stepscope::test
