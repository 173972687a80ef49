#include "loop_options.h"

#include "base/errors.h"
#include "output.h"

namespace stepscope {
namespace {

using BareNumber = OptionValue::BareNumber;
constexpr std::int64_t unbounded = std::numeric_limits<std::int64_t>::max();

Duration readLoadTime(const Arguments& arguments, std::string_view option, Duration least = {})
{
    const auto value = arguments.value(option);
    return value ? value->duration(least, limits::maxDuration) : Duration::zero();
}

Options displayOptions()
{
    return {{"refresh", "HZ", "The display's refresh rate; with variable refresh, the highest"},
            {"sync", "off|vsync|mailbox|vrr", "How frames reach the display"},
            {"queue", "N", "The most frames in flight, from 1 to 8 (2)"},
            {"gpu-load", "T", "A modelled GPU's time for each frame"}};
}

DisplayOptions readDisplay(const Arguments& arguments)
{
    DisplayOptions display;
    if (const auto value = arguments.value("refresh"); value && value->rate() > 0)
        display.refreshRate = value->rate();
    if (const auto value = arguments.value("sync"))
        display.sync = value->choice<SyncMode>();
    if (const auto value = arguments.value("queue"))
        display.queue = static_cast<int>(value->whole(1, limits::maxQueue));
    if (const auto value = arguments.value("gpu-load"))
        display.gpuLoad = value->duration({}, limits::maxGpuLoad);
    return display;
}

} // namespace

Options settingOptions()
{
    return {{"fps", "N", "Target FPS, from 0.1 to 10000; 0 is uncapped"},
            {"fixed-time", "T", "The fixed step: 20ms, 500us, 0.02s, 1/60s or 50hz"},
            {"max-delta", "T|off", "The most real time that one frame passes on"},
            {"max-steps", "N|off", "The most FixedUpdates in one frame"},
            {"time-scale", "X", "Game time over real time, from 0 to 100"},
            {"steady", "", "Hold the usual step count through timing noise"},
            {"limiter", "exact|naive", "How the cap picks frames; naive misses its target"},
            {"low-latency", "", "Start each frame as late as is safe, so that no queue builds"}};
}

SettingOverrides readSettings(const Arguments& arguments)
{
    SettingOverrides settings;
    if (const auto value = arguments.value("fps"))
        settings.targetFps = value->rate();
    if (const auto value = arguments.value("fixed-time"))
        settings.fixedTime = value->duration(limits::minFixedTime, limits::maxFixedTime, BareNumber::Seconds);
    if (const auto value = arguments.value("max-delta")) {
        settings.maxDelta.emplace();
        if (!value->isOff())
            settings.maxDelta = value->duration(Duration(1), limits::maxDuration, BareNumber::Seconds);
    }
    if (const auto value = arguments.value("max-steps")) {
        settings.maxSteps.emplace();
        if (!value->isOff())
            settings.maxSteps = value->whole(1, unbounded);
    }
    if (const auto value = arguments.value("time-scale"))
        settings.timeScale = value->number(0, limits::maxTimeScale);
    if (const auto value = arguments.value("limiter"))
        settings.limiter = value->choice<LimiterKind>();
    if (arguments.has("steady"))
        settings.steady = true;
    if (arguments.has("low-latency"))
        settings.lowLatency = true;
    if (arguments.has(noSpinOption.name))
        settings.waitMode = WaitMode::SleepOnly;
    return settings;
}

Options disturbanceOptions()
{
    return {{"jitter", "T", "Each frame begins late by a random time up to T"},
            {"hitch", "T", "Extra work in one Update, with --hitch-every"},
            {"hitch-every", "T", "The time between hitches"}};
}

SyntheticLoad readLoad(const Arguments& arguments)
{
    if (arguments.has("hitch") != arguments.has("hitch-every"))
        throw Error("--hitch and --hitch-every go together, as in --hitch 50ms --hitch-every 2s");
    return {.perFixedUpdate = readLoadTime(arguments, "fixed-load"),
            .perUpdate = readLoadTime(arguments, "update-load"),
            .jitter = readLoadTime(arguments, "jitter"),
            .hitch = readLoadTime(arguments, "hitch"),
            .hitchEvery = readLoadTime(arguments, "hitch-every", std::chrono::milliseconds(1))};
}

Options liveOptions()
{
    return settingOptions() + displayOptions()
        + Options{noSpinOption,
                  {"fixed-load", "T", "Work in each FixedUpdate"},
                  {"update-load", "T", "Work in each Update"}}
    + disturbanceOptions();
}

LiveConfig readLiveConfig(const Arguments& arguments)
{
    LiveConfig config{.settings = readSettings(arguments).appliedTo({}), .load = readLoad(arguments)};
    if (const auto value = arguments.value("driver"))
        config.driver = value->choice<DriverKind>();
    config.display = readDisplay(arguments);
    const bool isTimer = config.driver == DriverKind::Timer;
    // A refresh rate alone only makes frames begin on its ticks.
    if (config.display != DisplayOptions{.refreshRate = config.display.refreshRate}
        || (isTimer && config.settings.lowLatency)) {
        if (!isTimer)
            throw Error(
                "--sync, --queue and --gpu-load model a display, and --driver swap runs on a real one");
        try {
            config.display.sync = config.display.setup().sync;
        } catch (const std::invalid_argument& error) {
            throw Error(std::string(error.what()) + ": see --refresh");
        }
    }
    return config;
}

Options recordingOptions()
{
    return {{"seconds", "S", "End after this many seconds"},
            {"frames", "N", "End after this many frames"},
            {"csv", "PATH", "Write the frames while running; - is standard output"},
            traceOption,
            {"history", "N", "Keep the newest N frames in memory (5 million)"}};
}

RecordingOptions readRecording(const Arguments& arguments)
{
    RecordingOptions recording{.csvPath = arguments.text("csv"),
                               .tracePath = arguments.text(traceOption.name)};
    if (const auto value = arguments.value("history"))
        recording.history = static_cast<std::size_t>(value->whole(1, limits::maxFrames));
    return recording;
}

RunLimit readLimit(const Arguments& arguments)
{
    RunLimit limit;
    if (const auto value = arguments.value("seconds"))
        limit.time = value->duration(std::chrono::milliseconds(1), limits::maxDuration, BareNumber::Seconds);
    if (const auto value = arguments.value("frames"))
        limit.frames = value->whole(1, unbounded);
    return limit;
}

Options engineOptions()
{
    static const std::string names = "One of: " + engineNames();
    return Options{{"engine", "NAME", names},
                   {"set", "KEY=VALUE", "One of the engine's own settings; repeatable"},
                   {"fixed-load", "T", "What one FixedUpdate costs"}}
    + settingOptions() + displayOptions();
}

ReplayOptions readReplay(const Arguments& arguments)
{
    ReplayOptions options{.overrides = readSettings(arguments),
                          .asTicks = arguments.has("as-ticks"),
                          .display = readDisplay(arguments)};
    options.engine = engineNamed(arguments.text("engine").value_or(options.engine)).name;
    for (const std::string& setting : arguments.texts("set")) {
        const std::size_t equals = setting.find('=');
        if (equals == std::string::npos)
            OptionValue{.option = "set", .text = setting}.refuse("expected KEY=VALUE, such as jitter_fix=0");
        options.extras[setting.substr(0, equals)] = setting.substr(equals + 1);
    }
    if (arguments.has("fixed-load"))
        options.fixedLoad = readLoadTime(arguments, "fixed-load");
    if (options.asTicks && !options.overrides.targetFps)
        throw Error("--as-ticks needs --fps, the cap that chooses among the ticks");
    if (options.asTicks && options.modelsDisplay())
        throw Error(
            "--as-ticks takes the frames for a display's ticks, so it cannot go with a modelled display");
    if (options.display.refreshRate && options.display.refreshRate < limits::minModelledRefreshRate)
        arguments.value("refresh")->refuse("expected 1 Hz or more");
    // Refuse a bad option before a long file is read.
    engineNamed(options.engine).create(setUpEngine(options));
    return options;
}

} // namespace stepscope
