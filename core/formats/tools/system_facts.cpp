#include "system_facts.h"

#include "formats/table/series_columns.h"

#include <algorithm>

namespace stepscope {
namespace {

struct SystemSpelling {
    std::string_view column;
    std::string_view key;
};

constexpr auto systemSpellings = std::to_array<SystemSpelling>({
    {"cpu", "cpu"},
    {"processor", "cpu"},
    {"cpuscheduler", "cpu_governor"},
    {"gpu", "gpu"},
    {"gpucount", "gpu_count"},
    {"gpucoreclock", "gpu_core_clock"},
    {"gpucoreclockmhz", "gpu_core_clock"},
    {"gpumemoryclock", "gpu_memory_clock"},
    {"gpumemoryclockmhz", "gpu_memory_clock"},
    {"gpumemorymb", "vram"},
    {"ram", "ram"},
    {"systemram", "ram"},
    {"motherboard", "motherboard"},
    {"os", "os"},
    {"kernel", "kernel"},
    {"platform", "platform"},
    {"driver", "driver"},
    {"gpudriver", "driver"},
    {"gpudriverversion", "driver"},
    {"basedriverversion", "driver"},
    {"driverpackage", "driver_package"},
    {"resolution", "resolution"},
    {"resolutioninfo", "resolution"},
    {"presentmode", "present_mode"},
    {"presentationmode", "present_mode"},
    {"syncinterval", "sync_interval"},
    {"runtime", "runtime"},
    {"presentruntime", "runtime"},
    {"presentmonruntime", "runtime"},
    {"apiinfo", "runtime"},
    {"resizablebar", "resizable_bar"},
    {"wingamemode", "game_mode"},
    {"hags", "gpu_scheduling"},
    {"gamename", "game"},
    {"comment", "comment"},
});

std::string sharedKeyOrName(std::string_view name)
{
    const auto key = systemKeyOf(name);
    return key ? std::string(*key) : printable(name, 80);
}

} // namespace

std::optional<std::string_view> systemKeyOf(std::string_view name)
{
    // "GPU #" has the letters of "GPU".
    const std::string key = columnKey(name) + (name.ends_with('#') ? "count" : "");
    const auto found = std::ranges::find(systemSpellings, key, &SystemSpelling::column);
    return found == systemSpellings.end() ? std::nullopt : std::optional(found->key);
}

void addSystemFact(CaptureInfo& info, std::string_view name, std::string_view value)
{
    constexpr std::size_t mostFacts = 200;
    SystemFact fact{.key = sharedKeyOrName(name), .value = printable(value)};
    const bool isUnknown = meansUnknown(fact.value) && !equalIgnoringCase(fact.value, "off");
    if (!fact.key.empty() && !isUnknown && info.system.size() < mostFacts
        && std::ranges::find(info.system, fact.key, &SystemFact::key) == info.system.end())
        info.system.push_back(std::move(fact));
}

void addSystemValue(CaptureInfo& info, std::string_view name, std::string_view value)
{
    constexpr std::size_t longestList = 120;
    const auto fact = std::ranges::find(info.system, sharedKeyOrName(name), &SystemFact::key);
    if (fact == info.system.end()) {
        addSystemFact(info, name, value);
        return;
    }
    const std::string added = ", " + printable(value, 60);
    if (fact->value.size() < longestList && !meansUnknown(value)
        && (", " + fact->value + ",").find(added + ",") == std::string::npos)
        fact->value += added;
}

} // namespace stepscope
