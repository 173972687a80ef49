#include "code_file.h"

#include "function_names.h"
#include "launch/linux/processes.h"
#include "ranges.h"

#include <elfutils/libdwelf.h>
#include <fmt/format.h>
#include <zlib.h>

#include <cstring>
#include <filesystem>
#include <ranges>

#include <fcntl.h>
#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/stat.h>

namespace stepscope::profiler {
namespace {

CodeOrigin originOf(std::string_view path, std::string_view name)
{
    constexpr auto systemNames = std::to_array<std::string_view>(
        {"[",           "ld-",         "libc.",         "libc-",        "libm.",      "libm-",
         "libpthread",  "libdl",       "librt",         "libstdc++",    "libc++",     "libgcc_s",
         "libGL.",      "libGLX",      "libGLdispatch", "libGLES",      "libEGL",     "libOpenGL",
         "libglapi",    "libgallium",  "libLLVM",       "libvulkan",    "libVkLayer", "libnvidia",
         "libamdvlk",   "amdvlk",      "libdrm",        "libX",         "libxcb",     "libxshmfence",
         "libwayland",  "libSDL-",     "libSDL2-",      "libSDL2.",     "libSDL3.",   "libglfw",
         "libMangoHud", "gameoverlay", "libasan",       hookLibraryName});
    if (name.ends_with("_dri.so")
        || std::ranges::any_of(systemNames, [&](std::string_view start) { return name.starts_with(start); }))
        return CodeOrigin::System;
    // A container has the host's under another folder.
    return path.starts_with("/lib") || path.find("/usr/lib") != std::string_view::npos ? CodeOrigin::Library
                                                                                       : CodeOrigin::Game;
}

/// Every process has the same one, in memory only.
Descriptor copyOfKernelCode()
{
    Descriptor copy(memfd_create("vdso", MFD_CLOEXEC));
    // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how the kernel gives its address
    const auto* image = reinterpret_cast<const Elf64_Ehdr*>(getauxval(AT_SYSINFO_EHDR));
    const bool isCopied = image != nullptr
        && write(copy.get(), image, image->e_shoff + std::size_t(image->e_shnum) * image->e_shentsize) > 0;
    return isCopied ? std::move(copy) : Descriptor();
}

std::string buildIdOf(Elf* elf)
{
    const void* bytes = nullptr;
    const ssize_t size = std::max<ssize_t>(dwelf_elf_gnu_build_id(elf, &bytes), 0);
    return fmt::format(
        "{:02x}",
        fmt::join(std::span(static_cast<const std::uint8_t*>(bytes), static_cast<std::size_t>(size)), ""));
}

/// A debug file from another build would give false names.
bool belongsTo(int debugFile, const std::string& buildId, GElf_Word checksum)
{
    const std::unique_ptr<Elf, int (*)(Elf*)> elf(elf_begin(debugFile, ELF_C_READ_MMAP, nullptr), elf_end);
    if (!elf || !buildId.empty())
        return elf && buildIdOf(elf.get()) == buildId;
    std::size_t size = 0;
    const char* bytes = elf_rawfile(elf.get(), &size);
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes), size) == checksum;
}

/// Of several names for one function, the one that its callers use has the fewest underscores in front.
bool isPlainer(std::string_view name, std::string_view other)
{
    const auto rank = [](std::string_view text) {
        return std::pair(text.find_first_not_of('_'), std::min(text.find('@'), text.size()));
    };
    return rank(name) < rank(other);
}

} // namespace

CodeFile::CodeFile(Location location, bool isProgram)
    : m_location(std::move(location)),
      m_name(std::filesystem::path(m_location.path).filename()),
      m_origin(
          originOf(isProgram ? "" : m_location.path, isProgram && !m_name.starts_with("ld-") ? "" : m_name)),
      m_session(nullptr, dwfl_end)
{
    static constexpr Dwfl_Callbacks search{.find_elf = nullptr,
                                           .find_debuginfo = findDebugFile,
                                           .section_address = nullptr,
                                           .debuginfo_path = nullptr};
    m_session.reset(dwfl_begin(&search));
    Descriptor file = open();
    if (file)
        m_module =
            dwfl_report_elf(m_session.get(), m_name.c_str(), m_location.path.c_str(), file.get(), 0, true);
    dwfl_report_end(m_session.get(), nullptr, nullptr);
    if (m_module == nullptr)
        return;
    std::ignore = file.release();
    void** self = nullptr;
    dwfl_module_info(m_module, &self, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr);
    *self = this;
    Dwarf_Addr bias = 0;
    m_elf = dwfl_module_getelf(m_module, &bias);
    for (GElf_Phdr segment{}; gelf_getphdr(m_elf, static_cast<int>(m_segments.size()), &segment) != nullptr;)
        m_segments.push_back(segment);
}

