#include "json_splitter.h"

#include "base/errors.h"
#include "base/strings.h"
#include "base/translate.h"

#include <QString>

#include <utility>

namespace stepscope {
namespace {

constexpr std::string_view jsonBlanks = " \t\r\n";

/// Where an event seems to end and another to begin: the index of the last comma in "},{". It may also lie
/// inside an event, and the text before it then fails to parse.
std::size_t lastLikelyCut(std::string_view text)
{
    for (std::size_t close = text.rfind('}'); close != std::string_view::npos && close > 0;
         close = text.rfind('}', close - 1)) {
        const std::size_t comma = text.find_first_not_of(jsonBlanks, close + 1);
        if (comma == std::string_view::npos || text[comma] != ',')
            continue;
        if (const std::size_t open = text.find_first_not_of(jsonBlanks, comma + 1);
            open != std::string_view::npos && text[open] == '{')
            return comma;
    }
    return std::string_view::npos;
}

bool parseEvents(std::span<const std::string> events, EventBatch& batch)
{
    std::string json = "[" + joined(events, ",") + "]";
    simdjson::dom::array array;
    if (parseJson(batch.parser, json).get(array) != simdjson::SUCCESS)
        return false;
    batch.events = array;
    return true;
}

} // namespace

void JsonRepairer::put(char c, std::string& json)
{
    const bool isControl = static_cast<unsigned char>(c) < ' ';
    switch (m_state) {
    case State::Plain: putPlain(c, json); break;
    case State::Escape:
        json.append(std::string_view("\"\\/bfnrtu").find(c) == std::string_view::npos ? 1 : 0, '\\');
        json += isControl ? ' ' : c;
        m_state = State::String;
        break;
    case State::String:
        json += isControl ? ' ' : c;
        if (c == '"' || c == '\\')
            m_state = c == '"' ? State::Plain : State::Escape;
        break;
    case State::Slash: m_state = c == '*' ? State::Comment : State::LineComment; break;
    case State::LineComment: m_state = c == '\n' ? State::Plain : m_state; break;
    case State::Comment:
    case State::CommentStar:
        if (m_state == State::CommentStar && c == '/')
            m_state = State::Plain;
        else
            m_state = c == '*' ? State::CommentStar : State::Comment;
        break;
    }
}

void JsonRepairer::putPlain(char c, std::string& json)
{
    const bool opens = c == '{' || c == '[';
    const bool closes = c == '}' || c == ']';
    const bool isBlank = static_cast<unsigned char>(c) <= ' ';
    if (!opens && !closes && !isBlank && c != ',' && c != ':' && c != '"' && c != '/') {
        json += c;
        ++m_wordLength;
        return;
    }
    if (const std::size_t length = std::min(std::exchange(m_wordLength, 0), json.size());
        length > 0 && !isDigit(json.back())) {
        const std::string word = lowered(std::string_view(json).substr(json.size() - length));
        if (word.find("nan") != std::string::npos || word.find("inf") != std::string::npos)
            json.replace(json.size() - length, length, "null");
    }
    if (closes && json.ends_with(','))
        json.pop_back();
    m_depth += (opens ? 1 : 0) - (closes && m_depth > 0 ? 1 : 0);
    if (c == '"' || c == '/')
        m_state = c == '"' ? State::String : State::Slash;
    if (!isBlank && c != '/')
        json += c;
}

void JsonRepairer::restartAt(int depth)
{
    *this = {};
    m_depth = depth;
}

simdjson::simdjson_result<simdjson::dom::element> parseJson(simdjson::dom::parser& parser, std::string& json)
{
    if (!simdjson::validate_utf8(json))
        json = QString::fromUtf8(json.data(), std::ssize(json)).toStdString();
    return parser.parse(json);
}

void JsonSplitter::split(std::string_view text, EventBatch& batch)
{
    constexpr std::size_t leastBatchBytes = std::size_t(64) << 10U;
    batch.events.reset();
    m_pending += text;
    if (m_pending.size() >= leastBatchBytes && !(isBetweenEvents() && parseAsItStands(batch)))
        repairAndParse(batch, false);
}

void JsonSplitter::finish(EventBatch& batch)
{
    batch.events.reset();
    repairAndParse(batch, true);
}

/// The way of nearly every batch: its text becomes an array where it lies.
bool JsonSplitter::parseAsItStands(EventBatch& batch)
{
    const std::size_t first = m_pending.find_first_not_of(", \t\r\n");
    const std::size_t cut = lastLikelyCut(m_pending);
    if (first == 0 || cut == std::string::npos || cut < first || m_repairer.isInString())
        return false;
    m_pending.reserve(m_pending.size() + simdjson::SIMDJSON_PADDING);
    const char before = std::exchange(m_pending[first - 1], '[');
    m_pending[cut] = ']';
    simdjson::dom::array array;
    const auto error = batch.parser.parse(m_pending.data() + first - 1, cut + 2 - first, false).get(array);
    m_pending[first - 1] = before;
    m_pending[cut] = ',';
    if (error != simdjson::SUCCESS)
        return false;
    batch.events = array;
    m_pending.erase(0, cut);
    return true;
}

void JsonSplitter::repairAndParse(EventBatch& batch, bool isLast)
{
    constexpr std::size_t longestEvent = std::size_t(64) << 20U;
    // To stop between events, near the end, lets the next batch go the quick way.
    constexpr std::size_t nearEnd = 4096;
    std::vector<std::string> events;
    std::size_t at = 0;
    while (at < m_pending.size()) {
        const char c = m_pending[at++];
        if (m_eventsDepth == 0) {
            putOutsideEvents(c);
            continue;
        }
        const bool wasInEvent = !isBetweenEvents();
        if (c == '\n' && m_repairer.isInString()) { // a torn line, with more after it
            m_repairer.restartAt(m_eventsDepth);
            ++m_unreadableEvents;
            m_json.clear();
            continue;
        }
        m_repairer.put(c, m_json);
        if (m_repairer.depth() > m_eventsDepth)
            continue;
        if (m_repairer.depth() < m_eventsDepth)
            m_eventsDepth = 0;
        if (wasInEvent)
            events.push_back(m_json);
        m_json.clear();
        if (wasInEvent && !isLast && m_pending.size() - at < nearEnd)
            break;
    }
    m_pending.erase(0, at);
    if (m_eventsDepth > 0 && m_json.size() > longestEvent)
        throw Error(Core::tr("an event is larger than the limit of 64 MiB"));
    // CapFrameX's frames begin near its top. Other JSON is searched on for a trace's events, and not kept.
    constexpr std::size_t enoughToTell = std::size_t(8) << 20U;
    if (!m_isTrace && !m_mayBeCapFrameX && m_json.size() > enoughToTell)
        m_mayBeCapFrameX = lowered(m_json).find("capturedata") != std::string::npos;
    if ((m_isTrace || m_mayBeCapFrameX == false) && m_eventsDepth == 0)
        m_json.erase(0, m_json.size() - std::min(m_json.size(), nearEnd));
    if (isLast && !m_isTrace && m_mayBeCapFrameX == false)
        m_json = "{}";
    if (!events.empty() && !parseEvents(events, batch))
        parseOneByOne(events, batch);
}

void JsonSplitter::putOutsideEvents(char c)
{
    constexpr int deepest = 64;
    const int depth = m_repairer.depth();
    const bool mayOpenEvents =
        c == '[' && (depth == 0 || (depth == 1 && m_json.ends_with("\"traceEvents\":")));
    m_hasSystrace = m_hasSystrace || (c == '"' && depth == 1 && m_json.ends_with("\"systemTraceEvents\":"));
    m_repairer.put(c, m_json);
    if (mayOpenEvents && m_repairer.depth() > depth) {
        m_eventsDepth = m_repairer.depth();
        m_isTrace = true;
        m_json.clear();
    } else if (m_repairer.depth() > deepest && !m_isTrace) {
        throw Error(Core::tr("the JSON is nested deeper than the limit of 64"));
    }
}

void JsonSplitter::parseOneByOne(const std::vector<std::string>& events, EventBatch& batch)
{
    std::vector<std::string> readable;
    for (const std::string& event : events) {
        if (parseEvents({&event, 1}, batch))
            readable.push_back(event);
        else
            ++m_unreadableEvents;
    }
    batch.events.reset();
    parseEvents(readable, batch);
}

} // namespace stepscope
