#pragma once

#include <algorithm>
#include <functional>
#include <vector>

namespace stepscope {

/// The middle value, or the upper of the two. Zero if there are none.
template <typename Value>
[[nodiscard]] Value medianOf(std::vector<Value> values)
{
    if (values.empty())
        return Value{};
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// The value that this share of them lies under. There must be some.
template <typename Value>
[[nodiscard]] Value quantileOf(std::vector<Value> values, double share)
{
    const auto at =
        values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

/// What `project` gives for each item.
template <typename Items, typename Projection>
[[nodiscard]] auto eachOf(const Items& items, Projection project)
{
    std::vector<std::remove_cvref_t<std::invoke_result_t<Projection, decltype(*std::begin(items))>>> values;
    values.reserve(static_cast<std::size_t>(std::size(items)));
    for (const auto& item : items)
        values.push_back(std::invoke(project, item));
    return values;
}

template <typename Items, typename Projection>
[[nodiscard]] auto medianOf(const Items& items, Projection project)
{
    return medianOf(eachOf(items, project));
}

} // namespace stepscope
