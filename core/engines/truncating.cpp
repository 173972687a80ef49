#include "capture/text/prose.h"
#include "models.h"

namespace stepscope {
namespace {

class TruncatingEngine final : public Engine {
public:
    explicit TruncatingEngine(const EngineSetup& setup) : m_step(setup.settings.fixedTime) {}

    void advance(Frame& frame) override
    {
        frame.fixedSteps = frame.delta / m_step;
        frame.dropped = frame.delta % m_step;
        frame.remainder = Duration::zero();
        frame.settings = {.fixedTime = m_step};
    }

private:
    Duration m_step;
};

} // namespace

EngineSpec truncatingEngine()
{
    return {.name = "truncating",
            .title = Prose::tr("Truncating (a tutorial's fault)"),
            .claim = Prose::tr("a baseline that throws the remainder away, to show that fault"),
            .defaults = {.targetFps = 0},
            .knobs = {{Knob::FixedTime, "fixedTime"}},
            .create = createAs<TruncatingEngine>};
}

} // namespace stepscope
