#pragma once

#include <chrono>
#include <vector>

#define VK_USE_PLATFORM_XLIB_KHR
#include <vulkan/vulkan.h>

/// A window with an instance and a device of its own. Throws std::runtime_error when Vulkan fails.
class Renderer {
public:
    /// The layers come after those of the environment. The validation layer's reports are printed.
    explicit Renderer(const std::vector<const char*>& layers);
    ~Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    void resize(unsigned side);
    /// Draws on the first queue, submits an empty list to each other one, waits for all, and presents.
    /// Returns the time from the first submit to the end of the wait.
    std::chrono::nanoseconds draw(int loops);

    [[nodiscard]] std::size_t queueCount() const { return m_queues.size(); }

private:
    struct Queue {
        VkQueue handle{};
        VkCommandPool pool{};
        VkCommandBuffer commands{};
    };

    void makeDevice();
    void makePipeline();
    void dropSwapchain();
    void record(VkCommandBuffer commands, std::uint32_t image, int loops) const;

    Display* m_display;
    Window m_window = 0;
    unsigned m_side = 0;
    VkInstance m_instance{};
    VkSurfaceKHR m_surface{};
    VkPhysicalDevice m_gpu{};
    VkDevice m_device{};
    std::vector<Queue> m_queues;
    VkPipelineLayout m_layout{};
    VkPipeline m_pipeline{};
    VkSwapchainKHR m_swapchain{};
    std::vector<VkImage> m_images;
    std::vector<VkImageView> m_views;
    VkSemaphore m_acquired{};
    VkFence m_drawn{};
};
