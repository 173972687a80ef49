#include "base/strings.h"
#include "kind_text.h"

namespace stepscope {
namespace {

using enum Figure;

std::string whereText(const Quoter& q)
{
    if (q.whole(Count) == 1)
        return Core::tr("It lasts from {} to {}.", q.seconds(FromS), q.seconds(ToS));
    return q.has(PeriodS)
        ? Core::tr("It comes {} times, every {}, and lasts {} together.", q.whole(Count), q.period(),
                   q.seconds(LengthS))
        : Core::tr("It comes in {} stretches, which last {} together.", q.whole(Count), q.seconds(LengthS));
}

} // namespace

FindingText generationText(const Quoter& q)
{
    FindingText text{.title = q.has(Frames) ? Core::tr("Frame generation")
                                            : Core::tr("Probably frame generation")};
    if (q.has(Trait::PresentsBunch))
        text.evidence = Core::tr("Presents come in bunches, while the display gets a frame every {}. So the "
                                 "capture is judged by the display.",
                                 q.ms(UsualMs));
    if (q.has(Frames))
        say(text.evidence, Core::tr("The file marks {} as generated.", q.frames()));
    return text;
}

FindingText capChangeText(const Quoter& q)
{
    if (!q.has(Count))
        return {.title = q.finding.limit.isInferred
                    ? Core::tr("A cap probably holds a stretch at {} FPS", q.rate(CapFps))
                    : Core::tr("A cap holds a stretch at {} FPS", q.rate(CapFps)),
                .evidence = Core::tr("From {} to {} the rate is flat. Elsewhere it is about {} FPS.",
                                     q.seconds(FromS), q.seconds(ToS), q.rate(OtherFps))};
    FindingText text{.title = Core::tr("The cap changes"),
                     .evidence = Core::tr("The rate is held flat at several levels, from {} to {} FPS.",
                                          q.rate(CapFps), q.rate(OtherFps))};
    if (q.has(Hitches))
        say(text.evidence,
            Core::tr("The changes come with hitches of up to {}, which lose {} together.", q.ms(WorstMs),
                     q.ms(LostMs)));
    return text;
}

FindingText hotSensorText(const Quoter& q)
{
    return {.title = Core::tr("{} reaches {} °C", Series{.key = q.finding.series}.label(), q.whole(Celsius)),
            .evidence = Core::tr("It is about that hot for {} of the play.", q.percent()),
            .suspicion = Core::tr("Many processors throttle at about that temperature.")};
}

FindingText softwareRendererText(const Quoter& q)
{
    return {.title = Core::tr("The renderer is a software one"),
            .evidence = Core::tr("{} draws on the CPU, so these times say little of a machine with a GPU.",
                                 printable(q.finding.name, 80))};
}

FindingText startText(const Quoter& q)
{
    const std::string title = Core::tr("The first {} are not judged", q.seconds(LengthS));
    if (q.has(Trait::WhileComposed))
        return {.title = title,
                .evidence = Core::tr("For most of that time, frames go through the desktop's compositor. "
                                     "Then they go straight to the display."),
                .suspicion = Core::tr("The recorder was probably starting.")};
    FindingText text{.title = title};
    if (q.has(WorstMs))
        text.evidence =
            Core::tr("The worst hitch there takes {}, and nothing like it follows.", q.ms(WorstMs));
    else if (q.has(GapMs))
        text.evidence =
            Core::tr("The picture stands for {} there, and nothing like it follows.", q.ms(GapMs));
    return text;
}

FindingText loadingText(const Quoter& q)
{
    FindingText text{
        .title = Core::tr("Probably loading, which is not judged"),
        .evidence = q.advice.isSampled
            ? Core::tr(
                  "The log begins with stops, and between them its rate is unlike that of the later play.")
            : Core::tr("Frames there are long and erratic.")};
    if (q.has(Trait::Racing) && !q.advice.isSampled)
        text.evidence = q.whole(Count) == 1
            ? Core::tr("Frames there are far quicker than in play, as on a blank screen.")
            : Core::tr("Frames there are erratic, or far quicker than in play.");
    say(text.evidence, whereText(q));
    return text;
}

FindingText idlingText(const Quoter& q)
{
    FindingText text{.title = q.advice.hasIdleFrames ? Core::tr("Idle time, which is not judged")
                                                     : Core::tr("Probably idle time, which is not judged"),
                     .evidence = q.advice.hasIdleFrames
                         ? Core::tr("The program has nothing to draw there.")
                         : Core::tr("Frames there are few, and the program seems to sleep between them.")};
    say(text.evidence, whereText(q));
    return text;
}

} // namespace stepscope
