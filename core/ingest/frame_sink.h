#pragma once

#include "capture_builder.h"

#include <deque>
#include <functional>
#include <string_view>

namespace stepscope {

/// The series that says how often the display showed each present, where that is not always once.
inline constexpr std::string_view timesShownKey = "times_shown";

/// Where a reader puts the streams that it decodes. It keeps the count of skipped rows. Its errors, and those
/// of the streams, name no line: the caller adds that.
class FrameSink {
public:
    explicit FrameSink(std::optional<std::size_t> history) : m_history(history) {}

    /// Input with no end goes on after a bad row.
    [[nodiscard]] bool isEndless() const { return m_history.has_value(); }

    /// The reference stays valid.
    CaptureBuilder& addStream(std::string format, std::string name = {});

    /// For the streams that have no name yet.
    void nameStreams(const std::string& name);
    [[nodiscard]] bool hasFrames() const;

    /// `place` gives a text such as "line 12". It is asked only for the first row that is skipped.
    void skip(const std::function<std::string()>& place, std::string_view text);
    /// Repeats of a warning are left out.
    void warn(const std::string& warning) { m_shared.warn(warning); }

    /// There are no more frames. Warns of what only the whole capture shows.
    void finish();

    /// The streams that hold frames, with the warnings.
    [[nodiscard]] std::vector<Capture> streams() const;
    /// The message for input that gave no stream. It names the rows that were skipped.
    [[nodiscard]] std::string whyEmpty() const;

private:
    [[nodiscard]] std::string skippedText() const;

    std::optional<std::size_t> m_history;
    std::deque<CaptureBuilder> m_streams;
    std::size_t m_frameCount = 0;
    std::int64_t m_skipped = 0;
    std::string m_firstSkipped;
    /// Holds the warnings that are for every stream.
    CaptureInfo m_shared;
};

} // namespace stepscope
