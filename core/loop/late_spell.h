#pragma once

#include <algorithm>

namespace stepscope {

/// Tells a spell of late wake-ups from a stray one. Each late one adds to a score that each wait wears down.
class LateSpell {
public:
    /// Call once for each wait.
    void observe(bool wasLate) { m_score = std::clamp(m_score + (wasLate ? lateScore : -1), 0, topScore); }

    [[nodiscard]] bool isOn() const { return m_score > spellScore; }

private:
    /// A spell lasts while more than one wait in this many is late.
    static constexpr int lateScore = 48;
    /// Above one late wake-up's, and below that of two close together.
    static constexpr int spellScore = 64;
    /// A spell outlasts its last late wake-up by up to 128 waits, because spells tend to come back.
    static constexpr int topScore = spellScore + 128;

    int m_score = 0;
};

} // namespace stepscope
