#include "capture_info.h"

#include "base/translate.h"

namespace stepscope {
namespace {

constexpr std::int64_t mostDetailed = 3;

/// Empty if there is nothing to add.
std::string sentenceOn(Loss what, std::int64_t count)
{
    switch (what) {
    case Loss::Dropped:
        return Core::tr("{} of the game's zones, counters and markers were dropped: they came too fast, or "
                        "passed a limit.",
                        count);
    case Loss::NotStored:
        return Core::tr("Zones and markers that passed a limit, or came far out of order, are left out: {}.",
                        count);
    case Loss::LateValue:
        return Core::tr("Values that came more than a second after their frames are left out: {}.", count);
    case Loss::RefusedLine:
        return count > mostDetailed ? Core::tr("In all, {} lines from the game were refused.", count) : "";
    case Loss::IgnoredProcess:
        return count > mostDetailed
            ? Core::tr("In all, the frames of {} other processes or windows are left out.", count)
            : "";
    case Loss::UnwrittenFrame:
        return Core::tr("The disk fell behind, and the recording lacks {}.",
                        Core::counted(count, Noun::Frame));
    case Loss::Samples:
        return Core::tr("Stack samples and thread switches that came too fast, or passed a limit, are left "
                        "out: at least {}.",
                        count);
    case Loss::UnwrittenZone: break;
    }
    return Core::tr("The disk fell behind, and the recording lacks {} zones and markers.", count);
}

} // namespace

std::vector<std::string> CaptureInfo::allWarnings() const
{
    CaptureInfo all{.warnings = warnings};
    for (std::size_t i = 0; i < losses.size(); ++i)
        all.warn(losses[i] > 0 ? sentenceOn(static_cast<Loss>(i), losses[i]) : "");
    return all.warnings;
}

std::string_view CaptureInfo::fact(std::string_view key) const
{
    const auto found = std::ranges::find(system, key, &SystemFact::key);
    return found == system.end() ? std::string_view() : found->value;
}

RecordedBy CaptureInfo::recordedBy() const
{
    constexpr std::array<std::string_view, 7> overlays{
        "presentmon", "frameview", "ocat", "capframex", "mangohud", "fraps", "surfaceflinger"};
    if (fact("measured_by") == "hook" || format == "hook")
        return RecordedBy::Hook;
    if (format == "stepscope")
        return RecordedBy::Link;
    return sampled || std::ranges::count(overlays, format) > 0 ? RecordedBy::Overlay : RecordedBy::Engine;
}

void CaptureInfo::lose(Loss what, std::int64_t count)
{
    constexpr std::int64_t most = std::int64_t(1) << 53U;
    losses[static_cast<std::size_t>(what)] = std::min(lost(what) + std::min(count, most), most);
}

void CaptureInfo::loseOne(Loss what, const std::string& details)
{
    lose(what, 1);
    if (lost(what) <= mostDetailed)
        warn(details);
}

void CaptureInfo::warn(const std::string& warning)
{
    if (!warning.empty() && std::ranges::find(warnings, warning) == warnings.end())
        warnings.push_back(warning);
}

void CaptureInfo::warnFirst(const std::string& warning)
{
    std::erase(warnings, warning);
    warnings.insert(warnings.begin(), warning);
}

void CaptureInfo::addLossesAndWarnings(const CaptureInfo& other)
{
    for (std::size_t i = 0; i < losses.size(); ++i)
        lose(static_cast<Loss>(i), other.losses[i]);
    for (const std::string& warning : other.warnings)
        warn(warning);
}

} // namespace stepscope
