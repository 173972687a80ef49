#include "sharing.h"

#include "strings.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace stepscope {
namespace {

QString withSecretsReplaced(QString text, const QString& value)
{
    const QString word = QStringLiteral(R"((?:key|token|secret|pass|passwd|password|pwd|auth|credential)s?)");
    const auto anyCase = QRegularExpression::CaseInsensitiveOption;
    return text
        .replace(QRegularExpression(QStringLiteral(R"((%1(?:[-_\\][-\w\\]{0,40})?=)%2)").arg(word, value),
                                    anyCase),
                 QStringLiteral("\\1..."))
        .replace(QRegularExpression(QStringLiteral(R"((\s\\?-[-\w\\]{0,40}%1 +)(?!-)%2)").arg(word, value),
                                    anyCase),
                 QStringLiteral("\\1..."))
        .replace(QRegularExpression(QStringLiteral(R"(://[^\s/@<]{1,200}@)")), QStringLiteral("://...@"));
}

} // namespace

std::string_view endOfPath(std::string_view path, std::size_t parts)
{
    std::size_t begin = path.size();
    for (; parts > 0 && begin > 0; --parts) {
        begin = path.find_last_of("/\\", begin - 1);
        if (begin == std::string_view::npos)
            return path;
    }
    return path.substr(std::min(begin + 1, path.size()));
}

std::vector<std::string> shortestNames(std::span<const std::string> paths)
{
    std::map<std::string_view, std::string_view> names;
    std::set<std::string_view> unnamed(paths.begin(), paths.end());
    const std::set<std::string_view> all = unnamed;
    for (std::size_t parts = 1; !unnamed.empty(); ++parts) {
        std::map<std::string_view, int> uses;
        for (const std::string_view path : all)
            ++uses[endOfPath(path, parts)];
        std::erase_if(unnamed, [&](std::string_view path) {
            const std::string_view end = names[path] = endOfPath(path, parts);
            return uses[end] == 1 || end == endOfPath(path, parts + 1);
        });
    }
    std::vector<std::string> shortest;
    for (const std::string& path : paths)
        shortest.emplace_back(names[path]);
    return shortest;
}

bool isPrivateFact(std::string_view key)
{
    static const QRegularExpression words(
        QStringLiteral(
            "command|cmd|args|argument|login|user|account|host|(machine|computer).?name|path|folder|dir$|"
            "directory|url|token|secret|passw|key$"),
        QRegularExpression::CaseInsensitiveOption);
    return words.match(decoded(key)).hasMatch();
}

std::string withoutSecrets(std::string_view command)
{
    return withSecretsReplaced(decoded(command), QStringLiteral(R"((?:'[^']*'|"[^"]*"|\\.|\S)++)"))
        .toStdString();
}

std::string fitForSharing(std::string_view page)
{
    // Markdown doubles a backslash, and puts one before an underscore.
    static const QRegularExpression homeFolder(
        QStringLiteral(
            R"((?:/var)?/(?:home|Users)/(?:[\w.-]|\\[_.-])+|[A-Za-z]:[/\\]+Users[/\\]+(?:[^/\\<|\n]|\\[_.-]){1,64}(?=[/\\]))"),
        QRegularExpression::UseUnicodePropertiesOption);
    QString text = withSecretsReplaced(decoded(page), QStringLiteral(R"([^\s<|"]+)"));
    if (const QString home = QDir::homePath(); home.size() > 1)
        text.replace(home + u'/', QStringLiteral("~/"));
    return text.replace(homeFolder, QStringLiteral("~")).toStdString();
}

} // namespace stepscope
