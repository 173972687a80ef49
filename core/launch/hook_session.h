#pragma once

#include <QProcessEnvironment>

#include <memory>
#include <string>

namespace stepscope {

/// All that one hooked run of a game needs from the inspector.
class HookSession {
public:
    /// Throws Error if the hook is missing, or this system has none.
    [[nodiscard]] static std::unique_ptr<HookSession> create();
    [[nodiscard]] static bool isSupported();
    virtual ~HookSession() = default;

    /// Adds the hook to a game's environment, and keeps what that already preloads.
    virtual void addTo(QProcessEnvironment& variables) const = 0;
    /// Only this process and its descendants are ever looked at.
    virtual void gameStarted(qint64 processId) = 0;
    /// Notes which libraries the game has loaded. Call it now and then until a frame has come.
    virtual void lookAtGame() = 0;
    /// What was seen of a game that has sent no frame, and what to try.
    [[nodiscard]] virtual std::string whyNoFrames() const = 0;
    /// The game will outlive us, so what it needs must stay.
    virtual void leaveFilesBehind() = 0;
};

} // namespace stepscope
