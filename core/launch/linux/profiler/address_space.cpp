#include "address_space.h"

#include "base/strings.h"
#include "launch/linux/processes.h"
#include "ranges.h"

#include <QFile>
#include <QFileInfo>
#include <fmt/format.h>

#include <sstream>

namespace stepscope::profiler {
namespace {

/// These are compiled into the game, but are not its author's.
bool isLibraryCode(const SourceFrame& frame)
{
    constexpr auto names = std::to_array<std::string_view>(
        {"std::", "__gnu_cxx::", "stepscope::Loop::", "stepscope::Link",
         "stepscope::detail::", "stepscope::PreciseWait::", "stepscope::Sleeper::", "stepscope_asio::"});
    return frame.name == "_start" || frame.file.starts_with("/usr/include/")
        || frame.file.starts_with("/rustc/")
        || std::ranges::any_of(names, [&](std::string_view start) { return frame.name.starts_with(start); });
}

/// Removes what lies in the way of a new range. `cut` makes an entry begin later.
template <typename Ranges, typename Cut>
void makeRoom(Ranges& ranges, std::uint64_t begin, std::uint64_t end, Cut cut)
{
    auto next = ranges.lower_bound(begin);
    if (next != ranges.begin() && std::prev(next)->second.end > begin)
        --next;
    while (next != ranges.end() && next->first < end) {
        if (next->second.end > end)
            cut(ranges.emplace(end, next->second).first->second, end - next->first);
        if (next->first < begin)
            (next++)->second.end = begin;
        else
            next = ranges.erase(next);
    }
}

} // namespace

CodeLibrary::Entry& CodeLibrary::open(const CodeFile::Location& location, bool isProgram)
{
    std::error_code gone;
    Entry& entry = m_files[{location.path, location.inode,
                            std::filesystem::last_write_time(location.root + location.path, gone)}];
    if (!entry.file)
        entry.file = std::make_unique<CodeFile>(location, isProgram);
    return entry;
}

const CodeSite& CodeLibrary::siteAt(Entry& entry, std::uint64_t fileOffset)
{
    const auto [known, isNew] = entry.sites.try_emplace(fileOffset);
    CodeSite& site = known->second;
    if (!isNew)
        return site;
    CodeFile& file = *entry.file;
    const std::uint64_t address = file.addressOf(fileOffset);
    constexpr std::size_t longestCall = 7;
    const auto code = file.bytesAt(address + 1 - longestCall, longestCall);
    site.mayEndCall = code.empty() || endsWithCall(code);
    site.import = file.origin() == CodeOrigin::System ? "" : file.importCalledBefore(address + 1);
    site.rule = file.ruleAt(address);
    for (const SourceFrame& frame : file.framesAt(address)) {
        const CodeOrigin origin = isLibraryCode(frame) ? CodeOrigin::System : file.origin();
        // Lines tell stacks apart, so they are kept only where someone may read them.
        site.calls.push_back({m_table.idOf({frame.name, file.name(), frame.file, frame.firstLine, origin}),
                              origin == CodeOrigin::System ? 0 : frame.line});
    }
    if (site.calls.empty() && !file.isStub(address)) {
        // Its author can look a stripped game's function up by its address.
        const auto start = file.origin() == CodeOrigin::Game ? file.functionAround(address) : std::nullopt;
        site.calls.push_back(
            {m_table.idOf({.name = start ? fmt::format("{}+{:#x}", file.name(), *start) : file.name(),
                           .library = file.name(),
                           .origin = file.origin(),
                           .hasSymbol = false})});
    }
    return site;
}

AddressSpace::AddressSpace(CodeLibrary& library, pid_t process, pid_t innerId)
    : m_library(library),
      m_process(process),
      m_jitMapPath(procPath(process, fmt::format("root/tmp/perf-{}.map", innerId)))
{}

void AddressSpace::inherit(const AddressSpace& parent)
{
    m_regions = parent.m_regions;
    m_program = parent.m_program;
}

void AddressSpace::add(const Mapping& mapping)
{
    // A program is mapped before its loader.
    m_program = m_program.empty() && mapping.inode != 0 ? mapping.path : m_program;
    makeRoom(m_regions, mapping.begin, mapping.end, [](Region& region, std::uint64_t bytes) {
        region.begin += bytes;
        region.fileOffset += bytes;
    });
    m_regions[mapping.begin] = {mapping};
}

void AddressSpace::readMappings()
{
    std::error_code gone;
    m_program = std::filesystem::read_symlink(procPath(m_process, "exe"), gone);
    std::istringstream lines(readProcFile(m_process, "maps"));
    for (std::string line; std::getline(lines, line);) {
        // "begin-end permissions offset device inode path"
        const std::vector<std::string_view> words = splitWords(line);
        if (words.size() >= 5 && words[1].find('x') != std::string_view::npos)
            add({numberIn(words[0], 16), numberIn(words[0].substr(words[0].find('-') + 1), 16),
                 numberIn(words[2], 16), numberIn(words[4], 10), words.size() > 5 ? words[5].data() : ""});
    }
}

const CodeSite* AddressSpace::siteAt(std::uint64_t address)
{
    Region* region = rangeAt(m_regions, address);
    if (region == nullptr)
        return nullptr;
    if (region->entry == nullptr) {
        if ((region->inode == 0 && region->path != kernelCodePath) || region->path.starts_with("/memfd:"))
            return generatedSiteAt(address);
        region->entry = &m_library.open({procPath(m_process, "root"), region->path, region->inode},
                                        region->path == m_program);
    }
    return &m_library.siteAt(*region->entry, address - region->begin + region->fileOffset);
}

const CodeSite* AddressSpace::generatedSiteAt(std::uint64_t address)
{
    if (Clock::now() >= m_nextJitRead)
        readJitMap();
    const JitFunction* function = rangeAt(m_jitFunctions, address);
    const bool isNamed = function != nullptr;
    const std::string library = "generated code";
    m_generatedSite.calls = {
        {m_library.table().idOf({.name = isNamed ? function->name : library,
                                 .library = library,
                                 .origin = isNamed ? CodeOrigin::Game : CodeOrigin::System,
                                 .hasSymbol = isNamed})}};
    return &m_generatedSite;
}

void AddressSpace::readJitMap()
{
    // A sample is older than this when it is unwound, so its function has been listed by then.
    m_nextJitRead = Clock::now() + std::chrono::milliseconds(5);
    QFile map(QString::fromStdString(m_jitMapPath));
    if (const QFileInfo about(map);
        !about.isFile() || about.size() <= m_jitMapRead || !map.open(QIODevice::ReadOnly))
        return;
    map.seek(m_jitMapRead);
    constexpr qint64 longestLine = 65536;
    // "start size name". A later line replaces what was at its addresses.
    for (QByteArray line; (line = map.readLine(longestLine)).endsWith('\n'); m_jitMapRead = map.pos()) {
        line.chop(1);
        const std::vector<std::string_view> words = splitWords(line.constData());
        if (words.size() < 3)
            continue;
        const std::uint64_t begin = numberIn(words[0], 16);
        const std::uint64_t end = begin + numberIn(words[1], 16);
        makeRoom(m_jitFunctions, begin, end, [](JitFunction&, std::uint64_t) {});
        m_jitFunctions[begin] = {end, words[2].data()};
    }
}

} // namespace stepscope::profiler
