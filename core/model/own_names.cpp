#include "own_names.h"

#include "base/strings.h"
#include "base/translate.h"
#include "stack_samples.h"
#include "zones.h"

#include <algorithm>
#include <array>

namespace stepscope {
namespace {

/// Whole texts of the hook and the sampler.
constexpr std::array ownTexts{
    Core::later("(unknown callers)"),
    Core::later("(kernel)"),
    Core::later("Shader: first draw with a new program"),
    Core::later("None, because the driver has no timestamp queries."),
    Core::later("None, because the driver cannot set its timestamps beside the clock."),
    Core::later("Missing where the driver's timestamps disagree with the clock."),
    Core::later(
        "Missing where the GPU started on a frame that was still being recorded, and may have idled in it."),
    Core::later("Missing where the game drew in a context that does not present, or submitted work that "
                "cannot be timed."),
    Core::later("Missing where the driver gave no result within a second.")};

bool isGraphicsCall(std::string_view name)
{
    return std::ranges::any_of(std::array<std::string_view, 3>{"gl", "egl", "vk"}, [name](auto api) {
        return name.starts_with(api) && name.size() > api.size() && name[api.size()] >= 'A'
            && name[api.size()] <= 'Z';
    });
}

} // namespace

std::string shownOwnText(std::string_view value)
{
    const auto* const known = std::ranges::find(ownTexts, value);
    return known != ownTexts.end() ? Core::translated(*known) : std::string(value);
}

std::string shownZoneName(std::string_view name)
{
    const std::size_t colon = name.find(": ");
    const std::string_view kind = name.substr(0, colon);
    if (const std::string_view call = name.substr(std::min(kind.size() + 2, name.size()));
        isGraphicsCall(call)) {
        if (kind == "Shader")
            return Core::tr("Shader: {}", call);
        if (kind == "Upload")
            return Core::tr("Upload: {}", call);
        if (kind == "Draw")
            return Core::tr("Draw: {}", call);
        if (kind == "Wait")
            return Core::tr("Wait: {}", call);
    }
    return shownOwnText(shortZoneName(name));
}

std::string shownThreadName(std::string_view name)
{
    constexpr std::string_view unnamed = "Thread ";
    if (name == StackSamples::mainThreadName)
        return Core::tr("Main thread");
    if (const std::string_view number = name.substr(std::min(unnamed.size(), name.size()));
        name.starts_with(unnamed) && !number.empty() && std::ranges::all_of(number, isDigit))
        return Core::tr("Thread {}", number);
    return std::string(name);
}

} // namespace stepscope
