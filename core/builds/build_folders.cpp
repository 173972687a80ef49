#include "build_folders.h"

#include "analysis/history/build_history.h"
#include "base/median.h"
#include "base/strings.h"
#include "platform/files.h"

#include <QDir>
#include <QRegularExpression>

#include <filesystem>
#include <set>

namespace stepscope {
namespace {

namespace fs = std::filesystem;

std::string textOf(const fs::path& path)
{
    const std::u8string bytes = path.generic_u8string();
    return {bytes.begin(), bytes.end()};
}

QString fileNameOf(const std::string& path)
{
    const fs::path whole = platform::pathOf(path);
    return decoded(textOf(whole.has_filename() ? whole.filename() : whole.parent_path().filename()));
}

bool isFolder(const std::string& path)
{
    std::error_code missing;
    return fs::is_directory(platform::pathOf(path), missing);
}

const QRegularExpression& numberPattern()
{
    static const QRegularExpression number(QStringLiteral(R"(\d+)"));
    return number;
}

/// It sorts "build-9" before "build-10".
QString sortingName(const std::string& path)
{
    constexpr qsizetype width = 20;
    QString name = fileNameOf(path);
    qsizetype added = 0;
    for (const QRegularExpressionMatch& number : numberPattern().globalMatch(QString(name))) {
        const qsizetype zeros = std::max<qsizetype>(width - number.capturedLength(), 0);
        name.insert(number.capturedStart() + added, QString(zeros, u'0'));
        added += zeros;
    }
    return name;
}

template <typename Key>
void sortBy(std::vector<std::string>& paths, Key keyOfPath)
{
    std::multimap<decltype(keyOfPath(std::string())), std::string> sorted;
    for (std::string& path : paths)
        sorted.emplace(keyOfPath(path), path);
    std::ranges::transform(sorted, paths.begin(), [](const auto& entry) { return entry.second; });
}

/// Its files and its folders, by name, without the hidden ones.
std::vector<std::string> entriesOf(const std::string& folder)
{
    std::vector<std::string> paths;
    std::error_code failure;
    for (const fs::directory_entry& entry : fs::directory_iterator(platform::pathOf(folder), failure)) {
        std::error_code broken;
        if (!textOf(entry.path().filename()).starts_with('.')
            && (entry.is_regular_file(broken) || entry.is_directory(broken)))
            paths.push_back(textOf(entry.path()));
    }
    if (failure)
        throw Error(Core::tr("{}: {}", printable(folder, 4096), failure.message()));
    sortBy(paths, sortingName);
    return paths;
}

/// For `bench`'s files, "a", "b" or "unfinished".
QString benchSideOf(const std::string& path)
{
    static const QRegularExpression kept(QStringLiteral(R"(^(a|b|unfinished)-([a-z]+-)?\d+\.json\.gz$)"));
    return kept.match(fileNameOf(path)).captured(1);
}

bool hasSide(const std::vector<std::string>& files, const char* side)
{
    return std::ranges::count(files, QLatin1String(side), benchSideOf) > 0;
}

bool differOnlyInNumbers(const std::vector<std::string>& paths)
{
    static const QRegularExpression moreNumbers(QStringLiteral(R"(0(\.0)+)"));
    std::set<QString> kinds;
    for (const std::string& path : paths)
        kinds.insert(fileNameOf(path)
                         .replace(numberPattern(), QStringLiteral("0"))
                         .replace(moreNumbers, QStringLiteral("0")));
    return kinds.size() == 1;
}

/// Versions, dates and build numbers tell an order, and commits' hashes do not.
bool tellTheirOrder(const std::vector<std::string>& paths)
{
    static const QRegularExpression numbered(QStringLiteral(R"(^((\D*[-_ .#]|[rv])?)\d+([-_ .]|$))"));
    const QString start = numbered.match(fileNameOf(paths.front())).captured(1);
    return differOnlyInNumbers(paths) || std::ranges::all_of(paths, [&](const std::string& path) {
               const QRegularExpressionMatch match = numbered.match(fileNameOf(path));
               return match.hasMatch() && match.captured(1) == start;
           });
}

fs::file_time_type firstWritten(const std::string& path)
{
    fs::file_time_type first = fs::file_time_type::max();
    for (const std::string& file : isFolder(path) ? entriesOf(path) : std::vector{path}) {
        std::error_code missing;
        first = std::min(first, fs::last_write_time(platform::pathOf(file), missing));
    }
    return first;
}

void requireFewEnough(std::size_t builds)
{
    if (builds > mostBuilds)
        throw Error(Core::tr("there are {} builds, and a trend takes at most {}; give the newest ones",
                             builds, mostBuilds));
}

/// A note or a report may lie among the captures.
bool isDocument(const std::string& path)
{
    static const QRegularExpression document(QStringLiteral(R"(\.(md|html|png)$|^readme)"),
                                             QRegularExpression::CaseInsensitiveOption);
    return !isFolder(path) && fileNameOf(path).contains(document);
}

/// Its folders, or unless it has several, its files.
std::vector<std::string> buildsIn(const std::string& folder, std::vector<std::string>& notes)
{
    std::vector<std::string> paths = entriesOf(folder);
    const bool hasFolders = std::ranges::count_if(paths, isFolder) > 1;
    std::erase_if(paths, [hasFolders](const std::string& path) { return isFolder(path) != hasFolders; });
    if (hasSide(paths, "a") || std::ranges::any_of(paths, [](const std::string& path) {
            return fileNameOf(path) == "run-1.json.gz";
        }))
        return {folder}; // the runs of one benchmark
    std::erase_if(paths, isDocument);
    requireFewEnough(paths.size());
    if (paths.size() > 1 && !tellTheirOrder(paths)) {
        sortBy(paths, firstWritten);
        notes.push_back(Core::tr(
            "The builds' names tell no order, so they are in the order in which their files were written."));
    }
    return paths;
}

/// A wildcard gives "build-10" before "build-9", which would make steps where there are none.
std::vector<std::string> withShellOrderMended(std::vector<std::string> paths, std::vector<std::string>& notes)
{
    const auto isBesideFirst = [&](const std::string& path) {
        return QFileInfo(QDir::cleanPath(decoded(path))).path()
            == QFileInfo(QDir::cleanPath(decoded(paths.front()))).path();
    };
    if (!std::ranges::all_of(paths, isBesideFirst) || !differOnlyInNumbers(paths)
        || !std::ranges::is_sorted(paths) || std::ranges::is_sorted(paths, {}, sortingName))
        return paths;
    // 1.25 may come before 1.5 or after it.
    if (fileNameOf(paths.front()).contains(QRegularExpression(QStringLiteral(R"(\d\.\d)")))) {
        notes.push_back(Core::tr("The builds are in the order given, which is not that of their numbers. To "
                                 "go by those, give the folder that holds them."));
        return paths;
    }
    sortBy(paths, sortingName);
    notes.push_back(Core::tr(
        "The builds are in the order of their numbers, and not in the shell's, which sorts 10 before 9."));
    return paths;
}

} // namespace

std::vector<std::string> BuildList::everyFile() const
{
    std::vector<std::string> files;
    for (const BuildFiles& build : builds)
        files.insert(files.end(), build.files.begin(), build.files.end());
    return files;
}

BuildList listBuilds(const std::vector<std::string>& paths)
{
    requireFewEnough(paths.size());
    BuildList list;
    const bool isFolderOfBuilds = paths.size() == 1 && isFolder(paths.front());
    bool hasPairs = false;
    for (const std::string& path :
         isFolderOfBuilds ? buildsIn(paths.front(), list.notes) : withShellOrderMended(paths, list.notes)) {
        std::error_code missing;
        if (!fs::exists(platform::pathOf(path), missing))
            throw Error(Core::tr("{}: there is no such file or folder", printable(path, 4096)));
        const bool holdsRuns = isFolder(path);
        std::vector<std::string> files = holdsRuns ? entriesOf(path) : std::vector{path};
        if (holdsRuns) {
            // If B crashed at once, the baseline's run must not stand in for it.
            const bool isPair = hasSide(files, "a")
                && (hasSide(files, "b") || hasSide(files, "unfinished") || files.size() == 1);
            hasPairs = hasPairs || isPair;
            std::erase_if(files, [isPair](const std::string& file) {
                const QString side = benchSideOf(file);
                return isFolder(file) || isDocument(file) || side == "unfinished" || (isPair && side != "b");
            });
        }
        list.builds.push_back(
            {.path = path, .files = std::move(files), .isFolder = isFolderOfBuilds || holdsRuns});
    }
    if (list.builds.size() < 2) {
        throw Error(isFolderOfBuilds
                        ? Core::tr("{}: a trend needs a folder or a capture for each of two builds or more",
                                   printable(paths.front(), 4096))
                        : Core::tr("a trend needs the runs of two builds or more"));
    }
    if (hasPairs)
        list.notes.push_back(Core::tr("Where a folder has both sides of a benchmark, the runs of B count."));
    return list;
}

std::vector<std::string> comparedRunsIn(const std::string& folder)
{
    const QStringList names = QDir(decoded(folder)).entryList({"a-*.json.gz", "b-*.json.gz"}, QDir::Files);
    std::vector<std::string> files =
        eachOf(names, [&](const QString& name) { return folder + '/' + name.toStdString(); });
    sortBy(files, sortingName);
    return hasSide(files, "a") && hasSide(files, "b") ? files : std::vector<std::string>();
}

} // namespace stepscope
