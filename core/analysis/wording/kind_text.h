#pragma once

#include "finding_text.h"
#include "sentences.h"

namespace stepscope {

/// A finding's figures as text, for the wording of its kind.
struct Quoter {
    const Finding& finding;
    const Advice& advice;

    [[nodiscard]] bool has(auto figureOrTrait) const { return finding.has(figureOrTrait); }
    [[nodiscard]] std::int64_t whole(Figure figure) const { return std::llround(finding[figure]); }
    [[nodiscard]] std::string ms(Figure figure) const { return formatMs(finding[figure]); }
    [[nodiscard]] std::string seconds(Figure figure) const { return formatSeconds(finding[figure]); }
    [[nodiscard]] std::string rate(Figure figure) const { return formatRate(finding[figure]); }
    [[nodiscard]] std::string percent() const { return formatPercent(finding[Figure::SharePct]); }
    [[nodiscard]] std::string hitches(Figure figure = Figure::Hitches) const
    {
        return Core::counted(whole(figure), Noun::Hitch);
    }
    [[nodiscard]] std::string frames() const { return Core::counted(whole(Figure::Frames), Noun::Frame); }
    [[nodiscard]] std::string period() const
    {
        return finding[Figure::PeriodS] >= 1 ? seconds(Figure::PeriodS)
                                             : formatMs(1000 * finding[Figure::PeriodS]);
    }
    /// Whether the reader may be taken to have the game's code.
    [[nodiscard]] bool hasCode() const { return advice.recordedBy != RecordedBy::Overlay; }
};

// On hitches.
[[nodiscard]] FindingText periodicText(const Quoter& q);
[[nodiscard]] FindingText warmUpText(const Quoter& q);
[[nodiscard]] FindingText onsetText(const Quoter& q);
[[nodiscard]] FindingText burstsText(const Quoter& q);
[[nodiscard]] FindingText repaidText(const Quoter& q);
[[nodiscard]] FindingText strayText(const Quoter& q);
[[nodiscard]] FindingText freezeText(const Quoter& q);

// On the frame rate, and on how even frames are.
[[nodiscard]] FindingText halvingText(const Quoter& q);
[[nodiscard]] FindingText coarseTimerText(const Quoter& q);
[[nodiscard]] FindingText cadenceText(const Quoter& q);
[[nodiscard]] FindingText driftText(const Quoter& q);
[[nodiscard]] FindingText slowStretchText(const Quoter& q);
[[nodiscard]] FindingText memoryFullText(const Quoter& q);
[[nodiscard]] FindingText lowRateText(const Quoter& q);
[[nodiscard]] FindingText boundText(const Quoter& q);
[[nodiscard]] FindingText displayText(const Quoter& q);
[[nodiscard]] FindingText animationText(const Quoter& q);

// On the display.
[[nodiscard]] FindingText mismatchText(const Quoter& q);
[[nodiscard]] FindingText queuedText(const Quoter& q);

// On the loop.
[[nodiscard]] FindingText missedCapText(const Quoter& q);
[[nodiscard]] FindingText beatText(const Quoter& q);
[[nodiscard]] FindingText idleFramesText(const Quoter& q);
[[nodiscard]] FindingText spiralText(const Quoter& q);
[[nodiscard]] FindingText droppedTimeText(const Quoter& q);

// Notes.
[[nodiscard]] FindingText generationText(const Quoter& q);
[[nodiscard]] FindingText capChangeText(const Quoter& q);
[[nodiscard]] FindingText hotSensorText(const Quoter& q);
[[nodiscard]] FindingText softwareRendererText(const Quoter& q);
[[nodiscard]] FindingText startText(const Quoter& q);
[[nodiscard]] FindingText loadingText(const Quoter& q);
[[nodiscard]] FindingText idlingText(const Quoter& q);

/// What was measured of a limit, or beside a cap of the GPU. It may be empty.
[[nodiscard]] std::string limitText(const Limit& limit);
/// What follows from a cause, for this reader. Empty where nothing does.
[[nodiscard]] std::string remedyFor(const Blame& blame, const Advice& advice);

} // namespace stepscope
