#pragma once

#include "analysis/groups/change.h"

#include <stop_token>

namespace stepscope {

/// Some builds that follow each other, by index.
struct BuildRange {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// A real change of a figure over the builds.
struct Shift {
    enum class Kind : std::uint8_t { Step, Creep };

    Kind kind = Kind::Step;
    /// The build in which a step first shows, or a creep's last.
    std::size_t build = 0;
    /// The builds in which a step may first show, or those over which a creep runs.
    BuildRange span{};
    /// The builds that lie on each side of it for certain. Neither is empty.
    BuildRange before{};
    BuildRange after{};
    Change change;
    /// What accounts for it, the largest first. `findCourse` leaves this to its caller.
    std::vector<Change> causes{};
};

/// How a figure went over the builds.
struct Course {
    /// The oldest first.
    std::vector<Shift> shifts{};
    /// For each build, the figure without its noise. Empty if noise cannot be judged.
    std::vector<double> levels{};
    /// Builds of one run that stand apart from the builds on both sides, or the first from those after it.
    /// They make no step.
    std::vector<std::size_t> oddBuilds{};
    /// A step of this many percent in the newest build would be found nine times in ten. Infinite if the
    /// figure is zero there.
    double leastSeenPercent = 0;
};

/// `builds` has each build's runs, the oldest build first. Each needs a run. Throws Cancelled.
[[nodiscard]] Course findCourse(const Metric& metric, std::span<const std::vector<double>> builds,
                                const std::stop_token& stop = {});

} // namespace stepscope
