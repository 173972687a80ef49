#include "wildcards.h"

#include "base/errors.h"
#include "base/median.h"
#include "base/strings.h"

#include <QDir>
#include <QRegularExpression>

namespace stepscope {
namespace {

/// Each path that is there, of which `done` is the start and `rest` the pattern of the end.
QStringList matchesOf(const QString& done, const QString& rest)
{
    static const QRegularExpression firstWildPart(
        QStringLiteral(R"(^([^*?]*[/\\]|[A-Za-z]:|)([^/\\:]*[*?][^/\\]*)(.*)$)"));
    const QRegularExpressionMatch parts = firstWildPart.match(rest);
    if (!parts.hasMatch())
        return QFileInfo::exists(done + rest) ? QStringList(done + rest) : QStringList();
    const QString folder = done + parts.captured(1);
    const QRegularExpression wanted(
        QRegularExpression::anchoredPattern(
            QRegularExpression::escape(parts.captured(2)).replace(R"(\*)", ".*").replace(R"(\?)", ".")),
        QRegularExpression::CaseInsensitiveOption);
    QStringList paths;
    for (const QString& name :
         QDir(folder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name).filter(wanted)) {
        if (!name.startsWith(u'.'))
            paths += matchesOf(folder + name, parts.captured(3));
    }
    return paths;
}

} // namespace

std::vector<std::string> expandWildcards(const std::string& pattern)
{
    const std::string_view longPathStart = R"(\\?\)";
    const std::size_t start = pattern.starts_with(longPathStart) ? longPathStart.size() : 0;
    if (pattern.find_first_of("*?", start) == std::string::npos)
        return {pattern};
    const QStringList paths = matchesOf(decoded(pattern.substr(0, start)), decoded(pattern.substr(start)));
    if (paths.isEmpty())
        throw Error(printable(pattern, 4096) + ": no file matches");
    return eachOf(paths, &QString::toStdString);
}

} // namespace stepscope
