#pragma once

#include "analysis/statistics/curves.h"
#include "build_trend.h"

namespace stepscope {

/// What the report and the window both draw of a trend. A build's x is its index.
struct TrendPlot {
    struct Mark {
        CurvePoint at;
        std::string text;
    };

    explicit TrendPlot(const BuildTrend& trend);

    /// It need not hold zero, since nothing is drawn as a bar.
    ValueRange axis;
    /// Each build's mean, with its name and its figure.
    std::vector<Mark> builds;
    /// The figure without its noise. A step is upright, between two builds.
    std::vector<CurvePoint> level;
    /// On that line, for each of the course's shifts, with its sentences.
    std::vector<Mark> shifts;
    /// At the top, between the builds at which the hardware or a setting changed.
    std::vector<Mark> conditionChanges;
    /// For the x axis: the names of a few builds, shortened so that they do not touch.
    std::vector<Mark> labels;

    /// More builds than dots could show are drawn as a line.
    [[nodiscard]] bool isCrowded() const { return builds.size() > 300; }
};

} // namespace stepscope
