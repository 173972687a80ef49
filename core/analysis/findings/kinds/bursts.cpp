#include "base/median.h"
#include "kinds.h"

namespace stepscope {
namespace {

/// A spike rises above the frame before by this share, by so many times the calm noise, and by this much.
constexpr double leastSpikeRise = 0.3;
constexpr double spikeOverNoise = 4;
constexpr float leastSpikeMs = 1;
constexpr double calmQuantile = 0.2;
constexpr double fewestSpikes = 5;
/// Spikes belong to one burst within this time, but within no fewer or more frames than these.
constexpr double spikeReachMs = 250;
constexpr double fewestFramesApart = 14;
constexpr double mostFramesApart = 60;
constexpr double leastBurstDensity = 6;
/// The logarithm of how much likelier the spikes must be with a burst than without.
constexpr double leastBurstSurprise = 10;
constexpr std::chrono::milliseconds shortestBurst{250};
constexpr double leastCalmShare = 0.25;
/// Without a hitch, bursts must cost this share of the time.
constexpr double leastBurstCost = 0.01;
/// A burst's last spikes may lie this many frames outside it.
constexpr std::size_t burstFringe = 8;

/// Frames that rise clearly above the one before, and that no earlier finding explains.
std::vector<std::size_t> spikesOf(const Play& play)
{
    const double calmNoise =
        quantileOf(eachOf(play.blocks,
                          [&](const Block& block) {
                              const std::span<const float> times = play.pacing.times(block.frames);
                              float sum = 0;
                              for (std::size_t i = 1; i < times.size(); ++i)
                                  sum += std::abs(times[i] - times[i - 1]);
                              return sum / static_cast<double>(times.size()) / block.level;
                          }),
                   calmQuantile);
    const auto leastRise = static_cast<float>(std::max(leastSpikeRise, spikeOverNoise * calmNoise));

    std::vector<std::size_t> spikes;
    for (const Play::PlayBlock& block : play.blocks) {
        const std::size_t begin = std::max(block.frames.begin, play.range.begin + 1);
        const std::span<const float> times = play.pacing.times({begin - 1, block.frames.end});
        for (std::size_t i = 1; i < times.size() && !block.isErratic; ++i) {
            if (times[i] - times[i - 1] > std::max(leastRise * times[i - 1], leastSpikeMs))
                spikes.push_back(begin - 1 + i);
        }
    }
    std::erase_if(spikes, [&](std::size_t spike) {
        return std::ranges::any_of(hitchesIn(play.hitches, {spike, spike + 1}),
                                   [](const OwnedHitch& hitch) { return hitch.owner.has_value(); });
    });
    return spikes;
}

struct Burst {
    FrameRange frames;
    double spikes = 0;
};

std::vector<Burst> burstsOf(const Play& play)
{
    const std::vector<std::size_t> spikes = spikesOf(play);
    const auto mostApart =
        static_cast<std::size_t>(std::clamp(spikeReachMs / play.levelMs, fewestFramesApart, mostFramesApart));
    std::vector<Burst> bursts;
    for (const std::size_t spike : spikes) {
        if (bursts.empty() || spike - bursts.back().frames.end >= mostApart)
            bursts.push_back({.frames = {spike, spike}});
        bursts.back().frames.end = spike + 1;
        ++bursts.back().spikes;
    }
    std::erase_if(bursts, [](const Burst& burst) { return burst.spikes < fewestSpikes; });

    const auto frames = static_cast<double>(play.frameCount);
    double calmFrames = frames;
    double calmSpikes = static_cast<double>(spikes.size()) + 1;
    for (const Burst& burst : bursts) {
        calmFrames -= static_cast<double>(burst.frames.size());
        calmSpikes -= burst.spikes;
    }
    // Spikes at random also bunch now and then, so a burst must be far past what the calm rate would give.
    std::erase_if(bursts, [&](const Burst& burst) {
        const auto length = static_cast<double>(burst.frames.size());
        const double expected = length * calmSpikes / std::max(calmFrames, 1.0);
        const double surprise = burst.spikes * std::log(burst.spikes / expected) - burst.spikes + expected;
        return burst.spikes < leastBurstDensity * expected
            || surprise < leastBurstSurprise + std::log(frames / length)
            || play.pacing.span(burst.frames).length() < shortestBurst;
    });
    // One burst at the very start is a warm-up.
    const bool isOnlyAtStart =
        bursts.size() == 1 && bursts.front().frames.begin < play.range.begin + play.range.size() / 20;
    return isOnlyAtStart || calmFrames < leastCalmShare * frames ? std::vector<Burst>() : bursts;
}

} // namespace

void findBursts(Play& play, Findings& findings)
{
    const std::vector<Burst> bursts = burstsOf(play);
    Finding finding{.kind = FindingKind::Bursts};
    std::vector<OwnedHitch*> taken;
    Duration length{};
    double costMs = 0;
    double feltMs = 0;
    double longestMs = 0;
    for (const Burst& burst : bursts) {
        const FrameRange before{burst.frames.begin
                                    - std::min(burst.frames.begin - play.range.begin, fewestFramesToJudge),
                                burst.frames.begin};
        const double calmMs = play.pacing.medianMs({&before, 1});
        for (const double ms : play.pacing.times(burst.frames)) {
            const double excessMs = std::max(ms - calmMs, 0.0);
            costMs += excessMs;
            feltMs += excessMs * weightOfJolt(excessMs);
            longestMs = std::max(longestMs, ms);
        }
        // Those that an earlier finding has taken count there.
        for (const OwnedHitch& hitch : hitchesIn(play.hitches, burst.frames))
            feltMs -= hitch.owner ? toMs(hitch.excess()) * weightOfJolt(toMs(hitch.excess())) : 0;
        length += play.pacing.span(burst.frames).length();
        for (OwnedHitch& hitch : hitchesIn(play.hitches,
                                           {burst.frames.begin - std::min(burst.frames.begin, burstFringe),
                                            burst.frames.end + burstFringe})) {
            if (!hitch.owner && (taken.empty() || taken.back() < &hitch))
                taken.push_back(&hitch);
        }
    }
    if (taken.empty() && !(costMs > 1000 * leastBurstCost * play.seconds))
        return;

    giveHitches(taken, finding);
    finding.severity = taken.empty() ? Severity::Note : severityOfHitches(finding, play.seconds);
    finding.frames.clear();
    finding.frameCount = 0;
    auto block = play.blocks.begin();
    for (const Burst& burst : bursts) {
        finding.concerns(play.capture, burst.frames);
        for (; block != play.blocks.end() && block->frames.begin < burst.frames.end; ++block)
            block->isErratic = block->isErratic || block->frames.end > burst.frames.begin;
    }
    const TimeSpan worst = play.pacing.span(std::ranges::max(bursts, {}, &Burst::spikes).frames);
    finding.cost = fromMs(costMs);
    finding.feltMs = std::max(feltMs, finding.feltMs);
    finding.place = {worst.from - worst.length() / 2, worst.to + worst.length() / 2};
    finding.setSpan(worst);
    finding.set(Figure::Count, bursts.size());
    finding.set(Figure::LengthS, toSeconds(length));
    finding.set(Figure::LongMs, longestMs);
    findings.push_back(std::move(finding));
}

} // namespace stepscope
