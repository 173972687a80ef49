#include "frame_sink.h"

#include "base/errors.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "base/translate.h"
#include "formats/names.h"

#include <fmt/format.h>

#include <algorithm>

namespace stepscope {

namespace {

void checkDisplayIntervals(Capture& stream)
{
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
        stream.info.warnings.push_back(Core::tr("Its display intervals add up to {} s in {} s of frames, so "
                                                "the figures for the display are not to be trusted.",
                                                formatNumber(shownMs / 1000, 1), formatNumber(seconds, 1)));
}

} // namespace

void FrameSink::finish()
{
    for (Capture& stream : m_streams) {
        checkDisplayIntervals(stream);
        // A trace of ours keeps the warnings that it was saved with.
        std::vector<std::string>& warnings = stream.info.warnings;
        if (!warnings.empty() && std::ranges::count(warnings, warnings.back()) > 1)
            warnings.pop_back();
    }
}

void FrameSink::refuse(const Frame& frame)
{
    if (frame.delta > limits::maxDuration)
        throw Error(Core::tr("a frame of {} is over the limit of 24 hours; check the unit",
                             formatDuration(frame.delta)));
    if (frame.time > limits::maxCaptureLength)
        throw Error(Core::tr("the capture is longer than the limit of 250 years"));
    throw Error(Core::tr("more than the limit of 50 million frames"));
}

Capture& FrameSink::addStream(std::string format, std::string name)
{
    constexpr std::size_t maxStreams = 10'000;
    if (m_streams.size() == maxStreams)
        throw Error(Core::tr("more than the limit of 10,000 streams"));
    Capture& stream = m_streams.emplace_back();
    stream.info = {.format = std::move(format), .stream = std::move(name), .countsLostFrames = false};
    return stream;
}

void FrameSink::appendNext(Capture& stream, Frame& frame)
{
    frame.number = stream.info.evicted + static_cast<std::int64_t>(stream.size()) + 1;
    frame.time = stream.endTime() + std::min(frame.delta, limits::maxDuration);
    append(stream, frame);
}

void FrameSink::append(Capture& stream, const Frame& frame)
{
    if (frame.delta > limits::maxDuration || frame.time > limits::maxCaptureLength
        || (!m_history && ++m_frameCount > limits::maxFrames))
        refuse(frame);
    stream.append(frame);
    if (m_history)
        stream.keepNewest(*m_history);
}

void FrameSink::addMarkers(Capture& stream, const Frame& frame, std::string_view list)
{
    if (list.empty())
        return;
    const Duration start = std::max(frame.time - frame.delta, stream.endTime());
    for (std::string& text : parseMarkerList(list))
        stream.markers.add({.time = start, .text = std::move(text)});
}

void FrameSink::skip(const std::function<std::string()>& place, std::string_view text)
{
    if (m_skipped++ == 0)
        m_firstSkipped = fmt::format("{}: \"{}\"", place(), printable(text, 60));
}

void FrameSink::warn(const std::string& warning)
{
    if (std::ranges::find(m_warnings, warning) == m_warnings.end())
        m_warnings.push_back(warning);
}

std::vector<Capture> FrameSink::streams() const
{
    std::vector<Capture> result;
    for (const Capture& stream : m_streams) {
        if (stream.empty())
            continue;
        std::vector<std::string>& warnings = result.emplace_back(stream).info.warnings;
        warnings.insert(warnings.end(), m_warnings.begin(), m_warnings.end());
        if (m_skipped > 0)
            warnings.push_back(Core::tr("Skipped {}.", skippedText()));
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
