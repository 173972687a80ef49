#include "capture/errors.h"
#include "command.h"
#include "event_loop.h"
#include "loop_options.h"
#include "window.h"

#include <QCoreApplication>
#include <QTimer>

namespace stepscope {
namespace {

constexpr std::chrono::seconds connectPatience{30};
constexpr std::chrono::minutes firstFramePatience{5};

/// Why a game that has sent no frames did not.
std::string explainSilence(const LinkedGame& game, const LinkedGame::Options& options)
{
    if (game.isConnected())
        return "The game connected, but reported none.";
    if (game.hasConnected() || !game.isActive())
        return game.status().toStdString();
    return options.command.isEmpty() ? "No game connected."
                                     : "The game did not connect: it needs Stepscope's link.";
}

ExitStatus recordGame(const LinkedGame::Options& options, const Arguments& arguments)
{
    const BareApplication<QCoreApplication> application;
    LinkedGame game(options);
    if (options.command.isEmpty())
        tell("waiting for a game. Start it with STEPSCOPE_LINK=" + game.address().toStdString());
    QObject::connect(&game, &LinkedGame::setupFailed, QCoreApplication::quit);

    // A script must not wait for ever on a program that has no link, or that hangs while it loads.
    if (!options.command.isEmpty() && (options.limit.time || options.limit.frames)) {
        QTimer::singleShot(connectPatience, &game, [&game] {
            if (!game.hasConnected())
                QCoreApplication::quit();
        });
        QTimer::singleShot(firstFramePatience, &game, [&game] {
            if (game.snapshot().front().empty())
                QCoreApplication::quit();
        });
    }
    runUntilEnd(game);
    const std::string silence = explainSilence(game, options);
    game.endGame();
    game.finish();

    if (!game.setupFailure().isEmpty())
        throw Error(game.setupFailure().toStdString());
    const Capture capture = game.snapshot().front();
    if (capture.empty()) {
        std::vector<std::string> warnings = capture.info.warnings;
        std::erase(warnings, silence);
        tellWarnings(warnings);
        throw Error("no frames came. " + silence);
    }
    printStatistics(Subject::of("The linked game", capture, capture.all()), arguments);
    return ExitStatus::Done;
}

ExitStatus attach(const Arguments& arguments)
{
    if (arguments.operands().empty() && !arguments.has(listenOption.name))
        throw Error("attach needs a game to start (attach -- ./game), or --listen to wait for one");
    const LinkedGame::Options options = readLinkOptions(arguments, arguments.operands());
    const bool isHeadless = arguments.has("headless");
    if (arguments.has(isHeadless ? screenshotOption.name : jsonOption.name))
        throw Error(isHeadless ? "--screenshot needs the window, so it cannot go with --headless"
                               : "--json needs --headless");
    return isHeadless ? recordGame(options, arguments) : showWindow(arguments, options);
}

} // namespace

Command attachCommand()
{
    return {.name = "attach",
            .operands = "[OPTIONS] -- PROGRAM [ARGS...]",
            .summary = "Start a linked game, or wait for one, and inspect and tune it.",
            .options =
                Options{listenOption,
                        {"headless", "", "Record with no window, then end the game and print statistics"}}
                + settingOptions() + Options{noSpinOption} + recordingOptions()
                + Options{jsonOption, screenshotOption},
            .run = attach};
}

} // namespace stepscope
