#include "link/wire.h"
#include "presenting.h"
#include "process_wide.h"
#include "vulkan_functions.h"
#include "vulkan_timer.h"
#include "wayland.h"

#include <bit>
#include <cstdlib>

#include <vulkan/vulkan_wayland.h>

namespace stepscope::hook {
namespace {

using namespace vulkan;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define STEPSCOPE_NAME(Way, function, Type)                                                                  \
    constexpr auto function##Zone = zoneNameOf(Way::category, #function);
STEPSCOPE_VULKAN_FUNCTIONS(STEPSCOPE_NAME)
constexpr auto submitZone = zoneNameOf(Submit::category, "vkQueueSubmit");
constexpr auto submit2Zone = zoneNameOf(Submit::category, "vkQueueSubmit2");

// The functions of the next layer down. They are looked up at creation: later, the loader would give the
// first layer's, which may be our own.
#define STEPSCOPE_LOADED(function) PFN_##function function = STEPSCOPE_NEXT(lookUp, function)
struct NextInstance {
    LookUp<VkInstance> lookUp{};
    STEPSCOPE_LOADED(vkEnumerateDeviceExtensionProperties);
    STEPSCOPE_LOADED(vkGetPhysicalDeviceProperties);
    STEPSCOPE_LOADED(vkGetPhysicalDeviceMemoryProperties);
    STEPSCOPE_LOADED(vkGetPhysicalDeviceQueueFamilyProperties);
    STEPSCOPE_LOADED(vkCreateWaylandSurfaceKHR);
    STEPSCOPE_LOADED(vkDestroySurfaceKHR);
};

struct NextDevice {
    LookUp<VkDevice> lookUp{};
    STEPSCOPE_LOADED(vkDestroyDevice);
    STEPSCOPE_LOADED(vkGetDeviceQueue);
    STEPSCOPE_LOADED(vkGetDeviceQueue2);
    STEPSCOPE_LOADED(vkCreateSwapchainKHR);
    STEPSCOPE_LOADED(vkQueuePresentKHR);
    STEPSCOPE_LOADED(vkQueueSubmit);
    STEPSCOPE_LOADED(vkQueueSubmit2);
    STEPSCOPE_LOADED(vkQueueSubmit2KHR);
#define STEPSCOPE_MEMBER(Way, function, Type) Type function = lookUp.as<Type>(#function);
    STEPSCOPE_VULKAN_FUNCTIONS(STEPSCOPE_MEMBER)
    std::string gpuName{};
    std::unique_ptr<VulkanTimer> timer{};
};

/// A window keeps its surface, while each change of size gives it a new swapchain.
class Swapchains {
public:
    struct Window {
        std::uint64_t surface = 0;
        std::int64_t pixels = 0;
    };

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

/// A create info's extensions, to which one may be added.
class Extensions {
public:
    explicit Extensions(const auto& info)
        : m_names(info.ppEnabledExtensionNames, info.ppEnabledExtensionNames + info.enabledExtensionCount)
    {}

    [[nodiscard]] bool has(std::string_view name) const { return std::ranges::count(m_names, name) > 0; }

