#include "vulkan_stamps.h"

#define STEPSCOPE_CALL(function) STEPSCOPE_NEXT(m_device.next, function)

namespace stepscope::hook {
namespace {

constexpr std::uint32_t mostPairs = 1024;
constexpr VkDeviceSize pairBytes = 2 * sizeof(std::uint64_t);

/// Vulkan's structures begin with their type, and are otherwise zero by default.
template <typename Info>
Info blank(VkStructureType type)
{
    Info info{};
    info.sType = type;
    return info;
}

} // namespace

QueueStamps::QueueStamps(const Device& device, std::uint32_t family) : m_device(device)
{
    if (!allocate(family))
        m_results = nullptr;
}

QueueStamps::~QueueStamps()
{
    STEPSCOPE_CALL(vkDestroyCommandPool)(m_device.next.owner, m_commands, nullptr);
    STEPSCOPE_CALL(vkDestroyQueryPool)(m_device.next.owner, m_queries, nullptr);
    STEPSCOPE_CALL(vkDestroyBuffer)(m_device.next.owner, m_buffer, nullptr);
    STEPSCOPE_CALL(vkFreeMemory)(m_device.next.owner, m_memory, nullptr);
}

bool QueueStamps::allocate(std::uint32_t family)
{
    VkDevice device = m_device.next.owner;
    auto commands = blank<VkCommandPoolCreateInfo>(VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO);
    commands.queueFamilyIndex = family;
    auto queries = blank<VkQueryPoolCreateInfo>(VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO);
    queries.queryType = VK_QUERY_TYPE_TIMESTAMP;
    queries.queryCount = 2 * mostPairs;
    auto buffer = blank<VkBufferCreateInfo>(VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO);
    buffer.size = mostPairs * pairBytes;
    buffer.usage = VK_BUFFER_USAGE_TRANSFER_DST_BIT;
    if (STEPSCOPE_CALL(vkCreateCommandPool)(device, &commands, nullptr, &m_commands) != VK_SUCCESS
        || STEPSCOPE_CALL(vkCreateQueryPool)(device, &queries, nullptr, &m_queries) != VK_SUCCESS
        || STEPSCOPE_CALL(vkCreateBuffer)(device, &buffer, nullptr, &m_buffer) != VK_SUCCESS)
        return false;

    VkMemoryRequirements needs{};
    STEPSCOPE_CALL(vkGetBufferMemoryRequirements)(device, m_buffer, &needs);
    auto memory = blank<VkMemoryAllocateInfo>(VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO);
    memory.allocationSize = needs.size;
    // Every buffer can have such memory.
    constexpr VkMemoryPropertyFlags wanted =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    for (std::uint32_t type = m_device.memory.memoryTypeCount; type-- > 0;) {
        if ((needs.memoryTypeBits >> type & 1U) != 0
            && (m_device.memory.memoryTypes[type].propertyFlags & wanted) == wanted)
            memory.memoryTypeIndex = type;
    }
    void* mapped = nullptr;
    const bool isMapped = STEPSCOPE_CALL(vkAllocateMemory)(device, &memory, nullptr, &m_memory) == VK_SUCCESS
        && STEPSCOPE_CALL(vkBindBufferMemory)(device, m_buffer, m_memory, 0) == VK_SUCCESS
        && STEPSCOPE_CALL(vkMapMemory)(device, m_memory, 0, VK_WHOLE_SIZE, 0, &mapped) == VK_SUCCESS;
    m_results = static_cast<std::uint64_t*>(mapped);
    return isMapped;
}

bool QueueStamps::record(Pair& pair) const
{
    VkDevice device = m_device.next.owner;
    auto both = blank<VkCommandBufferAllocateInfo>(VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO);
    both.commandPool = m_commands;
    both.commandBufferCount = 2;
    if (STEPSCOPE_CALL(vkAllocateCommandBuffers)(device, &both, pair.commands.data()) != VK_SUCCESS)
        return false;
    auto use = blank<VkCommandBufferBeginInfo>(VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO);
    use.flags = VK_COMMAND_BUFFER_USAGE_SIMULTANEOUS_USE_BIT; // no fence of ours says when it is finished
    for (VkCommandBuffer commands : pair.commands) {
        if (m_device.adopt(device, commands) != VK_SUCCESS
            || STEPSCOPE_CALL(vkBeginCommandBuffer)(commands, &use) != VK_SUCCESS)
            return false;
    }

    const auto [before, after] = pair.commands;
    const std::uint32_t first = 2 * pair.index;
    STEPSCOPE_CALL(vkCmdResetQueryPool)(before, m_queries, first, 2);
    // At the top of the pipe, it could be taken while the batch still waits for its swapchain image.
    STEPSCOPE_CALL(vkCmdWriteTimestamp)(before, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, m_queries, first);
    STEPSCOPE_CALL(vkCmdWriteTimestamp)(after, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, m_queries, first + 1);
    STEPSCOPE_CALL(vkCmdCopyQueryPoolResults)
    (after, m_queries, first, 2, m_buffer, pair.index * pairBytes, sizeof(std::uint64_t),
     VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT);
    const VkMemoryBarrier copied{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_TRANSFER_WRITE_BIT,
                                 VK_ACCESS_HOST_READ_BIT | VK_ACCESS_TRANSFER_WRITE_BIT};
    STEPSCOPE_CALL(vkCmdPipelineBarrier)(after, VK_PIPELINE_STAGE_TRANSFER_BIT,
                                         VK_PIPELINE_STAGE_HOST_BIT | VK_PIPELINE_STAGE_TRANSFER_BIT, 0, 1,
                                         &copied, 0, nullptr, 0, nullptr);
    return STEPSCOPE_CALL(vkEndCommandBuffer)(before) == VK_SUCCESS
        && STEPSCOPE_CALL(vkEndCommandBuffer)(after) == VK_SUCCESS;
}

std::optional<QueueStamps::Pair> QueueStamps::take()
{
    if (m_free.empty() && m_results != nullptr && m_recorded < mostPairs) {
        if (Pair pair{.index = m_recorded++}; record(pair))
            m_free.push_back(pair);
    }
    if (m_free.empty())
        return std::nullopt;
    const Pair pair = m_free.back();
    m_free.pop_back();
    const std::size_t first = std::size_t(2) * pair.index;
    m_results[first] = 0;
    m_results[first + 1] = 0;
    return pair;
}

std::optional<std::array<std::uint64_t, 2>> QueueStamps::read(const Pair& pair) const
{
    const std::size_t first = std::size_t(2) * pair.index;
    const std::array<std::uint64_t, 2> ticks{m_results[first], m_results[first + 1]};
    return ticks[0] != 0 && ticks[1] != 0 ? std::optional(ticks) : std::nullopt;
}

} // namespace stepscope::hook
