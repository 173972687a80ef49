#pragma once

#include "calls.h"
#include "late_reports.h"

#include <memory>
#include <optional>
#include <span>
#include <string>

namespace stepscope::hook {

struct MeteredWindow;

/// A hooked call's zone.
struct CallZone {
    const char* name;
    ZoneCategory category;
};
[[nodiscard]] std::span<const CallZone> openGlZones();
[[nodiscard]] std::span<const CallZone> vulkanZones();

struct GraphicsApi {
    const char* name;
    /// Whether the hook sees each draw call, and not just their submission.
    bool countsDrawCalls;
    /// Called once, inside the first present. It may return nothing.
    std::string (*gpuName)();
    /// The size of the window that is being presented, or zero.
    std::int64_t (*pixels)();
};

struct BegunPresent {
    std::shared_ptr<MeteredWindow> window{};
    std::optional<FrameMark> frame{};
    bool hasStalledTooOften = false;
};

/// Lives around a present. Its end is where a frame ends, waits for the cap and is sent to the inspector.
class Presenting {
public:
    Presenting(const GraphicsApi& api, std::uint64_t surface) noexcept;
    ~Presenting();
    Presenting(const Presenting&) = delete;
    Presenting& operator=(const Presenting&) = delete;

    [[nodiscard]] bool isMeasured() const { return m_call.has_value(); }
    /// Empty for a window's first presents, which end no frame that has a stream yet.
    [[nodiscard]] const std::optional<FrameMark>& frame() const { return m_begun.frame; }
    /// Our waits for the driver's thread have made this window's frames long.
    [[nodiscard]] bool hasStalledTooOften() const { return m_begun.hasStalledTooOften; }

private:
    /// Empty inside another hooked call, or with no inspector.
    std::optional<OutermostCall> m_call;
    const GraphicsApi& m_api;
    ThreadTimes m_began;
    BegunPresent m_begun;
};

} // namespace stepscope::hook
