#pragma once

#include <stepscope/settings.h>

#include <QProcessEnvironment>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace stepscope {

/// A function that stayed on the stack over a run of samples. It lies strictly within its caller.
struct StackCall {
    std::string function;
    TimePoint begin;
    Duration length{};
    /// The hook's number for the window whose frame was late.
    std::size_t window = 0;

    friend bool operator==(const StackCall&, const StackCall&) = default;
};

/// All that one hooked run of a game needs from the inspector.
class HookSession {
public:
    /// Both are called on the sampler's thread.
    struct SampleHandlers {
        std::function<void(qint64 processId, std::vector<StackCall>)> onCalls;
        /// Sampling of a process is impossible. The game runs on.
        std::function<void(const std::string&)> onProblem;
    };

    /// Throws Error if the hook is missing, or this system has none.
    [[nodiscard]] static std::unique_ptr<HookSession> create(std::optional<SampleHandlers> sampling);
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
