#include "blame_text.h"
#include "kind_text.h"

#include "base/words.h"
#include "model/own_names.h"

namespace stepscope {
namespace {

std::string remedyForFunction(const Part& part)
{
    if (!part.waitedIn.empty() && !part.isWaitInferred)
        return Core::tr("Keep {} out of the lock or the join that the frame waits in.", labelOf(part));
    if (!part.waitedIn.empty())
        return Core::tr("Make {} quicker, start it earlier, or let the frame go on without its result.",
                        labelOf(part));
    if (!part.isWait() && hasWord(wordsInName(part.name + ' ' + part.calledIn), {"gc", "collectgarbage"}))
        return Core::tr(
            "That is the garbage collector. Make less garbage, or collect a little in every frame.");
    if (part.driverThread.starts_with("llvmpipe"))
        return Core::tr(
            "The time went into the software renderer's drawing. Draw less there, or record on a GPU.");
    if (!part.hasSymbol)
        return Core::tr(
            "{} has no symbols there. Record a build that has them, or install its debug symbols, to "
            "see the function.",
            part.library);
    return {};
}

} // namespace

std::string remedyFor(const Blame& blame, const Advice& advice)
{
    const Part* part = blame.parts.empty() ? nullptr : &blame.parts.front();
    if (std::string remedy =
            part != nullptr && part->kind == Part::Kind::Function ? remedyForFunction(*part) : "";
        !remedy.empty() && blame.cause != Cause::Shader && blame.cause != Cause::Upload)
        return remedy;
    if (blame.has(Clue::Kind::Unsampled))
        return Core::tr(
            "To sample the kernel too, run this and record again: sudo sysctl kernel.perf_event_paranoid=1");
    if (part != nullptr && !part->waitedIn.empty())
        return Core::tr("Start {} earlier, or let the frame go on without its result.", labelOf(*part));
    switch (blame.cause) {
    case Cause::Shader:
        return Core::tr("Build these shaders while loading, and draw each material once there.");
    case Cause::Upload: return Core::tr("Upload while loading, or a little in each frame.");
    case Cause::Disk: return Core::tr("Use the disk from another thread.");
    case Cause::Preempted:
        return Core::tr(
            "Record again with other programs closed. If it stays, the game's own threads take its core.");
    case Cause::Gpu:
    case Cause::Display: return {};
    case Cause::Cpu:
    case Cause::Blocked:
    case Cause::Unknown: break;
    }
    // What remains is to learn more, where a recording can tell.
    const bool waitedToPresent =
        blame.has(Clue::Kind::PresentCall) || (part != nullptr && part->category == ZoneCategory::Present);
    if (waitedToPresent && !blame.has(Clue::Kind::GpuSteady) && !advice.whyNoGpuTime.empty())
        return Core::tr("GPU time would tell a late GPU from a late display. {}",
                        shownOwnText(advice.whyNoGpuTime));
    if (part != nullptr && !waitedToPresent && isPhaseLabel(part->name))
        return Core::tr("Put zones inside {} to see what takes the time.", labelOf(*part));
    if (part != nullptr || waitedToPresent || blame.has(Clue::Kind::BetweenFrames))
        return {};
    if (advice.recordedBy == RecordedBy::Hook && !advice.hasSamples)
        return Core::tr("Record again with --stacks to see where the thread was.");
    return advice.hasCosts || blame.cause != Cause::Unknown || !blame.clues.empty()
        ? std::string()
        : Core::tr("This log has no CPU or GPU times. A recording by PresentMon 2, or on Linux by "
                   "Stepscope's hook, would tell where the time goes.");
}

} // namespace stepscope
