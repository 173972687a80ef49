#include "picture.h"

#include "analysis/curves.h"

#include <algorithm>
#include <cmath>

namespace stepscope {

double roundCeiling(double value)
{
    if (value <= 0)
        return 1;
    const double step = roundStep(value, 8);
    return std::ceil(value * 1.04 / step) * step;
}

double ceilingFor(std::vector<double> values, double atLeast)
{
    if (values.empty())
        return roundCeiling(atLeast);
    const auto usualTop = values.begin() + (std::ssize(values) - 1) * 95 / 100;
    std::ranges::nth_element(values, usualTop);
    const double needed = std::max(*usualTop * 1.2, atLeast);
    // Take in every value that costs the others no more than half of their height.
    double top = needed;
    for (auto value = usualTop; value != values.end(); ++value)
        top = *value <= 2 * needed ? std::max(top, *value) : top;
    return roundCeiling(top);
}

} // namespace stepscope
