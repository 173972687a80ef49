#pragma once

#include "metric.h"

namespace stepscope {

/// Makes the metrics of one zone or one function. Less time is better, and a count is neither.
struct NamedMetrics {
    Metric::Group group;
    /// The first part of each key.
    std::string section;
    std::string name;

    [[nodiscard]] Metric operator()(const char* key, std::string label, Metric::Kind kind, double value,
                                    std::string definition) const
    {
        return {.key = keyOf({section, name, key}),
                .label = std::move(label),
                .kind = kind,
                .better = kind == Metric::Kind::Milliseconds ? Better::Lower : Better::Neither,
                .definition = std::move(definition),
                .value = value,
                .group = group};
    }
};

} // namespace stepscope
