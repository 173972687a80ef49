#include "frame_sink.h"

#include "capture/errors.h"
#include "capture/text/numbers.h"
#include "capture/text/prose.h"
#include "capture/text/strings.h"

#include <fmt/format.h>

#include <algorithm>

namespace stepscope {

void FrameSink::refuse(const Frame& frame)
{
    if (frame.delta > limits::maxDuration)
        throw Error(Prose::tr("a frame of {} is over the limit of 24 hours; check the unit (--unit)",
                              formatDuration(frame.delta)));
    if (frame.time > limits::maxCaptureLength)
        throw Error(Prose::tr("the capture is longer than the limit of 250 years"));
    throw Error(Prose::tr("more than the limit of 50 million frames"));
}

Capture& FrameSink::addStream(std::string format, std::string name)
{
    constexpr std::size_t maxStreams = 10'000;
    if (m_streams.size() == maxStreams)
        throw Error(Prose::tr("more than the limit of 10,000 streams"));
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
            warnings.push_back(Prose::tr("Skipped {}.", skippedText()));
    }
    return result;
}

std::string FrameSink::whyEmpty() const
{
    return m_skipped > 0 ? Prose::tr("it holds no frames, only {}", skippedText())
                         : Prose::tr("it holds no frames");
}

std::string FrameSink::skippedText() const
{
    return Prose::tr("{} with no usable frame time (first at {})", Prose::counted(m_skipped, Noun::Row),
                     m_firstSkipped);
}

} // namespace stepscope
