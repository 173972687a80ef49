#pragma once

#include "analysis/groups/significance.h"
#include "partition.h"

namespace stepscope {

/// How noisy each build's mean is. It has two parts: what differs between the runs of one build, and what all
/// its runs share, such as the state of the machine that day.
class BuildNoise {
public:
    /// A run's variance is never taken to be under `leastVariance`. It needs two builds.
    BuildNoise(std::vector<Spread> builds, double leastVariance);

    [[nodiscard]] std::vector<Observation> observations() const;
    /// The degrees of freedom behind their variances. Under 1, noise cannot be judged.
    [[nodiscard]] double freedom() const;
    /// Takes the shared part from what these pieces leave unexplained.
    void learnFrom(const PieceFitter& fitter, std::span<const Piece> pieces);
    /// Leaves a build next to no weight.
    void discount(std::size_t build) { m_scales[build] *= 1e6; }

private:
    void findNoisyBuilds(const std::vector<double>& variances);
    /// The shared part that makes squared residuals, each over its build's scale, come to this on average.
    [[nodiscard]] double sharedBeyondRuns(double meanSquare) const;

    std::vector<Spread> m_builds;
    /// Above 1 for a build that is far noisier than most.
    std::vector<double> m_scales;
    double m_runVariance;
    double m_runFreedom = 0;
    double m_sharedVariance = 0;
    double m_sharedFreedom;
};

} // namespace stepscope
