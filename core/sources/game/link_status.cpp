#include "link_status.h"

#include "sources/live_source.h"

namespace stepscope {

QString whyNoFrames(const GameProcess* program)
{
    QString seen = program != nullptr ? program->whyHookHasNoFrames() : QString();
    if (!seen.isEmpty())
        return seen;
    return platform::isWindows ? LiveSource::tr("A game needs Stepscope's link, or PresentMon.")
                               : LiveSource::tr("A game needs Stepscope's link, or the hook.");
}

QString linkStatus(const GameState* game, const GameProcess* program)
{
    const QString name = game == nullptr || game->name.empty() ? LiveSource::tr("the game")
                                                               : QString::fromStdString(game->name);
    if (game != nullptr && game->isConnected())
        return LiveSource::tr(
                   "Linked to %1. The controls act on the game, and show the values that it confirms.")
            .arg(name);
    if (program != nullptr && program->wasEndedByUs())
        return LiveSource::tr("Stepscope has ended the game.");
    if (game == nullptr && program == nullptr)
        return LiveSource::tr(
            "Waiting for a game. Give it the link address, as STEPSCOPE_LINK or in its own code.");
    if (game == nullptr && program->isRunning())
        return program->isPastUsualStart()
            ? LiveSource::tr("The game is running, but has not connected. %1").arg(whyNoFrames(program))
            : LiveSource::tr("The game is running. Waiting for it to connect.");
    if (game == nullptr && program->hasFailed())
        return LiveSource::tr("%1 It never connected. %2")
            .arg(program->ending(), program->whyHookHasNoFrames())
            .trimmed();
    if (game == nullptr)
        return LiveSource::tr(
                   "The program has quit. It never connected, and no game that it may have launched has yet. "
                   "%1")
            .arg(whyNoFrames(program));

    // The program's own ending tells most, unless it only launched this game.
    const bool isProgram = program != nullptr && program->is(*game);
    if (program != nullptr && !program->isRunning() && (isProgram || program->hasFailed()))
        return program->ending();
    if (isProgram)
        return LiveSource::tr("%1 is running, but its link has closed.").arg(name);
    return game->presence == GameState::Presence::BrokeOff
        ? LiveSource::tr("The link to %1 broke off: it may have crashed.").arg(name)
        : LiveSource::tr("%1 has closed the link.").arg(name);
}

} // namespace stepscope
