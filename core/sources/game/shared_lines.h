#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

namespace stepscope {

/// The lines that all of a process's windows share: its zones, and their names. A window reads them with its
/// next frame, so that one which is new has those of its first frame, and one which has closed holds none.
class SharedLines {
public:
    /// How far a window has read.
    struct Cursor {
        std::size_t definitions = 0;
        std::size_t events = 0;
    };

    /// Whether a line of this verb is for every window.
    [[nodiscard]] static bool shares(std::string_view verb);

    /// False if there is no room for it.
    bool add(std::string_view verb, std::string_view line);
    /// Whether the oldest zones should be read now, and then forgotten.
    [[nodiscard]] bool isFull() const;
    void forgetOldest();

    /// For a window that is new.
    [[nodiscard]] Cursor oldest() const { return {.events = m_forgotten}; }
    /// Returns how many lines were forgotten before this cursor came to them.
    std::size_t catchUp(Cursor& cursor, const std::function<void(std::string_view)>& read) const;

private:
    std::vector<std::string> m_definitions;
    std::size_t m_definitionBytes = 0;
    std::deque<std::string> m_events;
    std::size_t m_eventBytes = 0;
    std::size_t m_forgotten = 0;
};

} // namespace stepscope
