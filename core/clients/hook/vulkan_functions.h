#pragma once

#include "calls.h"
#include "vulkan_chain.h"

// Each function of a Vulkan device that is only timed: its way, its name, and its type.
// clang-format off
#define STEPSCOPE_VULKAN_FUNCTIONS(X) \
    X(Shader, vkCreateShaderModule, PFN_vkCreateShaderModule) \
    X(Shader, vkCreateGraphicsPipelines, PFN_vkCreateGraphicsPipelines) \
    X(Shader, vkCreateComputePipelines, PFN_vkCreateComputePipelines) \
    X(Shader, vkCreateRayTracingPipelinesKHR, PFN_vkCreateRayTracingPipelinesKHR) \
    X(Shader, vkCreateRayTracingPipelinesNV, PFN_vkCreateRayTracingPipelinesNV) \
    X(Shader, vkCompileDeferredNV, PFN_vkCompileDeferredNV) \
    X(Shader, vkCreateShadersEXT, CreateShaders) \
    X(Shader, vkCreatePipelineBinariesKHR, CreatePipelineBinaries) \
    X(Upload, vkAllocateMemory, PFN_vkAllocateMemory) \
    X(Upload, vkFlushMappedMemoryRanges, PFN_vkFlushMappedMemoryRanges) \
    X(Upload, vkQueueBindSparse, PFN_vkQueueBindSparse) \
    X(Upload, vkCopyMemoryToImage, WithInfo) \
    X(Upload, vkCopyMemoryToImageEXT, WithInfo) \
    X(Wait, vkAcquireNextImageKHR, PFN_vkAcquireNextImageKHR) \
    X(Wait, vkAcquireNextImage2KHR, PFN_vkAcquireNextImage2KHR) \
    X(Wait, vkWaitForFences, PFN_vkWaitForFences) \
    X(Wait, vkWaitSemaphores, PFN_vkWaitSemaphores) \
    X(Wait, vkWaitSemaphoresKHR, PFN_vkWaitSemaphoresKHR) \
    X(Wait, vkQueueWaitIdle, PFN_vkQueueWaitIdle) \
    X(Wait, vkDeviceWaitIdle, PFN_vkDeviceWaitIdle) \
    X(Wait, vkGetQueryPoolResults, PFN_vkGetQueryPoolResults) \
    X(Wait, vkWaitForPresentKHR, PFN_vkWaitForPresentKHR) \
    X(Wait, vkWaitForPresent2KHR, WaitForPresent2) \
    X(Wait, vkAntiLagUpdateAMD, AntiLagUpdate)
// clang-format on

namespace stepscope::hook::vulkan {

using hook::Upload;
using hook::Wait;
using Shader = Timed<ZoneCategory::Shader, ZonedCall>;
/// Commands are recorded on many threads and often only once, so it is their submission that is timed.
using Submit = Timed<ZoneCategory::Draw, SummedCall<&ThreadWork::drawCycles>>;

// These are newer than the oldest headers that the hook is built with.
using CreateShaders = VkResult (*)(VkDevice, std::uint32_t, const void*, const void*, void*);
using CreatePipelineBinaries = VkResult (*)(VkDevice, const void*, const void*, void*);
using WithInfo = VkResult (*)(VkDevice, const void*);
using WaitForPresent2 = VkResult (*)(VkDevice, VkSwapchainKHR, const void*);
using AntiLagUpdate = void (*)(VkDevice, const void*);

} // namespace stepscope::hook::vulkan
