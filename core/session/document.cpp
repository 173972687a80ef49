#include "document.h"

#include "analysis/segments/segments.h"
#include "base/strings.h"
#include "formats/reading.h"

#include <algorithm>

namespace stepscope {
namespace {

/// The stream to show once the list has changed. One that is shown stays, unless it is the compositor's.
std::size_t streamToShow(Document& document, std::span<const Capture> before)
{
    const std::span<const Capture> streams = document.streams;
    if (document.awaitedStream) {
        try {
            const std::size_t awaited = chooseStream(streams, document.awaitedStream);
            document.awaitedStream.reset();
            document.isStreamChosen = true;
            return awaited;
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): it has not presented yet
        }
    }
    if (document.stream >= before.size())
        return chooseStream(streams);
    // A game that is started again takes the place of the one that has quit.
    if (const auto link = document.source->link();
        link && !link->isConnected && streams.size() > before.size())
        return streams.size() - 1;
    const std::string& name = before[document.stream].info.stream;
    const auto isShown = [&](const Capture& capture) { return capture.info.stream == name; };
    std::size_t shown = document.stream;
    if (shown >= streams.size() || !isShown(streams[shown])) {
        if (const auto moved = std::ranges::find_if(streams, isShown); moved != streams.end())
            shown = static_cast<std::size_t>(moved - streams.begin());
    }
    const bool isCompositor = lowered(name).starts_with("dwm.exe");
    return shown >= streams.size() || (isCompositor && !document.isStreamChosen) ? chooseStream(streams)
                                                                                 : shown;
}

} // namespace

std::pair<Capture, FrameRange> CountedFrames::take(const std::stop_token& stop) const
{
    std::pair frames(capture, range);
    if (isOnlyPlay)
        keepOnlyPlay(frames.first, frames.second, stop);
    return frames;
}

const Capture& Document::capture() const
{
    static const Capture none;
    return stream < streams.size() ? streams[stream] : none;
}

bool Document::hasUnsavedFrames() const
{
    const bool isMainUnsaved = isOnlyCopy || (source && source->hasRecordingFailed());
    if (!isMainUnsaved && !(source && source->link()))
        return false;
    // Of linked games, only the main one's frames go to a file.
    for (std::size_t i = 0; i < streams.size(); ++i) {
        if (i == mainStream && !isMainUnsaved)
            continue;
        const auto exported = lastExportedFrames.find(i);
        const Capture& frames = streams[i];
        if (!frames.empty()
            && (exported == lastExportedFrames.end() || exported->second < frames.number(frames.size() - 1)))
            return true;
    }
    return false;
}

std::optional<std::size_t> Document::pickedFrame() const
{
    if (!view.frame)
        return std::nullopt;
    const std::size_t index = capture().firstAfter(view.frame->to - Duration(1));
    return index < capture().size() && capture().time(index) == view.frame->to ? std::optional(index)
                                                                               : std::nullopt;
}

void Document::setNotes(std::size_t ofStream, std::vector<Marker> notes)
{
    if (ofStream < streams.size())
        savedNotes.try_emplace(ofStream, std::exchange(streams[ofStream].notes, notes));
    editedNotes[ofStream] = std::move(notes);
}

bool Document::hasUnsavedNotes() const
{
    return std::ranges::any_of(editedNotes, [this](const auto& edited) {
        const auto saved = savedNotes.find(edited.first);
        return saved == savedNotes.end() ? !edited.second.empty() : saved->second != edited.second;
    });
}

FrameRange Document::range() const
{
    return view.selection ? capture().between(view.selection->from, view.selection->to) : capture().all();
}

bool Document::showsTrack(const TrackId& id) const
{
    const TrackLayout* track = tracks.find(id);
    if (track == nullptr || track->isHidden)
        return tracks.isShown(id);
    const bool isTunableLoop = source && source->settings().fixedTime && capture().samples.empty();
    return isTunableLoop || capture().info.sampled;
}

FrameRange Document::settledRange(Duration length) const
{
    if (!isLive() || view.selection)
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
                          frames.info.lostElsewhere, frames.info.losses, frames.info.warnings.size(),
                          generation);
    };
    const auto before = fingerprint();
    generation = source->generation();
    const std::size_t mainBefore = std::exchange(mainStream, source->mainStream());
    const std::vector<Capture> older = std::exchange(streams, source->snapshot());
    for (const auto& [index, notes] : editedNotes) {
        if (index < streams.size())
            streams[index].notes = notes;
    }
    const auto nameOf = [](const Capture& frames) -> const std::string& { return frames.info.stream; };
    // Choosing reads every frame, so it is done only when the list changes.
    const bool followsMain = mainStream != mainBefore && mainStream < streams.size() && !isStreamChosen;
    if (streams.empty() || (!followsMain && std::ranges::equal(streams, older, {}, nameOf, nameOf)))
        return fingerprint() != before;
    const std::size_t shown = followsMain ? mainStream : streamToShow(*this, older);
    if (std::exchange(stream, shown) != shown)
        view = {.mode = TimelineView::Mode::Follow};
    source->selectStream(stream);
    return fingerprint() != before;
}

} // namespace stepscope
