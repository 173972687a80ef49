#include "vulkan_timer.h"

#include <algorithm>

namespace stepscope::hook {
namespace {

/// Queries cannot be reset or copied on the others, which only copy memory or decode video.
bool drawsOrComputes(const VkQueueFamilyProperties& family)
{
    return (family.queueFlags & (VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT)) != 0;
}

/// Whether command buffers can be added to it.
bool isPlain(const VkSubmitInfo& batch)
{
    const auto* protection =
        findIn<VkProtectedSubmitInfo>(batch.pNext, VK_STRUCTURE_TYPE_PROTECTED_SUBMIT_INFO);
    return (protection == nullptr || protection->protectedSubmit == VK_FALSE)
        && findIn(batch.pNext, VK_STRUCTURE_TYPE_DEVICE_GROUP_SUBMIT_INFO) == nullptr;
}

bool isPlain(const VkSubmitInfo2& batch)
{
    return (batch.flags & VK_SUBMIT_PROTECTED_BIT) == 0;
}

void append(std::vector<VkCommandBuffer>& list, VkCommandBuffer commands)
{
    list.push_back(commands);
}

void append(std::vector<VkCommandBufferSubmitInfo>& list, VkCommandBuffer commands)
{
    list.push_back({VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO, nullptr, commands, 0});
}

} // namespace

void VulkanTimer::addQueue(VkQueue queue, std::uint32_t family)
{
    const std::scoped_lock lock(m_mutex);
    m_queues[queue].family = family;
}

std::optional<QueueStamps::Pair> VulkanTimer::pairFor(Queue& queue, bool isPlain)
{
    const bool canBeTimed = isPlain && m_device.families[queue.family].timestampValidBits > 0;
    if (canBeTimed && !queue.stamps)
        queue.stamps = std::make_unique<QueueStamps>(m_device, queue.family);
    const auto pair = canBeTimed ? queue.stamps->take() : std::nullopt;
    if (!pair) {
        m_timeline->spoilFrame(NoGpuTime::OtherWork);
        return std::nullopt;
    }
    const TimePoint now = Clock::now();
    queue.awaited.emplace_back(GpuTimeline::Work{m_timeline->addWork(), now, now, now}, *pair);
    ++queue.newestBatches;
    return pair;
}

template <typename Batch, typename Command>
const Batch* VulkanTimer::stampAll(VkQueue handle, std::span<const Batch> batches,
                                   Copies<Batch, Command> Queue::* copies, std::uint32_t Batch::* count,
                                   const Command* Batch::* commands)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_queues.find(handle);
    if (!m_timeline || found == m_queues.end() || !drawsOrComputes(m_device.families[found->second.family]))
        return batches.data();
    Queue& queue = found->second;
    queue.newestBatches = 0;
    auto& [stamped, lists] = queue.*copies;
    stamped.assign(batches.begin(), batches.end());
    std::size_t most = 0;
    for (const Batch& batch : batches)
        most += batch.*count + 2;
    lists.clear();
    lists.reserve(most); // the batches point into it
    for (Batch& batch : stamped) {
        const auto pair = batch.*count > 0 ? pairFor(queue, isPlain(batch)) : std::nullopt;
        if (!pair)
            continue;
        const std::span own(batch.*commands, batch.*count);
        batch.*commands = lists.data() + lists.size();
        batch.*count += 2;
        append(lists, pair->commands[0]);
        lists.insert(lists.end(), own.begin(), own.end());
        append(lists, pair->commands[1]);
    }
    return stamped.data();
}

const VkSubmitInfo* VulkanTimer::stamped(VkQueue queue, std::span<const VkSubmitInfo> batches)
{
    return stampAll(queue, batches, &Queue::copies, &VkSubmitInfo::commandBufferCount,
                    &VkSubmitInfo::pCommandBuffers);
}

const VkSubmitInfo2* VulkanTimer::stamped(VkQueue queue, std::span<const VkSubmitInfo2> batches)
{
    return stampAll(queue, batches, &Queue::copies2, &VkSubmitInfo2::commandBufferInfoCount,
                    &VkSubmitInfo2::pCommandBufferInfos);
}

void VulkanTimer::takeBack(VkQueue queue)
{
    const std::scoped_lock lock(m_mutex);
    // Their frame never gets all its work, and so no time.
    for (Queue& own = m_queues[queue]; own.newestBatches > 0 && !own.awaited.empty(); --own.newestBatches)
        own.awaited.pop_back();
}

void VulkanTimer::startTiming()
{
    std::optional<unsigned> bits;
    for (const VkQueueFamilyProperties& family : m_device.families) {
        if (drawsOrComputes(family) && family.timestampValidBits > 0)
            bits = std::min(bits.value_or(64), family.timestampValidBits);
    }
    if (bits && m_device.readClock != nullptr)
        m_timeline.emplace(
            GpuTimeline::Counter{.nanosecondsPerTick = m_device.nanosecondsPerTick, .bits = *bits});
    else
        reportNoGpuTime(bits ? NoGpuTime::NoClock : NoGpuTime::NoTimestamps);
}

void VulkanTimer::beforePresent(const std::optional<FrameMark>& frame)
{
    const std::scoped_lock lock(m_mutex);
    if (!std::exchange(m_hasPresented, true))
        startTiming();
    if (m_timeline)
        m_timeline->endFrame(frame);
}

void VulkanTimer::afterPresent()
{
    const std::scoped_lock lock(m_mutex);
    if (!m_timeline)
        return;
    for (auto& [handle, queue] : m_queues) {
        for (; !queue.awaited.empty(); queue.awaited.pop_front()) {
            auto& [work, pair] = queue.awaited.front();
            const auto ticks = queue.stamps->read(pair);
            if (!ticks)
                break;
            work.beginTicks = ticks->front();
            work.endTicks = ticks->back();
            m_timeline->finishWork(work, Clock::now());
            queue.stamps->giveBack(pair);
        }
    }
    const TimePoint now = Clock::now();
    const VkCalibratedTimestampInfoEXT ofDevice{VK_STRUCTURE_TYPE_CALIBRATED_TIMESTAMP_INFO_EXT, nullptr,
                                                VK_TIME_DOMAIN_DEVICE_EXT};
    std::uint64_t ticks = 0;
    std::uint64_t deviation = 0;
    if (m_timeline->wantsClock(now)
        && m_device.readClock(m_device.next.owner, 1, &ofDevice, &ticks, &deviation) == VK_SUCCESS)
        m_timeline->setClock(ticks, now, Clock::now());
    reportGpuTimes(*m_timeline, now);
}

} // namespace stepscope::hook
