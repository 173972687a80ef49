#include "caps.h"

#include "analysis/blame/throttling.h"
#include "base/median.h"
#include "cap_edges.h"
#include "limit.h"
#include "segments.h"

#include <numeric>

namespace stepscope {
namespace {

using namespace std::chrono_literals;

constexpr std::array commonRates{10.0, 15.0, 20.0, 24.0, 25.0,  30.0,  40.0,  45.0,  48.0,  50.0, 60.0,
                                 72.0, 75.0, 80.0, 90.0, 100.0, 120.0, 144.0, 165.0, 240.0, 360.0};
constexpr double commonRateSlack = 0.003;
constexpr double statedCapSlack = 0.015;
/// Longer frames are a standstill, however flat.
constexpr double longestCappedMs = 450;

/// A plateau goes on through this many blocks off its level.
constexpr std::size_t mostBlocksOff = 4;
constexpr std::size_t mostLevels = 16;

// How far the blocks' levels usually lie from their median. Work varies from moment to moment, and only a
// limiter or a display holds the level still.
constexpr double stillSpread = 0.0012;
constexpr double commonRateSpread = 0.006;
/// A limiter repays its noise, so its levels lie closer than chance would put them, by this factor.
constexpr double repaidNoise = 0.4;
constexpr double repaidSpread = 0.004;

/// A cap's blocks outweigh those that lie this near beside its level, unless so many stand quite still.
constexpr double besideLevel = 0.05;
constexpr double weightOfQuicker = 4;
constexpr double weightOfSlower = 1.5;
constexpr std::size_t surelyStillBlocks = 16;

/// The level of a brief cap differs by this much from those on both sides.
constexpr double abruptStep = 0.08;
constexpr Duration shortestCeiling = 3s;
constexpr std::size_t blocksForOneAboveCeiling = 50;
/// A briefer level may be flat by chance, unless its frames are this even, or so many other caps show that
/// someone is changing them.
constexpr double evenFrames = 0.004;
constexpr std::size_t capsOfAChangedCap = 2;
/// Frames that are this even are held by something, if the GPU is idle or their median is a common rate.
constexpr double fairlyEven = 0.007;
constexpr double idleGpu = 0.5;
/// From this load, only levels that stand quite still tell a cap from the GPU's limit.
constexpr double fullGpu = 0.97;
/// Under a cap, the GPU's load is at most this share of what it is at a higher rate.
constexpr double fallenLoad = 0.9;
constexpr double multipleSlack = 0.02;

/// What the other levels have shown.
enum class Caps : std::uint8_t { Unknown, Several };

/// Blocks at one level, by their indices, within one stretch of play.
struct Plateau {
    FrameRange blocks;
    double level = 0;
    std::optional<Limit> cap = std::nullopt;
};

/// How flat the plateaus of one level are.
struct Flatness {
    std::vector<FrameRange> frames;
    std::size_t blocks = 0;
    Duration length{};
    double level = 0;
    /// How far the blocks usually lie from the level, and the frames from their median, as shares.
    double spread = 0;
    double noise = 0;
    std::optional<double> commonRate = std::nullopt;
    bool isStill = false;
};

bool isAt(double level, double other)
{
    return std::abs(level / other - 1) < sameLevel;
}

std::optional<double> commonRateAt(double frameMs, double slack = commonRateSlack)
{
    const auto rate = std::ranges::find_if(
        commonRates, [=](double fps) { return std::abs(1000 / frameMs / fps - 1) < slack; });
    return rate == commonRates.end() ? std::nullopt : std::optional(*rate);
}

class CapFinder {
public:
    CapFinder(const Pacing& pacing, const Blamer& blamer, std::span<const FrameRange> play,
              std::optional<double> statedCap)
        : m_pacing(pacing), m_blamer(blamer), m_statedCap(statedCap)
    {
        for (const FrameRange frames : play) {
            const std::size_t first = m_blocks.size();
            std::ranges::copy(pacing.blocksOf(frames), std::back_inserter(m_blocks));
            m_stretches.push_back({first, m_blocks.size()});
            findPlateaus(m_stretches.back());
        }
        judgeLevels();
    }

