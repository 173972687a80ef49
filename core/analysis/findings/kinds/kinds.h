#pragma once

#include "analysis/findings/finding_list.h"
#include "analysis/findings/play.h"

namespace stepscope {

/// The notes on what is not play. They take the hitches there.
void findInterruptionNotes(const Pacing& pacing, std::span<const Segment> segments,
                           std::span<OwnedHitch> hitches, Findings& findings);

// The findings on one stretch of settings. Each adds what it finds, and they are in the order in which they
// run.

void findFrameGeneration(Play& play, Findings& findings);
void findCapChange(Play& play, Findings& findings);
void findAbsorbedFrames(Play& play, Findings& findings);
void findRateMismatch(Play& play, Findings& findings);
void findCoarseTimer(Play& play, Findings& findings);
void findUnevenCadence(Play& play, Findings& findings);
void findVsyncHalving(Play& play, Findings& findings);
void findDisplayStutter(Play& play, Findings& findings);
void findAnimationError(Play& play, Findings& findings);
void findOnset(Play& play, Findings& findings);
void findPeriodicHitches(Play& play, Findings& findings);
/// Without a known cap, a mismatch whose presents wait for vsync passes for a periodic hitch. Notes that
/// there.
void suspectCapBehindBeat(Play& play, Findings& findings);
void findBursts(Play& play, Findings& findings);
void findWarmUp(Play& play, Findings& findings);
void findRepaidFrames(Play& play, Findings& findings);
void findFreezes(Play& play, Findings& findings);
/// Drift, and the slow stretches above it.
void findSlowdowns(Play& play, Findings& findings);
void findQueuedFrames(Play& play, Findings& findings);

// The findings on all the play together.

/// Takes every hitch that is left, grouped by its cause.
void findStrayHitches(Play& play, Findings& findings);
/// A low rate, and the GPU or the CPU as the limit.
void findBounds(const Play& play, const Limit& limit, Findings& findings);
/// A hot sensor, and a software renderer.
void findMachineNotes(const Play& play, Findings& findings);

/// The caps that keep frames from queueing behind a variable refresh, and behind a GPU that allows `fps`.
[[nodiscard]] double capUnderRefresh(double refreshRate);
[[nodiscard]] double capUnderGpu(double fps);

} // namespace stepscope
