#pragma once

#include "analysis/blame/hitch_causes.h"
#include "sources/game/linked_game.h"
#include "support/helpers.h"

#include <QTest>

#include <cmath>

namespace stepscope::test {

/// A game under the inspector's own source, which is ended with this object. Nothing here depends on how
/// fast the machine is: each wait is for something that must come sooner or later.
class MeasuredGame {
public:
    explicit MeasuredGame(LinkedGame::Options options) : source(std::move(options)) {}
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

    /// Sets the cap while it runs. Returns what is wrong, unless it reaches that rate and never outruns it.
    [[nodiscard]] QString checkCap(double fps)
    {
        source.tune({.targetFps = fps});
        if (!eventually([&] { return source.settings().targetFps == fps; }) || !runsOn(2))
            return "the cap was not confirmed: " + source.status();
        // A whole number of rounds of any pattern of ticks that the tests' caps give.
        constexpr std::size_t stretch = 12;
        const std::size_t first = capture().size();
        double nearest = 0;
        double mostFramesAhead = 0;
        const bool isReached = eventually([&] {
            const Capture frames = capture();
            for (std::size_t begin = first; begin + stretch <= frames.size(); ++begin) {
                const double seconds = frames.seconds({begin, begin + stretch});
                nearest =
                    std::abs(stretch / seconds - fps) < std::abs(nearest - fps) ? stretch / seconds : nearest;
                mostFramesAhead = std::max(mostFramesAhead, stretch - seconds * fps);
            }
            return frames.size() >= first + 2 * stretch && std::abs(nearest / fps - 1) < 0.005;
        });
        // A late frame is repaid, by less than a period and half a tick.
        if (mostFramesAhead > 1.5)
            return QStringLiteral("it ran %1 frames ahead of the cap").arg(mostFramesAhead);
        return isReached ? QString() : QStringLiteral("the nearest rate was %1").arg(nearest);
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
                return hitch.name().find(name) != std::string_view::npos;
            });
        });
    }

    LinkedGame source;
};

} // namespace stepscope::test