    [[nodiscard]] std::vector<Segment> segments() const
    {
        std::vector<Segment> all;
        auto plateau = m_plateaus.begin();
        for (const FrameRange stretch : m_stretches) {
            std::vector<Segment> own;
            std::size_t from = framesOf(stretch).begin;
            for (; plateau != m_plateaus.end() && plateau->blocks.end <= stretch.end; ++plateau) {
                if (!plateau->cap)
                    continue;
                const FrameRange held = framesOf(plateau->blocks);
                if (held.begin > from)
                    own.push_back({.frames = {from, held.begin}});
                own.push_back({.frames = held, .limit = *plateau->cap});
                from = held.end;
            }
            if (from < framesOf(stretch).end)
                own.push_back({.frames = {from, framesOf(stretch).end}});
            std::ranges::move(tidiedAroundCaps(m_pacing, own), std::back_inserter(all));
        }
        return all;
    }

private:
    [[nodiscard]] FrameRange framesOf(FrameRange blocks) const
    {
        return {m_blocks[blocks.begin].frames.begin, m_blocks[blocks.end - 1].frames.end};
    }

    void findPlateaus(FrameRange stretch)
    {
        for (std::size_t begin = stretch.begin; begin < stretch.end;) {
            double sum = m_blocks[begin].level;
            double count = 1;
            std::size_t end = begin + 1;
            for (std::size_t i = end; i < std::min(end + mostBlocksOff, stretch.end); ++i) {
                if (isAt(m_blocks[i].level, sum / count)) {
                    sum += m_blocks[i].level;
                    ++count;
                    end = i + 1;
                } else if (count == 1 || (i > end && isAt(m_blocks[i].level, m_blocks[i - 1].level))) {
                    break;
                }
            }
            // A short run has only one block.
            if (count > 1 || (stretch.size() == 1 && framesOf(stretch).size() >= fewestFramesToJudge))
                m_plateaus.push_back({.blocks = {begin, end}, .level = sum / count});
            begin = end;
        }
    }

    /// The plateaus of one level are judged together, the longest first.
    void judgeLevels()
    {
        std::vector<Plateau*> open(m_plateaus.size());
        std::iota(open.begin(), open.end(), m_plateaus.data());
        std::erase_if(open, [this](Plateau* plateau) {
            const auto cap = capAt(m_pacing.capture, framesOf(plateau->blocks).end - 1, m_statedCap);
            if (cap && std::abs(1000 / plateau->level / *cap - 1) < statedCapSlack)
                plateau->cap = Limit{.kind = Limit::Kind::Cap, .capFps = cap, .nominalFps = *cap};
            return plateau->cap.has_value();
        });
        std::ranges::stable_sort(open, std::greater(),
                                 [](const Plateau* plateau) { return plateau->blocks.size(); });
        std::vector<std::vector<Plateau*>> levels;
        while (levels.size() < mostLevels && !open.empty()) {
            const auto same =
                std::ranges::stable_partition(open, [level = open.front()->level](const Plateau* plateau) {
                    return !isAt(plateau->level, level);
                });
            levels.emplace_back(same.begin(), same.end());
            open.erase(same.begin(), same.end());
        }
        const auto judgeRest = [&](Caps caps) {
            return std::erase_if(levels, [&](const std::vector<Plateau*>& same) {
                const std::optional<Limit> cap = capOf(same, caps);
                for (Plateau* plateau : same)
                    plateau->cap = cap;
                return cap.has_value();
            });
        };
        if (judgeRest(Caps::Unknown) >= capsOfAChangedCap)
            judgeRest(Caps::Several);
    }

