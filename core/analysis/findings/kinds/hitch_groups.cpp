#include "hitch_groups.h"

#include <map>

namespace stepscope {
namespace {

std::string remedyFor(const Hitch& hitch)
{
    switch (hitch.cause) {
    case HitchCause::Shader:
        return Core::tr("Build shaders and pipelines while loading, and keep a pipeline cache.");
    case HitchCause::Upload:
        return Core::tr("Upload textures and buffers while loading, or spread the uploads over frames.");
    case HitchCause::Disk: return Core::tr("Read files on another thread, or while loading.");
    case HitchCause::Blocked: return Core::tr("Find the lock or the sleep that holds up the main thread.");
    case HitchCause::Preempted: return Core::tr("Find the program or the thread that takes the game's core.");
    case HitchCause::Gpu:
        return Core::tr("Capture one of these frames in a GPU profiler, to see which pass grows.");
    case HitchCause::Display:
        return Core::tr("Check the present mode, overlays and the driver's own limiter.");
    case HitchCause::Cpu:
    case HitchCause::Unknown: break;
    }
    if (!hitch.name().empty())
        return Core::tr("Make {} quicker, spread its work over frames, or move it to another thread.",
                        shortZoneName(hitch.name()));
    return {};
}

} // namespace

std::string originOf(const Hitch& hitch)
{
    const bool isNamed = hitch.cause == HitchCause::Cpu && !hitch.name().empty();
    if (isNamed)
        return shortZoneName(hitch.name());
    return hitch.cause == HitchCause::Unknown ? std::string() : titleOf(hitch.cause);
}

void describeCauses(std::span<const Hitch* const> hitches, Finding& finding)
{
    if (hitches.empty())
        return;
    const Hitch& worst = **std::ranges::max_element(hitches, {}, &Hitch::excess);
    finding.worstHitch = worst.time;
    std::map<std::string, std::vector<const Hitch*>> byOrigin;
    std::size_t explained = 0;
    for (const Hitch* hitch : hitches) {
        explained += hitch->evidence.empty() ? 0U : 1U;
        if (hitch->cause != HitchCause::Unknown)
            byOrigin[originOf(*hitch)].push_back(hitch);
    }
    const auto commonest =
        std::ranges::max_element(byOrigin, {}, [](const auto& group) { return group.second.size(); });
    if (commonest == byOrigin.end() || commonest->second.size() * 5 < explained * 3)
        return;

    const auto& [origin, group] = *commonest;
    const Hitch& example = **std::ranges::max_element(group, {}, &Hitch::excess);
    const auto hasSameName = [&](const Hitch* hitch) { return hitch->name() == example.name(); };
    if (!example.name().empty() && std::ranges::count_if(group, hasSameName) * 2 > std::ssize(group))
        finding.name = example.name();
    if (group.size() > 1 && finding.kind != FindingKind::StrayHitches)
        finding.evidence += ' '
            + (group.size() == hitches.size()
                   ? Core::tr("All have one cause: {}.", origin)
                   : Core::tr("{} of them have one cause: {}.", group.size(), origin));
    if (hitches.size() > 1 && !finding.name.empty())
        finding.evidence +=
            ' ' + Core::tr("In frame {}, {}", example.frame, describe(example.contributors.front()));
    if (std::string remedy = remedyFor(example); !remedy.empty()) {
        finding.remedy = std::move(remedy);
        finding.suspicion.clear();
    }
}

std::vector<const Hitch*> giveStalls(std::span<const Stall> stalls, Finding& finding)
{
    std::vector<const Hitch*> worst;
    for (const Stall& stall : stalls) {
        for (OwnedHitch& owned : stall.hitches)
            owned.giveTo(finding);
        worst.push_back(stall.worst);
    }
    return worst;
}

} // namespace stepscope
