#pragma once

#include "vulkan_chain.h"

#include <array>
#include <optional>
#include <vector>

namespace stepscope::hook {

/// Pairs of command buffers for one queue, each of which times what is submitted between them. Each is
/// recorded once. The GPU copies its results into mapped memory, because vkGetQueryPoolResults makes some
/// drivers wait for the whole device.
class QueueStamps {
public:
    struct Device {
        LookUp<VkDevice> next;
        PFN_vkSetDeviceLoaderData adopt = nullptr;
        VkPhysicalDeviceMemoryProperties memory{};
    };

    struct Pair {
        std::uint32_t index = 0;
        std::array<VkCommandBuffer, 2> commands{};
    };

    QueueStamps(const Device& device, std::uint32_t family);
    /// The queue must be idle.
    ~QueueStamps();
    QueueStamps(const QueueStamps&) = delete;
    QueueStamps& operator=(const QueueStamps&) = delete;

    /// Empty if all are in use, or the driver has no memory for one.
    [[nodiscard]] std::optional<Pair> take();
    /// The two timestamps, once both have come.
    [[nodiscard]] std::optional<std::array<std::uint64_t, 2>> read(const Pair& pair) const;
    void giveBack(const Pair& pair) { m_free.push_back(pair); }

private:
    bool allocate(std::uint32_t family);
    [[nodiscard]] bool record(Pair& pair) const;

    const Device& m_device;
    VkCommandPool m_commands{};
    VkQueryPool m_queries{};
    VkBuffer m_buffer{};
    VkDeviceMemory m_memory{};
    /// Two for each pair, which are zero until they are written. Null if anything could not be made.
    volatile std::uint64_t* m_results = nullptr;
    std::uint32_t m_recorded = 0;
    std::vector<Pair> m_free;
};

} // namespace stepscope::hook
