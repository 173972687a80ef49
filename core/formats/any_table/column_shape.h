#pragma once

#include "formats/table/clock_coverage.h"
#include "formats/table/table.h"

namespace stepscope {

/// What the order and spacing of a column's first numbers say of it.
struct ColumnShape {
    /// Fewer numbers than this can rise by chance.
    static constexpr std::size_t enough = 8;

    explicit ColumnShape(std::vector<double> values);

    /// Whether they could be frame rates, or frame times in milliseconds.
    [[nodiscard]] bool couldBeSamples() const { return !rises && usual >= 1 && usual <= 1000; }

    std::vector<double> numbers;
    /// The least and the median of those above zero.
    double least = 0;
    double usual = 0;
    /// The median of the steps from one number to the next that go the way that most do.
    double step = 0;
    /// As a running clock's do, which may be reset now and then, or be too coarse to move on every frame.
    bool rises = false;
    bool falls = false;
    /// They go up and down.
    bool wanders = false;
    /// Most steps are alike, as a clock's are. Those between sorted frame times are not.
    bool isEven = false;
    /// The last steps are several times the first, as in a spiral of death.
    bool accelerates = false;
    /// Each is one more than the last.
    bool counts = false;
    bool areWhole = false;
};

/// The usual time from one of a clock's first readings to the next that differs.
[[nodiscard]] Duration usualStepOf(const TableHead& head, const Column& clock);

/// The usual frame time over the usual step of a clock beside it. 1 if there are too few rows to tell.
[[nodiscard]] double coverageOfClock(const TableHead& head, const Column& frameTimes, const Column& clock);

} // namespace stepscope
