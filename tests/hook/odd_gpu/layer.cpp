// A Vulkan layer for one instance and one thread. It makes a driver's one queue look like four, in families
// for graphics, compute and transfer. ODD_GPU=no-timestamps or wrong-period also spoils its timestamps.

#include "../../../core/clients/hook/vulkan_chain.h"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>

namespace {

using namespace stepscope::hook;

LookUp<VkInstance> instance;
LookUp<VkDevice> device;
PFN_vkGetPhysicalDeviceProperties realProperties = nullptr;
VkQueue realQueue = nullptr;
/// The loader's word is all that a handle needs to point to.
std::array<void*, 6> queues{};

bool hasFault(std::string_view fault)
{
    const char* asked = std::getenv("ODD_GPU");
    return asked != nullptr && asked == fault;
}

VkQueueFamilyProperties& plain(VkQueueFamilyProperties& family)
{
    return family;
}
VkQueueFamilyProperties& plain(VkQueueFamilyProperties2& family)
{
    return family.queueFamilyProperties;
}

template <typename Family>
void getFamilies(VkPhysicalDevice /*gpu*/, std::uint32_t* count, Family* families)
{
    constexpr std::array<VkQueueFlags, 3> kinds{VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT,
                                                VK_QUEUE_COMPUTE_BIT, 0};
    *count = families != nullptr ? std::min(*count, 3U) : 3;
    for (std::uint32_t i = 0; families != nullptr && i < *count; ++i)
        plain(families[i]) = {kinds.at(i) | VK_QUEUE_TRANSFER_BIT,
                              i == 0 ? 2U : 1U,
                              hasFault("no-timestamps") ? 0U : 64U,
                              {1, 1, 1}};
}

void getProperties(VkPhysicalDevice gpu, VkPhysicalDeviceProperties* properties)
{
    realProperties(gpu, properties);
    properties->limits.timestampPeriod *= hasFault("wrong-period") ? 0.5F : 1;
}

VkResult createInstance(const VkInstanceCreateInfo* info, const VkAllocationCallbacks* allocator,
                        VkInstance* made)
{
    instance = {
        takeLink<VkLayerInstanceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO)
            .pfnNextGetInstanceProcAddr};
    const VkResult result = STEPSCOPE_NEXT(instance, vkCreateInstance)(info, allocator, made);
    instance.owner = *made;
    realProperties = STEPSCOPE_NEXT(instance, vkGetPhysicalDeviceProperties);
    return result;
}

VkResult createDevice(VkPhysicalDevice gpu, const VkDeviceCreateInfo* info,
                      const VkAllocationCallbacks* allocator, VkDevice* made)
{
    const auto link =
        takeLink<VkLayerDeviceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
    VkDeviceQueueCreateInfo one = *info->pQueueCreateInfos;
    one.queueCount = 1;
    VkDeviceCreateInfo withOne = *info;
    withOne.queueCreateInfoCount = 1;
    withOne.pQueueCreateInfos = &one;
    const VkResult result = STEPSCOPE_NEXT(instance, vkCreateDevice)(gpu, &withOne, allocator, made);
    device = {link.pfnNextGetDeviceProcAddr, *made};
    STEPSCOPE_NEXT(device, vkGetDeviceQueue)(*made, 0, 0, &realQueue);
    queues.fill(*reinterpret_cast<void**>(*made));
    *reinterpret_cast<void**>(realQueue) = queues.front();
    return result;
}

void getQueue(VkDevice /*device*/, std::uint32_t family, std::uint32_t index, VkQueue* queue)
{
    *queue = reinterpret_cast<VkQueue>(&queues.at(2 * family + index));
}

} // namespace

extern "C" PFN_vkVoidFunction findForDevice(VkDevice handle, const char* text)
{
    const std::string_view name = text;
#define ON_REAL_QUEUE(function)                                                                              \
    if (name == #function)                                                                                   \
    return asVoidFunction<PFN_##function>(                                                                   \
        [](VkQueue, auto... others) { return STEPSCOPE_NEXT(device, function)(realQueue, others...); })
    ON_REAL_QUEUE(vkQueueSubmit);
    ON_REAL_QUEUE(vkQueueSubmit2);
    ON_REAL_QUEUE(vkQueueWaitIdle);
    ON_REAL_QUEUE(vkQueuePresentKHR);
    if (name == "vkGetDeviceProcAddr")
        return asVoidFunction(findForDevice);
    return name == "vkGetDeviceQueue" ? asVoidFunction(getQueue) : device.find(handle, text);
}

extern "C" PFN_vkVoidFunction findForInstance(VkInstance handle, const char* name)
{
    for (const auto& [own, function] :
         {std::pair("vkGetInstanceProcAddr", asVoidFunction(findForInstance)),
          std::pair("vkCreateInstance", asVoidFunction(createInstance)),
          std::pair("vkCreateDevice", asVoidFunction(createDevice)),
          std::pair("vkGetPhysicalDeviceProperties", asVoidFunction(getProperties)),
          std::pair("vkGetPhysicalDeviceQueueFamilyProperties",
                    asVoidFunction(getFamilies<VkQueueFamilyProperties>)),
          std::pair("vkGetPhysicalDeviceQueueFamilyProperties2",
                    asVoidFunction(getFamilies<VkQueueFamilyProperties2>))}) {
        if (std::string_view(name) == own)
            return function;
    }
    return instance.find != nullptr ? instance.find(handle, name) : nullptr;
}
