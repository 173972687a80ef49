#pragma once

#include <elfutils/libdw.h>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace stepscope::profiler {

/// A function that is running at some address, perhaps inlined.
struct SourceFrame {
    std::string name;
    /// Where it is defined.
    std::string file{};
    int firstLine = 0;
    /// The line of that file that is running, or zero.
    int line = 0;
};

/// Finds functions, files and lines in one file's DWARF, which it borrows. It reads a unit when that is first
/// needed.
class DebugInfo {
public:
    explicit DebugInfo(Dwarf* dwarf);

    /// The outermost first. Empty if the address is in no function that it describes.
    [[nodiscard]] std::vector<SourceFrame> framesAt(std::uint64_t address);

private:
    struct Range {
        std::uint64_t end = 0;
        Dwarf_Die entry{};
    };
    /// By where each begins.
    using Ranges = std::map<std::uint64_t, Range>;

    static void addRanges(Dwarf_Die entry, Ranges& ranges);
    static void addFunctions(Dwarf_Die scope, bool isInFunction, Ranges& ranges);
    [[nodiscard]] const std::string& nameOf(Dwarf_Die function);

    Ranges m_units;
    // These two are by the address of the entry.
    std::map<const void*, Ranges> m_functionsOfUnits;
    std::map<const void*, std::string> m_names;
};

} // namespace stepscope::profiler
