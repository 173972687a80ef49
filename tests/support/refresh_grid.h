#pragma once

#include <stepscope/settings.h>

#include <memory>
#include <stdexcept>

#include <xcb/present.h>

namespace stepscope::test {

/// Swaps under Xvfb never wait, but its Present extension counts refreshes on a true 60 Hz grid.
class RefreshGrid {
public:
    struct Refresh {
        std::int64_t number = 0;
        TimePoint time;
    };

    RefreshGrid()
        : m_connection(xcb_connect(nullptr, nullptr), xcb_disconnect),
          m_root(xcb_setup_roots_iterator(xcb_get_setup(m_connection.get())).data->root)
    {
        xcb_present_select_input(m_connection.get(), xcb_generate_id(m_connection.get()), m_root,
                                 XCB_PRESENT_EVENT_MASK_COMPLETE_NOTIFY);
    }

    /// Xvfb rounds its count, so from half way between two refreshes, this asks for the one after the next.
    void ask()
    {
        xcb_present_notify_msc(m_connection.get(), m_root, 0, 0, 1, 0);
        xcb_flush(m_connection.get());
    }

    /// For the refresh that was asked for.
    Refresh wait()
    {
        const std::unique_ptr<void, void (*)(void*)> event(xcb_wait_for_event(m_connection.get()), std::free);
        if (!event)
            throw std::runtime_error("the X server has gone");
        const auto& done = *static_cast<const xcb_present_complete_notify_event_t*>(event.get());
        return {.number = static_cast<std::int64_t>(done.msc),
                .time = TimePoint(std::chrono::microseconds(static_cast<std::int64_t>(done.ust)))};
    }

private:
    std::unique_ptr<xcb_connection_t, void (*)(xcb_connection_t*)> m_connection;
    xcb_window_t m_root;
};

} // namespace stepscope::test
