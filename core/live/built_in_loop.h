#pragma once

#include "live_config.h"
#include "recording_source.h"
#include "scene/scene.h"

#include <stepscope/drivers.h>

namespace stepscope {

/// The built-in game on either driver. The timer driver runs on a worker thread; the swap driver runs
/// on this object's thread, for a widget that is connected to the members under "Swaps".
class BuiltInLoop final : public RecordingSource {
    Q_OBJECT

public:
    struct Options {
        RecordingOptions recording{};
        RunLimit limit{};
        /// A seeded script pushes the bodies.
        bool scripted = false;
    };

    /// Throws Error if the CSV cannot be written.
    BuiltInLoop(const LiveConfig& config, const Options& options);
    ~BuiltInLoop() override;

    [[nodiscard]] const LiveConfig& config() const { return m_config; }
    /// Throws std::invalid_argument for a setting out of range.
    void configure(const LiveConfig& config);
    void start();
    /// Returns once the loop has stopped and its last frame is in the capture.
    void stop();
    void resetClock();
    void hitchOnce();
    void push(Push click);
    [[nodiscard]] Scene scene() const;

    [[nodiscard]] bool isActive() const override { return m_running; }
    [[nodiscard]] QString status() const override;
    [[nodiscard]] SettingOverrides settings() const override
    {
        return SettingOverrides::allOf(m_config.settings);
    }
    void tune(const SettingOverrides& changes) override;
    [[nodiscard]] std::optional<bool> paused() const override { return m_paused; }
    void setPaused(bool paused) override;
    void singleStep() override;
    /// Also starts the scene afresh from frame 1, unless a CSV is being written.
    void clear() override;
    void finish() override;

    // Swaps
    void setRefreshRate(double hertz);
    void paint(const std::function<void()>& draw);
    void swapped();

Q_SIGNALS:
    void presentRequested();

private:
    struct Rig;

    void buildRig();
    void sendConfig(bool marksChange);
    void post(std::function<void()> task);
    void onFrame(const FrameRecord& record);
    void onLoopStopped();
    void endAtLimit();

    LiveConfig m_config;
    Options m_options;
    bool m_running = false;
    bool m_paused = false;
    bool m_hasStarted = false;
    bool m_hasEnded = false;
    double m_refreshRate = 0;
    std::unique_ptr<Rig> m_rig;
};

} // namespace stepscope
