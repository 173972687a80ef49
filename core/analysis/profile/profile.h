#pragma once

#include "model/capture.h"

#include <map>

namespace stepscope {

/// Where the time of an average frame goes, as a tree of calls: what a flame graph and a bottom-up list show.
struct Profile {
    /// In milliseconds a frame: of the frames that it is of, and of those that they are set beside.
    struct Cost {
        double ms = 0;
        double usualMs = 0;

        [[nodiscard]] double excess() const { return ms - usualMs; }
        Cost& operator+=(Cost other)
        {
            ms += other.ms;
            usualMs += other.usualMs;
            return *this;
        }
    };

    /// A function or a zone, a thread, or a state that has no stack. Its texts are users' text.
    struct Entry {
        enum class Kind : std::uint8_t { Code, SystemCode, Thread, State };

        std::string name;
        Kind kind = Kind::Code;
        std::string library{};
        std::string file{};
        std::int64_t line = 0;
        Cost self{};
        /// With what it calls. A call within itself counts once.
        Cost total{};
        /// What each line of its file costs, with what that line calls.
        std::map<std::int64_t, Cost> lines{};

        /// Its name, translated if it is one of ours.
        [[nodiscard]] std::string label() const;
    };

    struct Node {
        std::size_t entry = 0;
        /// Lower than its own index.
        std::size_t parent = 0;
        Cost self{};
        Cost total{};
        /// The dearest first.
        std::vector<std::size_t> children{};
    };

    std::vector<Entry> entries;
    /// The first is the root, whose children are the threads.
    std::vector<Node> nodes;
    /// How many frames it stands on.
    std::size_t frames = 0;
    std::size_t usualFrames = 0;

    [[nodiscard]] bool isComparison() const { return usualFrames > 0; }
    /// What an entry costs under each entry that calls it, the dearest first.
    [[nodiscard]] std::vector<std::pair<std::size_t, Cost>> callersOf(std::size_t entry) const;
};

enum class ProfileOf : std::uint8_t {
    /// What the frame's thread ran or slept in, and what the threads that it waited for did.
    FrameTime,
    /// The samples of every running thread.
    ProcessorTime,
    Zones,
};

/// Those that this capture can give, the most useful first.
[[nodiscard]] std::vector<ProfileOf> profilesIn(const Capture& capture);

/// Frames to profile, and perhaps others to set them beside.
struct ProfileFrames {
    std::vector<FrameRange> frames;
    std::vector<FrameRange> usual{};

    /// Each of these frames beside the neighbours that the hitch rule judges it by.
    [[nodiscard]] static ProfileFrames besideUsual(const Capture& capture,
                                                   std::span<const std::size_t> indices);
};

/// Frames that have no samples, or no zones left, are left out. Throws Cancelled.
[[nodiscard]] Profile profileOf(const Capture& capture, ProfileOf what, const ProfileFrames& frames,
                                const std::stop_token& stop = {});

/// A line for each stack, as flamegraph.pl and speedscope read them. The figures are counts of samples of
/// running threads, or for a capture that has none the zones' microseconds. Throws Error if it has neither.
[[nodiscard]] std::string foldedStacks(const Capture& capture, FrameRange range);

} // namespace stepscope
