#include "latency_text.h"

#include "kind_text.h"

namespace stepscope {
namespace {

using enum Figure;

std::string queueRemedy(const Quoter& q)
{
    if (q.has(Trait::BehindGpu) && q.advice.game.runsOurLoop())
        return Core::tr("Turn on low latency, or cap at {} FPS so that the GPU keeps up.", q.rate(CapFps));
    if (q.has(Trait::BehindGpu))
        return Core::tr(
            "Turn on a low-latency mode, such as NVIDIA Reflex or AMD Anti-Lag, or cap at {} FPS in the game "
            "so that the GPU keeps up. Less work for the GPU shortens every frame, and the latency with it.",
            q.rate(CapFps));
    if (q.advice.game.display.sync == SyncMode::Vrr)
        return Core::tr("Cap at {} FPS, so that the display is always ready.", q.rate(CapFps));
    return Core::tr(
        "Start each frame later with low latency, or shorten the queue. If the display has variable "
        "refresh, turn that on and cap at {} FPS.",
        q.rate(CapFps));
}

} // namespace

FindingText mismatchText(const Quoter& q)
{
    const std::string fps = formatNumber(q.finding[Fps]);
    const std::string hertz = formatNumber(q.finding[RefreshHz]);
    std::string slip = Core::tr("Every {}, a frame stays for one more refresh.", q.period());
    if (q.finding[Fps] > q.finding[CapFps])
        slip = q.finding[CapFps] == q.finding[RefreshHz]
            ? Core::tr("Every {}, a frame is never shown.", q.period())
            : Core::tr("Every {}, a frame stays for one refresh less.", q.period());
    FindingText text{.title = Core::tr("{} FPS on a {} Hz display stutters every {}", fps, hertz, q.period()),
                     .evidence = slip,
                     .remedy = Core::tr("Let vsync pace the game at {} FPS, or use variable refresh.",
                                        formatNumber(q.finding[CapFps]))};
    say(text.evidence, Core::tr("That is the beat of the two rates, and it comes {} times.", q.whole(Count)));
    return text;
}

FindingText queuedText(const Quoter& q)
{
    const std::string latency = q.ms(q.has(InputLatencyMs) ? InputLatencyMs : LatencyMs);
    FindingText text;
    text.remedy = queueRemedy(q);
    text.title = q.has(Trait::BehindGpu)
        ? Core::tr("{} of latency, with frames queued behind the GPU", latency)
        : Core::tr("{} of latency, with frames queued behind vsync", latency);
    if (q.advice.isModelled)
        text.title = Core::tr("{} (modelled)", text.title);
    const std::string frames = formatNumber(q.finding[LatencyMs] / q.finding[UsualMs], 1);
    if (q.has(InputLatencyMs))
        say(text.evidence, Core::tr("An input usually takes {} to reach the display.", latency));
    say(text.evidence,
        Core::tr("A frame is shown {} after its start, which is {} frames.", q.ms(LatencyMs), frames));
    say(text.evidence,
        q.has(Trait::BehindGpu)
            ? Core::tr("The GPU is busy nearly all the time, and each frame waits about {} for it.",
                       q.ms(WaitMs))
            : Core::tr("For {} of that it is finished, and waits for its turn at {} Hz.", q.ms(WaitMs),
                       formatNumber(q.finding[RefreshHz])));
    if (q.has(InputLatencyMs) && q.finding[InputLatencyMs] > q.finding[LatencyMs] + q.finding[UsualMs])
        say(text.evidence,
            Core::tr("The other {} pass before the frame's start, where the capture does not see.",
                     formatMs(q.finding[InputLatencyMs] - q.finding[LatencyMs])));
    return text;
}

std::string labelOf(SyncMode sync)
{
    switch (sync) {
    case SyncMode::Vsync: return Core::tr("Vsync");
    case SyncMode::Mailbox: return Core::tr("Mailbox");
    case SyncMode::Vrr: return Core::tr("Variable refresh");
    case SyncMode::Off: break;
    }
    return Core::tr("Vsync off");
}

std::string expectedLatencyText(const Advice& advice)
{
    const Recommendation& advised = advice.recommendation;
    const LatencyModel& model = advice.latency;
    const bool isAboutDisplay = advised.isAboutDisplay();
    if (!advised.changesAnything() || (!isAboutDisplay && !advice.game.display.sync))
        return {};
    if (!advised.expected)
        return isAboutDisplay && !model.givesFigures() ? latencyBasisText(model) : std::string();
    std::string text =
        Core::tr("The model expects about {} from an input to the display, where it gives {} now.",
                 formatMs(advised.expected->inputLatencyMs), formatMs(model.now.inputLatencyMs));
    if (advised.lowLatency && !advice.game.runsOurLoop())
        say(text,
            Core::tr("That takes a mode that starts each frame late. A shorter queue alone gains less."));
    return text;
}

std::string latencyBasisText(const LatencyModel& model)
{
    using enum LatencyModel::Trust;
    if (model.trust == NoBasis)
        return Core::tr(
            "The capture does not tell what its frames cost the CPU and the GPU, so no latency is given.");
    if (model.trust == UnknownDisplay)
        return Core::tr("The capture does not show how its frames reach the display. Give the refresh rate "
                        "and the sync mode to have the latency modelled.");
    const auto [recordedMs, modelledMs] = model.recordedAndModelledMs.value_or(std::pair(0.0, 0.0));
    if (model.trust == Refuted)
        return std::abs(modelledMs / recordedMs - 1) > LatencyModel::mostError
            ? Core::tr("The model gives this capture {} of latency where {} was recorded, so no figure is "
                       "promised.",
                       formatMs(modelledMs), formatMs(recordedMs))
            : Core::tr("The model does not give this capture's frame rate, so no latency is promised.");
    std::string text = model.trust == Checked
        ? Core::tr(
              "These figures are modelled. The model gives this capture {} of latency, and {} was recorded.",
              formatMs(modelledMs), formatMs(recordedMs))
        : Core::tr("These figures are modelled from the work of each frame.");
    if (model.hiddenCapFps)
        say(text,
            Core::tr(
                "The capture does not tell the game's work from its wait at {} FPS. So no figure is given "
                "for a higher rate, and the others may be too high.",
                formatRate(*model.hiddenCapFps)));
    else if (!model.knowsCpuWork)
        say(text,
            Core::tr("Waits that the capture does not show count as work on the CPU, so the latencies may be "
                     "too high."));
    if (model.isComposed)
        say(text,
            Core::tr("The desktop composes the game, which adds a refresh. Vsync off and variable refresh "
                     "need it to go straight to the display."));
    if (!model.knowsGpuWork)
        say(text, Core::tr("The GPU's time is not known, and counts as none."));
    if (!model.game.display.refreshRate)
        say(text, Core::tr("Give the display's refresh rate to compare the sync modes."));
    return text;
}

Table displaySweepTable(const Advice& advice)
{
    Table table{.columns = {{Core::tr("Sync"), Table::Align::Left},
                            {Core::tr("Cap")},
                            {Core::tr("Low latency")},
                            {Core::tr("FPS shown")},
                            {Core::tr("Input latency")},
                            {Core::tr("Unevenness")},
                            {Core::tr("Tears")},
                            {{}, Table::Align::Left}}};
    const std::optional<DisplayPoint>& best = advice.recommendation.expected;
    for (const DisplayPoint& point : advice.displaySweep) {
        const DisplayChoice& choice = point.choice;
        std::string remark = best && best->choice == choice ? Core::tr("Recommended") : "";
        // Without a known display, the game's own row is only where the model starts from.
        if (choice == advice.latency.now.choice
            && (advice.game.display.sync || advice.game.display.refreshRate))
            remark = Core::tr("The game now");
        table.rows.push_back(
            {{labelOf(choice.sync),
              choice.cap > 0 ? formatNumber(choice.cap, choice == advice.latency.now.choice ? 1 : 2)
                             : Core::tr("none"),
              choice.lowLatency ? Core::tr("on") : Core::tr("off"), formatRate(point.fps),
              formatNumber(point.inputLatencyMs, 1) + " ms", formatNumber(point.unevenMs, 1) + " ms",
              choice.sync == SyncMode::Off ? Core::tr("yes") : Core::tr("no"), remark},
             Core::tr("Input latency is the mean time from an input until a frame shows it. Unevenness is "
                      "how far a frame's time on the display is from the game time that passed.")});
    }
    return table;
}

} // namespace stepscope
