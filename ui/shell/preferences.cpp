#include "preferences.h"

#include "ui/style/text.h"

#include <QSettings>

#include <cmath>

namespace stepscope {
namespace {

// Keys are a stored format: add to them, and never change what one means.

/// Visits each number in the configuration with its key and its range. A zero is "off" wherever a
/// setting can be off, and an enum is stored by its value.
template <typename Config, typename Visitor>
void forEachStoredNumber(Config& config, Visitor visit)
{
    const auto longest = static_cast<double>(limits::maxDuration.count());
    visit("loop/targetFps", config.settings.targetFps, 0, limits::maxTargetFps);
    visit("loop/fixedTimeNs", config.settings.fixedTime, static_cast<double>(limits::minFixedTime.count()),
          static_cast<double>(limits::maxFixedTime.count()));
    visit("loop/maxDeltaNs", config.settings.maxDelta, 0, longest);
    visit("loop/maxSteps", config.settings.maxSteps, 0, 1e15);
    visit("loop/timeScale", config.settings.timeScale, 0, limits::maxTimeScale);
    visit("loop/steady", config.settings.steady, 0, 1);
    visit("loop/limiter", config.settings.limiter, 0, 1);
    visit("loop/waitMode", config.settings.waitMode, 0, 1);
    visit("loop/driver", config.driver, 0, 1);
    visit("loop/lowLatency", config.settings.lowLatency, 0, 1);
    visit("loop/simulatedRefreshRate", config.display.refreshRate, 0, limits::maxTargetFps);
    visit("display/queue", config.display.queue, 0, limits::maxQueue);
    visit("display/gpuLoadNs", config.display.gpuLoad, 0, static_cast<double>(limits::maxGpuLoad.count()));
    visit("load/perFixedUpdateNs", config.load.perFixedUpdate, 0, longest);
    visit("load/perUpdateNs", config.load.perUpdate, 0, longest);
    visit("load/jitterNs", config.load.jitter, 0, longest);
    visit("load/hitchNs", config.load.hitch, 0, longest);
    visit("load/hitchEveryNs", config.load.hitchEvery, 0, longest);
}

template <typename Value>
double toStored(const Value& value)
{
    if constexpr (requires { value.has_value(); })
        return value ? toStored(*value) : 0;
    else if constexpr (std::is_same_v<Value, Duration>)
        return static_cast<double>(value.count());
    else
        return static_cast<double>(value);
}

template <typename Value>
void assignStored(Value& value, double stored)
{
    if constexpr (requires { value.has_value(); }) {
        value.reset();
        if (stored >= (std::is_same_v<Value, std::optional<double>> ? limits::minTargetFps : 1))
            assignStored(value.emplace(), stored);
    } else if constexpr (std::is_same_v<Value, double>) {
        value = stored;
    } else {
        value = static_cast<Value>(std::llround(stored));
    }
}

std::optional<double> storedNumber(const QSettings& file, const char* key, double least, double most)
{
    bool isNumber = false;
    const double number = file.value(QLatin1String(key)).toDouble(&isNumber);
    return isNumber && number >= least && number <= most ? std::optional(number) : std::nullopt;
}

} // namespace

Preferences Preferences::load(const QString& path)
{
    const QSettings file(path, QSettings::IniFormat);
    const auto pixels = [&](const char* key) {
        return static_cast<int>(storedNumber(file, key, 0, 4000).value_or(0));
    };
    Preferences preferences{
        .path = path,
        .theme = static_cast<Theme>(std::lround(storedNumber(file, "window/theme", 0, 2).value_or(0))),
        .language =
            static_cast<Language>(std::lround(storedNumber(file, "window/language", 0, 2).value_or(0))),
        .geometry = file.value("window/geometry").toByteArray(),
        .controlsWidth = pixels("window/controlsWidth"),
        .panelsWidth = pixels("window/panelsWidth"),
        .sceneHeight = pixels("window/sceneHeight"),
        .lowDefinition = file.value("window/lowDefinition").toString(),
        .lastFiles = file.value("files/last").toString(),
        .unfoldedSections = file.value("window/unfolded").toStringList(),
        .recentFiles = file.value("files/recent").toStringList()};
    preferences.recentFiles.removeAll(QString());

    LiveConfig& config = preferences.config;
    forEachStoredNumber(config, [&](const char* key, auto& value, double least, double most) {
        if (const auto number = storedNumber(file, key, least, most))
            assignStored(value, *number);
    });
    if (config.settings.targetFps > 0 && config.settings.targetFps < limits::minTargetFps)
        config.settings.targetFps = LoopSettings().targetFps;
    DisplayOptions& display = config.display;
    display.sync = valueOfWord<SyncMode>(file.value("display/sync").toString().toStdString());
    if (display.refreshRate ? display.refreshRate < limits::minModelledRefreshRate
                            : display.sync != SyncMode::Off)
        display.sync.reset();
    return preferences;
}

Preferences Preferences::ofUser()
{
    return load(QSettings(QSettings::IniFormat, QSettings::UserScope, "stepscope", "stepscope").fileName());
}

bool Preferences::save() const
{
    QSettings file(path, QSettings::IniFormat);
    file.setValue("format", 1);
    forEachStoredNumber(config, [&](const char* key, const auto& value, double /*least*/, double /*most*/) {
        file.setValue(QLatin1String(key), QString::number(toStored(value), 'g', 17));
    });
    file.setValue("display/sync", config.display.sync ? qs(wordFor(*config.display.sync)) : QString());
    file.setValue("window/theme", static_cast<int>(theme));
    file.setValue("window/language", static_cast<int>(language));
    file.setValue("window/geometry", geometry);
    file.setValue("window/controlsWidth", controlsWidth);
    file.setValue("window/panelsWidth", panelsWidth);
    file.setValue("window/sceneHeight", sceneHeight);
    file.setValue("window/lowDefinition", lowDefinition);
    file.setValue("files/last", lastFiles);
    file.setValue("window/unfolded", unfoldedSections);
    file.setValue("files/recent", recentFiles);
    file.sync();
    return file.status() != QSettings::AccessError;
}

} // namespace stepscope
