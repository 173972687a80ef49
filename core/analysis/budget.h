#pragma once

#include "statistics.h"

namespace stepscope {

/// A condition that fails a CI run, such as "p99_ms>20" or, against a baseline, "p99_ms>+5%".
class Budget {
public:
    /// Throws Error for bad syntax or an unknown key.
    explicit Budget(std::string_view condition);

    [[nodiscard]] bool isRelative() const { return m_isRelative; }

    /// A sentence on how the condition was met, or nothing if it was not. `baseline` matters only to
    /// a relative condition. Throws Error if a value is not known.
    [[nodiscard]] std::optional<std::string> failure(const Statistics& statistics,
                                                     const Statistics& baseline) const;

private:
    std::string m_condition;
    std::string m_key;
    bool (*m_holds)(double value, double limit) = nullptr;
    double m_limit = 0;
    bool m_isRelative = false;
};

} // namespace stepscope
