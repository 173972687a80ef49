#include "wayland.h"

#include "process_wide.h"
#include "symbols.h"

#include <array>
#include <ctime>
#include <map>
#include <mutex>
#include <string_view>

#include <wayland-client-core.h>

namespace stepscope::hook {
namespace {

/// The game's own copy of libwayland-client. The hook links none.
struct Wayland {
// NOLINTNEXTLINE(bugprone-macro-parentheses): the argument is a name
#define STEPSCOPE_LOADED(name) decltype(&::name) name = realFunctionAs<decltype(::name)>(#name)
    STEPSCOPE_LOADED(wl_display_create_queue);
    STEPSCOPE_LOADED(wl_display_dispatch_queue_pending);
    STEPSCOPE_LOADED(wl_proxy_create_wrapper);
    STEPSCOPE_LOADED(wl_proxy_wrapper_destroy);
    STEPSCOPE_LOADED(wl_proxy_set_queue);
    STEPSCOPE_LOADED(wl_proxy_marshal_constructor_versioned);
    STEPSCOPE_LOADED(wl_proxy_add_dispatcher);
    STEPSCOPE_LOADED(wl_proxy_get_user_data);
    STEPSCOPE_LOADED(wl_proxy_destroy);
    const wl_interface* registry = static_cast<const wl_interface*>(realFunction("wl_registry_interface"));
};

const Wayland& wayland()
{
    static const Wayland loaded;
    return loaded;
}

// Version 1 of the presentation-time protocol. Objects in its messages need no types.
std::array<const wl_interface*, 7> anyTypes{};
const std::array feedbackEvents{wl_message{"sync_output", "o", anyTypes.data()},
                                wl_message{"presented", "uuuuuuu", anyTypes.data()},
                                wl_message{"discarded", "", anyTypes.data()}};
const wl_interface feedbackInterface{"wp_presentation_feedback", 1, 0, nullptr, 3, feedbackEvents.data()};
const std::array presentationRequests{wl_message{"destroy", "", anyTypes.data()},
                                      wl_message{"feedback", "on", anyTypes.data()}};
const wl_message clockEvent{"clock_id", "u", anyTypes.data()};
const wl_interface presentationInterface{"wp_presentation",           1, 2,
                                         presentationRequests.data(), 1, &clockEvent};
constexpr std::uint32_t getRegistryRequest = 1;
constexpr std::uint32_t bindRequest = 0;
constexpr std::uint32_t feedbackRequest = 1;

/// One surface's frames on the display. Its objects are on a queue of their own, which fills whenever the
/// game or the driver reads the socket. They are never destroyed, because the connection may be gone by then.
class ShownFrames {
public:
    ShownFrames(wl_display* connection, void* surface) : m_connection(connection), m_surface(surface) {}

    void follow(const std::optional<FrameMark>& frame)
    {
        constexpr std::size_t mostAwaited = 1024;
        if (m_queue == nullptr)
            listen();
        wayland().wl_display_dispatch_queue_pending(m_connection, m_queue);
        if (!m_clock || !frame || m_awaited.size() == mostAwaited)
            return;
        if (wl_proxy* feedback = wayland().wl_proxy_marshal_constructor_versioned(
                m_presentation, feedbackRequest, &feedbackInterface, 1, m_surface, nullptr)) {
            m_awaited[feedback] = *frame;
            handle<&ShownFrames::onFeedback>(feedback);
        }
    }

private:
    template <auto member>
    void handle(wl_proxy* object)
    {
        const auto dispatch = [](const void*, void* target, std::uint32_t, const wl_message* event,
                                 wl_argument* arguments) {
            auto* source = static_cast<wl_proxy*>(target);
            (static_cast<ShownFrames*>(wayland().wl_proxy_get_user_data(source))->*member)(
                source, event->name, arguments);
            return 0;
        };
        if (object != nullptr)
            wayland().wl_proxy_add_dispatcher(object, dispatch, nullptr, this);
    }

    void listen()
    {
        m_queue = wayland().wl_display_create_queue(m_connection);
        auto* connection = static_cast<wl_proxy*>(wayland().wl_proxy_create_wrapper(m_connection));
        wayland().wl_proxy_set_queue(connection, m_queue);
        handle<&ShownFrames::onRegistry>(wayland().wl_proxy_marshal_constructor_versioned(
            connection, getRegistryRequest, wayland().registry, 1, nullptr));
        wayland().wl_proxy_wrapper_destroy(connection);
    }

