#include "standing.h"

namespace stepscope {

using namespace std::chrono_literals;

void Standing::addFrame(Duration end, Duration delta)
{
    if (weight.frames() == 0)
        firstSeen = end - delta;
    lastSeen = end;
    weight.addFrame(delta);
}

/// The files start over with the winner, so the longer a stream has been the game's, the more it takes.
bool Standing::displaces(const Standing& game) const
{
    constexpr std::int64_t fewestFrames = 5;
    constexpr Duration longestFreeze = 10s;
    constexpr Duration longestSplash = 30s;
    if (weight.frames() < fewestFrames)
        return false;

    const Duration alone = lastSeen - std::max(game.lastSeen, firstSeen);
    const bool ranAlongside = (game.lastSeen - firstSeen) * 2 > game.length();
    // The hook cannot see that a window has closed while its process runs on.
    const bool mayFollowSplash = game.length() < brief && !ranAlongside && !game.weight.outweighs(weight, 4);
    if (game.isOpen ? alone < (mayFollowSplash ? 1s : longestFreeze) : alone <= 0s)
        return weight.outweighs(game.weight, 4)
            || (weight.outweighs(game.weight) && length() * 4 >= std::min(game.length(), 4 * longestSplash));

    if (ranAlongside)
        return game.length() < brief && alone > game.length() && !game.weight.outweighs(weight, 4);
    if (game.weight.pixels > 0 && weight.pixels > game.weight.pixels)
        return alone >= std::min<Duration>(game.length() / 4, 1s);
    return game.length() < brief || (game.length() < longestSplash && alone * 4 >= game.length());
}

} // namespace stepscope
