#pragma once

#include "code_file.h"
#include "stack_table.h"

#include <filesystem>
#include <unordered_map>

namespace stepscope::profiler {

/// What is known of one address in some code.
struct CodeSite {
    std::optional<UnwindRule> rule = std::nullopt;
    /// The outermost first.
    std::vector<StackTable::Call> calls{};
    /// It is the last byte of a call, or of code that cannot be read.
    bool mayEndCall = true;
    /// The function of another file that this call goes to, if it is known.
    std::string import{};
};

/// The files of all processes, each of which is read once.
class CodeLibrary {
public:
    struct Entry {
        std::unique_ptr<CodeFile> file;
        std::unordered_map<std::uint64_t, CodeSite> sites{};
    };

    explicit CodeLibrary(StackTable& table) : m_table(table) {}

    [[nodiscard]] StackTable& table() { return m_table; }
    [[nodiscard]] Entry& open(const CodeFile::Location& location, bool isProgram);
    [[nodiscard]] const CodeSite& siteAt(Entry& entry, std::uint64_t fileOffset);

private:
    StackTable& m_table;
    /// By path, inode and time of change, because a game may load a library again after it has been rebuilt.
    std::map<std::tuple<std::string, std::uint64_t, std::filesystem::file_time_type>, Entry> m_files;
};

/// The code in one process.
class AddressSpace {
public:
    /// `innerId` is the process's id as it sees that itself.
    AddressSpace(CodeLibrary& library, pid_t process, pid_t innerId);

    void inherit(const AddressSpace& parent);
    void add(const Mapping& mapping);
    /// Takes in what /proc lists now, for a process whose mappings have not all been told.
    void readMappings();
    /// Null if no code is known there. It is valid until the next call.
    [[nodiscard]] const CodeSite* siteAt(std::uint64_t address);

private:
    struct Region : Mapping {
        /// Null until it is first needed, and for code that is in no file.
        CodeLibrary::Entry* entry = nullptr;
    };
    struct JitFunction {
        std::uint64_t end = 0;
        std::string name;
    };

    [[nodiscard]] const CodeSite* generatedSiteAt(std::uint64_t address);
    void readJitMap();

    CodeLibrary& m_library;
    pid_t m_process;
    std::string m_program;
    /// By where each begins.
    std::map<std::uint64_t, Region> m_regions;

    /// The list of its functions that a JIT compiler writes for perf.
    std::string m_jitMapPath;
    std::int64_t m_jitMapRead = 0;
    TimePoint m_nextJitRead;
    std::map<std::uint64_t, JitFunction> m_jitFunctions;
    CodeSite m_generatedSite;
};

} // namespace stepscope::profiler
