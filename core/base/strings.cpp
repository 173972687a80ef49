#include "strings.h"

#include <QRegularExpression>
#include <QString>
#include <fmt/ranges.h>

#include <algorithm>

namespace stepscope {

#ifdef __MINGW32__
// MinGW frees a thread's variables before their destructors run. Qt's compiled regular expressions have such
// a variable, and would crash the program as a worker ends. Qt reads this setting once, so no game inherits
// it.
[[maybe_unused]] const bool hasTurnedOffRegexJit = [] {
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
    QRegularExpression(QStringLiteral("a")).optimize();
    return qunsetenv("QT_ENABLE_REGEXP_JIT");
}();
#endif
namespace {

constexpr std::string_view noBreakSpace = "\xc2\xa0";

char loweredLetter(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    for (;;) {
        if (text.starts_with(' ') || text.starts_with('\t'))
            text.remove_prefix(1);
        else if (text.ends_with(' ') || text.ends_with('\t'))
            text.remove_suffix(1);
        else if (text.starts_with(noBreakSpace))
            text.remove_prefix(noBreakSpace.size());
        else if (text.ends_with(noBreakSpace))
            text.remove_suffix(noBreakSpace.size());
        else
            return text;
    }
}

std::string lowered(std::string_view text)
{
    std::string result(text);
    std::ranges::transform(result, result.begin(), loweredLetter);
    return result;
}

bool equalIgnoringCase(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, {}, loweredLetter, loweredLetter);
}

std::vector<std::string_view> splitWords(std::string_view text)
{
    constexpr std::string_view blanks = " \t";
    std::vector<std::string_view> words;
    for (std::size_t begin = text.find_first_not_of(blanks); begin != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(blanks, begin);
        words.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(blanks, end);
    }
    return words;
}

std::string joined(std::span<const std::string> parts, std::string_view separator)
{
    return fmt::to_string(fmt::join(parts, separator));
}

void say(std::string& paragraph, std::string_view sentence)
{
    // Chinese puts no space after its full stop.
    if (!paragraph.empty() && !sentence.empty() && !paragraph.ends_with("。"))
        paragraph += ' ';
    paragraph += sentence;
}

std::string paragraphOf(const std::vector<std::string>& sentences)
{
    std::string paragraph;
    for (const std::string& sentence : sentences)
        say(paragraph, sentence);
    return paragraph;
}

QString decoded(std::string_view text)
{
    return QString::fromUtf8(text.data(), std::ssize(text));
}

std::string printable(std::string_view text, std::size_t mostCharacters)
{
    QString shown = decoded(text);
    if (const auto most = static_cast<qsizetype>(mostCharacters); shown.size() > most) {
        shown.truncate(shown[most - 4].isLowSurrogate() ? most - 5 : most - 4);
        shown += QStringLiteral("...");
    }
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control || character == QChar::ByteOrderMark)
            character = u' ';
    }
    return std::string(trimmed(shown.toStdString()));
}

std::string withoutMiddle(std::string_view text, std::ptrdiff_t kept)
{
    const QString whole = decoded(text);
    return (whole.size() <= 2 * kept + 1 ? whole : whole.first(kept) + u'…' + whole.last(kept)).toStdString();
}

std::string csvCell(std::string_view text)
{
    const std::string_view visible = trimmed(text);
    const bool looksLikeFormula =
        !visible.empty() && std::string_view("=+-@\r").find(visible.front()) != std::string_view::npos;
    std::string cell = looksLikeFormula ? "'" : "";
    for (const char c : text)
        cell.append(c == '"' ? 2 : 1, c);
    return cell.find_first_of(",;\t\"\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

std::string htmlEscaped(std::string_view text)
{
    return decoded(text).toHtmlEscaped().toStdString();
}

} // namespace stepscope
