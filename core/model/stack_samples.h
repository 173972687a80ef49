#pragma once

#include "copy_on_write.h"
#include "loop/enum_words.h"
#include "shared_blocks.h"
#include "time_span.h"

#include <optional>
#include <string>

namespace stepscope {

namespace limits {
/// In a file: samples, and changes of a thread's state.
inline constexpr std::size_t maxSlices = 50'000'000;
inline constexpr std::size_t maxStacks = 4'000'000;
inline constexpr std::size_t maxStackDepth = 512;
inline constexpr std::size_t maxSampledThreads = 1'024;
inline constexpr std::size_t longestFunctionName = 255;
inline constexpr std::size_t longestSourcePath = 1'024;
} // namespace limits

enum class FunctionId : std::uint32_t {};
enum class StackId : std::uint32_t {};
enum class ThreadId : std::uint16_t {};
inline constexpr StackId noStack{0xffff'ffff};
inline constexpr ThreadId noThread{0xffff};

/// Whose code a function is, which tells how far into a stack the blame goes.
enum class CodeOrigin : std::uint8_t {
    /// The program, and the libraries that it brings.
    Game,
    /// One that is installed, such as an interpreter or a decoder.
    Library,
    /// The C and C++ libraries, the drivers, the window system and the kernel.
    System,
};
template <>
inline constexpr auto enumWords<CodeOrigin> = std::array{"game", "library", "system"};

/// Its texts are users' text.
struct SampledFunction {
    std::string name;
    /// The name of the file that holds its code.
    std::string library{};
    /// Where it is defined. Empty without debug information.
    std::string file{};
    std::int32_t line = 0;
    CodeOrigin origin = CodeOrigin::Game;
    /// If not, the name is made from the library's.
    bool hasSymbol = true;

    friend auto operator<=>(const SampledFunction&, const SampledFunction&) = default;
};

/// Its innermost function, and the stack that called it, whose id is lower. Stacks so share their outer
/// parts.
struct Stack {
    FunctionId function{};
    StackId caller = noStack;
    /// The line of the function's file that was running, or zero.
    std::int32_t line = 0;

    friend bool operator==(const Stack&, const Stack&) = default;
};

/// An id is a row. Rows are only ever added.
struct StackTables {
    SharedBlocks<SampledFunction, 128> functions;
    SharedBlocks<Stack, 1024> stacks;

    [[nodiscard]] const SampledFunction& operator[](FunctionId id) const
    {
        return functions[static_cast<std::size_t>(id)];
    }
    [[nodiscard]] const Stack& operator[](StackId id) const { return stacks[static_cast<std::size_t>(id)]; }
};

/// Traces store the values, so add new ones at the end.
enum class ThreadState : std::uint8_t {
    /// It did not exist, or its records were lost.
    Unknown,
    Running,
    /// It could have run, but had no core.
    Ready,
    /// On a timer, the disk or another process, or for a reason that was not read.
    Asleep,
    /// Asleep until another thread of the game woke it.
    AwaitingThread,
};

/// What a thread did from the end of the slice before until `end`.
struct ThreadSlice {
    Duration end{};
    /// Where it slept, or for a running thread a sample that was taken at `end`.
    StackId stack = noStack;
    /// The thread that held the lock, or that it joined.
    ThreadId awaited = noThread;
    ThreadState state = ThreadState::Unknown;

    [[nodiscard]] bool isSample() const { return state == ThreadState::Running && stack != noStack; }
    [[nodiscard]] bool isSleep() const { return state >= ThreadState::Asleep; }

    friend bool operator==(const ThreadSlice&, const ThreadSlice&) = default;
};

/// Some slices of one thread, in order. The first begins at `from`.
struct SliceRun {
    ThreadId thread{};
    Duration from{};
    std::vector<ThreadSlice> slices{};
};

struct SampledThread {
    using Slices = SharedBlocks<ThreadSlice, 1024>;

    /// Users' text.
    std::string name;
    /// The first is of an unknown state.
    Slices slices{};

    /// The first that ends after this time.
    [[nodiscard]] Slices::Cursor at(Duration time) const
    {
        return slices.firstNot([time](const ThreadSlice& slice) { return slice.end <= time; });
    }

    /// When that one began, as far as is known.
    [[nodiscard]] Duration beginOfSliceAt(Duration time) const
    {
        const ThreadSlice* before =
            slices.lastThat([time](const ThreadSlice& slice) { return slice.end <= time; });
        return before != nullptr ? before->end : time;
    }

    /// Calls `visit(slice, part)` for each slice in `span`, with the part of it that lies there. A sample
    /// that was taken after the span is left out of its slice.
    template <typename Visitor>
    void forEach(TimeSpan span, Visitor visit) const
    {
        for (auto next = at(span.from); !next.atEnd() && span.from < span.to; ++next) {
            ThreadSlice slice = *next;
            if (slice.isSample() && slice.end > span.to)
                slice.stack = noStack;
            visit(slice, TimeSpan{std::exchange(span.from, slice.end), std::min(slice.end, span.to)});
        }
    }
};

/// What each thread of a game did, and in which functions. A copy is cheap, and is a snapshot.
struct StackSamples {
    static constexpr std::string_view mainThreadName = "Main thread";
    /// The thread that the link or the hook adds to a game.
    static constexpr std::string_view ownThreadName = "Stepscope link";

    /// An old frame that still has its samples.
    struct KeptFrame {
        Duration end{};
        /// How many frames it stands for.
        std::int64_t weight = 1;

        friend bool operator==(const KeptFrame&, const KeptFrame&) = default;
    };

    StackTables tables;
    /// By id.
    std::vector<SampledThread> threads;
    ThreadId frameThread{};
    /// The running time that one sample stands for. Zero if only sleeping threads could be read, whose times
    /// are then good to a few milliseconds.
    Duration period{};
    /// A long live capture keeps the samples of only some of the frames that ended by this time.
    Duration thinnedUntil = allTime.from;
    /// In order of time.
    CopyOnWrite<std::vector<KeptFrame>> keptFrames;

    [[nodiscard]] bool empty() const { return threads.empty(); }
    [[nodiscard]] std::size_t sliceCount() const;
    [[nodiscard]] const SampledThread& operator[](ThreadId id) const
    {
        return threads[static_cast<std::size_t>(id)];
    }
    /// How many frames this frame's samples stand for: one, but for thinned frames. Zero if it has none, or
    /// if too many were lost.
    [[nodiscard]] std::int64_t weightOf(TimeSpan frame) const;

    /// The thread must exist. A slice that does not end after the one before is left out.
    void append(const SliceRun& run);
    /// A few older slices may stay.
    void dropBefore(Duration time);
};

} // namespace stepscope
