#include "real_frames.h"

#include "analysis/advice/advice.h"
#include "formats/reading.h"
#include "model/hitch_rule.h"
#include "support/helpers.h"

#include <QDirIterator>

#include <numeric>

namespace stepscope::test {
namespace {

constexpr std::size_t mostFrames = 6000;
/// More would be a hitch at another rate.
constexpr double mostNoise = 0.4;

std::vector<double> noiseOf(const Capture& capture, FrameRange play, double usualMs)
{
    std::vector<double> calm;
    for (std::size_t i = play.begin; i < play.end; ++i) {
        if (usualIfHitch(capture, i))
            i += 2;
        else
            calm.push_back(toMs(capture.delta(i)));
    }
    std::vector<double> sums(calm.size() + 1);
    std::partial_sum(calm.begin(), calm.end(), sums.begin() + 1);
    const auto reach = static_cast<std::size_t>(500 / usualMs);
    std::vector<double> noise;
    for (std::size_t i = reach; i + reach < calm.size(); ++i)
        noise.push_back(std::min(
            calm[i] * static_cast<double>(2 * reach + 1) / (sums[i + reach + 1] - sums[i - reach]) - 1,
            mostNoise));
    return noise;
}

std::vector<RealFrames> readAll()
{
    QStringList paths;
    for (const QString& folder : {referencePath("corpus"), referencePath("captures/files")}) {
        for (QDirIterator file(folder, {"*.csv", "*.csv.gz"}, QDir::Files, QDirIterator::Subdirectories);
             !folder.isEmpty() && file.hasNext();)
            paths << file.next();
    }
    paths.sort();
    std::vector<RealFrames> all;
    for (const QString& path : paths) {
        const std::vector<Capture> streams = readCaptureFile(path.toStdString(), {});
        const Capture& capture = streams[chooseStream(streams)];
        const Advice advice = advise(capture, capture.all());
        const std::vector<FrameRange> plays = playOf(advice.segments);
        if (capture.info.sampled || plays.empty())
            continue;
        FrameRange play = std::ranges::max(plays, {}, &FrameRange::size);
        if (capture.seconds(play) < 20)
            continue;
        play.end = std::min(play.end, play.begin + mostFrames);
        RealFrames& real = all.emplace_back();
        real.name = QFileInfo(path).fileName().toStdString();
        real.usualMs = toMs(advice.usualFrame.time);
        real.isCapped = advice.verdict.limit.kind == Limit::Kind::Cap;
        capture.forEachDelta(play, [&](Duration delta) { real.deltas.push_back(delta); });
        if (!hasKind(advice.findings, FindingKind::CapChange)
            && !hasKind(advice.findings, FindingKind::UnevenCadence)
            && !hasKind(advice.findings, FindingKind::VsyncHalving) && advice.verdict.averageFps > 28)
            real.noise = noiseOf(capture, play, real.usualMs);
    }
    return all;
}

} // namespace

const std::vector<RealFrames>& realFrames()
{
    static const std::vector<RealFrames> all = readAll();
    return all;
}

} // namespace stepscope::test
