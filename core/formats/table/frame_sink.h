#pragma once

#include "formats/text/lines.h"
#include "model/capture.h"

#include <deque>
#include <functional>
#include <string_view>

namespace stepscope {

/// The series that says how often the display showed each present, where that is not always once.
inline constexpr std::string_view timesShownKey = "times_shown";

/// Where readers put frames. It enforces the limits and keeps the count of skipped rows.
/// Its errors name no line: the caller adds that.
class FrameSink {
public:
    explicit FrameSink(std::optional<std::size_t> history) : m_history(history) {}

    /// Input with no end goes on after a bad row.
    [[nodiscard]] PastLimit pastLimit() const { return m_history ? PastLimit::Skip : PastLimit::Refuse; }

    /// The reference stays valid.
    Capture& addStream(std::string format, std::string name = {});
    /// Numbers the frame, and times it by the sum of deltas.
    void appendNext(Capture& stream, Frame& frame);
    /// For a frame whose number and time the reader has set.
    void append(Capture& stream, const Frame& frame);

    /// Puts the markers that a cell lists at the start of the frame that is to be appended next.
    static void addMarkers(Capture& stream, const Frame& frame, std::string_view list);

    /// `place` gives a text such as "line 12". It is asked only for the first row that is skipped.
    void skip(const std::function<std::string()>& place, std::string_view text);
    /// Repeats of a warning are left out.
    void warn(const std::string& warning);

    /// There are no more frames. Warns of what only the whole capture shows.
    void finish();

    /// The streams that hold frames, with the warnings.
    [[nodiscard]] std::vector<Capture> streams() const;
    /// The message for input that gave no stream. It names the rows that were skipped.
    [[nodiscard]] std::string whyEmpty() const;

private:
    [[noreturn]] static void refuse(const Frame& frame);
    [[nodiscard]] std::string skippedText() const;

    std::optional<std::size_t> m_history;
    std::deque<Capture> m_streams;
    std::size_t m_frameCount = 0;
    std::int64_t m_skipped = 0;
    std::string m_firstSkipped;
    std::vector<std::string> m_warnings;
};

} // namespace stepscope
