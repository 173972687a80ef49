#include "analysis/report/json.h"
#include "analysis/wording/advice_text.h"
#include "analysis/wording/blame_text.h"
#include "analysis/wording/finding_text.h"
#include "analysis/wording/latency_text.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "command.h"
#include "input.h"
#include "language_option.h"
#include "loop_options.h"

#include <fmt/format.h>

namespace stepscope {
namespace {

std::string cardText(const Card& card, const Finding& finding)
{
    const auto line = [](const std::string& label, const std::string& text) {
        return text.empty() ? std::string() : fmt::format("  {:10} {}\n", label, text);
    };
    return fmt::format("\n{} [{}; {}]\n", card.text.title, wordFor(finding.kind), card.weight)
        + line(Core::tr("Measured:"), card.text.evidence) + line(Core::tr("Suspected:"), card.text.suspicion)
        + line(Core::tr("Try:"), card.text.remedy);
}

std::string segmentsText(const Advice& advice)
{
    constexpr std::size_t mostShown = 16;
    // A card tells where a single load or a start is.
    const auto interruptions = std::ranges::count_if(
        advice.segments, [](const Segment& segment) { return segment.kind != SegmentKind::Play; });
    if (advice.segments.size() > mostShown
        || (interruptions < 2 && !hasKind(advice.findings, FindingKind::CapChange)))
        return {};
    std::string text = fmt::format("\n{}\n", Core::tr("Segments"));
    for (const Segment& segment : advice.segments)
        text +=
            fmt::format("  {:>7.1f} - {:>7.1f} s  {:>5} FPS  {}\n", toSeconds(segment.time.from),
                        toSeconds(segment.time.to), formatRate(segment.averageFps), segmentLabel(segment));
    return text;
}

std::string worstHitchesText(const Advice& advice)
{
    constexpr std::size_t mostShown = 5;
    // A card tells all that there is to tell of the others.
    std::vector<OwnedHitch> worst = advice.longestHitches(Advice::mostHitchesListed);
    std::erase_if(worst, [](const OwnedHitch& hitch) { return !isInPlay(hitch) || hitch.isOnDisplay; });
    if (worst.size() < 2 || worst.front().excess() < feltExcess
        || worst.front().owner == FindingKind::CapChange)
        return {};
    std::string text = fmt::format("\n{}\n", Core::tr("The longest hitches in play"));
    for (const Hitch& hitch : std::span(worst).first(std::min(worst.size(), mostShown)))
        text += fmt::format("  {:>8.2f} s  {}\n", toSeconds(hitch.time), evidenceOf(hitch));
    return text;
}

std::string settingsText(const Advice& advice)
{
    const Recommendation& recommendation = advice.recommendation;
    if (!advice.judgesSteps && !recommendation.changesAnything())
        return {};
    std::string text =
        fmt::format("\n{} {} {}\n", Core::tr("Settings:"), actionOf(recommendation), reasonOf(advice));
    if (advice.headroomPercent > 0)
        text += Core::tr("The steps leave {:.0f} % of real time free.", advice.headroomPercent.value_or(0))
            + '\n';
    if (const EngineSpec& engine = engineNamed(advice.game.replayOptions().engine);
        !recommendation.codeFor(engine, advice.game).empty())
        text += fmt::format("\n{}\n{}", Core::tr("For {}:", engine.title),
                            recommendation.codeFor(engine, advice.game));
    return text;
}

std::string sweepText(const Advice& advice)
{
    if (advice.sweep.empty())
        return {};
    const auto cell = [](std::optional<double> value) { return value ? fmt::format("{:.2f}", *value) : "-"; };
    const bool hasLatency = advice.sweep.front().inputLatencyMs.has_value();
    const auto row = [&](const std::string& latency, const auto&... cells) {
        return fmt::format("{} {:>8} {:>8} {:>17} {:>13} {:>14} {:>11} {:>13}", cells...)
            + (hasLatency ? fmt::format(" {:>17}\n", latency) : "\n");
    };
    std::string text = '\n' + Core::tr("What other steps and caps would do. The star marks the one to ship.")
        + '\n'
        + row(Core::tr("Input latency ms"), ' ', Core::tr("Step Hz"), Core::tr("Cap FPS"),
              Core::tr("Uneven motion ms"), Core::tr("interpolated"), Core::tr("Its latency ms"),
              Core::tr("Dropped ms"), Core::tr("Simulation %"));
    for (const SweepPoint& point : advice.sweep) {
        const Judder::Pair& judder = point.judder.againstDelta;
        text += row(cell(point.inputLatencyMs), &point == advice.recommendedPoint() ? '*' : ' ',
                    formatNumber(toHertz(point.fixedTime)),
                    point.cap > 0 ? formatNumber(point.cap) : Core::tr("as is"),
                    cell(judder.uninterpolatedMs), cell(judder.interpolatedMs), cell(point.judder.latencyMs),
                    cell(point.droppedMs), cell(point.simulationPercent));
    }
    if (hasLatency) {
        text += (advice.game.display.sync || advice.game.display.refreshRate
                     ? Core::tr("Input latency is modelled, without interpolation.")
                     : Core::tr("Input latency is modelled, without interpolation and with vsync off."))
            + '\n';
    }
    return text;
}

/// Only for a reader who has asked about the display, or should.
std::string displaySweepText(const Advice& advice, const AdviceOptions& options)
{
    const bool isAdvised = advice.recommendation.isAboutDisplay();
    if (advice.displaySweep.empty())
        return options.game.display != DisplayOptions() && !isAdvised
            ? '\n' + latencyBasisText(advice.latency) + '\n'
            : "";
    if (options.game.display == DisplayOptions() && !advice.isModelled && !isAdvised)
        return {};
    return fmt::format("\n{}\n{}", latencyBasisText(advice.latency), displaySweepTable(advice).text());
}

ExitStatus adviseOnFile(const Arguments& arguments)
{
    const ReportingApplication application(arguments);
    const ReplayOptions loop = readReplay(arguments);
    const AdviceOptions options{
        .game = {.engine = arguments.has("engine") ? std::optional(loop.engine) : std::nullopt,
                 .settings = loop.overrides,
                 .engineSettings = loop.extras,
                 .stepCost = loop.fixedLoad,
                 .interpolates = arguments.has("interpolated"),
                 .display = loop.display},
        .withSweep = true};
    const Input input = readInput(arguments.file(), arguments);
    const Advice advice = naming(input.path, [&] { return advise(input.capture, input.range, options); });
    if (arguments.has(jsonOption.name)) {
        print(adviceJson(advice));
        return ExitStatus::Done;
    }
    const std::string usual = usualFrameText(advice);
    std::string text = summaryOf(advice) + '\n' + (usual.empty() ? "" : usual + '\n');
    for (const Card& card : cardsOf(advice))
        text += cardText(card, advice.findings[card.finding]);
    print(text + segmentsText(advice) + worstHitchesText(advice) + settingsText(advice)
          + displaySweepText(advice, options) + sweepText(advice));
    tellWarnings(advice.warnings);
    return ExitStatus::Done;
}

} // namespace

Command adviseCommand()
{
    return {.name = "advise",
            .operands = "FILE [OPTIONS]",
            .summary =
                "Say why a capture stutters, and which settings to ship. The options describe the game.",
            .options = engineOptions()
                + Options{{"interpolated", "", "The game interpolates, so uneven step counts do no harm"},
                          onlyOption,
                          languageOption,
                          jsonOption}
                + inputOptions(),
            .run = adviseOnFile};
}

} // namespace stepscope
