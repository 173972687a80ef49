#include "frame_text.h"

#include "capture/names.h"
#include "loop/durations.h"
#include "loop/limiter_names.h"
#include "ui/common/text.h"

#include <QStringList>

namespace stepscope {
namespace {

QStringList changedSettings(const FrameSettings& before, const FrameSettings& now)
{
    const QString off = Words::tr("off");
    QStringList words;
    if (now.targetFps != before.targetFps)
        words << (now.targetFps > 0 ? Words::tr("%1 FPS").arg(numberText(*now.targetFps))
                                    : Words::tr("uncapped"));
    if (now.fixedTime != before.fixedTime && now.fixedTime)
        words << Words::tr("step %1").arg(durationText(*now.fixedTime));
    if (now.timeScale != before.timeScale && now.timeScale)
        words << Words::tr("scale %1").arg(numberText(*now.timeScale));
    if (now.maxDelta != before.maxDelta)
        words << Words::tr("max delta %1").arg(now.maxDelta ? durationText(*now.maxDelta) : off);
    if (now.maxSteps != before.maxSteps)
        words << Words::tr("max steps %1").arg(now.maxSteps ? countText(*now.maxSteps) : off);
    if (now.steady != before.steady)
        words << (now.steady ? Words::tr("steady") : Words::tr("steady off"));
    if (now.limiter != before.limiter && now.limiter)
        words << Words::tr("%1 limiter").arg(qs(nameOf(*now.limiter)));
    if (now.driver != before.driver)
        words << Words::tr("%1 driver").arg(qs(now.driver));
    return words;
}

} // namespace

QString describeChange(const Capture& capture, std::size_t index)
{
    if (index == 0)
        return {};
    const Frame before = capture.frame(index - 1);
    const Frame now = capture.frame(index);
    QStringList words = changedSettings(before.settings, now.settings);
    const auto lasting = [&](FrameEvent event, const QString& begins, const QString& ends) {
        if (now.events.has(event) != before.events.has(event))
            words << (now.events.has(event) ? begins : ends);
    };
    lasting(FrameEvent::Pause, Words::tr("pause"), Words::tr("resume"));
    lasting(FrameEvent::Hidden, Words::tr("hidden"), Words::tr("shown"));
    for (const auto& [happened, word] :
         {std::pair(now.events.has(FrameEvent::Start), Words::tr("start")),
          std::pair(now.events.has(FrameEvent::Step), Words::tr("single step")),
          std::pair(now.events.has(FrameEvent::Reset), Words::tr("clock reset")),
          std::pair(now.events.has(FrameEvent::CutShort), Words::tr("cut short")),
          std::pair(now.tags.has(FrameTag::Hitch), Words::tr("hitch")),
          std::pair(now.tags.has(FrameTag::Change), Words::tr("load or pacing"))}) {
        if (happened)
            words << word;
    }
    return words.join(", ");
}

QStringList describeFrame(const Capture& capture, std::size_t index)
{
    const Frame frame = capture.frame(index);
    QStringList lines{
        (capture.info.sampled ? Words::tr("Sample %1, at %2 s") : Words::tr("Frame %1, at %2 s"))
            .arg(countText(frame.number), numberText(toSeconds(frame.time), 3))};
    lines << (frame.delta > Duration::zero()
                  ? Words::tr("%1 ms, %2 FPS")
                        .arg(numberText(toMs(frame.delta), 3), numberText(toHertz(frame.delta), 1))
                  : Words::tr("0 ms"));
    if (frame.fixedSteps)
        lines << Words::tr("FixedUpdates: %1").arg(countText(*frame.fixedSteps));
    if (frame.alpha)
        lines << Words::tr("Alpha: %1").arg(numberText(*frame.alpha, 3));
    if (frame.dropped > Duration::zero())
        lines << Words::tr("Dropped: %1").arg(durationText(*frame.dropped));
    if (frame.displayed)
        lines << Words::tr("Displayed after %1").arg(durationText(*frame.displayed));
    if (frame.tags.has(FrameTag::Undisplayed))
        lines << Words::tr("Never displayed");
    if (frame.tags.has(FrameTag::Generated))
        lines << Words::tr("Made by frame generation");
    const Costs costs = capture.costsExplaining(index);
    for (const Cost cost : allCosts) {
        if (const auto spent = costs[static_cast<std::size_t>(cost)])
            lines << Words::tr("In %1: %2").arg(qs(nameOf(cost)), durationText(*spent));
    }
    if (const QString change = describeChange(capture, index); !change.isEmpty())
        lines << Words::tr("New here: %1").arg(change);
    return lines;
}

} // namespace stepscope
