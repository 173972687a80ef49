#include "arguments.h"

#include "base/errors.h"
#include "base/strings.h"
#include "wildcards.h"

#include <algorithm>

namespace stepscope {
namespace {

/// Qt's parser sees each byte as one Latin-1 character, so that a path in any encoding comes back whole.
QString latin1(std::string_view text)
{
    return QString::fromLatin1(text.data(), std::ssize(text));
}

std::string bytesOf(const QString& text)
{
    return text.toLatin1().toStdString();
}

std::vector<std::string> toStrings(const QStringList& list)
{
    std::vector<std::string> strings;
    std::ranges::transform(list, std::back_inserter(strings), bytesOf);
    return strings;
}

} // namespace

Options operator+(Options first, const Options& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Arguments::Arguments(std::span<const std::string> given, const Options& options)
{
    QStringList words;
    std::ranges::transform(given, std::back_inserter(words), latin1);
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    for (const Option& option : options) {
        m_parser.addOption({latin1(option.name), {}, latin1(option.valueName)});
        // A value in brackets may be left out, and is then 0.
        const qsizetype at = words.indexOf("--" + latin1(option.name));
        const bool isOurs = at >= 0 && !words.first(at).contains("--");
        if (option.valueName.starts_with('[') && isOurs
            && (at + 1 == words.size() || words[at + 1].startsWith("--")))
            words.insert(at + 1, "0");
    }
    words.prepend("stepscope");
    if (!m_parser.parse(words))
        throw Error(printable(bytesOf(m_parser.errorText())) + " See --help.");
    m_operands = toStrings(m_parser.positionalArguments());

    // Qt does not say where an option stood, so parse what stands before it.
    if (has(versusOption.name)) {
        if (m_parser.optionNames().count(latin1(versusOption.name)) > 1)
            throw Error("--vs may be given once: there are two groups");
        for (qsizetype count = 1; count <= words.size(); ++count) {
            if (words[count - 1].endsWith(latin1(versusOption.name)) && m_parser.parse(words.first(count))
                && has(versusOption.name))
                break;
        }
        m_operandsBeforeVersus = static_cast<std::size_t>(m_parser.positionalArguments().size());
        m_parser.parse(words);
    }
}

void Arguments::expandOperands()
{
    const std::vector<std::string> patterns = std::exchange(m_operands, {});
    const std::optional<std::size_t> patternsBeforeVersus = m_operandsBeforeVersus;
    for (std::size_t i = 0; i < patterns.size(); ++i) {
        std::ranges::move(expandWildcards(patterns[i]), std::back_inserter(m_operands));
        if (i + 1 == patternsBeforeVersus)
            m_operandsBeforeVersus = m_operands.size();
    }
}

bool Arguments::has(std::string_view option) const
{
    return m_parser.optionNames().contains(latin1(option));
}

std::optional<OptionValue> Arguments::value(std::string_view option) const
{
    const auto given = text(option);
    return given ? std::optional(OptionValue{.option = std::string(option), .text = *given}) : std::nullopt;
}

std::optional<std::string> Arguments::text(std::string_view option) const
{
    return has(option) ? std::optional(bytesOf(m_parser.value(latin1(option)))) : std::nullopt;
}

std::vector<std::string> Arguments::texts(std::string_view option) const
{
    return has(option) ? toStrings(m_parser.values(latin1(option))) : std::vector<std::string>();
}

std::string Arguments::file() const
{
    const std::vector<std::string> files = operands();
    if (files.size() != 1)
        throw Error("expected one capture file, and got " + std::to_string(files.size()) + ". See --help.");
    return files.front();
}

} // namespace stepscope
