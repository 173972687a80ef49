#pragma once

#include "base/errors.h"
#include "base/numbers.h"

#include "loop/enum_words.h"
#include <memory>
#include <vector>

namespace stepscope {

/// What the numbers in a column are.
enum class ColumnMeaning : std::uint8_t {
    Durations,
    Timestamps,
    Rates,
    /// Frame times or rates that were taken now and then.
    Samples,
};
template <>
inline constexpr auto enumWords<ColumnMeaning> = std::array{"durations", "timestamps", "rates", "samples"};

/// Which of the `ReadOptions` would settle it.
enum class Unclear : std::uint8_t { Column, Meaning, Unit, FrameZone };

/// What a reader needs to be told, with what it takes to ask the user. All of its text is users' text.
struct Question {
    Unclear unclear = Unclear::Column;
    /// The answers that make sense, as the options take them, the likeliest first.
    std::vector<std::string> choices{};
    std::optional<std::size_t> likelyColumn = std::nullopt;
    std::optional<ColumnMeaning> likelyMeaning = std::nullopt;
    std::optional<TimeUnit> likelyUnit = std::nullopt;

    /// A preview: the top of the table, or a trace's zones.
    std::vector<std::string> columns{};
    std::vector<std::vector<std::string>> rows{};
};

/// The file can be read in more than one way. The message gives the cause, and not how to answer.
class AmbiguousInput : public Error {
public:
    AmbiguousInput(const std::string& cause, Question question)
        : Error(cause), m_question(std::make_shared<const Question>(std::move(question)))
    {}

    [[nodiscard]] const Question& question() const { return *m_question; }

private:
    std::shared_ptr<const Question> m_question; // so that copying cannot throw
};

} // namespace stepscope