Descriptor CodeFile::open() const
{
    if (m_location.path == kernelCodePath)
        return copyOfKernelCode();
    constexpr int flags = O_RDONLY | O_CLOEXEC | O_NONBLOCK;
    // The game's root goes when it ends. A build that has replaced the file since has another inode. An
    // overlay file system adds high bits to it.
    for (const std::string& path : {m_location.root + m_location.path, m_location.path}) {
        Descriptor file(::open(path.c_str(), flags));
        if (struct stat about{}; file && fstat(file.get(), &about) == 0 && S_ISREG(about.st_mode)
            && static_cast<std::uint32_t>(about.st_ino) == static_cast<std::uint32_t>(m_location.inode))
            return file;
    }
    return Descriptor();
}

int CodeFile::findDebugFile(Dwfl_Module* /*module*/, void** self, const char* /*name*/, Dwarf_Addr /*base*/,
                            const char* /*path*/, const char* link, GElf_Word checksum, char** found)
{
    // That asks for a file which debug files share, and libdw finds it by itself.
    if (link != nullptr && checksum == 0)
        return -1;
    const CodeFile& file = *static_cast<const CodeFile*>(*self);
    const std::string buildId = buildIdOf(file.m_elf);
    const std::string folder = std::filesystem::path(file.m_location.path).parent_path();
    std::vector<std::string> paths;
    if (buildId.size() > 2)
        paths.push_back(
            fmt::format("/usr/lib/debug/.build-id/{}/{}.debug", buildId.substr(0, 2), buildId.substr(2)));
    if (link != nullptr)
        paths.insert(
            paths.end(),
            {folder + "/" + link, folder + "/.debug/" + link, "/usr/lib/debug" + folder + "/" + link});
    for (const std::string& root : {std::string(), file.m_location.root}) {
        for (const std::string& path : paths) {
            Descriptor debugFile(::open((root + path).c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
            if (debugFile && path != file.m_location.path && belongsTo(debugFile.get(), buildId, checksum)) {
                *found = strdup((root + path).c_str());
                return debugFile.release();
            }
        }
    }
    return -1;
}

std::uint64_t CodeFile::addressOf(std::uint64_t fileOffset) const
{
    for (const GElf_Phdr& segment : m_segments) {
        if (segment.p_type == PT_LOAD && fileOffset - segment.p_offset < segment.p_filesz)
            return fileOffset - segment.p_offset + segment.p_vaddr;
    }
    return fileOffset;
}

std::span<const std::uint8_t> CodeFile::bytesAt(std::uint64_t address, std::size_t count) const
{
    std::size_t size = 0;
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(elf_rawfile(m_elf, &size));
    for (const GElf_Phdr& segment : m_segments) {
        const std::uint64_t offset = address - segment.p_vaddr + segment.p_offset;
        if (segment.p_type == PT_LOAD && address - segment.p_vaddr < segment.p_filesz && offset < size
            && count <= size - offset)
            return {bytes + offset, count};
    }
    return {};
}

std::optional<std::uint64_t> CodeFile::functionAround(std::uint64_t address) const
{
    // The index of .eh_frame, in the form that every linker writes: a header of three words, and then in
    // order each function's start and its entry, as distances from the index.
    constexpr std::array<std::uint8_t, 4> usualForm{1, 0x1b, 0x03, 0x3b};
    constexpr std::size_t headerBytes = 12;
    constexpr std::size_t rowBytes = 8;
    const auto segment = std::ranges::find(m_segments, GElf_Word(PT_GNU_EH_FRAME), &GElf_Phdr::p_type);
    const auto index = segment == m_segments.end() ? std::span<const std::uint8_t>()
                                                   : bytesAt(segment->p_vaddr, segment->p_filesz);
    if (index.size() < headerBytes || !std::ranges::equal(index.first(usualForm.size()), usualForm))
        return std::nullopt;
    const auto startOf = [&](std::size_t row) {
        std::int32_t distance = 0;
        std::memcpy(&distance, &index[headerBytes + row * rowBytes], sizeof(distance));
        return segment->p_vaddr + static_cast<std::uint64_t>(distance);
    };
    std::size_t after = 0;
    for (std::size_t end = (index.size() - headerBytes) / rowBytes; after < end;) {
        if (const std::size_t middle = (after + end) / 2; startOf(middle) <= address)
            after = middle + 1;
        else
            end = middle;
    }
    return after > 0 ? std::optional(startOf(after - 1)) : std::nullopt;
}

std::optional<UnwindRule> CodeFile::ruleAt(std::uint64_t address) const
{
    Dwarf_Addr bias = 0;
    auto rule = UnwindRule::at(dwfl_module_eh_cfi(m_module, &bias), address);
    if (!rule && m_origin != CodeOrigin::System) {
        Dwarf_CFI* debugFrames = dwfl_module_dwarf_cfi(m_module, &bias);
        rule = UnwindRule::at(debugFrames, address - bias);
    }
    constexpr std::uint64_t longestPrologue = 96;
    if (const auto start =
            rule && rule->frame.base == StackCopy::framePointer ? functionAround(address) : std::nullopt)
        rule->measureFrame(bytesAt(*start, std::min(address - *start, longestPrologue)));
    return rule;
}

bool CodeFile::isStub(std::uint64_t address) const
{
    std::size_t names = 0;
    elf_getshdrstrndx(m_elf, &names);
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(m_elf, section)) != nullptr;) {
        if (GElf_Shdr about{}; gelf_getshdr(section, &about) != nullptr
            && (about.sh_flags & SHF_EXECINSTR) != 0 && address - about.sh_addr < about.sh_size) {
            const char* name = elf_strptr(m_elf, names, about.sh_name);
            return name != nullptr && std::string_view(name).starts_with(".plt");
        }
    }
    return false;
}

