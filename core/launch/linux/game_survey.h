#pragma once

#include <string>

#include <sys/types.h>

namespace stepscope {

/// What a game's processes have loaded so far, which tells why the hook sees no frame.
class GameSurvey {
public:
    void lookAt(pid_t game);
    [[nodiscard]] std::string whyNoFrames() const;

private:
    bool m_sawProcess = false;
    bool m_sawHook = false;
    bool m_sawSandbox = false;
    bool m_sawSdl = false;
    bool m_saw32BitDriver = false;
    /// The newest looks in a row in which every process without children was a 32-bit one.
    int m_looksAt32BitAlone = 0;
    bool m_sawGraphicsWithHook = false;
    bool m_sawGraphicsWithoutHook = false;
};

} // namespace stepscope
