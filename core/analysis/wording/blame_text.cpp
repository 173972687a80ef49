#include "blame_text.h"

#include "base/median.h"
#include "base/strings.h"
#include "model/own_names.h"
#include "sentences.h"

namespace stepscope {
namespace {

/// In the enum's order.
constexpr std::array causeTitles{"",
                                 Core::later("CPU work"),
                                 Core::later("GPU work"),
                                 Core::later("The display"),
                                 Core::later("Shader compilation"),
                                 Core::later("Uploads to the GPU"),
                                 Core::later("Waiting for the disk"),
                                 Core::later("A blocked thread"),
                                 Core::later("Waiting for a core")};
static_assert(causeTitles.size() == enumWords<Cause>.size());

/// As the subject of a sentence.
std::string threadSubject(const std::string& thread)
{
    return thread == StackSamples::mainThreadName ? Core::tr("The main thread")
                                                  : Core::tr("The thread \"{}\"", shownThreadName(thread));
}

std::string functionText(const Part& part)
{
    const std::string name = placedLabelOf(part);
    const std::string time = formatMs(toMs(part.time));
    std::string text;
    if (!part.waitedIn.empty()) {
        const std::string waiter = threadSubject(part.waiter);
        text = part.isWaitInferred ? Core::tr("{} waited {} in {}, probably for {}, which was in {}.", waiter,
                                              time, part.waitedIn, shownThreadName(part.thread), name)
                                   : Core::tr("{} waited {} in {} for {}, which was in {}.", waiter, time,
                                              part.waitedIn, shownThreadName(part.thread), name);
        if (part.isWait() && !part.calledIn.empty())
            say(text, Core::tr("There it was itself waiting, in {}.", part.calledIn));
        return text;
    }
    const std::string thread = threadSubject(part.thread);
    if (part.isWait() && !part.calledIn.empty())
        text = Core::tr("{} waited {} in {}, called from {}.", thread, time, part.calledIn, name);
    else if (part.category == ZoneCategory::Wait)
        text = Core::tr("{} waited {} in {}.", thread, time, name);
    else if (part.isWait())
        text = Core::tr("{} spent {} in {}.", thread, time, name);
    else if (part.calledIn.empty())
        text = Core::tr("{} ran for {} in {}.", thread, time, name);
    else
        text = Core::tr("{} ran for {} in {}, mostly in {}.", thread, time, name, part.calledIn);
    constexpr std::chrono::microseconds leastQuoted{50};
    if (part.usual >= leastQuoted)
        say(text, Core::tr("A usual frame spends {} there.", formatMs(toMs(part.usual))));
    if (!part.driverThread.empty())
        say(text,
            Core::tr("It probably waited for the thread \"{}\", which was running.", part.driverThread));
    return text;
}

bool isSameWait(const Part& one, const Part& other)
{
    const auto waitOf = [](const Part& part) {
        return std::tie(part.kind, part.waiter, part.waitedIn, part.thread);
    };
    return one.kind == Part::Kind::Function && !one.waitedIn.empty() && !one.isWait() && !other.isWait()
        && waitOf(one) == waitOf(other);
}

/// What a worker's outer functions are says nothing: usual frames do not wait for them.
std::string callerText(const Part& part, bool hasOthers)
{
    if (part.under.empty() || !part.waitedIn.empty())
        return {};
    return hasOthers ? Core::tr("The time in {} was under {}.", labelOf(part), part.under)
                     : Core::tr("That was under {}.", part.under);
}

std::string partText(const Part& part)
{
    if (part.kind == Part::Kind::Function)
        return functionText(part);
    const std::string name = placedLabelOf(part);
    const std::string time = formatDuration(part.time);
    const std::string usual = formatDuration(part.usual);
    if (!part.waitedIn.empty()) {
        const std::string wait = shownZoneName(part.waitedIn);
        return part.isWaitInferred ? Core::tr("{} ran for {} on {}, and {} ended just as it did.", name, time,
                                              shownThreadName(part.thread), wait)
                                   : Core::tr("The frame waited in {} while {} ran for {} on {}.", wait, name,
                                              time, shownThreadName(part.thread));
    }
    if (part.kind == Part::Kind::LateFunction)
        return Core::tr("Stack samples found the thread in {} for {}.", name, time);
    if (part.isSelfTime())
        return Core::tr("{} took {} outside the parts within it, where {} is usual.", name, time, usual);
    // The hook keeps only the slow ones of these calls.
    if (part.usual == Duration::zero()
        && (part.category == ZoneCategory::Draw || part.category == ZoneCategory::Present))
        return Core::tr("{} took {}.", name, time);
    return part.usual > Duration::zero()
        ? Core::tr("{} took {}, where it usually takes {}.", name, time, usual)
        : Core::tr("{} took {}, where it usually takes no time.", name, time);
}

/// What a clue is the time of, for a clue that has a usual time.
std::string subjectOf(Clue::Kind kind)
{
    using enum Clue::Kind;
    switch (kind) {
    case Running: return Core::tr("The thread ran");
    case CoreWait: return Core::tr("The thread was ready, but waited for a core");
    case Blocked: return Core::tr("The thread slept");
    case PresentCall: return Core::tr("The present call lasted");
    case ShaderBuilds: return Core::tr("The driver built shaders");
    case DrawCalls: return Core::tr("Draw calls, in which the driver finishes new shaders, lasted");
    case Uploads: return Core::tr("Uploads lasted");
    case GpuBusy: return Core::tr("The GPU was busy");
    case BetweenFrames: return Core::tr("Between its frames, the loop was held up");
    default: return {};
    }
}

bool isToldByFunction(const Clue& clue, const Blame& blame)
{
    return !blame.parts.empty() && blame.parts.front().kind == Part::Kind::Function
        && (clue.kind == Clue::Kind::Running || clue.kind == Clue::Kind::Blocked
            || clue.kind == Clue::Kind::PresentCall);
}

std::string clueText(const Clue& clue)
{
    using enum Clue::Kind;
    const std::string time = formatMs(clue.value);
    switch (clue.kind) {
    case DiskRead: return Core::tr("It read {:.0f} KB from the disk.", clue.value);
    case DiskWritten: return Core::tr("It wrote {:.0f} KB to the disk.", clue.value);
    case EarlierShaderBuilds: return Core::tr("The frame before it built shaders, for {}.", time);
    case DrawStalls: return Core::tr("Draw calls of few vertices kept the driver busy for {}.", time);
    case GpuSteady: return Core::tr("The GPU was busy for only {} of it.", time);
    case GpuAfterPresent:
        return Core::tr("The GPU needed {} to finish a frame just before it, where {} is usual.", time,
                        formatMs(clue.usual));
    case GpuLoad: return {};
    case GpuDoneEarlier: return Core::tr("The GPU had finished the frame before it {} earlier.", time);
    case EvenPresents: return Core::tr("The presents around it were at most {} apart.", time);
    case LatePresents: return Core::tr("The presents before it came late too, by {}.", time);
    case EvenDisplay:
        return Core::tr("It left no gap on the display: frames there were at most {} apart.", time);
    case CatchUpSteps:
        return Core::tr("It ran {:.0f} steps to catch up with the slow frame before it.", clue.value);
    case Unsampled: return Core::tr("It ran for {} without a sample, probably in the kernel.", time);
    case OddSeries: {
        const Series series = clue.series.value_or(Series());
        return Core::tr("{} was {}, where {} is usual.", series.label(), formatValue(series, clue.value),
                        formatValue(series, clue.usual));
    }
    default:
        return std::isnan(clue.usual)
            ? Core::tr("{} for {}.", subjectOf(clue.kind), time)
            : Core::tr("{} for {}, where {} is usual.", subjectOf(clue.kind), time, formatMs(clue.usual));
    }
}

std::string stretchClueText(const Clue& clue)
{
    using enum Clue::Kind;
    const std::string time = formatMs(clue.value);
    const std::string usual = formatMs(clue.usual);
    switch (clue.kind) {
    case Running: return Core::tr("The thread runs for {} a frame there, instead of {}.", time, usual);
    case CoreWait:
        return Core::tr("The thread waits for a core for {} a frame there, instead of {}.", time, usual);
    case Blocked: return Core::tr("The thread sleeps for {} a frame there, instead of {}.", time, usual);
    case PresentCall: return Core::tr("The present call lasts {} there, instead of {}.", time, usual);
    case GpuBusy: return Core::tr("The GPU is busy for {} a frame there, instead of {}.", time, usual);
    case GpuSteady: return Core::tr("The GPU is busy for only {} a frame there.", time);
    case GpuLoad:
        return Core::tr("GPU load averages {:.0f} % there, and {:.0f} % elsewhere.", clue.value, clue.usual);
    case OddSeries: {
        const Series series = clue.series.value_or(Series());
        return Core::tr("{} is {} there, and {} elsewhere.", series.label(), formatValue(series, clue.value),
                        formatValue(series, clue.usual));
    }
    default: return {};
    }
}

} // namespace

std::string titleOf(Cause cause)
{
    return cause == Cause::Unknown ? std::string()
                                   : Core::translated(causeTitles.at(static_cast<std::size_t>(cause)));
}

std::string labelOf(const Part& part)
{
    const bool isOurs = part.kind == Part::Kind::Phase || part.kind == Part::Kind::ThreadState
        || part.kind == Part::Kind::Gpu;
    return isOurs ? Series{.key = part.series}.label() : printable(shownZoneName(part.name), 120);
}

std::string placedLabelOf(const Part& part)
{
    const std::string file = part.file.substr(part.file.find_last_of("/\\") + 1);
    return file.empty() || part.line == 0 ? labelOf(part)
                                          : fmt::format("{} ({}:{})", labelOf(part), file, part.line);
}

std::string titleOf(const Part& part, const std::string& zone)
{
    if (!zone.empty())
        return Core::tr("{} in {}", labelOf(part), printable(shownZoneName(zone), 120));
    return part.name == "main" && !part.calledIn.empty() ? Core::tr("{} in {}", part.calledIn, part.name)
                                                         : labelOf(part);
}

std::string describeCause(const Blame& blame)
{
    std::vector<std::string> names =
        eachOf(blame.parts, [&](const Part& part) { return titleOf(part, blame.zone); });
    // A function may both work and wait.
    names.erase(std::ranges::unique(names).begin(), names.end());
    if (blame.cause != Cause::Unknown
        && (names.empty() || blame.cause >= Cause::Disk || blame.isBehindCall()))
        names.insert(names.begin(),
                     blame.isInferred ? Core::tr("{} (probably)", titleOf(blame.cause))
                                      : titleOf(blame.cause));
    return joined(names, Core::tr(", "));
}

std::string briefLabelOf(const Part& part)
{
    const std::string label = labelOf(part);
    const std::size_t last = label.rfind("::");
    const std::size_t outer =
        last == std::string::npos || last == 0 ? std::string::npos : label.rfind("::", last - 1);
    return part.kind != Part::Kind::Function || outer == std::string::npos || label.find(' ') < outer
        ? label
        : label.substr(outer + 2);
}

std::string briefCause(const Blame& blame)
{
    const bool isOfFunction = !blame.parts.empty() && blame.parts.front().kind == Part::Kind::Function
        && blame.parts.front().hasSymbol && !blame.isBehindCall();
    return isOfFunction && (blame.cause == Cause::Cpu || !blame.parts.front().waitedIn.empty())
        ? briefLabelOf(blame.parts.front())
        : describeCause(blame);
}

std::string hitchBlameText(const Blame& blame, std::size_t mostParts)
{
    std::string text;
    const Part* before = nullptr;
    for (const Part& part : std::span(blame.parts).first(std::min(blame.parts.size(), mostParts))) {
        say(text,
            before != nullptr && isSameWait(*before, part)
                ? Core::tr("It waited {} more while that thread was in {}.", formatMs(toMs(part.time)),
                           placedLabelOf(part))
                : partText(part));
        before = &part;
    }
    if (!blame.parts.empty() && mostParts > 0 && blame.zone.empty())
        say(text, callerText(blame.parts.front(), mostParts > 1 && blame.parts.size() > 1));
    if (!blame.zone.empty() && mostParts > 0)
        say(text, Core::tr("That was in the zone {}.", printable(shownZoneName(blame.zone), 120)));
    for (const Clue& clue : blame.clues)
        say(text, isToldByFunction(clue, blame) ? "" : clueText(clue));
    return text;
}

std::string stretchBlameText(const Blame& blame)
{
    std::string text;
    for (const Part& part : blame.parts) {
        say(text,
            part.waitedIn.empty() ? Core::tr("{} takes {} a frame there, instead of {}.", placedLabelOf(part),
                                             formatMs(toMs(part.time)), formatMs(toMs(part.usual)))
                                  : Core::tr("Each frame there waits {} for {} on {}, instead of {}.",
                                             formatMs(toMs(part.time)), placedLabelOf(part),
                                             shownThreadName(part.thread), formatMs(toMs(part.usual))));
    }
    for (const Clue& clue : blame.clues)
        say(text, isToldByFunction(clue, blame) ? "" : stretchClueText(clue));
    return text;
}

std::string inferenceText(const Blame& blame)
{
    if (!blame.isInferred)
        return {};
    if (!blame.parts.empty() && blame.parts.front().isWaitInferred)
        return Core::tr("The frame probably waited for that job.");
    switch (blame.cause) {
    case Cause::Cpu: return Core::tr("The time was probably lost on the CPU.");
    case Cause::Gpu: return Core::tr("The time was probably lost on the GPU.");
    case Cause::Display: return Core::tr("The frame probably waited for the display or the driver.");
    case Cause::Disk: return Core::tr("The thread probably waited for the disk.");
    case Cause::Shader: return Core::tr("The time probably went into compiling shaders.");
    default: return {};
    }
}

std::string evidenceOf(const Hitch& hitch)
{
    const std::string time = formatDuration(hitch.delta);
    const std::string usual = formatDuration(hitch.usual);
    std::string text = hitch.isOnDisplay
        ? Core::tr("Frame {} reached the display after {}, where {} is usual.", hitch.frame, time, usual)
        : Core::tr("Frame {} took {}, where {} is usual.", hitch.frame, time, usual);
    say(text, hitchBlameText(hitch.blame));
    say(text, inferenceText(hitch.blame));
    return text;
}

std::string explanationOf(const Capture& capture, std::size_t index, const FrameComparison& frame)
{
    const std::string time = formatDuration(frame.delta);
    if (frame.hitch)
        return evidenceOf(*frame.hitch);
    if (capture.info.sampled)
        return Core::tr("Sample {} is {}, where {} is usual.", capture.number(index), time,
                        formatDuration(frame.usual));
    if (capture.tags(index).has(FrameTag::Idle))
        return Core::tr("Frame {} came after {} in which the program had nothing to draw.",
                        capture.number(index), time);
    return Core::tr("Frame {} took {}, where {} is usual. It is no hitch.", capture.number(index), time,
                    formatDuration(frame.usual));
}

} // namespace stepscope
