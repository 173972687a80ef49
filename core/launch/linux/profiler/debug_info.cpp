#include "debug_info.h"

#include "function_names.h"
#include "ranges.h"

#include <filesystem>

#include <dwarf.h>

namespace stepscope::profiler {
namespace {

template <typename Visitor>
void forEachChild(Dwarf_Die parent, Visitor visit)
{
    Dwarf_Die child;
    for (int status = dwarf_child(&parent, &child); status == 0; status = dwarf_siblingof(&child, &child))
        visit(child);
}

const char* textOf(Dwarf_Die entry, unsigned name)
{
    Dwarf_Attribute attribute;
    return dwarf_formstring(dwarf_attr_integrate(&entry, name, &attribute));
}

int numberOf(Dwarf_Die entry, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word value = 0;
    dwarf_formudata(dwarf_attr_integrate(&entry, name, &attribute), &value);
    return static_cast<int>(value & 0x7fff'ffffU);
}

std::string wholePath(Dwarf_Die unit, const char* file)
{
    const char* folder = textOf(unit, DW_AT_comp_dir);
    if (file == nullptr)
        return {};
    return (std::filesystem::path(folder != nullptr ? folder : "") / file).lexically_normal();
}

/// The file that an attribute names by its number in the attribute's own unit.
std::string fileOf(Dwarf_Die entry, unsigned name)
{
    Dwarf_Attribute attribute;
    Dwarf_Word number = 0;
    Dwarf_Die unit;
    Dwarf_Files* files = nullptr;
    if (dwarf_formudata(dwarf_attr_integrate(&entry, name, &attribute), &number) != 0
        || dwarf_cu_die(attribute.cu, &unit, nullptr, nullptr, nullptr, nullptr, nullptr, nullptr) == nullptr
        || dwarf_getsrcfiles(&unit, &files, nullptr) != 0)
        return {};
    return wholePath(unit, dwarf_filesrc(files, number, nullptr, nullptr));
}

/// The entry that stands in the function's own namespace or class.
Dwarf_Die declarationOf(Dwarf_Die entry)
{
    constexpr int longestChain = 8;
    for (int step = 0; step < longestChain; ++step) {
        Dwarf_Attribute attribute;
        if (dwarf_attr(&entry, DW_AT_abstract_origin, &attribute) == nullptr
            && dwarf_attr(&entry, DW_AT_specification, &attribute) == nullptr)
            break;
        dwarf_formref_die(&attribute, &entry);
    }
    return entry;
}

/// The entries that hold this one, the outermost first, without its unit.
std::vector<Dwarf_Die> scopesOf(Dwarf_Die entry)
{
    std::vector<Dwarf_Die> scopes;
    Dwarf_Die scope{};
    while (!scopes.empty() || dwarf_diecu(&entry, &scope, nullptr, nullptr) != nullptr) {
        const void* outer = scope.addr;
        forEachChild(scope,
                     [&](const Dwarf_Die& child) { scope = child.addr <= entry.addr ? child : scope; });
        if (scope.addr == entry.addr || scope.addr == outer)
            break;
        scopes.push_back(scope);
    }
    return scopes;
}

void addInlined(Dwarf_Die scope, std::uint64_t address, std::vector<Dwarf_Die>& calls)
{
    forEachChild(scope, [&](Dwarf_Die child) {
        const int tag = dwarf_tag(&child);
        if ((tag != DW_TAG_inlined_subroutine && tag != DW_TAG_lexical_block)
            || dwarf_haspc(&child, address) != 1)
            return;
        if (tag == DW_TAG_inlined_subroutine)
            calls.push_back(child);
        addInlined(child, address, calls);
    });
}

} // namespace

DebugInfo::DebugInfo(Dwarf* dwarf)
{
    // Every unit is asked for its addresses, because Clang writes no index of them.
    Dwarf_Die entry;
    for (Dwarf_CU* unit = nullptr;
         dwarf_get_units(dwarf, unit, &unit, nullptr, nullptr, &entry, nullptr) == 0;)
        addRanges(entry, m_units);
}

void DebugInfo::addRanges(Dwarf_Die entry, Ranges& ranges)
{
    Dwarf_Addr base = 0;
    Dwarf_Addr begin = 0;
    Dwarf_Addr end = 0;
    for (std::ptrdiff_t next = 0; (next = dwarf_ranges(&entry, next, &base, &begin, &end)) > 0;) {
        if (begin > 1 && end > begin) // code that the linker has dropped lies at 0 or 1
            ranges.try_emplace(begin, Range{end, entry});
    }
}

void DebugInfo::addFunctions(Dwarf_Die scope, bool isInFunction, Ranges& ranges)
{
    forEachChild(scope, [&](Dwarf_Die child) {
        const int tag = dwarf_tag(&child);
        if (tag == DW_TAG_subprogram)
            addRanges(child, ranges);
        // GCC puts a lambda's code in a class within the function around it.
        if (tag == DW_TAG_subprogram || tag == DW_TAG_namespace
            || (isInFunction && tag != DW_TAG_inlined_subroutine))
            addFunctions(child, tag != DW_TAG_namespace, ranges);
    });
}

const std::string& DebugInfo::nameOf(Dwarf_Die function)
{
    const char* symbol = textOf(function, DW_AT_linkage_name);
    function = declarationOf(function);
    const auto [known, isNew] = m_names.try_emplace(function.addr);
    if (!isNew)
        return known->second;
    if (symbol != nullptr)
        return known->second = nameOfSymbol(symbol);
    std::string name;
    for (Dwarf_Die scope : scopesOf(function)) {
        const int tag = dwarf_tag(&scope);
        const char* own = dwarf_diename(&scope);
        if (tag == DW_TAG_subprogram)
            name = nameOf(scope) + "::";
        else if (own != nullptr && *own != '<')
            name.append(own).append("::");
        else if (tag == DW_TAG_structure_type || tag == DW_TAG_class_type)
            name += "lambda::";
    }
    const char* own = dwarf_diename(&function);
    return known->second = plainName(name + (own != nullptr ? own : "?"));
}

std::vector<SourceFrame> DebugInfo::framesAt(std::uint64_t address)
{
    const Range* inUnit = rangeAt(m_units, address);
    if (inUnit == nullptr)
        return {};
    Dwarf_Die unit = inUnit->entry;
    const auto [functions, isNew] = m_functionsOfUnits.try_emplace(unit.addr);
    if (isNew) {
        // With -gsplit-dwarf, the functions are in a file of their own.
        Dwarf_Die split{};
        dwarf_cu_info(unit.cu, nullptr, nullptr, nullptr, &split, nullptr, nullptr, nullptr);
        addFunctions(split.addr != nullptr ? split : unit, false, functions->second);
    }
    const Range* function = rangeAt(functions->second, address);
    if (function == nullptr)
        return {};
    std::vector calls{function->entry};
    addInlined(function->entry, address, calls);

    std::vector<SourceFrame> frames;
    for (std::size_t i = 0; i < calls.size(); ++i) {
        SourceFrame frame{nameOf(calls[i]), fileOf(calls[i], DW_AT_decl_file),
                          numberOf(calls[i], DW_AT_decl_line)};
        std::string file;
        if (i + 1 < calls.size()) {
            file = fileOf(calls[i + 1], DW_AT_call_file);
            frame.line = numberOf(calls[i + 1], DW_AT_call_line);
        } else if (Dwarf_Line* row = dwarf_getsrc_die(&unit, address)) {
            file = wholePath(unit, dwarf_linesrc(row, nullptr, nullptr));
            dwarf_lineno(row, &frame.line);
        }
        frame.file = frame.file.empty() ? file : frame.file; // GCC does not say where a lambda is
        frame.line = frame.file == file ? std::max(frame.line, 0) : 0;
        frames.push_back(std::move(frame));
    }
    return frames;
}

} // namespace stepscope::profiler
