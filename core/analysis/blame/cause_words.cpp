#include "base/numbers.h"
#include "base/strings.h"
#include "hitch_causes.h"

namespace stepscope {

std::string titleOf(HitchCause cause)
{
    switch (cause) {
    case HitchCause::Cpu: return Core::tr("CPU work");
    case HitchCause::Gpu: return Core::tr("GPU work");
    case HitchCause::Display: return Core::tr("The display");
    case HitchCause::Shader: return Core::tr("Shader compilation");
    case HitchCause::Upload: return Core::tr("Uploads to the GPU");
    case HitchCause::Disk: return Core::tr("Disk reads");
    case HitchCause::Blocked: return Core::tr("A blocked thread");
    case HitchCause::Preempted: return Core::tr("Waiting for a core");
    case HitchCause::Unknown: break;
    }
    return Core::tr("Unknown");
}

std::string describe(const Contributor& contributor)
{
    const std::string name = shortZoneName(contributor.name);
    const std::string time = formatDuration(contributor.time);
    if (contributor.isSelfTime)
        return Core::tr("{} took {} outside the zones within it, where {} is usual.", name, time,
                        formatDuration(contributor.usual));
    return contributor.usual > Duration::zero()
        ? Core::tr("{} took {}, where it usually takes {}.", name, time, formatDuration(contributor.usual))
        : Core::tr("{} took {}, and usually does not run.", name, time);
}

std::string describeCause(const Hitch& hitch)
{
    std::vector<std::string> names;
    std::ranges::transform(hitch.contributors, std::back_inserter(names),
                           [](const Contributor& contributor) { return shortZoneName(contributor.name); });
    if (hitch.cause != HitchCause::Unknown && (names.empty() || hitch.cause >= HitchCause::Disk))
        names.insert(names.begin(), titleOf(hitch.cause));
    return joined(names, ", ");
}

} // namespace stepscope
