#pragma once

#include "capture/capture.h"
#include "loop/overrides.h"

#include <QObject>

namespace stepscope {

/// Where frames keep coming from: the built-in loop, a linked game or a pipe.
/// It belongs to the thread that made it.
class LiveSource : public QObject {
    Q_OBJECT

public:
    /// The frames so far, one capture for each stream. There may be none.
    [[nodiscard]] virtual std::vector<Capture> snapshot() = 0;
    /// Whether frames are coming, or may yet.
    [[nodiscard]] virtual bool isActive() const = 0;
    /// One line of plain text on what it is doing.
    [[nodiscard]] virtual QString status() const = 0;

    /// The settings that can be tuned, with the values in force.
    [[nodiscard]] virtual SettingOverrides settings() const { return {}; }
    virtual void tune(const SettingOverrides& /*changes*/) {}
    /// Empty if it cannot pause.
    [[nodiscard]] virtual std::optional<bool> paused() const { return std::nullopt; }
    virtual void setPaused(bool /*paused*/) {}
    virtual void singleStep() {}
    /// Forgets the frames so far.
    virtual void clear() {}

    /// Ends the source and its CSV for good. Throws Error if the CSV is not whole.
    virtual void finish() {}

Q_SIGNALS:
    /// The status or the settings changed. New frames emit nothing: take snapshots at your own pace.
    void changed();
    void problem(const QString& message);
    /// It has ended by itself.
    void ended();
};

} // namespace stepscope
