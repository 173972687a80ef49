#include "behaviour_list.h"

#include <algorithm>
#include <utility>

namespace stepscope {
namespace {

class CallbackBehaviour final : public Behaviour {
public:
    CallbackBehaviour(Phase phase, Loop::Callback callback) : m_phase(phase), m_callback(std::move(callback))
    {}

    void fixedUpdate(const FrameTime& time) override { callIn(Phase::FixedUpdate, time); }
    void update(const FrameTime& time) override { callIn(Phase::Update, time); }
    void lateUpdate(const FrameTime& time) override { callIn(Phase::LateUpdate, time); }
    void render(const FrameTime& time) override { callIn(Phase::Render, time); }

private:
    void callIn(Phase phase, const FrameTime& time)
    {
        if (phase == m_phase && m_callback)
            m_callback(time);
    }

    Phase m_phase;
    Loop::Callback m_callback;
};

} // namespace

BehaviourId BehaviourList::add(Behaviour& behaviour)
{
    const BehaviourId id{++m_lastId};
    m_entries.push_back({.id = id, .behaviour = &behaviour});
    return id;
}

BehaviourId BehaviourList::add(Phase phase, Loop::Callback callback)
{
    auto owned = std::make_unique<CallbackBehaviour>(phase, std::move(callback));
    const BehaviourId id = add(*owned);
    m_entries.back().owned = std::move(owned);
    m_entries.back().mayStep = phase == Phase::FixedUpdate;
    return id;
}

bool BehaviourList::lacksFixedUpdate() const
{
    return !m_entries.empty() && std::ranges::none_of(m_entries, &Entry::mayStep);
}

void BehaviourList::remove(BehaviourId id)
{
    if (Entry* entry = find(id)) {
        entry->behaviour = nullptr;
        m_hasRemoved = true;
        if (m_inFrame == 0)
            sweep();
    }
}

void BehaviourList::setEnabled(BehaviourId id, bool enabled)
{
    if (Entry* entry = find(id))
        entry->enabled = enabled;
}

void BehaviourList::beginFrame()
{
    m_inFrame = m_entries.size();
}

void BehaviourList::endFrame()
{
    m_inFrame = 0;
    sweep();
}

BehaviourList::Entry* BehaviourList::find(BehaviourId id)
{
    const auto found = std::ranges::lower_bound(m_entries, id, {}, &Entry::id);
    return found != m_entries.end() && found->id == id ? &*found : nullptr;
}

void BehaviourList::sweep()
{
    // One at a time, and destroyed only once out of the list: what a lambda captured may add or
    // remove behaviours in its destructor.
    while (m_hasRemoved) {
        const auto removed = std::ranges::find(m_entries, nullptr, &Entry::behaviour);
        m_hasRemoved = removed != m_entries.end();
        if (m_hasRemoved) {
            const std::unique_ptr<Behaviour> doomed = std::move(removed->owned);
            m_entries.erase(removed);
        }
    }
}

} // namespace stepscope