    void onRegistry(wl_proxy* registry, std::string_view event, const wl_argument* arguments)
    {
        if (event != "global" || std::string_view(arguments[1].s) != presentationInterface.name)
            return;
        m_presentation = wayland().wl_proxy_marshal_constructor_versioned(
            registry, bindRequest, &presentationInterface, 1, arguments[0].u, presentationInterface.name, 1,
            nullptr);
        handle<&ShownFrames::onClock>(m_presentation);
    }

    void onClock(wl_proxy* /*presentation*/, std::string_view /*event*/, const wl_argument* arguments)
    {
        m_clock = static_cast<clockid_t>(arguments[0].u);
    }

    void onFeedback(wl_proxy* feedback, std::string_view event, const wl_argument* arguments)
    {
        if (event == "sync_output")
            return;
        const FrameMark frame = m_awaited.extract(feedback).mapped();
        wayland().wl_proxy_destroy(feedback);
        if (event == "discarded") {
            reportValue(frame, "displayed_ms", Duration::zero());
            return;
        }
        const Duration onItsClock = std::chrono::seconds(std::int64_t(arguments[0].u) << 32U | arguments[1].u)
            + Duration(arguments[2].u);
        // The compositor chooses the clock, which need not be ours.
        timespec now{};
        if (clock_gettime(*m_clock, &now) != 0)
            return;
        const TimePoint shown =
            Clock::now() - (std::chrono::seconds(now.tv_sec) + Duration(now.tv_nsec) - onItsClock);
        const auto before = std::exchange(m_lastShown, onItsClock);
        // A nested compositor may give the time of a refresh that began before it had the frame.
        if (shown > frame.presented)
            reportValue(frame, "latency_ms", shown - frame.began);
        if (before && onItsClock > *before)
            reportValue(frame, "displayed_ms", onItsClock - *before);
    }

    wl_display* m_connection;
    void* m_surface;
    wl_event_queue* m_queue = nullptr;
    wl_proxy* m_presentation = nullptr;
    std::optional<clockid_t> m_clock;
    std::map<wl_proxy*, FrameMark> m_awaited;
    std::optional<Duration> m_lastShown;
};

struct Surfaces {
    void note(std::uint64_t handle, void* connection, void* surface)
    {
        byHandle.erase(handle);
        if (connection != nullptr && surface != nullptr && wayland().wl_proxy_create_wrapper != nullptr)
            byHandle.try_emplace(handle, static_cast<wl_display*>(connection), surface);
    }

    std::mutex mutex;
    std::map<void*, void*> connectionOfDisplay;
    std::map<void*, void*> surfaceOfWindow;
    std::map<std::uint64_t, ShownFrames> byHandle;
};

} // namespace

void noteSurface(std::uint64_t handle, void* connection, void* surface)
{
    auto& all = processWide<Surfaces>();
    const std::scoped_lock lock(all.mutex);
    all.note(handle, connection, surface);
}

void noteEglDisplay(void* display, void* connection)
{
    auto& all = processWide<Surfaces>();
    const std::scoped_lock lock(all.mutex);
    all.connectionOfDisplay[display] = connection;
}

void noteEglWindow(void* window, void* surface)
{
    auto& all = processWide<Surfaces>();
    const std::scoped_lock lock(all.mutex);
    all.surfaceOfWindow[window] = surface;
}

void noteEglSurface(std::uint64_t handle, void* display, void* window)
{
    auto& all = processWide<Surfaces>();
    const std::scoped_lock lock(all.mutex);
    const auto found = all.surfaceOfWindow.find(window);
    all.note(handle, all.connectionOfDisplay[display],
             found != all.surfaceOfWindow.end() ? found->second : nullptr);
}

void followDisplay(std::uint64_t handle, const std::optional<FrameMark>& frame)
{
    auto& all = processWide<Surfaces>();
    const std::scoped_lock lock(all.mutex);
    if (const auto found = all.byHandle.find(handle); found != all.byHandle.end())
        found->second.follow(frame);
}

} // namespace stepscope::hook
