#pragma once

#include "model/extremes.h"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace stepscope {

/// The values are stored in the settings file, so add new ones at the end.
enum class TrackKind : std::uint8_t {
    FrameTime,
    CpuAndGpu,
    Fps,
    Steps,
    Phases,
    Threads,
    Series,
    Zone,
    ThreadStates,
    Latency,
    Pipeline
};

struct TrackId {
    TrackKind kind = TrackKind::FrameTime;
    /// A series's key or a zone's name. Empty for the other kinds.
    std::string name{};

    /// Its rows are threads or stages, and it has no axis of values.
    [[nodiscard]] bool isOfThreads() const
    {
        return kind == TrackKind::Threads || kind == TrackKind::ThreadStates || kind == TrackKind::Pipeline;
    }

    friend bool operator==(const TrackId&, const TrackId&) = default;
};

/// How the user has arranged one track.
struct TrackLayout {
    TrackId id;
    /// Empty where the user has not chosen, and it depends on the document.
    std::optional<bool> isHidden = false;
    /// Its share of the timeline's height, where an ordinary track has 1.
    double height = 1;
    /// The vertical range that the user zoomed to. Without one, it fits the values in view.
    std::optional<ValueRange> zoom = std::nullopt;
};

/// A timeline's tracks from top to bottom. The standard ones are always listed, and the timeline leaves
/// out those that its capture has no data for.
class TrackList {
public:
    TrackList();

    [[nodiscard]] std::span<const TrackLayout> all() const { return m_tracks; }
    /// Null if it is not listed.
    [[nodiscard]] const TrackLayout* find(const TrackId& id) const;
    [[nodiscard]] bool isShown(const TrackId& id) const;

    /// A track that is not listed yet goes to the bottom.
    void setShown(const TrackId& id, bool isShown);
    /// Puts a track in the place of `other`, which makes way towards where the track came from.
    void move(const TrackId& id, const TrackId& other);
    void setHeight(const TrackId& id, double height);
    /// A range with no height, or one that is not finite, fits the values again.
    void setZoom(const TrackId& id, std::optional<ValueRange> zoom);

private:
    [[nodiscard]] std::vector<TrackLayout>::iterator listed(const TrackId& id);

    std::vector<TrackLayout> m_tracks;
};

} // namespace stepscope