    [[nodiscard]] bool isAbrupt(const Plateau& plateau) const
    {
        // The block beside it may hold the step.
        const auto steps = [&](std::size_t near, std::size_t far) {
            const auto differs = [&](std::size_t block) {
                return block >= m_blocks.size()
                    || std::abs(std::log(m_blocks[block].level / plateau.level)) >= abruptStep;
            };
            return differs(near) || differs(far);
        };
        return steps(plateau.blocks.begin - 1, plateau.blocks.begin - 2)
            && steps(plateau.blocks.end, plateau.blocks.end + 1);
    }

    /// Work that wanders passes through any level now and then, and as often through those beside it.
    [[nodiscard]] bool isPeak(double level, std::size_t blocksAtLevel) const
    {
        double beside = 0;
        for (const Block& block : m_blocks) {
            if (const double off = block.level / level - 1;
                !isAt(block.level, level) && std::abs(off) < besideLevel)
                beside += off < 0 ? weightOfQuicker : weightOfSlower;
        }
        return static_cast<double>(blocksAtLevel) >= beside;
    }

    [[nodiscard]] double noiseOf(std::span<const FrameRange> frames, double level) const
    {
        constexpr std::size_t mostFrames = 2000;
        return medianOf(spreadOver(frames, mostFrames),
                        [&](std::size_t index) { return std::abs(m_pacing.time(index) / level - 1); });
    }

    [[nodiscard]] Flatness flatnessOf(std::span<Plateau* const> same) const
    {
        Flatness flat{.frames =
                          eachOf(same, [this](const Plateau* plateau) { return framesOf(plateau->blocks); })};
        std::ranges::sort(flat.frames, {}, &FrameRange::begin);
        std::vector<double> levels;
        double frameCount = 0;
        for (const Plateau* plateau : same) {
            for (const Block& block :
                 std::span(m_blocks).subspan(plateau->blocks.begin, plateau->blocks.size())) {
                levels.push_back(block.level);
                flat.length += block.time.length();
                frameCount += static_cast<double>(block.frames.size());
            }
        }
        const double medianMs = m_pacing.medianMs(flat.frames);
        flat.blocks = levels.size();
        flat.level = medianOf(levels);
        flat.spread = medianOf(levels, [&](double other) { return std::abs(other / flat.level - 1); });
        flat.noise = noiseOf(flat.frames, medianMs);
        flat.commonRate = commonRateAt(flat.level);
        if (!flat.commonRate && flat.noise < fairlyEven)
            flat.commonRate = commonRateAt(medianMs, std::max(flat.noise, commonRateSlack));
        // Chance alone would spread the levels this far, and a few of them may agree by luck.
        const double chance = flat.noise / std::sqrt(frameCount / static_cast<double>(flat.blocks));
        flat.isStill = (flat.spread < stillSpread && flat.noise < sameLevel)
            || (!m_pacing.capture.info.sampled && flat.blocks > mostBlocksOff
                && flat.spread < std::min(repaidNoise * chance, repaidSpread));
        return flat;
    }

