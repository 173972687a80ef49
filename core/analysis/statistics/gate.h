#pragma once

#include "statistics.h"

namespace stepscope {

/// A condition that fails a CI run, such as "p99_ms>20" or, against a baseline, "p99_ms>+5%".
class Gate {
public:
    /// Throws Error for bad syntax, or a key that no capture has.
    explicit Gate(std::string_view condition);

    /// Fit to print.
    [[nodiscard]] const std::string& condition() const { return m_condition; }
    [[nodiscard]] const std::string& key() const { return m_key; }
    [[nodiscard]] bool isRelative() const { return m_isRelative; }
    [[nodiscard]] double limit() const { return m_limit; }
    /// For a value, or if the gate is relative for a change in percent.
    [[nodiscard]] bool holds(double measured) const { return m_holds(measured, m_limit); }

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

/// Why the capture has no such figure, and which it has instead.
[[nodiscard]] std::string whyItLacks(const Statistics& statistics, const std::string& key);
/// Throws an Error that says so.
[[nodiscard]] double requiredValue(const Statistics& statistics, const std::string& key);

} // namespace stepscope
