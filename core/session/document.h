#pragma once

#include "analysis/tuning/game_profile.h"
#include "sources/live_source.h"
#include "timeline_state.h"
#include "track_list.h"

#include <map>
#include <memory>

namespace stepscope {

struct BuildHistory;

/// A snapshot of the frames that figures are to count. Finding the play takes a while, so that is left to a
/// job.
struct CountedFrames {
    Capture capture;
    FrameRange range;
    bool isOnlyPlay = false;

    /// Throws Error or Cancelled.
    [[nodiscard]] std::pair<Capture, FrameRange> take(const std::stop_token& stop) const;
};

/// One open capture: a file, or a source that is still adding frames. Or else a history of builds, which has
/// no frames. Only the session changes it.
struct Document {
    QString name;
    /// Empty if the frames are from no file.
    QString path{};
    std::unique_ptr<LiveSource> source{};
    /// The newest snapshot. A source may have none yet.
    std::vector<Capture> streams{};
    std::size_t stream = 0;
    std::shared_ptr<const BuildHistory> builds{};
    /// The name of a stream to show as soon as the source has it, as `chooseStream` takes it.
    std::optional<std::string> awaitedStream = std::nullopt;
    /// The user chose the stream, so nothing else may change it.
    bool isStreamChosen = false;
    /// The source's main stream, when it was last asked.
    std::size_t mainStream = 0;
    TimelineView view{};
    TrackList tracks{};
    /// What the user has stated of the game. `completedFrom` adds what the capture tells.
    GameProfile profile{};
    /// The figures leave out the segments that are not play.
    bool countsOnlyPlay = false;
    /// The frames exist nowhere else, and running again would not bring them back.
    bool isOnlyCopy = false;
    /// Rises when frames are replaced rather than added to, as when a followed file is overwritten.
    std::uint64_t generation = 0;
    /// By stream.
    std::map<std::size_t, std::int64_t> lastExportedFrames{};
    /// The notes of the streams whose notes the user has edited. Each snapshot is given them.
    std::map<std::size_t, std::vector<Marker>> editedNotes{};
    /// What those streams' notes are on disk.
    std::map<std::size_t, std::vector<Marker>> savedNotes{};
    /// No other document of the session has had it.
    std::uint64_t serialNumber = 0;

    [[nodiscard]] const Capture& capture() const;
    [[nodiscard]] bool isLive() const { return source && source->isActive(); }
    /// Null unless the source is the built-in loop.
    [[nodiscard]] BuiltInLoop* loop() const { return source ? source->builtInLoop() : nullptr; }
    [[nodiscard]] bool hasUnsavedFrames() const;
    [[nodiscard]] bool hasUnsavedNotes() const;

    [[nodiscard]] const std::optional<TimeSpan>& selection() const { return view.selection; }
    /// The index of the frame that the user picked.
    [[nodiscard]] std::optional<std::size_t> pickedFrame() const;
    /// The selected frames, or all of them.
    [[nodiscard]] FrameRange range() const;
    /// Unless the user has chosen, FPS is a track only where it is more than deltaTime turned over: beside a
    /// loop's target that can be tuned, and in a sampled log.
    [[nodiscard]] bool showsTrack(const TrackId& id) const;
    /// While live with no selection, the frames since the last change of settings, of at most this length.
    /// Otherwise `range()`.
    [[nodiscard]] FrameRange settledRange(Duration length = std::chrono::seconds(60)) const;

    /// For a figure of these frames.
    [[nodiscard]] CountedFrames counted(FrameRange frames) const
    {
        return {capture(), frames, countsOnlyPlay};
    }

    /// Takes a new snapshot of the source, and returns whether it differs.
    bool refresh();
    void setNotes(std::size_t ofStream, std::vector<Marker> notes);
};

} // namespace stepscope