    template <typename Info>
    [[nodiscard]] Info addedTo(Info info, const char* name)
    {
        if (name != nullptr && !has(name) && std::getenv(wire::addressVariable) != nullptr)
            m_names.push_back(name);
        info.ppEnabledExtensionNames = m_names.data();
        info.enabledExtensionCount = static_cast<std::uint32_t>(m_names.size());
        return info;
    }

private:
    std::vector<const char*> m_names;
};

/// Makes both calls of a function that counts and then fills an array.
template <typename Item>
std::vector<Item> listOf(auto function, auto... arguments)
{
    std::uint32_t count = 0;
    function(arguments..., &count, nullptr);
    std::vector<Item> items(count);
    function(arguments..., &count, items.data());
    return items;
}

VkResult createInstance(const VkInstanceCreateInfo* info, const VkAllocationCallbacks* allocator,
                        VkInstance* instance)
{
    LookUp<VkInstance> next{
        takeLink<VkLayerInstanceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO)
            .pfnNextGetInstanceProcAddr};
    // Calibrated timestamps need this before Vulkan 1.1. The loader has it even if a driver has not.
    const bool isOld =
        info->pApplicationInfo == nullptr || info->pApplicationInfo->apiVersion < VK_API_VERSION_1_1;
    Extensions extensions(*info);
    const VkInstanceCreateInfo extended =
        extensions.addedTo(*info, isOld ? VK_KHR_GET_PHYSICAL_DEVICE_PROPERTIES_2_EXTENSION_NAME : nullptr);
    const VkResult result = STEPSCOPE_NEXT(next, vkCreateInstance)(&extended, allocator, instance);
    if (result == VK_SUCCESS) {
        next.owner = *instance;
        Chains<NextInstance>::of(*instance) = {.lookUp = next};
    }
    return result;
}

/// The extension that tells the GPU's time, and its function. They are null if it has none.
std::pair<const char*, const char*> clockOf(const NextInstance& instance, VkPhysicalDevice gpu,
                                            const VkDeviceCreateInfo& device)
{
    const auto* group = findIn<VkDeviceGroupDeviceCreateInfo>(
        device.pNext, VK_STRUCTURE_TYPE_DEVICE_GROUP_DEVICE_CREATE_INFO);
    if (group != nullptr && group->physicalDeviceCount > 1)
        return {}; // each GPU of a group has a clock of its own
    const auto offered =
        listOf<VkExtensionProperties>(instance.vkEnumerateDeviceExtensionProperties, gpu, nullptr);
    for (const auto& clock : {std::pair("VK_EXT_calibrated_timestamps", "vkGetCalibratedTimestampsEXT"),
                              std::pair("VK_KHR_calibrated_timestamps", "vkGetCalibratedTimestampsKHR")}) {
        if (std::ranges::count(offered, std::string_view(clock.first), &VkExtensionProperties::extensionName)
            > 0)
            return clock;
    }
    return {};
}

VkResult createDevice(VkPhysicalDevice gpu, const VkDeviceCreateInfo* info,
                      const VkAllocationCallbacks* allocator, VkDevice* device)
{
    constexpr VkStructureType ofLoader = VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO;
    const auto link = takeLink<VkLayerDeviceCreateInfo>(info->pNext, ofLoader);
    const NextInstance& instance = Chains<NextInstance>::of(gpu);
    const auto [clockExtension, clockFunction] = clockOf(instance, gpu, *info);
    Extensions extensions(*info);
    const VkDeviceCreateInfo extended = extensions.addedTo(*info, clockExtension);
    const LookUp<VkInstance> creator{link.pfnNextGetInstanceProcAddr, instance.lookUp.owner};
    const VkResult result = STEPSCOPE_NEXT(creator, vkCreateDevice)(gpu, &extended, allocator, device);
    if (result != VK_SUCCESS)
        return result;

    NextDevice& next = Chains<NextDevice>::of(*device) = {.lookUp = {link.pfnNextGetDeviceProcAddr, *device}};
    VkPhysicalDeviceProperties properties{};
    instance.vkGetPhysicalDeviceProperties(gpu, &properties);
    next.gpuName = properties.deviceName;
    VulkanTimer::Device about;
    about.next = next.lookUp;
    about.adopt = layerInfoIn<VkLayerDeviceCreateInfo>(info->pNext, ofLoader, VK_LOADER_DATA_CALLBACK)
                      .u.pfnSetDeviceLoaderData;
    instance.vkGetPhysicalDeviceMemoryProperties(gpu, &about.memory);
    about.families = listOf<VkQueueFamilyProperties>(instance.vkGetPhysicalDeviceQueueFamilyProperties, gpu);
    about.nanosecondsPerTick = static_cast<double>(properties.limits.timestampPeriod);
    if (clockExtension != nullptr && extensions.has(clockExtension))
        about.readClock = next.lookUp.as<PFN_vkGetCalibratedTimestampsEXT>(clockFunction);
    next.timer = std::make_unique<VulkanTimer>(std::move(about));
    return result;
}

void destroyDevice(VkDevice device, const VkAllocationCallbacks* allocator)
{
    NextDevice& next = Chains<NextDevice>::of(device);
    next.timer.reset();
    next.vkDestroyDevice(device, allocator);
}

void getQueue(VkDevice device, std::uint32_t family, std::uint32_t index, VkQueue* queue)
{
    NextDevice& next = Chains<NextDevice>::of(device);
    next.vkGetDeviceQueue(device, family, index, queue);
    next.timer->addQueue(*queue, family);
}

void getQueue2(VkDevice device, const VkDeviceQueueInfo2* info, VkQueue* queue)
{
    NextDevice& next = Chains<NextDevice>::of(device);
    next.vkGetDeviceQueue2(device, info, queue);
    next.timer->addQueue(*queue, info->queueFamilyIndex);
}

template <auto function, typename Batch>
VkResult queueSubmit(VkQueue queue, std::uint32_t count, const Batch* batches, VkFence fence)
{
    NextDevice& next = Chains<NextDevice>::of(queue);
    compositorWait = {};
    const char* zone = std::is_same_v<Batch, VkSubmitInfo> ? submitZone.data() : submit2Zone.data();
    const VkResult result =
        Submit::call(zone, next.*function, queue, count, next.timer->stamped(queue, {batches, count}), fence);
    if (result != VK_SUCCESS)
        next.timer->takeBack(queue);
    return result;
}

VkResult createWaylandSurface(VkInstance instance, const VkWaylandSurfaceCreateInfoKHR* info,
                              const VkAllocationCallbacks* allocator, VkSurfaceKHR* surface)
{
    const VkResult result =
        Chains<NextInstance>::of(instance).vkCreateWaylandSurfaceKHR(instance, info, allocator, surface);
    if (result == VK_SUCCESS)
        noteSurface(std::bit_cast<std::uint64_t>(*surface), info->display, info->surface);
    return result;
}

void destroySurface(VkInstance instance, VkSurfaceKHR surface, const VkAllocationCallbacks* allocator)
{
    noteSurface(std::bit_cast<std::uint64_t>(surface), nullptr, nullptr);
    Chains<NextInstance>::of(instance).vkDestroySurfaceKHR(instance, surface, allocator);
}

VkResult createSwapchain(VkDevice device, const VkSwapchainCreateInfoKHR* info,
                         const VkAllocationCallbacks* allocator, VkSwapchainKHR* swapchain)
{
    const VkResult result =
        Chains<NextDevice>::of(device).vkCreateSwapchainKHR(device, info, allocator, swapchain);
    if (result == VK_SUCCESS)
        processWide<Swapchains>().add(
            *swapchain,
            {.surface = std::bit_cast<std::uint64_t>(info->surface),
             .pixels = std::int64_t(info->imageExtent.width) * info->imageExtent.height});
    return result;
}

VkResult queuePresent(VkQueue queue, const VkPresentInfoKHR* info)
{
    thread_local NextDevice* presentingDevice = nullptr;
    thread_local Swapchains::Window presented;
    static constexpr GraphicsApi api{.name = "Vulkan",
                                     .countsDrawCalls = false,
                                     .gpuName = [] { return presentingDevice->gpuName; },
                                     .pixels = [] { return presented.pixels; }};
    presentingDevice = &Chains<NextDevice>::of(queue);
    // Of several windows that are presented in one call, and so have the same frames, the largest stands for
    // all.
    presented = {};
    for (VkSwapchainKHR swapchain : std::span(info->pSwapchains, info->swapchainCount)) {
        const Swapchains::Window window = processWide<Swapchains>().windowOf(swapchain);
        presented = presented.surface == 0 || window.pixels > presented.pixels ? window : presented;
    }
    const Presenting presenting(api, presented.surface);
    NextDevice& next = *presentingDevice;
    if (presenting.isMeasured())
        next.timer->beforePresent(presenting.frame());
    const VkResult result = next.vkQueuePresentKHR(queue, info);
    if (presenting.isMeasured())
        next.timer->afterPresent();
    return result;
}

/// Ours in place of `next`. A function that is missing must stay so.
PFN_vkVoidFunction offer(std::string_view name, PFN_vkVoidFunction next)
{
    if (next == nullptr)
        return nullptr;
    for (const auto& [own, function] :
         {std::pair("vkDestroyDevice", asVoidFunction(destroyDevice)),
          std::pair("vkGetDeviceQueue", asVoidFunction(getQueue)),
          std::pair("vkGetDeviceQueue2", asVoidFunction(getQueue2)),
          std::pair("vkQueueSubmit", asVoidFunction(queueSubmit<&NextDevice::vkQueueSubmit, VkSubmitInfo>)),
          std::pair("vkQueueSubmit2",
                    asVoidFunction(queueSubmit<&NextDevice::vkQueueSubmit2, VkSubmitInfo2>)),
          std::pair("vkQueueSubmit2KHR",
                    asVoidFunction(queueSubmit<&NextDevice::vkQueueSubmit2KHR, VkSubmitInfo2>)),
          std::pair("vkCreateWaylandSurfaceKHR", asVoidFunction(createWaylandSurface)),
          std::pair("vkDestroySurfaceKHR", asVoidFunction(destroySurface)),
          std::pair("vkCreateSwapchainKHR", asVoidFunction(createSwapchain)),
          std::pair("vkQueuePresentKHR", asVoidFunction(queuePresent))}) {
        if (name == own)
            return function;
    }
#define STEPSCOPE_OFFER(Way, function, Type)                                                                 \
    if (name == #function)                                                                                   \
        return asVoidFunction<Type>([](auto owner, auto... others) {                                         \
            return Way::call(function##Zone.data(), Chains<NextDevice>::of(owner).function, owner,           \
                             others...);                                                                     \
        });
    STEPSCOPE_VULKAN_FUNCTIONS(STEPSCOPE_OFFER)
    return next;
}

PFN_vkVoidFunction lookUpForDevice(VkDevice device, const char* name)
{
    if (std::string_view(name) == "vkGetDeviceProcAddr")
        return asVoidFunction(lookUpForDevice);
    return offer(name, Chains<NextDevice>::of(device).lookUp.find(device, name));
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
    const auto next = instance != nullptr ? Chains<NextInstance>::of(instance).lookUp.find : nullptr;
    return next != nullptr ? offer(name, next(instance, text)) : nullptr;
}

} // namespace

std::span<const CallZone> vulkanZones()
{
#define STEPSCOPE_VULKAN_ZONE(Way, function, Type) CallZone{function##Zone.data(), Way::category},
    static constexpr std::array zones{CallZone{submitZone.data(), Submit::category},
                                      CallZone{submit2Zone.data(), Submit::category},
                                      STEPSCOPE_VULKAN_FUNCTIONS(STEPSCOPE_VULKAN_ZONE)};
    return zones;
}
// NOLINTEND(bugprone-macro-parentheses)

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