    [[nodiscard]] std::optional<Limit> capOf(std::span<Plateau* const> same, Caps caps) const
    {
        const auto [frames, blocks, length, level, spread, noise, common, isStill] = flatnessOf(same);
        const bool isCommon = spread < commonRateSpread && common;
        Limit cap = gpuShareOf(m_pacing, m_blamer, frames);
        // A modelled GPU is as even as any cap.
        if (m_pacing.capture.knows(series::gpuDone) && cap.share > 1 - commonRateSlack)
            return std::nullopt;
        const bool isGpuIdle = cap.share > 0 && cap.share < idleGpu;
        const bool isBeingChanged = caps == Caps::Several && isGpuIdle;
        const bool isHeldIdle =
            isGpuIdle && spread < commonRateSpread && (noise < fairlyEven || isBeingChanged);
        if (!isCommon && !isStill && !isHeldIdle)
            return std::nullopt;

        const bool isSurelyHeld =
            (spread < stillSpread && blocks >= surelyStillBlocks) || (isCommon && caps == Caps::Several);
        if (level > longestCappedMs || (!isSurelyHeld && !isPeak(level, blocks)))
            return std::nullopt;

        std::vector<FrameRange> faster;
        for (const Block& block : m_blocks) {
            if (block.level < (1 - abruptStep) * level)
                faster.push_back(block.frames);
        }
        const bool isMost = 2 * blocks >= m_blocks.size();
        const bool isCeiling =
            length >= shortestCeiling && faster.size() <= m_blocks.size() / blocksForOneAboveCeiling;
        const bool isSure = length >= shortestCeiling || noise < evenFrames || caps == Caps::Several;
        if (!isMost && !isCeiling && !(isSure && std::ranges::any_of(same, [this](const Plateau* plateau) {
                                           return isAbrupt(*plateau);
                                       })))
            return std::nullopt;

        // Work that fills the frame may be steady too, but it does not stop at a round rate.
        const Limit load = loadLimitOf(m_pacing, m_blamer, frames);
        const bool takesTurns = takesTurnsWithGpu(m_pacing, frames);
        const bool isFull =
            load.kind == Limit::Kind::Gpu || load.basis == Limit::Basis::OwnWork || takesTurns;
        const bool hasSlack =
            load.kind == Limit::Kind::Gpu && load.basis == Limit::Basis::GpuLoad && load.share < fullGpu;
        const bool stopsAtRoundRate = isCommon && (spread < stillSpread || hasSlack);
        // A few blocks of uneven frames may lie at one by chance.
        if ((isFull && !stopsAtRoundRate) || (takesTurns && !isSurelyHeld && noise >= evenFrames)
            || (!isCeiling && !isBeingChanged && !faster.empty() && hasOtherReason(frames, faster, isMost)))
            return std::nullopt;
        cap.kind = Limit::Kind::Cap;
        cap.capFps = 1000 / level;
        cap.nominalFps = common.value_or(1000 / level);
        cap.isInferred = !isCommon;
        return cap;
    }

    /// For a flat stretch that is slower than other play.
    [[nodiscard]] bool hasOtherReason(std::span<const FrameRange> frames, std::span<const FrameRange> faster,
                                      bool isMost) const
    {
        constexpr std::size_t framesCompared = 100;
        const double slowMs = m_pacing.medianMs(frames);
        const double fastMs = m_pacing.medianMs(faster);
        const double slowLoad = gpuShareOf(m_pacing, m_blamer, frames).share;
        const double fastLoad = gpuShareOf(m_pacing, m_blamer, faster).share;
        const auto isNextMultiple = [&](double refreshes) {
            return std::abs(slowMs / fastMs * refreshes / (refreshes + 1) - 1) < multipleSlack;
        };
        const bool missesRefresh =
            (isNextMultiple(1) || isNextMultiple(2)) && (slowLoad == 0 || slowLoad * slowMs > fastMs);
        const bool loadStays = slowLoad > 0 && slowLoad > fallenLoad * fastLoad;
        return missesRefresh
            || (!isMost
                && (loadStays
                    || throttlingClue(m_blamer, spreadOver(frames, framesCompared),
                                      spreadOver(faster, framesCompared))));
    }

    const Pacing& m_pacing;
    const Blamer& m_blamer;
    std::optional<double> m_statedCap;
    std::vector<Block> m_blocks;
    /// Of blocks.
    std::vector<FrameRange> m_stretches;
    std::vector<Plateau> m_plateaus;
};

} // namespace

std::vector<Segment> divideByCaps(const Pacing& pacing, const Blamer& blamer,
                                  std::span<const FrameRange> play, std::optional<double> statedCap)
{
    return CapFinder(pacing, blamer, play, statedCap).segments();
}

} // namespace stepscope
