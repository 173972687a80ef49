#include "analysis/json.h"
#include "capture/text/numbers.h"
#include "command.h"
#include "input.h"
#include "loop/durations.h"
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
    if (finding.frames.size() > mostShown)
        frames += fmt::format(", ... ({} in all)", finding.frameCount);
    return fmt::format("{} [{}]\n  {}\n  Frames: {}\n  Try: {}\n\n", titleOf(finding.kind),
                       nameOf(finding.kind), finding.evidence, frames, finding.remedy);
}

std::string sweepText(const Advice& advice, const ReplayOptions& loop)
{
    const auto cell = [](std::optional<double> value) { return value ? fmt::format("{:.2f}", *value) : "-"; };
    const auto row = [](const auto&... cells) {
        return fmt::format("{} {:>8} {:>8} {:>10} {:>13} {:>11} {:>11} {:>13}\n", cells...);
    };
    const SweepPoint* best = recommended(advice.sweep);
    std::string text =
        "\nSettings to try. The marked one judders least without interpolation, for its cost.\n"
        + row(' ', "Step Hz", "Cap FPS", "Judder ms", "interpolated", "Latency ms", "Dropped ms",
              "Simulation %");
    for (const SweepPoint& point : advice.sweep) {
        const Judder::Pair& judder = point.judder.againstDelta;
        text += row(&point == best ? '*' : ' ', formatNumber(toHertz(point.fixedTime)),
                    point.cap > 0 ? formatNumber(point.cap) : "-", cell(judder.uninterpolatedMs),
                    cell(judder.interpolatedMs), cell(point.judder.latencyMs), cell(point.droppedMs),
                    cell(point.simulationPercent));
    }
    if (const EngineSpec& engine = engineNamed(loop.engine); best != nullptr && engine.snippet != nullptr)
        text += fmt::format("\nThe marked one, for {}:\n{}", engine.title,
                            engine.snippet(best->appliedTo(setUpEngine(loop).settings)));
    return text;
}

ExitStatus adviseOnFile(const Arguments& arguments)
{
    const AdviceOptions options{.loop = readReplay(arguments),
                                .namesEngine = arguments.has("engine"),
                                .interpolated = arguments.has("interpolated")};
    const Input input = readInput(arguments.file(), arguments);
    const Advice advice = naming(input.path, [&] { return advise(input.capture, input.range, options); });
    if (arguments.has(jsonOption.name)) {
        print(adviceJson(advice));
        return ExitStatus::Done;
    }
    std::string text = advice.findings.empty() ? "No findings.\n" : "";
    for (const Finding& finding : advice.findings)
        text += findingText(finding);
    if (advice.headroomPercent > 0)
        text +=
            fmt::format("The steps leave {:.0f} % of real time free.\n", advice.headroomPercent.value_or(0));
    print(advice.sweep.empty() ? text : text + sweepText(advice, options.loop));
    tellWarnings(advice.warnings);
    return ExitStatus::Done;
}

} // namespace

Command adviseCommand()
{
    return {.name = "advise",
            .operands = "FILE [OPTIONS]",
            .summary = "Find timing faults in a capture, and settings to try. The options describe the game.",
            .options = engineOptions()
                + Options{{"interpolated", "", "The game interpolates, so beats and idle frames do no harm"},
                          jsonOption}
                + inputOptions(),
            .run = adviseOnFile};
}

} // namespace stepscope
