#include "usual_frame.h"

#include "base/numbers.h"
#include "model/hitch_rule.h"

namespace stepscope {

double SeriesComparison::oddness() const
{
    if (usualRange.empty() || std::isnan(value))
        return 0;
    const double outside = std::max({value - usualRange.max, usualRange.min - value, 0.0});
    // A series that never moves must still move by a share of its size.
    const double spread =
        std::max(usualRange.max - usualRange.min, 0.1 * std::max(std::abs(usual), 0.1 * std::abs(value)));
    return spread > 0 ? outside / spread : 0;
}

std::vector<std::size_t> usualFramesAt(const Capture& capture, std::size_t index)
{
    const FrameRange side = usualSide(capture, index).frames;
    std::vector<std::size_t> frames;
    for (std::size_t frame = side.begin; frame < side.end; ++frame) {
        if (countsAsUsual(capture, frame))
            frames.push_back(frame);
    }
    return frames;
}

std::vector<std::size_t> calmFramesAt(const Capture& capture, std::size_t index)
{
    std::vector<std::size_t> frames = usualFramesAt(capture, index);
    std::erase_if(frames, [&, usual = usualSide(capture, index).medianDelta](std::size_t frame) {
        return standsOut(capture.delta(frame), usual);
    });
    return frames;
}

SeriesComparison compareAt(const Capture& capture, SeriesId id, std::size_t index,
                           std::span<const std::size_t> usual)
{
    SeriesComparison comparison{.id = id, .value = capture.valueExplaining(id, index)};
    if (std::isnan(comparison.value))
        return comparison;
    std::vector<double> values;
    for (const std::size_t frame : usual) {
        if (const double value = capture.valueExplaining(id, frame); !std::isnan(value))
            values.push_back(value);
    }
    if (values.empty())
        return comparison;
    std::ranges::sort(values);
    const std::size_t trimmed = values.size() / 10;
    comparison.usual = values[values.size() / 2];
    comparison.usualRange = {.min = values[trimmed], .max = values[values.size() - 1 - trimmed]};
    return comparison;
}

std::string formatValue(const Series& series, double value)
{
    if (series.unit == "B" && std::abs(value) >= 1e8)
        return formatNumber(value / (1 << 20), 0) + " MiB";
    const double size = std::abs(value);
    const int decimals = size == 0 ? 0 : std::clamp(2 - static_cast<int>(std::floor(std::log10(size))), 0, 6);
    return formatNumber(value, decimals) + (series.unit.empty() ? "" : " " + series.unit);
}

} // namespace stepscope
