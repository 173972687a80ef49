#pragma once

#include "live/live_source.h"
#include "timeline_state.h"

#include <map>
#include <memory>

namespace stepscope {

/// One open capture: a file, or a source that is still adding frames.
struct Document {
    QString name;
    /// Empty if the frames are from no file.
    QString path{};
    std::unique_ptr<LiveSource> source{};
    /// The newest snapshot. A source may have none yet.
    std::vector<Capture> streams{};
    std::size_t stream = 0;
    /// The stream that the user named or picked, as `chooseStream` takes it.
    std::optional<std::string> wantedStream = std::nullopt;
    TimelineState::Place place{};
    /// The frames exist nowhere else, and running again would not bring them back.
    bool isOnlyCopy = false;
    /// By stream.
    std::map<std::size_t, std::int64_t> lastExportedFrames{};

    [[nodiscard]] const Capture& capture() const;
    [[nodiscard]] bool isLive() const { return source && source->isActive(); }
    [[nodiscard]] bool hasUnsavedFrames() const;

    /// The selected frames, or all of them.
    [[nodiscard]] FrameRange range() const;
    /// While live with no selection, the frames since the last change of settings, of at most this length.
    /// Otherwise `range()`.
    [[nodiscard]] FrameRange settledRange(Duration length) const;

    /// Takes a new snapshot of the source, and returns whether it differs.
    bool refresh();
};

} // namespace stepscope
