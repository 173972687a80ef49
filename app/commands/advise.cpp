#include "analysis/report/json.h"
#include "base/numbers.h"
#include "base/translate.h"
#include "command.h"
#include "input.h"
#include "language_option.h"
#include "loop_options.h"

#include <fmt/format.h>

namespace stepscope {
namespace {

std::string findingText(const Finding& finding)
{
    constexpr std::size_t mostShown = 8;
    std::string frames;
    for (const std::int64_t frame :
         std::span(finding.frames).first(std::min(finding.frames.size(), mostShown)))
        frames += fmt::format("{}{}", frames.empty() ? "" : ", ", frame);
    if (const std::int64_t more = finding.frameCount - static_cast<std::int64_t>(mostShown); more > 0)
        frames = Core::tr("{} and {} more", frames, more);

    std::string weight(wordFor(finding.severity));
    if (finding.cost > Duration::zero())
        weight = Core::tr("{}, cost {}", weight, formatMs(toMs(finding.cost)));
    const auto line = [](const std::string& label, const std::string& text) {
        return text.empty() ? std::string() : fmt::format("  {:10} {}\n", label, text);
    };
    return fmt::format("\n{} [{}, {}]\n", finding.title, wordFor(finding.kind), weight)
        + line(Core::tr("Measured:"), finding.evidence) + line(Core::tr("Suspected:"), finding.suspicion)
        + line(Core::tr("Try:"), finding.wholeRemedy()) + line(Core::tr("Frames:"), frames);
}

std::string worstHitchesText(const Advice& advice)
{
    const std::vector<Hitch> worst = advice.longestHitches(5);
    if (worst.empty())
        return {};
    std::string text =
        fmt::format("\n{}\n",
                    worst.size() < advice.hitchCount
                        ? Core::tr("The worst {} of {} hitches", worst.size(), advice.hitchCount)
                        : Core::tr("Hitches"));
    for (const Hitch& hitch : worst)
        text += fmt::format("  [{}] {}\n", wordFor(hitch.cause), hitch.evidence);
    return text;
}

std::string settingsText(const Advice& advice)
{
    const Recommendation& recommendation = advice.recommendation;
    std::string text =
        fmt::format("\n{} {} {}\n", Core::tr("Settings:"), recommendation.action(), recommendation.reason);
    if (advice.headroomPercent > 0)
        text += Core::tr("The steps leave {:.0f} % of real time free.", advice.headroomPercent.value_or(0))
            + '\n';
    if (const EngineSpec& engine = engineNamed(advice.game.replayOptions().engine);
        !recommendation.codeFor(engine).empty())
        text += fmt::format("\n{}\n{}", Core::tr("For {}:", engine.title), recommendation.codeFor(engine));
    return text;
}

std::string sweepText(const Advice& advice)
{
    if (advice.sweep.empty())
        return {};
    const auto cell = [](std::optional<double> value) { return value ? fmt::format("{:.2f}", *value) : "-"; };
    const auto row = [](const auto&... cells) {
        return fmt::format("{} {:>8} {:>8} {:>10} {:>13} {:>11} {:>11} {:>13}\n", cells...);
    };
    std::string text = '\n' + Core::tr("What other steps and caps would do. The star marks the one to ship.")
        + '\n'
        + row(' ', Core::tr("Step Hz"), Core::tr("Cap FPS"), Core::tr("Judder ms"), Core::tr("interpolated"),
              Core::tr("Latency ms"), Core::tr("Dropped ms"), Core::tr("Simulation %"));
    for (const SweepPoint& point : advice.sweep) {
        const Judder::Pair& judder = point.judder.againstDelta;
        text += row(&point == advice.recommendedPoint() ? '*' : ' ', formatNumber(toHertz(point.fixedTime)),
                    point.cap > 0 ? formatNumber(point.cap) : Core::tr("as is"),
                    cell(judder.uninterpolatedMs), cell(judder.interpolatedMs), cell(point.judder.latencyMs),
                    cell(point.droppedMs), cell(point.simulationPercent));
    }
    return text;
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
                 .interpolates = arguments.has("interpolated")},
        .withSweep = true};
    const Input input = readInput(arguments.file(), arguments);
    const Advice advice = naming(input.path, [&] { return advise(input.capture, input.range, options); });
    if (arguments.has(jsonOption.name)) {
        print(adviceJson(advice));
        return ExitStatus::Done;
    }
    std::string text = advice.summary + '\n';
    for (const Finding& finding : advice.findings)
        text += findingText(finding);
    print(text + worstHitchesText(advice) + settingsText(advice) + sweepText(advice));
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
                          languageOption,
                          jsonOption}
                + inputOptions(),
            .run = adviseOnFile};
}

} // namespace stepscope
