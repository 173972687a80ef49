#pragma once

#include "debug_info.h"
#include "descriptor.h"
#include "model/stack_samples.h"
#include "unwind_rule.h"

#include <elfutils/libdwfl.h>

namespace stepscope::profiler {

inline constexpr std::string_view kernelCodePath = "[vdso]";

/// A program or a library. Addresses are the file's own. Nothing is ever downloaded for it.
class CodeFile {
public:
    struct Location {
        /// The folder that the game sees as "/".
        std::string root;
        /// As the game sees it.
        std::string path;
        std::uint64_t inode = 0;
    };

    /// A file that cannot be read knows nothing but its name.
    CodeFile(Location location, bool isProgram);
    CodeFile(const CodeFile&) = delete;
    CodeFile& operator=(const CodeFile&) = delete;

    [[nodiscard]] const std::string& name() const { return m_name; }
    [[nodiscard]] CodeOrigin origin() const { return m_origin; }
    [[nodiscard]] std::uint64_t addressOf(std::uint64_t fileOffset) const;
    /// Empty unless all of them are in the file.
    [[nodiscard]] std::span<const std::uint8_t> bytesAt(std::uint64_t address, std::size_t count) const;
    /// The start of the function around this address, which even a stripped file tells.
    [[nodiscard]] std::optional<std::uint64_t> functionAround(std::uint64_t address) const;

    [[nodiscard]] std::optional<UnwindRule> ruleAt(std::uint64_t address) const;
    /// The outermost first. Empty if it has no name for the code there.
    [[nodiscard]] std::vector<SourceFrame> framesAt(std::uint64_t address);
    /// Whether it is in one of the stubs through which other files are called.
    [[nodiscard]] bool isStub(std::uint64_t address) const;
    /// The function of another file that is called there, or nothing. One that only jumps on, as all of SDL's
    /// do, is not on the stack itself.
    [[nodiscard]] std::string importCalledBefore(std::uint64_t returnAddress);

private:
    struct Symbol {
        std::uint64_t end = 0;
        const char* name = nullptr;
    };

    static int findDebugFile(Dwfl_Module* module, void** self, const char*, Dwarf_Addr, const char*,
                             const char* link, GElf_Word checksum, char** found);
    [[nodiscard]] Descriptor open() const;
    void readNames();
    void readImports();

    Location m_location;
    std::string m_name;
    CodeOrigin m_origin;
    std::unique_ptr<Dwfl, void (*)(Dwfl*)> m_session;
    /// Null if the file cannot be read.
    Dwfl_Module* m_module = nullptr;
    Elf* m_elf = nullptr;
    std::vector<GElf_Phdr> m_segments;
    /// By where each begins. Empty until a name is first needed.
    std::optional<std::map<std::uint64_t, Symbol>> m_symbols;
    /// By the address that the loader fills in.
    std::optional<std::map<std::uint64_t, const char*>> m_imports;
    std::optional<DebugInfo> m_debugInfo;
    Dwarf_Addr m_debugBias = 0;
};

} // namespace stepscope::profiler
