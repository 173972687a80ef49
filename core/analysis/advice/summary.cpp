#include "summary.h"

#include "analysis/statistics/average_rate.h"

namespace stepscope {
namespace {

/// A clause that follows the frame rate.
std::string limitClause(const Overview& overview)
{
    const Limit& limit = overview.limit;
    switch (limit.kind) {
    case Limit::Kind::Gpu: return Core::tr(", limited by the GPU");
    case Limit::Kind::Cpu:
        return limit.finding->suspicion.empty() ? Core::tr(", limited by the CPU")
                                                : Core::tr(", probably limited by the CPU");
    case Limit::Kind::Cap:
        if (std::abs(overview.averageFps / overview.usualFps - 1) > 0.015)
            return Core::tr(", under a cap or vsync at {}", formatRate(overview.usualFps));
        return limit.gpuShare ? Core::tr(", held there by a cap or vsync with the GPU {:.0f} % busy",
                                         100 * std::min(*limit.gpuShare, 1.0))
                              : Core::tr(", held there by a cap or vsync");
    case Limit::Kind::Unknown: break;
    }
    return {};
}

std::string stateSentence(const Overview& overview, bool hasFault)
{
    const std::string rate = formatRate(overview.averageFps);
    const std::string limit = (overview.hasIdleTime ? Core::tr(" while it draws") : "")
        + (overview.generatesFrames ? Core::tr(" with frame generation") : "") + limitClause(overview);
    if (overview.isSampled)
        return Core::tr("Its samples average {} FPS{}, and cannot show single hitches.", rate, limit);
    if (overview.hitches == 1)
        return Core::tr("It averages {} FPS{}, and has one hitch, of {}.", rate, limit,
                        formatMs(toMs(overview.longestHitch)));
    if (overview.hitches > 1)
        return Core::tr("It averages {} FPS{}, and has {} of up to {}.", rate, limit,
                        Core::counted(overview.hitches, Noun::Hitch), formatMs(toMs(overview.longestHitch)));
    return overview.isEven && !hasFault
        ? Core::tr("It runs evenly at {} FPS{}, and has no hitches.", rate, limit)
        : Core::tr("It averages {} FPS{}, and has no hitches.", rate, limit);
}

/// A sentence, made fit to follow a colon.
std::string continued(std::string sentence)
{
    if (sentence.size() > 1 && sentence[0] >= 'A' && sentence[0] <= 'Z' && sentence[1] >= 'a'
        && sentence[1] <= 'z')
        sentence[0] = static_cast<char>(sentence[0] - 'A' + 'a');
    return sentence;
}

} // namespace

Overview Overview::of(const Capture& capture, FrameRange range, std::span<const OwnedHitch> hitches)
{
    Overview overview{.isSampled = capture.info.sampled, .hitches = std::ssize(hitches)};
    capture.forEachDelta(range, [&](Duration delta) { overview.rows += delta > Duration::zero() ? 1 : 0; });
    if (overview.isSampled)
        overview.averageFps = averageRateOfSamples(capture, range).value_or(0);
    else if (overview.rows > 0)
        overview.averageFps = static_cast<double>(overview.rows) / capture.seconds(range);
    if (const std::int64_t idle = capture.count(FrameTag::Idle, range); idle > 0 && idle < overview.rows) {
        double seconds = 0;
        for (std::size_t i = range.begin; i < range.end; ++i)
            seconds += capture.tags(i).has(FrameTag::Idle) ? 0 : toSeconds(capture.delta(i));
        overview.averageFps = static_cast<double>(overview.rows - idle) / seconds;
        overview.hasIdleTime = true;
    }
    for (const OwnedHitch& owned : hitches)
        overview.longestHitch = std::max(overview.longestHitch, owned.hitch.delta);
    return overview;
}

void Overview::describe(const Pacing& pacing, Limit found)
{
    constexpr std::size_t mostFrames = 20'000;
    const std::span<const float> newest =
        pacing.times(pacing.range).last(std::min(pacing.range.size(), mostFrames));
    std::vector<float> times(newest.begin(), newest.end());
    const auto at = [&](std::ptrdiff_t percent) {
        const auto position = times.begin() + (std::ssize(times) - 1) * percent / 100;
        std::ranges::nth_element(times, position);
        return static_cast<double>(*position);
    };
    isJudged = true;
    generatesFrames = pacing.display == DisplayRole::InsteadOfPresents;
    usualFps = 1000 / pacing.usualMs();
    isEven = at(95) < 1.35 * at(5);
    sustainedFps = 1000 / at(90);
    limit = std::move(found);
}

std::string summarize(const Overview& overview, std::span<const Finding> findings,
                      const Recommendation& recommendation)
{
    const auto fault = std::ranges::find(findings, Severity::Fault, &Finding::severity);
    if (!overview.isJudged && fault == findings.end()) {
        return overview.isSampled
            ? Core::tr("Its {} average {} FPS, and are too few to judge. Record every frame, for ten seconds "
                       "or more.",
                       Core::counted(overview.rows, Noun::Row), formatRate(overview.averageFps))
            : Core::tr("Its {} average {} FPS{}, and too few come at one setting to be judged. Record "
                       "ten seconds or more.",
                       Core::counted(overview.rows, Noun::Frame), formatRate(overview.averageFps),
                       overview.hasIdleTime ? Core::tr(" while it draws") : "");
    }
    const std::string state = stateSentence(overview, fault != findings.end()) + ' ';
    if (fault != findings.end()) {
        const bool isCured = recommendation.cures == fault->kind;
        return state
            + Core::tr("{}: {}", fault->title, continued(isCured ? recommendation.action() : fault->remedy));
    }
    if (overview.isSampled)
        return state + Core::tr("Record every frame to see how smooth it is.");
    if (overview.limit.finding)
        return state
            + Core::tr("Nothing is wrong with it, but {}", continued(overview.limit.finding->remedy));
    return state
        + (overview.hitches > 0 ? Core::tr("That is too little to be felt, and nothing needs to change.")
                                : Core::tr("Nothing needs to change."));
}

} // namespace stepscope
