#pragma once

#include <stepscope/loop.h>

#include <vector>

namespace stepscope {

enum class Phase : std::uint8_t { FixedUpdate, Update, LateUpdate, Render };

/// The behaviours of a loop, safe to change from inside their own callbacks.
class BehaviourList {
public:
    using Method = void (Behaviour::*)(const FrameTime&);

    BehaviourId add(Behaviour& behaviour);
    BehaviourId add(Phase phase, Loop::Callback callback);
    void remove(BehaviourId id);
    void setEnabled(BehaviourId id, bool enabled);

    /// There are entries, and all are callbacks of other phases.
    [[nodiscard]] bool lacksFixedUpdate() const;

    /// Fixes who takes part in the coming frame.
    void beginFrame();
    /// Destroys the callbacks that were removed during the frame.
    void endFrame();

    /// Runs one phase for every enabled behaviour, for as long as `mayGoOn()`.
    template <typename Predicate>
    void run(Method phase, const FrameTime& time, Predicate mayGoOn)
    {
        // By index, because a callback may add an entry and so move the rest.
        for (std::size_t i = 0; i < m_inFrame && mayGoOn(); ++i) {
            if (m_entries[i].enabled && m_entries[i].behaviour != nullptr)
                (m_entries[i].behaviour->*phase)(time);
        }
    }

private:
    struct Entry {
        BehaviourId id{};
        Behaviour* behaviour = nullptr; // null once removed
        std::unique_ptr<Behaviour> owned = nullptr;
        bool enabled = true;
        bool mayStep = true;
    };

    [[nodiscard]] Entry* find(BehaviourId id);
    void sweep();

    std::vector<Entry> m_entries;
    std::size_t m_inFrame = 0;
    std::uint64_t m_lastId = 0;
    bool m_hasRemoved = false;
};

} // namespace stepscope
