#include "analysis/blame/contrast.h"
#include "kinds.h"
#include "seen_display.h"

namespace stepscope {
namespace {

/// One frame on the CPU and one on the GPU need no queue.
constexpr double framesOfWork = 2;
constexpr double severalFrames = 2.5;
constexpr double leastWaitMs = 3;
constexpr double worthTellingMs = 10;
constexpr double feltWaitMs = 20;
/// In frames. A tool that cannot tell the CPU's waits from its work sees only the end of a wait for the GPU.
constexpr double leastGpuWait = 0.2;
constexpr double leastDisplayWait = 1.25;
/// Caps that keep a queue empty, as shares of the rate that fills it.
constexpr double underRefresh = 0.97;
constexpr double underGpu = 0.95;

bool isHeldByDisplay(const Play& play, double frameMs)
{
    const DisplayOptions& display = play.display;
    if (!display.refreshRate || display.sync == SyncMode::Off || display.sync == SyncMode::Mailbox)
        return false;
    const double refreshes = frameMs * *display.refreshRate / 1000;
    const double whole = display.sync == SyncMode::Vrr ? 1 : std::max(std::round(refreshes), 1.0);
    return std::abs(refreshes / whole - 1) < 0.02 && play.neverShownPercent() == 0;
}

} // namespace

double capUnderRefresh(double refreshRate)
{
    return std::max(std::floor(underRefresh * refreshRate), 1.0);
}

double capUnderGpu(double fps)
{
    return std::max(std::floor(underGpu * fps), 1.0);
}

void findQueuedFrames(Play& play, Findings& findings)
{
    const auto usual = recordedLatencyOf(play.capture, play.ranges);
    if (!usual || usual->frameMs <= 0 || hasKind(findings, FindingKind::FrameGeneration))
        return;
    const double frameMs = usual->frameMs;
    const double gpuWaitMs = usual->waitMs - usual->displayWaitMs.value_or(0);
    const double displayWaitMs = usual->displayWaitMs.value_or(usual->waitMs);
    const bool isComposed = play.capture.value(series::composed, play.range.end - 1) == 1;
    const bool isBehindGpu =
        usual->gpuMs >= saturatedGpu * frameMs && gpuWaitMs >= std::max(leastGpuWait * frameMs, leastWaitMs);
    const bool isBehindDisplay = isHeldByDisplay(play, play.levelMs)
        && displayWaitMs >= leastDisplayWait * frameMs + (isComposed ? 1000 / *play.display.refreshRate : 0);
    const double waitMs = isBehindDisplay ? displayWaitMs : gpuWaitMs;
    // An input also waits half a frame to be read.
    const double totalMs = std::max(usual->latencyMs, usual->inputMs.value_or(0) - frameMs / 2);
    if ((!isBehindGpu && !isBehindDisplay) || (totalMs < severalFrames * frameMs && waitMs < worthTellingMs))
        return;

    const bool isFelt = std::max(waitMs, totalMs - framesOfWork * frameMs) >= feltWaitMs;
    Finding finding{.kind = FindingKind::QueuedFrames, .severity = isFelt ? Severity::Fault : Severity::Note};
    for (const FrameRange range : play.ranges)
        finding.concerns(play.capture, range);
    finding.place = play.span();
    finding.series = play.capture.series[usual->inputMs ? series::inputLatency : series::latency].key;
    finding.set(Figure::LatencyMs, usual->latencyMs);
    if (usual->inputMs)
        finding.set(Figure::InputLatencyMs, *usual->inputMs);
    finding.set(Figure::UsualMs, frameMs);
    finding.set(Figure::WaitMs, waitMs);
    if (isBehindDisplay) {
        finding.set(Figure::RefreshHz, *play.display.refreshRate);
        finding.set(Figure::CapFps, capUnderRefresh(*play.display.refreshRate));
    } else {
        finding.traits.insert(Trait::BehindGpu);
        finding.set(Figure::CapFps,
                    capUnderGpu(std::min(1000 / frameMs, play.pacing.averageFps(play.ranges))));
    }
    findings.push_back(std::move(finding));
}

} // namespace stepscope
