#pragma once

#include <simdjson.h>

#include <optional>
#include <string>
#include <string_view>

namespace stepscope {

namespace limits {
/// For JSON that is no trace, which is held whole.
inline constexpr std::size_t maxJsonBytes = std::size_t(512) << 20U;
inline constexpr std::size_t maxJsonValues = 50'000'000;
} // namespace limits

/// Copies JSON a character at a time, and repairs what programs get wrong in it: NaN and Infinity, comments,
/// a comma before a bracket, and control characters or a lone backslash in a string.
class JsonRepairer {
public:
    void put(char c, std::string& json);

    [[nodiscard]] int depth() const { return m_depth; }
    [[nodiscard]] bool isInString() const { return m_state == State::String || m_state == State::Escape; }
    void restartAt(int depth);

private:
    enum class State : std::uint8_t { Plain, String, Escape, Slash, LineComment, Comment, CommentStar };

    void putPlain(char c, std::string& json);

    State m_state = State::Plain;
    int m_depth = 0;
    std::size_t m_wordLength = 0;
};

/// Some of a trace's events, parsed. They last until it is filled again.
struct EventBatch {
    simdjson::dom::parser parser;
    std::optional<simdjson::dom::array> events;
};

/// Parses JSON in which a byte that is not UTF-8 stands for U+FFFD.
[[nodiscard]] simdjson::simdjson_result<simdjson::dom::element> parseJson(simdjson::dom::parser& parser,
                                                                          std::string& json);

/// Cuts JSON, as it arrives, into batches of trace events, so that a trace of any size takes little memory.
/// JSON that is no trace is kept whole. Throws Error past a limit.
class JsonSplitter {
public:
    void split(std::string_view text, EventBatch& batch);
    void finish(EventBatch& batch);

    /// Whether a trace has the text of a systrace beside its events.
    [[nodiscard]] bool hasSystrace() const { return m_hasSystrace; }
    [[nodiscard]] bool isTrace() const { return m_isTrace; }
    /// The text of JSON that is no trace. It is "{}" for a large file that cannot be CapFrameX's either.
    [[nodiscard]] std::string& document() { return m_json; }
    /// These two are known after `finish`. A bare array may lack its bracket, and is then not cut off.
    [[nodiscard]] bool isCutOff() const
    {
        return m_repairer.depth() > 1 || (m_repairer.depth() == 1 && m_eventsDepth != 1);
    }
    [[nodiscard]] std::int64_t unreadableEvents() const { return m_unreadableEvents; }

private:
    [[nodiscard]] bool isBetweenEvents() const
    {
        return m_eventsDepth > 0 && m_repairer.depth() == m_eventsDepth;
    }
    [[nodiscard]] bool parseAsItStands(EventBatch& batch);
    void repairAndParse(EventBatch& batch, bool isLast);
    void putOutsideEvents(char c);
    void parseOneByOne(const std::vector<std::string>& events, EventBatch& batch);

    std::string m_pending;
    JsonRepairer m_repairer;
    /// The repaired text of the event that is open, or of the document.
    std::string m_json;
    /// The depth inside the array of events, or 0 outside it.
    int m_eventsDepth = 0;
    bool m_isTrace = false;
    bool m_hasSystrace = false;
    /// Known once the document is large.
    std::optional<bool> m_mayBeCapFrameX;
    std::int64_t m_unreadableEvents = 0;
};

} // namespace stepscope
