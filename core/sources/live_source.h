#pragma once

#include "loop/overrides.h"
#include "model/capture.h"

#include <QObject>

namespace stepscope {

class BuiltInLoop;

/// The inspector's end of a link.
struct LinkState {
    /// With the token: what a game needs in order to connect.
    QString address;
    /// Whether the selected stream's game is connected.
    bool isConnected = false;
};

/// Where frames keep coming from: the built-in loop, a linked game or a pipe.
/// It belongs to the thread that made it.
class LiveSource : public QObject {
    Q_OBJECT

public:
    /// The frames so far, one capture for each stream. There may be none.
    [[nodiscard]] virtual std::vector<Capture> snapshot() = 0;
    /// Rises whenever frames are replaced or forgotten, rather than added to. Read it before `snapshot()`.
    [[nodiscard]] virtual std::uint64_t generation() const { return 0; }
    /// Whether frames are coming, or may yet.
    [[nodiscard]] virtual bool isActive() const = 0;
    /// One line of plain text on what it is doing.
    [[nodiscard]] virtual QString status() const = 0;

    /// The index, in a snapshot, of the stream that the status, the settings and the controls are about.
    virtual void selectStream(std::size_t /*index*/) {}
    /// The stream that goes to the files, and that is shown unless the user chooses another.
    [[nodiscard]] virtual std::size_t mainStream() const { return 0; }
    /// The engine that the game says it runs on, such as "godot3" or "unity". Empty if it names none.
    [[nodiscard]] virtual std::string engine() const { return {}; }
    /// Empty unless games connect to this source.
    [[nodiscard]] virtual std::optional<LinkState> link() const { return std::nullopt; }
    /// For the scene, the synthetic load and the drivers. Null for every other source.
    [[nodiscard]] virtual BuiltInLoop* builtInLoop() { return nullptr; }

    /// Whether it has settings, or will once a game has connected.
    [[nodiscard]] virtual bool isTunable() const { return false; }
    /// The settings that can be tuned, with the values in force.
    [[nodiscard]] virtual SettingOverrides settings() const { return {}; }
    virtual void tune(const SettingOverrides& /*changes*/) {}
    /// Empty if it cannot pause.
    [[nodiscard]] virtual std::optional<bool> paused() const { return std::nullopt; }
    virtual void setPaused(bool /*paused*/) {}
    virtual void singleStep() {}
    [[nodiscard]] virtual bool canClear() const { return false; }
    /// Forgets the frames so far.
    virtual void clear() {}

    /// Whether its frames also go to a file, and whether writing that has failed.
    [[nodiscard]] virtual bool isRecording() const { return false; }
    [[nodiscard]] virtual bool hasRecordingFailed() const { return false; }

    /// Ends a game that this source started. Without this call, one that has connected runs on.
    virtual void endGame() {}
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
