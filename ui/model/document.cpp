#include "document.h"

#include "capture/reading.h"
#include "live/recording_source.h"

namespace stepscope {

const Capture& Document::capture() const
{
    static const Capture none;
    return stream < streams.size() ? streams[stream] : none;
}

bool Document::hasUnsavedFrames() const
{
    const auto* recording = qobject_cast<const RecordingSource*>(source.get());
    if (!isOnlyCopy && (recording == nullptr || !recording->hasRecordingFailed()))
        return false;
    for (std::size_t i = 0; i < streams.size(); ++i) {
        const auto exported = lastExportedFrames.find(i);
        const Capture& frames = streams[i];
        if (!frames.empty()
            && (exported == lastExportedFrames.end() || exported->second < frames.number(frames.size() - 1)))
            return true;
    }
    return false;
}

FrameRange Document::range() const
{
    return place.selection ? capture().between(place.selection->from, place.selection->to) : capture().all();
}

FrameRange Document::settledRange(Duration length) const
{
    if (!isLive() || place.selection)
        return range();
    // An uncapped loop makes millions of frames in that time, and they tell no more than these.
    constexpr std::size_t mostFrames = 50'000;
    const std::size_t end = capture().size();
    FrameRange frames{
        std::max(capture().firstAfter(capture().endTime() - length), end - std::min(end, mostFrames)), end};
    for (std::size_t change = frames.begin; change < frames.end;
         change = capture().nextChange({change + 1, frames.end})) {
        if (!capture().frame(change).tags.has(FrameTag::Hitch))
            frames.begin = change;
    }
    return frames;
}

bool Document::refresh()
{
    if (!source)
        return false;
    const auto fingerprint = [this] {
        const Capture& frames = capture();
        return std::tuple(streams.size(), stream, frames.size(), frames.endTime(), frames.info.evicted,
                          frames.info.lostElsewhere, frames.info.warnings.size());
    };
    const auto before = fingerprint();
    streams = source->snapshot();
    try {
        stream = streams.size() > 1 ? chooseStream(streams, wantedStream) : 0;
    } catch (const Error&) {
        stream = chooseStream(streams); // the wanted one has not presented yet
    }
    return fingerprint() != before;
}

} // namespace stepscope
