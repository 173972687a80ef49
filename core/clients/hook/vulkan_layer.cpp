#include "presenting.h"

#include <bit>
#include <mutex>
#include <unordered_map>

#define VK_NO_PROTOTYPES
#include <vulkan/vk_layer.h>

// Commands are recorded on many threads and often only once, so it is their submission that is timed.
#define STEPSCOPE_VULKAN_FUNCTIONS(X)                                                                        \
    X(Shader, vkCreateShaderModule)                                                                          \
    X(Shader, vkCreateGraphicsPipelines)                                                                     \
    X(Shader, vkCreateComputePipelines)                                                                      \
    X(Upload, vkAllocateMemory)                                                                              \
    X(Upload, vkFlushMappedMemoryRanges)                                                                     \
    X(Draw, vkQueueSubmit)                                                                                   \
    X(Draw, vkQueueSubmit2)                                                                                  \
    X(Wait, vkAcquireNextImageKHR)                                                                           \
    X(Wait, vkAcquireNextImage2KHR)                                                                          \
    X(Wait, vkWaitForFences)                                                                                 \
    X(Wait, vkWaitSemaphores)                                                                                \
    X(Wait, vkQueueWaitIdle)                                                                                 \
    X(Wait, vkDeviceWaitIdle)

namespace stepscope::hook {

std::span<const CallZone> vulkanZones()
{
#define STEPSCOPE_VULKAN_ZONE(kind, function) CallZone{#kind ": " #function, ZoneCategory::kind},
    static constexpr std::array zones{STEPSCOPE_VULKAN_FUNCTIONS(STEPSCOPE_VULKAN_ZONE)};
    return zones;
}

namespace {

/// The functions of the next layer down.
struct NextInstance {
    VkInstance handle = nullptr;
    PFN_vkGetInstanceProcAddr lookUp = nullptr;
    PFN_vkGetPhysicalDeviceProperties properties = nullptr;
};

struct NextDevice {
    PFN_vkGetDeviceProcAddr lookUp = nullptr;
    PFN_vkQueuePresentKHR present = nullptr;
    PFN_vkCreateSwapchainKHR createSwapchain = nullptr;
#define STEPSCOPE_MEMBER(kind, function) PFN_##function function = nullptr;
    STEPSCOPE_VULKAN_FUNCTIONS(STEPSCOPE_MEMBER)
    std::string gpuName;
};

/// An instance or a device shares its first word with all that belongs to it. The loader reuses that word
/// only after the owner is destroyed, so an entry is simply overwritten then.
template <typename Next>
class Chains {
public:
    /// Never destroyed, because games call Vulkan from their own static destructors.
    static Next& of(void* handle)
    {
        static auto& chains = *new Chains;
        const std::scoped_lock lock(chains.m_mutex);
        return chains.m_entries[*static_cast<void**>(handle)];
    }

private:
    std::mutex m_mutex;
    std::unordered_map<void*, Next> m_entries;
};

/// A window keeps its surface, while each change of size gives it a new swapchain.
class Swapchains {
public:
    struct Window {
        std::uint64_t surface = 0;
        std::int64_t pixels = 0;
    };

    /// Never destroyed, as the chains are not.
    static Swapchains& ofProcess()
    {
        static auto& swapchains = *new Swapchains;
        return swapchains;
    }

    void add(VkSwapchainKHR swapchain, Window window)
    {
        const std::scoped_lock lock(m_mutex);
        m_windows[swapchain] = window;
    }

    [[nodiscard]] Window windowOf(VkSwapchainKHR swapchain)
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_windows.find(swapchain);
        return found != m_windows.end() ? found->second
                                        : Window{.surface = std::bit_cast<std::uint64_t>(swapchain)};
    }

private:
    std::mutex m_mutex;
    std::unordered_map<VkSwapchainKHR, Window> m_windows;
};

/// Takes this layer's link from the chain that the loader passes down.
template <typename LayerInfo>
auto takeLink(const void* next, VkStructureType type)
{
    auto* info = static_cast<LayerInfo*>(const_cast<void*>(next));
    while (info->sType != type || info->function != VK_LAYER_LINK_INFO)
        info = const_cast<LayerInfo*>(static_cast<const LayerInfo*>(info->pNext));
    const auto link = *info->u.pLayerInfo;
    info->u.pLayerInfo = link.pNext;
    return link;
}

template <typename Function>
void load(Function& function, auto lookUp, auto owner, const char* name)
{
    function = reinterpret_cast<Function>(lookUp(owner, name));
}

VkResult createInstance(const VkInstanceCreateInfo* info, const VkAllocationCallbacks* allocator,
                        VkInstance* instance)
{
    const auto lookUp =
        takeLink<VkLayerInstanceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO)
            .pfnNextGetInstanceProcAddr;
    PFN_vkCreateInstance create = nullptr;
    load(create, lookUp, nullptr, "vkCreateInstance");
    const VkResult result = create(info, allocator, instance);
    if (result == VK_SUCCESS) {
        NextInstance& next = Chains<NextInstance>::of(*instance) = {.handle = *instance, .lookUp = lookUp};
        load(next.properties, lookUp, *instance, "vkGetPhysicalDeviceProperties");
    }
    return result;
}

