#pragma once

#include "values.h"

#include <QCommandLineParser>

#include <span>
#include <vector>

namespace stepscope {

struct Option {
    std::string_view name;
    /// Empty for a switch.
    std::string_view valueName;
    std::string_view help;
};

using Options = std::vector<Option>;

[[nodiscard]] Options operator+(Options first, const Options& second);

inline constexpr Option versusOption{
    "vs", "", "The files after it are a second group of runs, to judge against the first"};

/// One command's arguments, as the bytes that were given.
class Arguments {
public:
    /// Throws Error for an unknown option or a missing value.
    Arguments(std::span<const std::string> given, const Options& options);

    /// Replaces each operand by the files that it matches. Throws Error if there is none.
    void expandOperands();

    /// An option that the command does not have counts as not given.
    [[nodiscard]] bool has(std::string_view option) const;
    /// The last one given.
    [[nodiscard]] std::optional<OptionValue> value(std::string_view option) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view option) const;
    [[nodiscard]] std::vector<std::string> operands() const { return m_operands; }
    /// How many of them stand before --vs, if that is given.
    [[nodiscard]] std::optional<std::size_t> operandsBeforeVersus() const { return m_operandsBeforeVersus; }
    /// Throws Error unless there is exactly one operand.
    [[nodiscard]] std::string file() const;

private:
    QCommandLineParser m_parser;
    std::vector<std::string> m_operands;
    std::optional<std::size_t> m_operandsBeforeVersus;
};

} // namespace stepscope
