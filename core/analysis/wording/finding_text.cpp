#include "finding_text.h"

#include "kind_text.h"

namespace stepscope {
namespace {

/// In the enum's order.
constexpr std::array wordings{missedCapText, beatText,        idleFramesText,
                              spiralText,    droppedTimeText, periodicText,
                              warmUpText,    onsetText,       burstsText,
                              repaidText,    strayText,       freezeText,
                              halvingText,   coarseTimerText, cadenceText,
                              driftText,     slowStretchText, memoryFullText,
                              lowRateText,   boundText,       boundText,
                              displayText,   animationText,   generationText,
                              capChangeText, hotSensorText,   softwareRendererText,
                              startText,     loadingText,     idlingText,
                              mismatchText,  queuedText};
static_assert(wordings.size() == enumWords<FindingKind>.size());

/// Where frames are only uneven, or all slow, no time is lost in any sense that a reader would guess.
bool losesTime(const Finding& finding)
{
    using enum FindingKind;
    const bool isJudder = finding.kind == DisplayStutter
        && (finding.has(Figure::SharePct) || finding.has(Figure::NeverShownPct));
    return finding.cost > Duration::zero() && !isJudder && finding.kind != UnevenCadence
        && finding.kind != RepaidFrames && finding.kind != LowRate && finding.kind != CapChange;
}

std::string weightOf(const Finding& finding)
{
    if (finding.has(Trait::InScene))
        return {};
    const std::string lost = formatMs(toMs(finding.cost));
    if (finding.severity == Severity::Fault)
        return losesTime(finding) ? Core::tr("Fault: {} lost", lost) : Core::tr("Fault");
    return losesTime(finding) && finding.has(Figure::Hitches) ? Core::tr("Minor: {} lost", lost)
                                                              : Core::tr("Note");
}

/// The summary and the usual frame tell the limit. Every hitch is on a card, or the others' counts would
/// pass for the total.
bool isWorthACard(const Finding& finding)
{
    using enum FindingKind;
    constexpr double briefSeconds = 3;
    if (finding.severity == Severity::Fault)
        return true;
    return finding.kind != GpuBound && finding.kind != CpuBound
        && (finding.kind != SlowStretch || finding[Figure::LengthS] >= briefSeconds);
}

} // namespace

FindingText textOf(const Finding& finding, const Advice& advice)
{
    FindingText text = wordings.at(static_cast<std::size_t>(finding.kind))({finding, advice});
    if (finding.has(Trait::InScene) && finding.sharesCardOf)
        return {.title = text.title};
    if (finding.has(Trait::InScene)) {
        text.title = Core::tr("Watch the middle square in the scene");
        text.suspicion.clear();
        text.remedy = Core::tr("Drag Target FPS or fixedTime, and see how it changes.");
        say(text.evidence,
            Core::tr("FixedUpdate moves that square, so it stutters. The one below it is interpolated, which "
                     "is the cure."));
    }
    if (finding.has(Trait::Recurs))
        say(text.evidence, Core::tr("It shows in other parts of the capture too."));
    // What needs no cure gets none.
    if (finding.severity == Severity::Note && finding.has(Figure::Hitches))
        text.remedy.clear();
    return text;
}

std::vector<Card> cardsOf(const Advice& advice)
{
    std::vector<Card> cards;
    std::set<std::string> remedies;
    for (std::size_t index = 0; const Finding& finding : advice.findings) {
        const std::size_t own = index++;
        if (finding.sharesCardOf ? cards.empty() || cards.back().finding != *finding.sharesCardOf
                                 : !isWorthACard(finding))
            continue;
        FindingText text = textOf(finding, advice);
        if (!remedies.insert(text.remedy).second)
            text.remedy.clear();
        if (finding.sharesCardOf)
            say(cards.back().text.evidence, text.evidence);
        else
            cards.push_back({own, std::move(text), weightOf(finding)});
    }
    return cards;
}

std::map<std::string, double> figuresOf(const Finding& finding)
{
    std::map<std::string, double> figures;
    for (const auto& [figure, value] : finding.figures)
        figures.emplace(wordFor(figure), value);
    for (std::size_t i = 0; const Part& part : finding.blame.parts) {
        const std::string key = ++i == 1 ? "part" : fmt::format("part{}", i);
        figures.emplace(key + "_ms", toMs(part.time));
        figures.emplace(key + "_usual_ms", toMs(part.usual));
    }
    for (const Clue& clue : finding.blame.clues) {
        figures.emplace(wordFor(clue.kind), clue.value);
        if (!std::isnan(clue.usual))
            figures.emplace(fmt::format("usual_{}", wordFor(clue.kind)), clue.usual);
    }
    return figures;
}

} // namespace stepscope
