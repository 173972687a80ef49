#include "screens.h"

#include <stepscope/link.h>

#include <array>
#include <stdexcept>
#include <thread>
#include <utility>

#define VK_USE_PLATFORM_XLIB_KHR
#include <GL/glx.h>
#include <vulkan/vulkan.h>

namespace {

constexpr unsigned side = 32;

std::function<void()> openGl(Display* display, Window window, XVisualInfo* visual)
{
    glXMakeCurrent(display, window, glXCreateContext(display, visual, nullptr, True));
    return [=] {
        glClear(GL_COLOR_BUFFER_BIT);
        glXSwapBuffers(display, window);
    };
}

void require(VkResult result)
{
    if (result < VK_SUCCESS)
        throw std::runtime_error("Vulkan failed with " + std::to_string(result));
}

template <typename Info>
Info infoOf(VkStructureType type)
{
    Info info{};
    info.sType = type;
    return info;
}

VkDevice openDevice(VkInstance instance)
{
    std::uint32_t count = 1;
    VkPhysicalDevice gpu = nullptr;
    require(vkEnumeratePhysicalDevices(instance, &count, &gpu));
    constexpr float priority = 1;
    auto queue = infoOf<VkDeviceQueueCreateInfo>(VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO);
    queue.queueCount = 1;
    queue.pQueuePriorities = &priority;
    const char* extension = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    auto info = infoOf<VkDeviceCreateInfo>(VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO);
    info.queueCreateInfoCount = info.enabledExtensionCount = 1;
    info.pQueueCreateInfos = &queue;
    info.ppEnabledExtensionNames = &extension;
    VkDevice device = nullptr;
    require(vkCreateDevice(gpu, &info, nullptr, &device));
    return device;
}

std::function<void()> openVulkan(Display* display, Window window)
{
    const std::array extensions{VK_KHR_SURFACE_EXTENSION_NAME, VK_KHR_XLIB_SURFACE_EXTENSION_NAME};
    auto instanceInfo = infoOf<VkInstanceCreateInfo>(VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO);
    instanceInfo.enabledExtensionCount = extensions.size();
    instanceInfo.ppEnabledExtensionNames = extensions.data();
    VkInstance instance = nullptr;
    require(vkCreateInstance(&instanceInfo, nullptr, &instance));
    VkDevice device = openDevice(instance);
    VkQueue queue = nullptr;
    vkGetDeviceQueue(device, 0, 0, &queue);

    auto surface = infoOf<VkXlibSurfaceCreateInfoKHR>(VK_STRUCTURE_TYPE_XLIB_SURFACE_CREATE_INFO_KHR);
    surface.dpy = display;
    surface.window = window;
    auto chain = infoOf<VkSwapchainCreateInfoKHR>(VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR);
    require(vkCreateXlibSurfaceKHR(instance, &surface, nullptr, &chain.surface));
    chain.minImageCount = 3;
    chain.imageFormat = VK_FORMAT_B8G8R8A8_UNORM;
    chain.imageExtent = {side, side};
    chain.imageArrayLayers = 1;
    chain.imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT;
    chain.preTransform = VK_SURFACE_TRANSFORM_IDENTITY_BIT_KHR;
    chain.compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR;
    VkSwapchainKHR swapchain = nullptr;
    require(vkCreateSwapchainKHR(device, &chain, nullptr, &swapchain));
    const auto semaphoreInfo = infoOf<VkSemaphoreCreateInfo>(VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO);
    VkSemaphore acquired = nullptr;
    require(vkCreateSemaphore(device, &semaphoreInfo, nullptr, &acquired));
    return [=] {
        std::uint32_t image = 0;
        require(vkAcquireNextImageKHR(device, swapchain, UINT64_MAX, acquired, nullptr, &image));
        auto present = infoOf<VkPresentInfoKHR>(VK_STRUCTURE_TYPE_PRESENT_INFO_KHR);
        present.waitSemaphoreCount = present.swapchainCount = 1;
        present.pWaitSemaphores = &acquired;
        present.pSwapchains = &swapchain;
        present.pImageIndices = &image;
        require(vkQueuePresentKHR(queue, &present));
    };
}

std::function<void()> openLink()
{
    static stepscope::Link link;
    while (!stepscope::zonesAreWanted())
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return [last = std::optional<stepscope::TimePoint>(), settings = stepscope::LoopSettings()]() mutable {
        const stepscope::TimePoint now = stepscope::Clock::now();
        if (const auto began = std::exchange(last, now))
            link.sync({.delta = now - *began, .began = now}, settings);
    };
}

} // namespace

std::function<void()> openScreen(std::string_view kind)
{
    if (kind == "link")
        return openLink();
    Display* display = XOpenDisplay(nullptr);
    std::array attributes{GLX_RGBA, GLX_DOUBLEBUFFER, 0};
    XVisualInfo* visual =
        display != nullptr ? glXChooseVisual(display, DefaultScreen(display), attributes.data()) : nullptr;
    if (visual == nullptr)
        throw std::runtime_error("there is no display");
    XSetWindowAttributes style{};
    style.colormap = XCreateColormap(display, DefaultRootWindow(display), visual->visual, AllocNone);
    const Window window = XCreateWindow(display, DefaultRootWindow(display), 0, 0, side, side, 0,
                                        visual->depth, InputOutput, visual->visual, CWColormap, &style);
    XMapWindow(display, window);
    return kind == "vulkan" ? openVulkan(display, window) : openGl(display, window, visual);
}
