#include "frame_sink.h"

#include "base/errors.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "base/translate.h"

#include <fmt/format.h>

#include <algorithm>

namespace stepscope {

namespace {

void checkDisplayIntervals(CaptureBuilder& builder)
{
    const Capture& stream = builder.capture();
    const auto isShown = [&](std::size_t index) {
        return !std::isnan(stream.value(series::displayed, index));
    };
    if (stream.info.sampled || !stream.knows(series::displayed))
        return;
    // The first interval began before the capture did.
    FrameRange range = stream.all();
    while (!range.empty() && !isShown(range.begin++)) {
    }
    while (!range.empty() && !isShown(range.end - 1))
        --range.end;
    double shownMs = stream.total(series::displayed, range);
    if (const auto timesShown = stream.series.find(timesShownKey)) {
        for (std::size_t i = range.begin; i < range.end; ++i) {
            if (const double times = stream.value(*timesShown, i); times > 1 && isShown(i))
                shownMs += (times - 1) * stream.value(series::displayed, i);
        }
    }
    const double seconds = stream.seconds(range);
    if (std::abs(shownMs / 1000 - seconds) > 0.25 + 0.05 * seconds)
        builder.info().warn(Core::tr("Its display intervals add up to {} s in {} s of frames, so "
                                     "the figures for the display are not to be trusted.",
                                     formatNumber(shownMs / 1000, 1), formatNumber(seconds, 1)));
}

} // namespace

void FrameSink::finish()
{
    std::ranges::for_each(m_streams, checkDisplayIntervals);
}

CaptureBuilder& FrameSink::addStream(std::string format, std::string name)
{
    constexpr std::size_t maxStreams = 10'000;
    if (m_streams.size() == maxStreams)
        throw Error(Core::tr("more than the limit of 10,000 streams"));
    CaptureBuilder& stream = m_streams.emplace_back(
        CaptureBuilder::Options{.history = m_history, .framesInFile = m_history ? nullptr : &m_frameCount});
    stream.info() = {.format = std::move(format), .stream = std::move(name), .countsLostFrames = false};
    return stream;
}

void FrameSink::nameStreams(const std::string& name)
{
    for (CaptureBuilder& stream : m_streams) {
        if (stream.info().stream.empty())
            stream.info().stream = name;
    }
}

bool FrameSink::hasFrames() const
{
    return std::ranges::any_of(m_streams,
                               [](const CaptureBuilder& stream) { return stream.frameCount() > 0; });
}

void FrameSink::skip(const std::function<std::string()>& place, std::string_view text)
{
    if (m_skipped++ == 0)
        m_firstSkipped = fmt::format("{}: \"{}\"", place(), printable(text, 60));
}

std::vector<Capture> FrameSink::streams() const
{
    std::vector<Capture> result;
    for (const CaptureBuilder& stream : m_streams) {
        if (stream.capture().empty())
            continue;
        CaptureInfo& info = result.emplace_back(stream.capture()).info;
        info.addLossesAndWarnings(m_shared);
        if (m_skipped > 0)
            info.warn(Core::tr("Skipped {}.", skippedText()));
    }
    return result;
}

std::string FrameSink::whyEmpty() const
{
    return m_skipped > 0 ? Core::tr("it holds no frames, only {}", skippedText())
                         : Core::tr("it holds no frames");
}

std::string FrameSink::skippedText() const
{
    return Core::tr("{} with no usable frame time (first at {})", Core::counted(m_skipped, Noun::Row),
                    m_firstSkipped);
}

} // namespace stepscope
