#include "column_shape.h"

#include "base/median.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stepscope {

ColumnShape::ColumnShape(std::vector<double> values) : numbers(std::move(values))
{
    std::vector<double> positive;
    std::ranges::copy_if(numbers, std::back_inserter(positive), [](double number) { return number > 0; });
    least = positive.empty() ? 0 : std::ranges::min(positive);
    usual = medianOf(std::move(positive));
    areWhole = std::ranges::all_of(numbers, [](double number) { return number == std::floor(number); });

    std::vector<double> steps;
    std::size_t ups = 0;
    std::size_t ones = 0;
    for (std::size_t i = 1; i < numbers.size(); ++i) {
        const double change = numbers[i] - numbers[i - 1];
        ups += change > 0 ? 1U : 0U;
        ones += change == 1 ? 1U : 0U;
        if (change != 0)
            steps.push_back(change);
    }
    if (steps.empty())
        return;
    const std::size_t downs = steps.size() - ups;
    rises = ups * 3 >= numbers.size() && downs * 10 < ups;
    falls = downs * 3 >= numbers.size() && ups * 10 < downs;
    wanders = std::min(ups, downs) * 4 > std::max(ups, downs);
    counts = ones + 1 == numbers.size() && (numbers.front() <= 1 || numbers.size() >= enough);

    std::erase_if(steps, [&](double change) { return (change > 0) != (ups >= downs); });
    for (double& change : steps)
        change = std::abs(change);
    const auto third = std::max<std::ptrdiff_t>(std::ssize(steps) / 3, 1);
    const double early = medianOf(std::vector(steps.begin(), steps.begin() + third));
    const double late = medianOf(std::vector(steps.end() - third, steps.end()));
    accelerates = late > 2.2 * early;
    std::ranges::sort(steps);
    step = steps[steps.size() / 2];
    // A game that misses every other refresh has steps of two sizes.
    isEven = !accelerates && steps[steps.size() * 3 / 4] <= 2.2 * steps[steps.size() / 4];
}

Duration usualStepOf(const TableHead& head, const Column& clock)
{
    const double step = ColumnShape(head.clockNumbersIn(clock)).step * static_cast<double>(clock.unit);
    return Duration(std::llround(std::min(step, static_cast<double>(limits::maxDuration.count()))));
}

double coverageOfClock(const TableHead& head, const Column& frameTimes, const Column& clock)
{
    std::vector<double> steps = head.clockNumbersIn(clock);
    if (steps.size() < 3)
        return 1;
    std::adjacent_difference(steps.begin(), steps.end(), steps.begin());
    const double step =
        medianOf(std::vector(steps.begin() + 1, steps.end())) * static_cast<double>(clock.unit);
    return step > 0 ? medianOf(head.numbersIn(frameTimes)) * static_cast<double>(frameTimes.unit) / step : 1;
}

} // namespace stepscope
