#pragma once

#include "analysis/advice/advice.h"
#include "real_frames.h"

#include <random>

namespace stepscope::test {

enum class Strength : std::uint8_t { Any, NearThreshold };

/// Makes up a capture of a random length, and plants faults in it, each of a random size. Its rate and noise
/// are those of a real capture. Without the reference files, they are random too.
class PlantedCapture {
public:
    PlantedCapture(unsigned seed, std::vector<FindingKind> kinds, Strength strength = Strength::Any);

    [[nodiscard]] const Capture& capture() const { return m_capture; }
    [[nodiscard]] bool isCapped() const { return m_isCapped; }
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
    /// From `least`, which is a little past the threshold, up to `most`, or near the threshold only a tenth
    /// as far.
    [[nodiscard]] double size(double least, double most);
    [[nodiscard]] bool has(FindingKind kind) const;
    [[nodiscard]] bool hasAny(std::initializer_list<FindingKind> kinds) const;
    [[nodiscard]] std::vector<Span> someSpans(double leastSeconds, double mostSeconds);
    [[nodiscard]] double stallMs();
    void chooseNoise();
    void planStalls();
    void planLevels();
    /// What a frame takes before noise and stalls.
    [[nodiscard]] double levelMs(std::int64_t frame, double second);
    [[nodiscard]] double nextNoise();
    void addSeries(Frame& frame, double workMs, double stallMs);
    void record();
    void keepOnlySamples();

    std::mt19937 m_random;
    std::vector<FindingKind> m_kinds;
    Strength m_strength;
    bool m_isCapped = false;
    const RealFrames* m_real = nullptr;
    std::size_t m_noiseIndex = 0;
    double m_noise = 0;
    double m_lateness = 0;
    double m_frameMs = 0;
    double m_seconds;
    std::vector<Stall> m_stalls;
    std::vector<double> m_periods;
    std::vector<Span> m_bursts;
    std::vector<Span> m_slow;
    std::vector<Span> m_halved;
    std::vector<Span> m_loads;
    double m_slowFactor = 1;
    double m_growth = 0;
    std::int64_t m_cadenceFrames = 1;
    double m_cadenceFactor = 1;
    double m_shareOfDoubleTicks = 0;
    double m_gpuShare = 0;
    std::int64_t m_oddFrameEvery = 1;
    Capture m_capture;
};

} // namespace stepscope::test
