#include "attach.h"

#include "analysis/profile/profile.h"
#include "base/errors.h"
#include "command.h"
#include "event_loop.h"
#include "formats/output_file.h"
#include "language_option.h"
#include "loop_options.h"
#include "sources/game/linked_game.h"
#include "sources/presentmon/present_mon_path.h"
#include "sources/presentmon/presented_game.h"

#include <QCoreApplication>
#include <QTimer>

namespace stepscope {
namespace {

constexpr Option hookOption{"hook", "",
                            platform::isWindows ? "Measure an unchanged game through PresentMon"
                                                : "Measure an unchanged OpenGL or Vulkan game"};
constexpr Option stacksOption{"stacks", "",
                              platform::isWindows
                                  ? "Only on Linux: profile every thread"
                                  : "Profile every thread, and name the function behind a slow frame"};
constexpr Option presentMonOption{"presentmon", "PATH", "Use this copy of PresentMon; it implies --hook"};
constexpr Option processOption{"process", "NAME|ID",
                               "Measure a game that is started elsewhere, through PresentMon"};

constexpr std::chrono::seconds connectPatience{30};
constexpr std::chrono::minutes firstFramePatience{5};

/// Why a game that has sent no frames did not.
std::string whyNoFrames(const LinkedGame& game, const GameOptions& options)
{
    if (game.isConnected())
        return "The game connected, but reported none.";
    if (game.hasConnected())
        return game.status().toStdString();
    if (options.command.isEmpty())
        return "No game connected.";
    const QString reason =
        game.isProgramRunning() ? "The game did not connect. " + game.whyNoFrames() : game.status();
    return reason.toStdString() + (options.launch().usesHook() ? "" : " For an unchanged game, try --hook.");
}

HeadlessRun recordThroughPresentMon(GameOptions options)
{
    if (options.presentMon.isEmpty())
        options.presentMon = findPresentMon();
    if (options.presentMon.isEmpty())
        throw Error(missingPresentMon());
    PresentedGame game(options);
    if (options.command.isEmpty())
        tell(game.status().toStdString());
    if (options.limit.isSet())
        QTimer::singleShot(firstFramePatience, &game, [&game] {
            if (!game.hasFrames())
                QCoreApplication::quit();
        });
    runUntilEnd(game);
    QString reason = game.isActive() ? "PresentMon saw no frame of the game." : game.status();
    if (game.failure().isEmpty() && !options.command.isEmpty())
        reason += " attach --process NAME measures a game that is started elsewhere.";
    game.endGame();
    game.finish();

    if (!game.hasFrames())
        return {.capture = {}, .failure = "no frames came. " + reason.toStdString()};
    return {.capture = game.snapshot().at(game.mainStream()),
            .failure = wasInterrupted() ? "" : game.failure().toStdString()};
}

void refuseWhatPresentMonCannotDo(const Arguments& arguments)
{
    for (const Option& option : settingOptions() + Options{noSpinOption, listenOption}) {
        if (arguments.has(option.name))
            throw Error(
                fmt::format("--{} needs a game that has Stepscope's link. PresentMon only watches a game, "
                            "and cannot cap it or change its settings",
                            option.name));
    }
}

ExitStatus recordGame(const GameOptions& options, const Arguments& arguments)
{
    const ReportingApplication application(arguments);
    const HeadlessRun run = recordHeadless(options);
    if (run.capture.empty()) {
        std::vector<std::string> warnings = run.capture.info.allWarnings();
        std::erase_if(warnings, [&](const std::string& warning) { return run.failure.ends_with(warning); });
        tellWarnings(warnings);
        throw Error(run.failure);
    }
    printStatistics(Subject::of(options.usesPresentMon() ? Core::tr("The game") : Core::tr("The linked game"),
                                run.capture, run.capture.all()),
                    arguments);
    writeFoldedStacks(run.capture, arguments);
    if (!run.failure.empty() && arguments.has(jsonOption.name))
        tell(run.failure);
    return run.failure.empty() ? ExitStatus::Done : ExitStatus::BadInput;
}

ExitStatus attach(const Arguments& arguments, ShowGame showWindow)
{
    if (!arguments.operands().empty() && arguments.has(processOption.name))
        throw Error("--process is for a game that is started elsewhere, so it takes no program");
    if (arguments.operands().empty() && !arguments.has(listenOption.name)
        && !arguments.has(processOption.name))
        throw Error("attach needs a game to start (attach -- ./game), or --listen to wait for one");
    guardOutputs(arguments);
    const GameOptions options = readLinkOptions(arguments, arguments.operands());
    const bool isHeadless = arguments.has("headless");
    if (arguments.has(isHeadless ? screenshotOption.name : jsonOption.name))
        throw Error(isHeadless ? "--screenshot needs the window, so it cannot go with --headless"
                               : "--json needs --headless");
    return isHeadless ? recordGame(options, arguments) : showWindow(arguments, options);
}

} // namespace

std::string missingPresentMon()
{
    return fmt::format("PresentMon was not found. Get its console program from {}, and put it on the PATH, "
                       "or name it with --presentmon PATH",
                       presentMonReleases);
}

Options unchangedGameOptions()
{
    return Options{hookOption, stacksOption} + (platform::isWindows ? Options{presentMonOption} : Options());
}

HeadlessRun recordHeadless(GameOptions options)
{
    if (options.usesPresentMon())
        return recordThroughPresentMon(options);
    options.onlyMainGame = true;
    LinkedGame game(options);
    if (options.command.isEmpty())
        tell("waiting for a game. Start it with STEPSCOPE_LINK=" + game.address().toStdString());
    QObject::connect(&game, &LinkedGame::setupFailed, QCoreApplication::quit);

    // A script must not wait for ever on a program that has no link, or that hangs while it loads.
    if (!options.command.isEmpty() && options.limit.isSet()) {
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
    const std::string reason = whyNoFrames(game, options);
    const std::string ending = game.status().toStdString();
    const std::string doubt = game.whyPerhapsNoGame();
    game.endGame();
    game.finish();

    if (!game.setupFailure().isEmpty())
        return {.capture = {}, .failure = game.setupFailure().toStdString()};
    HeadlessRun run{.capture = game.snapshot().front()};
    if (run.capture.empty())
        run.failure = "no frames came. " + reason;
    else if (game.hasGameFailed() && !wasInterrupted()) // Ctrl-C in a terminal reaches the game too
        run.failure = ending;
    else if (options.limit.isSet() && !wasInterrupted())
        run.failure = doubt;
    run.capture.info.warn(doubt);
    return run;
}

void writeFoldedStacks(const Capture& capture, const Arguments& arguments)
{
    if (const auto path = arguments.text(foldedOption.name))
        writeFile(*path, foldedStacks(capture, capture.all()));
}

GameOptions readLinkOptions(const Arguments& arguments, const std::vector<std::string>& command)
{
    GameOptions options{.settings = readSettings(arguments),
                        .recording = readRecording(arguments),
                        .limit = readLimit(arguments),
                        .divertsOutput = isOutputTaken(arguments) || arguments.has(jsonOption.name),
                        .hook = arguments.has(hookOption.name),
                        .stacks = arguments.has(stacksOption.name),
                        .process = QString::fromStdString(arguments.text(processOption.name).value_or("")),
                        .presentMon =
                            QString::fromStdString(arguments.text(presentMonOption.name).value_or(""))};
    if (platform::isWindows && options.stacks)
        throw Error("--stacks works only on Linux. On Windows, zones tell where a frame's time goes");
    if (command.empty() && options.process.isEmpty() && options.launch().usesHook())
        throw Error("--hook and --stacks need a game to start, as in attach --hook -- ./game");
    if (options.usesPresentMon())
        refuseWhatPresentMonCannotDo(arguments);
    for (const std::string& word : command)
        options.command.append(QString::fromStdString(word));
    if (const auto port = arguments.value(listenOption.name))
        options.port = static_cast<std::uint16_t>(port->whole(0, std::numeric_limits<std::uint16_t>::max()));
    return options;
}

Command attachCommand(ShowGame showWindow)
{
    return {.name = "attach",
            .operands = "[OPTIONS] -- PROGRAM [ARGS...]",
            .summary = "Start a game, or wait for a linked one, and inspect and tune it.",
            .options = Options{listenOption} + (platform::isWindows ? Options{processOption} : Options())
                + unchangedGameOptions()
                + Options{{"headless", "", "Record with no window, then end the game and print statistics"}}
                + settingOptions() + Options{noSpinOption} + recordingOptions()
                + Options{foldedOption, lowOption, languageOption, jsonOption, screenshotOption},
            .run = [showWindow](const Arguments& arguments) { return attach(arguments, showWindow); },
            .takes = Command::Takes::Games};
}

} // namespace stepscope
