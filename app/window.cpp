#include "window.h"

#include "commands/command.h"
#include "commands/event_loop.h"
#include "commands/input.h"
#include "commands/language_option.h"
#include "commands/loop_options.h"
#include "platform/terminal.h"
#include "ui/files/exporter.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileInfo>
#include <QTimer>

namespace stepscope {
namespace {

Options builtInOptions()
{
    return liveOptions()
        + Options{{"driver", "timer|swap", "What paces the loop: a QTimer, or QOpenGLWidget's frameSwapped"}};
}

Startup readStartup(const Arguments& arguments, const std::optional<GameOptions>& game)
{
    Startup startup{
        .game = game, .reading = readReaderOptions(arguments), .stream = arguments.text("stream")};
    for (const std::string& file : game ? std::vector<std::string>() : arguments.operands()) {
        if (file != "-" && !QFileInfo::exists(QString::fromStdString(file)))
            throw Error(file + ": there is no such file or command. See --help.");
        (file == "-" ? startup.followed : startup.files).push_back(file);
    }
    if (const auto file = arguments.text("follow"))
        startup.followed.push_back(*file);

    const RecordingOptions recording = readRecording(arguments);
    startup.history = recording.history;
    if (!startup.runsBuiltInLoop() && !game && (recording.writesFiles() || arguments.has("frames")))
        throw Error(
            "--csv, --trace and --frames are for a live loop. To rewrite a capture, use: stepscope convert "
            "FILE --csv OUT");
    // A linked game takes the settings, and has no synthetic load or driver of ours.
    const Options forGame = game ? settingOptions() + Options{noSpinOption} : Options();
    for (const Option& option : builtInOptions()) {
        if (!arguments.has(option.name) || std::ranges::count(forGame, option.name, &Option::name) > 0)
            continue;
        if (!startup.runsBuiltInLoop())
            throw Error("--" + std::string(option.name)
                        + " is for the built-in loop, which does not run beside a file or a game");
        startup.config = readLiveConfig(arguments);
    }
    if (startup.runsBuiltInLoop())
        startup.loop = {.recording = recording, .limit = readLimit(arguments)};
    return startup;
}

ExitStatus runWindow(const Arguments& arguments)
{
    if (!arguments.has(listenOption.name))
        return showWindow(arguments, std::nullopt);
    if (!arguments.operands().empty())
        throw Error("--listen takes no file");
    return showWindow(arguments, readLinkOptions(arguments, {}));
}

} // namespace

ExitStatus showWindow(const Arguments& arguments, const std::optional<GameOptions>& game)
{
    const Startup startup = readStartup(arguments, game);
    const RunLimit limit = readLimit(arguments);
    const std::optional<Language> language = readLanguage(arguments);
    std::vector<std::string> inputs = startup.files;
    inputs.insert(inputs.end(), startup.followed.begin(), startup.followed.end());
    guardOutputs(arguments, inputs);
    if (!platform::hasDisplay())
        throw Error("there is no display for the window. Without one, use run, stats or attach --headless; "
                    "see --help");

    const BareApplication<QApplication> application;
    Preferences preferences = Preferences::ofUser();
    installTranslation(language.value_or(preferences.language));
    MainWindow window(std::move(preferences));
    QObject::connect(&window, &MainWindow::problemShown,
                     [](const QString& message) { tell(message.toStdString()); });
    window.show();
    window.begin(startup);

    const auto quit = [] { QCoreApplication::exit(); };
    const bool isScripted = limit.time || limit.frames;
    if (isScripted && game && window.session().source() == nullptr)
        throw Error(missingPresentMon());
    onInterrupt(window, quit);
    if (isScripted && (game || startup.runsBuiltInLoop()))
        QObject::connect(window.session().source(), &LiveSource::ended, &window, quit);
    else if (limit.time)
        QTimer::singleShot(std::chrono::ceil<std::chrono::milliseconds>(*limit.time), &window, quit);
    QApplication::exec();

    const auto path = arguments.text(screenshotOption.name);
    const QImage screenshot = path ? window.screenshot() : QImage();
    const auto& documents = window.session().documents();
    const auto linked =
        std::ranges::find_if(documents, [](const auto& one) { return one->source && one->source->link(); });
    const Capture played = linked != documents.end() ? (*linked)->capture() : Capture();
    window.finish(isScripted ? MainWindow::Ending::Scripted : MainWindow::Ending::ByUser);
    if (path)
        savePng(screenshot, QString::fromStdString(*path));
    writeFoldedStacks(played, arguments);
    return isScripted && window.hasFailedToOpen() ? ExitStatus::BadInput : ExitStatus::Done;
}

Command windowCommand()
{
    return {
        .name = "",
        .operands = "[FILE...] [OPTIONS]",
        .summary =
            "Open the window on the live loop, or on these captures or folders of builds; - reads a pipe.",
        .options = builtInOptions() + recordingOptions()
            + Options{screenshotOption,
                      {"follow", "FILE", "Read a capture while it grows"},
                      listenOption,
                      languageOption}
            + readerOptions(),
        .run = runWindow};
}

} // namespace stepscope