void CodeFile::readImports()
{
    m_imports.emplace();
    for (Elf_Scn* section = nullptr; (section = elf_nextscn(m_elf, section)) != nullptr;) {
        GElf_Shdr about{};
        GElf_Shdr aboutSymbols{};
        if (gelf_getshdr(section, &about) == nullptr || about.sh_type != SHT_RELA)
            continue;
        Elf_Scn* symbols = elf_getscn(m_elf, about.sh_link);
        gelf_getshdr(symbols, &aboutSymbols);
        Elf_Data* rows = elf_getdata(section, nullptr);
        GElf_Rela row{};
        for (int i = 0; gelf_getrela(rows, i, &row) != nullptr; ++i) {
            const auto type = GELF_R_TYPE(row.r_info);
            if (GElf_Sym symbol{}; (type == R_X86_64_JUMP_SLOT || type == R_X86_64_GLOB_DAT)
                && gelf_getsym(elf_getdata(symbols, nullptr), static_cast<int>(GELF_R_SYM(row.r_info)),
                               &symbol)
                    != nullptr)
                (*m_imports)[row.r_offset] = elf_strptr(m_elf, aboutSymbols.sh_link, symbol.st_name);
        }
    }
}

std::string CodeFile::importCalledBefore(std::uint64_t returnAddress)
{
    // Each of these instructions ends with the distance from its end to what it names.
    const auto operandOf = [this](std::uint64_t end, std::initializer_list<std::uint8_t> opcode) {
        std::int32_t distance = 0;
        const auto code = bytesAt(end - sizeof(distance) - opcode.size(), sizeof(distance) + opcode.size());
        if (code.empty() || !std::ranges::equal(opcode, code.first(opcode.size())))
            return std::optional<std::uint64_t>();
        std::memcpy(&distance, &code[opcode.size()], sizeof(distance));
        return std::optional(end + static_cast<std::uint64_t>(distance));
    };
    // A call through the table of addresses, or to a stub that jumps through it, perhaps after a prefix or
    // two.
    auto slot = operandOf(returnAddress, {0xff, 0x15});
    if (const auto stub = operandOf(returnAddress, {0xe8}); stub && isStub(*stub)) {
        for (const std::uint64_t length : {6U, 10U, 11U})
            slot = slot ? slot : operandOf(*stub + length, {0xff, 0x25});
    }
    if (slot && !m_imports)
        readImports();
    const char* symbol = slot ? (*m_imports)[*slot] : nullptr;
    return symbol != nullptr ? nameOfSymbol(symbol) : std::string();
}

void CodeFile::readNames()
{
    m_symbols.emplace();
    for (int i = 0, count = dwfl_module_getsymtab(m_module); i < count; ++i) {
        GElf_Sym symbol{};
        GElf_Addr address = 0;
        const char* name = dwfl_module_getsym_info(m_module, i, &symbol, &address, nullptr, nullptr, nullptr);
        if (name == nullptr || GELF_ST_TYPE(symbol.st_info) != STT_FUNC || symbol.st_size == 0
            || symbol.st_shndx == SHN_UNDEF)
            continue;
        Symbol& kept = (*m_symbols)[address];
        if (kept.name == nullptr || isPlainer(name, kept.name))
            kept = {address + symbol.st_size, name};
    }
    // No one changes a line of these, and their debug information is large.
    if (Dwarf* dwarf =
            m_origin == CodeOrigin::System ? nullptr : dwfl_module_getdwarf(m_module, &m_debugBias))
        m_debugInfo.emplace(dwarf);
}

std::vector<SourceFrame> CodeFile::framesAt(std::uint64_t address)
{
    if (!m_symbols)
        readNames();
    std::vector<SourceFrame> frames =
        m_debugInfo ? m_debugInfo->framesAt(address - m_debugBias) : std::vector<SourceFrame>();
    if (const Symbol* symbol = frames.empty() ? rangeAt(*m_symbols, address) : nullptr)
        frames.push_back({(m_name == hookLibraryName ? nameOfHookSymbol : nameOfSymbol)(symbol->name)});
    std::erase_if(frames, [](const SourceFrame& frame) { return frame.name.empty(); });
    return frames;
}

} // namespace stepscope::profiler
