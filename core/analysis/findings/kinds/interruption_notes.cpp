#include "base/median.h"
#include "kinds.h"

namespace stepscope {
namespace {

constexpr std::size_t fewestForPeriod = 4;
/// Nearly all gaps must lie within this share of their median.
constexpr double periodSlack = 0.1;
constexpr double regularShare = 0.9;
constexpr double leastRacingFps = 350;

std::optional<double> periodOfSegments(std::span<const Segment> segments)
{
    if (segments.size() < fewestForPeriod)
        return std::nullopt;
    std::vector<double> gaps;
    for (std::size_t i = 1; i < segments.size(); ++i)
        gaps.push_back(toSeconds(segments[i].time.to - segments[i - 1].time.to));
    const double period = medianOf(gaps);
    const auto regular = std::ranges::count_if(
        gaps, [period](double gap) { return std::abs(gap / period - 1) < periodSlack; });
    return static_cast<double>(regular) >= regularShare * static_cast<double>(gaps.size())
        ? std::optional(period)
        : std::nullopt;
}

} // namespace

void findInterruptionNotes(const Pacing& pacing, std::span<const Segment> segments,
                           std::span<OwnedHitch> hitches, Findings& findings)
{
    for (const auto& [segmentKind, kind] : {std::pair(SegmentKind::Start, FindingKind::RecordingStart),
                                            std::pair(SegmentKind::Loading, FindingKind::Loading),
                                            std::pair(SegmentKind::Idle, FindingKind::Idling)}) {
        std::vector<Segment> own;
        std::ranges::copy_if(
            segments, std::back_inserter(own),
            [wanted = segmentKind](const Segment& segment) { return segment.kind == wanted; });
        if (own.empty())
            continue;
        Finding finding{.kind = kind, .severity = Severity::Note};
        Duration length{};
        Duration worst{};
        Duration worstGap{};
        for (const Segment& segment : own) {
            length += segment.time.length();
            finding.concerns(pacing.capture, segment.frames);
            for (OwnedHitch& hitch : hitchesIn(hitches, segment.frames)) {
                hitch.owner = kind;
                Duration& longest = hitch.isOnDisplay ? worstGap : worst;
                longest = std::max(longest, hitch.delta);
            }
        }
        finding.place =
            std::ranges::max(own, {}, [](const Segment& segment) { return segment.time.length(); }).time;
        finding.setSpan(finding.place);
        finding.set(Figure::Count, own.size());
        finding.set(Figure::LengthS, toSeconds(length));
        if (segmentKind == SegmentKind::Start && worst > Duration::zero())
            finding.set(Figure::WorstMs, toMs(worst));
        if (segmentKind == SegmentKind::Start && worstGap > Duration::zero())
            finding.set(Figure::GapMs, toMs(worstGap));
        if (segmentKind == SegmentKind::Start
            && pacing.capture.range(series::composed, own.front().frames).max == 1
            && pacing.capture.value(series::composed, own.front().frames.end) == 0)
            finding.traits.insert(Trait::WhileComposed);
        if (segmentKind == SegmentKind::Loading && std::ranges::any_of(own, [](const Segment& segment) {
                return segment.averageFps > leastRacingFps;
            }))
            finding.traits.insert(Trait::Racing);
        if (const auto period = periodOfSegments(own))
            finding.set(Figure::PeriodS, *period);
        findings.push_back(std::move(finding));
    }
}

} // namespace stepscope
