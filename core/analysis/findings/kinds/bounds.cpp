#include "analysis/segments/limit.h"
#include "kinds.h"

namespace stepscope {
namespace {

/// A cap is missed past this.
constexpr double capSlack = 1.01;

} // namespace

void findBounds(const Play& play, const Limit& limit, Findings& findings)
{
    if (limit.kind == Limit::Kind::Cap)
        return;
    const double usualMs = play.pacing.medianMs(play.ranges);
    const double fps = play.pacing.averageFps(play.ranges);
    const auto begin = [&](FindingKind kind, Severity severity) -> Finding& {
        Finding& finding = findings.emplace_back(Finding{.kind = kind, .severity = severity, .limit = limit});
        for (const FrameRange range : play.ranges)
            finding.concerns(play.capture, range);
        finding.place = play.span();
        return finding;
    };
    const auto chargeFor = [&](double budgetMs, Finding& finding) {
        finding.cost = fromSeconds(play.seconds * std::max(1 - budgetMs / usualMs, 0.0));
        finding.feltMs = toMs(finding.cost) * weightOfSlowness(usualMs);
    };
    if (fps < lowestSmoothFps && 1000 / usualMs < lowestSmoothFps) {
        Finding& finding = begin(FindingKind::LowRate, Severity::Fault);
        chargeFor(1000 / lowestSmoothFps, finding);
        finding.set(Figure::Fps, fps);
        finding.set(Figure::UsualMs, usualMs);
        constexpr std::size_t fewestFrames = 10;
        constexpr std::size_t mostFrames = 100;
        const FrameParts parts = play.blamer.partsOf(ordinaryFramesOf(
            play.pacing, play.ranges, play.blamer.affordableFrames(fewestFrames, mostFrames)));
        if (limit.kind != Limit::Kind::Gpu)
            finding.blame.parts = partsBehind(parts, {}, fromMs(usualMs));
        finding.name = finding.blame.name();
    }
    if (limit.kind != Limit::Kind::Gpu && limit.kind != Limit::Kind::Cpu)
        return;
    Finding& finding =
        begin(limit.kind == Limit::Kind::Gpu ? FindingKind::GpuBound : FindingKind::CpuBound, Severity::Note);
    finding.set(Figure::SharePct, 100 * limit.share);
    if (limit.basis == Limit::Basis::GpuTime)
        finding.series = play.capture.series[series::gpuBusy].key;
    else if (const auto load = play.blamer.gpuLoad(); load && limit.basis == Limit::Basis::GpuLoad)
        finding.series = play.capture.series[*load].key;
    if (play.cap && usualMs > capSlack * 1000 / *play.cap) {
        finding.severity = Severity::Fault;
        finding.set(Figure::CapFps, *play.cap);
        chargeFor(1000 / *play.cap, finding);
    }
}

} // namespace stepscope
