#include "arguments.h"

#include "capture/errors.h"
#include "capture/text/strings.h"

#include <algorithm>

namespace stepscope {
namespace {

QString latin1(std::string_view text)
{
    return QString::fromLatin1(text.data(), std::ssize(text));
}

std::vector<std::string> toStrings(const QStringList& list)
{
    std::vector<std::string> strings;
    std::ranges::transform(list, std::back_inserter(strings), &QString::toStdString);
    return strings;
}

} // namespace

Options operator+(Options first, const Options& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Arguments::Arguments(QStringList words, const Options& options)
{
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
        throw Error(printable(m_parser.errorText().toStdString()) + " See --help.");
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
    return has(option) ? std::optional(m_parser.value(latin1(option)).toStdString()) : std::nullopt;
}

std::vector<std::string> Arguments::texts(std::string_view option) const
{
    return has(option) ? toStrings(m_parser.values(latin1(option))) : std::vector<std::string>();
}

std::vector<std::string> Arguments::operands() const
{
    return toStrings(m_parser.positionalArguments());
}

std::string Arguments::file() const
{
    const std::vector<std::string> files = operands();
    if (files.size() != 1)
        throw Error("expected one capture file, and got " + std::to_string(files.size()) + ". See --help.");
    return files.front();
}

} // namespace stepscope
