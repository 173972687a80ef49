#pragma once

#include "gpu_timeline.h"
#include "vulkan_stamps.h"

#include <map>
#include <memory>
#include <span>

namespace stepscope::hook {

/// Times each batch that a device's queues run, once the device has presented. Any thread may call it.
class VulkanTimer {
public:
    struct Device : QueueStamps::Device {
        std::vector<VkQueueFamilyProperties> families{};
        double nanosecondsPerTick = 1;
        /// Null if the device cannot tell its time.
        PFN_vkGetCalibratedTimestampsEXT readClock = nullptr;
    };

    explicit VulkanTimer(Device device) : m_device(std::move(device)) {}

    void addQueue(VkQueue queue, std::uint32_t family);

    /// The batches to give to the driver in place of these. They last until the queue's next submit.
    [[nodiscard]] const VkSubmitInfo* stamped(VkQueue queue, std::span<const VkSubmitInfo> batches);
    [[nodiscard]] const VkSubmitInfo2* stamped(VkQueue queue, std::span<const VkSubmitInfo2> batches);
    /// The driver has refused them.
    void takeBack(VkQueue queue);

    void beforePresent(const std::optional<FrameMark>& frame);
    void afterPresent();

private:
    template <typename Batch, typename Command>
    struct Copies {
        std::vector<Batch> batches;
        std::vector<Command> commands;
    };
    struct Queue {
        std::uint32_t family = 0;
        std::unique_ptr<QueueStamps> stamps{};
        std::deque<std::pair<GpuTimeline::Work, QueueStamps::Pair>> awaited{};
        std::size_t newestBatches = 0;
        Copies<VkSubmitInfo, VkCommandBuffer> copies{};
        Copies<VkSubmitInfo2, VkCommandBufferSubmitInfo> copies2{};
    };

    template <typename Batch, typename Command>
    const Batch* stampAll(VkQueue handle, std::span<const Batch> batches,
                          Copies<Batch, Command> Queue::* copies, std::uint32_t Batch::* count,
                          const Command* Batch::* commands);
    std::optional<QueueStamps::Pair> pairFor(Queue& queue, bool isPlain);
    void startTiming();

    const Device m_device;
    std::mutex m_mutex;
    std::map<VkQueue, Queue> m_queues;
    bool m_hasPresented = false;
    std::optional<GpuTimeline> m_timeline;
};

} // namespace stepscope::hook
