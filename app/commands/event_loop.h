#pragma once

#include "sources/live_source.h"

#include <array>
#include <functional>

namespace stepscope {

/// A Qt application that sees none of our arguments.
template <typename Application>
class BareApplication {
    std::string m_name = "stepscope";
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    int m_count = 1;
    Application m_application{m_count, m_arguments.data()};
};

/// Calls `handler` from the event loop after Ctrl-C, a request to terminate or a closed terminal. If that
/// hangs, a third one ends the program at once.
void onInterrupt(QObject& context, const std::function<void()>& handler);

/// Runs the event loop until the source ends, its files fail, or the user interrupts.
void runUntilEnd(LiveSource& source);
[[nodiscard]] bool wasInterrupted();

} // namespace stepscope