VkResult createDevice(VkPhysicalDevice gpu, const VkDeviceCreateInfo* info,
                      const VkAllocationCallbacks* allocator, VkDevice* device)
{
    const auto link =
        takeLink<VkLayerDeviceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
    const NextInstance& instance = Chains<NextInstance>::of(gpu);
    PFN_vkCreateDevice create = nullptr;
    load(create, link.pfnNextGetInstanceProcAddr, instance.handle, "vkCreateDevice");
    const VkResult result = create(gpu, info, allocator, device);
    if (result != VK_SUCCESS)
        return result;

    NextDevice& next = Chains<NextDevice>::of(*device);
    next.lookUp = link.pfnNextGetDeviceProcAddr;
    load(next.present, next.lookUp, *device, "vkQueuePresentKHR");
    load(next.createSwapchain, next.lookUp, *device, "vkCreateSwapchainKHR");
#define STEPSCOPE_LOAD(kind, function) load(next.function, next.lookUp, *device, #function);
    STEPSCOPE_VULKAN_FUNCTIONS(STEPSCOPE_LOAD)
    VkPhysicalDeviceProperties properties{};
    instance.properties(gpu, &properties);
    next.gpuName = properties.deviceName;
    return result;
}

VkResult createSwapchain(VkDevice device, const VkSwapchainCreateInfoKHR* info,
                         const VkAllocationCallbacks* allocator, VkSwapchainKHR* swapchain)
{
    const VkResult result =
        Chains<NextDevice>::of(device).createSwapchain(device, info, allocator, swapchain);
    if (result == VK_SUCCESS)
        Swapchains::ofProcess().add(
            *swapchain,
            {.surface = std::bit_cast<std::uint64_t>(info->surface),
             .pixels = std::int64_t(info->imageExtent.width) * info->imageExtent.height});
    return result;
}

VkResult queuePresent(VkQueue queue, const VkPresentInfoKHR* info)
{
    thread_local const NextDevice* presentingDevice = nullptr;
    thread_local Swapchains::Window presented;
    static constexpr GraphicsApi vulkan{.name = "Vulkan",
                                        .countsDrawCalls = false,
                                        .gpuName = [] { return presentingDevice->gpuName; },
                                        .pixels = [] { return presented.pixels; }};
    presentingDevice = &Chains<NextDevice>::of(queue);
    // Of several windows that are presented in one call, and so have the same frames, the largest stands for
    // all.
    presented = {};
    for (VkSwapchainKHR swapchain : std::span(info->pSwapchains, info->swapchainCount)) {
        const Swapchains::Window window = Swapchains::ofProcess().windowOf(swapchain);
        presented = presented.surface == 0 || window.pixels > presented.pixels ? window : presented;
    }
    const Presenting presenting(vulkan, presented.surface);
    return presentingDevice->present(queue, info);
}

template <typename Function>
PFN_vkVoidFunction asVoidFunction(Function function)
{
    return reinterpret_cast<PFN_vkVoidFunction>(function);
}

PFN_vkVoidFunction lookUpForDevice(VkDevice device, const char* text)
{
    const std::string_view name = text;
    if (name == "vkGetDeviceProcAddr")
        return asVoidFunction(lookUpForDevice);
    // A function that the device lacks must stay missing.
    const PFN_vkVoidFunction next = Chains<NextDevice>::of(device).lookUp(device, text);
    if (next == nullptr)
        return nullptr;
    if (name == "vkCreateSwapchainKHR")
        return asVoidFunction(createSwapchain);
    if (name == "vkQueuePresentKHR")
        return asVoidFunction(queuePresent);
#define STEPSCOPE_OFFER(kind, function)                                                                      \
    if (name == #function)                                                                                   \
        return asVoidFunction<PFN_##function>([](auto owner, auto... others) {                               \
            return timeCall<ZoneCategory::kind>(#kind ": " #function,                                        \
                                                Chains<NextDevice>::of(owner).function, owner, others...);   \
        });
    STEPSCOPE_VULKAN_FUNCTIONS(STEPSCOPE_OFFER)
    return next;
}

PFN_vkVoidFunction lookUpForInstance(VkInstance instance, const char* text)
{
    const std::string_view name = text;
    if (name == "vkGetInstanceProcAddr")
        return asVoidFunction(lookUpForInstance);
    if (name == "vkGetDeviceProcAddr")
        return asVoidFunction(lookUpForDevice);
    if (name == "vkCreateInstance")
        return asVoidFunction(createInstance);
    if (name == "vkCreateDevice")
        return asVoidFunction(createDevice);
    const auto next = instance != nullptr ? Chains<NextInstance>::of(instance).lookUp : nullptr;
    return next != nullptr ? next(instance, text) : nullptr;
}

} // namespace
} // namespace stepscope::hook

/// layer.json names it. Vulkan's own name for it would clash with other layers' in a preloaded library.
extern "C" VkResult stepscopeNegotiateLayer(VkNegotiateLayerInterface* interface)
{
    constexpr std::uint32_t version = 2;
    if (interface->loaderLayerInterfaceVersion < version)
        return VK_ERROR_INITIALIZATION_FAILED;
    interface->loaderLayerInterfaceVersion = version;
    interface->pfnGetInstanceProcAddr = stepscope::hook::lookUpForInstance;
    interface->pfnGetDeviceProcAddr = stepscope::hook::lookUpForDevice;
    interface->pfnGetPhysicalDeviceProcAddr = nullptr;
    return VK_SUCCESS;
}
