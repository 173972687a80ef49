#pragma once

#include "engine.h"
#include "loop/scheduler.h"

namespace stepscope {

/// Our own scheduler as an engine. Unlike the others, it can follow a recording's live changes.
class StepscopeEngine final : public Engine {
public:
    explicit StepscopeEngine(const EngineSetup& setup) { setSettings(setup.settings); }

    void setSettings(const LoopSettings& settings);
    /// Carries on from the state that this recorded frame ended in.
    void resumeAfter(const Frame& recorded);
    /// Also heeds the frame's events.
    void advance(Frame& frame) override;

private:
    LoopSettings m_settings;
    FrameSettings m_columns;
    Scheduler m_scheduler;
};

} // namespace stepscope
