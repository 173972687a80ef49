#pragma once

#include "analysis/blame/blamer.h"
#include "sources/game/linked_game.h"
#include "support/helpers.h"

#include <QTest>

namespace stepscope::test {

/// A game under the inspector's own source, which is ended with this object. Nothing here depends on how
/// fast the machine is: each wait is for something that must come sooner or later.
class MeasuredGame {
public:
    explicit MeasuredGame(GameOptions options) : source(std::move(options)) {}
    ~MeasuredGame() { source.endGame(); }
    MeasuredGame(const MeasuredGame&) = delete;
    MeasuredGame& operator=(const MeasuredGame&) = delete;

    [[nodiscard]] Capture capture() { return source.snapshot().front(); }

    [[nodiscard]] bool runsOn(std::size_t frames)
    {
        const std::size_t goal = capture().size() + frames;
        return eventually([&] { return capture().size() >= goal; });
    }

    [[nodiscard]] bool ends() const
    {
        return eventually([this] { return !source.isActive(); });
    }

    /// Sets the cap while it runs, and returns what is wrong. A busy machine may slow the game at will, so
    /// this asks only that it does not outrun the cap, and that the cap does not hold every frame for too
    /// long. The exact rates are tested on simulated clocks.
    [[nodiscard]] QString checkCap(double fps)
    {
        source.tune({.targetFps = fps});
        if (!eventually([&] { return source.settings().targetFps == fps; }) || !runsOn(2))
            return "the cap was not confirmed: " + source.status();
        const std::size_t first = capture().size();
        if (!runsOn(40))
            return "it stopped: " + source.status();
        const Capture frames = capture();
        const FrameRange range{first, frames.size()};
        // A late frame is repaid by less than a period, and the frames at both ends may be timed late.
        if (const double ahead = static_cast<double>(range.size()) - frames.seconds(range) * fps; ahead > 3)
            return QStringLiteral("it ran %1 frames ahead of the cap").arg(ahead);
        const ValueRange waits = frames.range(series::limiterWait, range);
        return waits.empty() || waits.min < 1000 / fps
            ? QString()
            : QStringLiteral("the shortest wait was %1 ms").arg(waits.min);
    }

    /// With their causes.
    [[nodiscard]] std::vector<Hitch> hitchesOver(Duration length)
    {
        const Capture frames = capture();
        std::vector<Hitch> hitches = worstHitches(frames, frames.all(), frames.size()).listed;
        std::erase_if(hitches, [&](const Hitch& hitch) { return hitch.delta < length; });
        return hitches;
    }

    /// Waits until a hitch is put down to a zone whose name holds this text.
    [[nodiscard]] bool blames(std::string_view name, Duration length)
    {
        return eventually([&] {
            return std::ranges::any_of(hitchesOver(length), [&](const Hitch& hitch) {
                return hitch.blame.name().find(name) != std::string_view::npos;
            });
        });
    }

    LinkedGame source;
};

} // namespace stepscope::test
