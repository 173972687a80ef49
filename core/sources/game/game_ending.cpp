#include "game_ending.h"

#include "base/translate.h"
#include "link_status.h"

namespace stepscope {

std::chrono::milliseconds timeUntilOver(const LinkSummary& link, const GameProcess* program)
{
    using namespace std::chrono_literals;
    // A program that ends well without having connected may be a launcher, whose game is still loading.
    if (program != nullptr && !program->isRunning() && !program->hasFailed() && !link.hasConnected())
        return 10s;
    // So may one whose splash screen has just come and gone.
    if (program != nullptr && !program->hasFailed() && !link.streams.empty()) {
        const LinkSummary::Stream& main = link.streams[link.main];
        if (main.game.isHook && !program->is(main.game) && main.length < Standing::brief)
            return 5s;
    }
    const bool mayReconnect = std::ranges::any_of(link.streams, [&](const LinkSummary::Stream& stream) {
        return stream.game.presence == GameState::Presence::BrokeOff
            && (program == nullptr || stream.game.processId == 0 || !program->is(stream.game));
    });
    // A game whose link broke off tries again twice a second. Another's last lines may still be in the
    // socket.
    return mayReconnect ? 1500ms : 150ms;
}

GameEnding judgeEnding(const GameState& game, const GameProcess* program, RunLimit limit)
{
    if (program != nullptr && program->hasFailed())
        return {.warning = linkStatus(&game, program).toStdString(), .isFailure = true};
    if (game.presence != GameState::Presence::BrokeOff)
        return {};
    if (program != nullptr && program->is(game))
        return {.warning =
                    Core::tr("The game quit without closing the link, so its last frames may be missing.")};
    // A script of the user's own may simply hang up when it is done. Ours all say goodbye.
    return {.warning = linkStatus(&game, program).toStdString(),
            .isFailure = game.processId != 0 || limit.isSet()};
}

} // namespace stepscope
