#include "late_frames.h"

#include <algorithm>
#include <cstdlib>
#include <span>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace stepscope::hook {

LateFrames::LateFrames()
{
    const char* path = std::getenv(frameDeadlinesVariable);
    const int file = path == nullptr ? -1 : open(path, O_RDWR | O_CLOEXEC);
    if (file < 0)
        return;
    void* memory = lseek(file, 0, SEEK_END) == sizeof(FrameDeadlines)
        ? mmap(nullptr, sizeof(FrameDeadlines), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0)
        : MAP_FAILED;
    close(file);
    if (memory == MAP_FAILED)
        return;
    auto& deadlines = *static_cast<FrameDeadlines*>(memory);
    for (FrameDeadline& slot : deadlines.slots) {
        if (slot.process == getpid())
            slot.lateAt = TimePoint::max(); // left by the program that this process was before an exec
    }
    m_slot = &deadlines.slots[deadlines.slotsTaken++ % deadlines.slots.size()];
    m_slot->lateAt = TimePoint::max();
    m_slot->process = getpid();
}

void LateFrames::frameBegan(std::size_t window, TimePoint now, Duration delta, double targetFps)
{
    if (m_slot == nullptr)
        return;
    m_deltas[m_frames++ % m_deltas.size()] = delta;
    auto copy = m_deltas;
    const std::span recent(copy.data(), std::min(m_frames, copy.size()));
    const auto median = recent.begin() + std::ssize(recent) / 2;
    std::ranges::nth_element(recent, median);
    const Duration usual = targetFps > 0 ? std::max(*median, periodOf(targetFps)) : *median;

    m_slot->window = window;
    m_slot->thread = gettid();
    m_slot->lateAt = now + usual + usual / 8 + std::chrono::milliseconds(1);
}

void LateFrames::workEnded(TimePoint now)
{
    if (m_slot == nullptr)
        return;
    if (now > m_slot->lateAt.load())
        m_slot->lateWorkEnded = now;
    m_slot->lateAt = TimePoint::max();
}

} // namespace stepscope::hook
