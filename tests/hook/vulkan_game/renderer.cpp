#include "renderer.h"

#include <array>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

namespace {

constexpr VkFormat format = VK_FORMAT_B8G8R8A8_UNORM;
constexpr VkImageSubresourceRange wholeImage{VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1};

void check(VkResult result)
{
    if (result < VK_SUCCESS)
        throw std::runtime_error("Vulkan failed with " + std::to_string(result));
}

template <typename Info, typename Handle>
Handle create(VkResult (*function)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
              VkDevice device, const std::type_identity_t<Info>& info)
{
    Handle handle{};
    check(function(device, &info, nullptr, &handle));
    return handle;
}

VkPipelineShaderStageCreateInfo loadStage(VkDevice device, VkShaderStageFlagBits stage, const char* name)
{
    const auto path = std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
    std::vector<std::uint32_t> code(std::filesystem::file_size(path) / 4);
    std::ifstream(path, std::ios::binary).read(reinterpret_cast<char*>(code.data()), 4 * std::ssize(code));
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
            .stage = stage,
            .module = create(
                vkCreateShaderModule, device,
                {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0, 4 * code.size(), code.data()}),
            .pName = "main"};
}

} // namespace

Renderer::Renderer(const std::vector<const char*>& layers) : m_display(XOpenDisplay(nullptr))
{
    if (m_display == nullptr)
        throw std::runtime_error("there is no display");
    m_window = XCreateSimpleWindow(m_display, DefaultRootWindow(m_display), 0, 0, 1, 1, 0, 0, 0);
    XMapWindow(m_display, m_window);
    const VkApplicationInfo about{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                  .apiVersion = VK_API_VERSION_1_3};
    const std::array extensions{VK_KHR_SURFACE_EXTENSION_NAME, VK_KHR_XLIB_SURFACE_EXTENSION_NAME};
    const VkInstanceCreateInfo instance{
        VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,    nullptr,       0, &about,
        static_cast<std::uint32_t>(layers.size()), layers.data(), 2, extensions.data()};
    check(vkCreateInstance(&instance, nullptr, &m_instance));
    const VkXlibSurfaceCreateInfoKHR surface{VK_STRUCTURE_TYPE_XLIB_SURFACE_CREATE_INFO_KHR, nullptr, 0,
                                             m_display, m_window};
    check(vkCreateXlibSurfaceKHR(m_instance, &surface, nullptr, &m_surface));
    makeDevice();
    makePipeline();
    m_acquired = create(vkCreateSemaphore, m_device, {VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO});
    m_drawn = create(vkCreateFence, m_device, {VK_STRUCTURE_TYPE_FENCE_CREATE_INFO});
}

Renderer::~Renderer()
{
    dropSwapchain();
    for (const Queue& queue : m_queues)
        vkDestroyCommandPool(m_device, queue.pool, nullptr);
    vkDestroySemaphore(m_device, m_acquired, nullptr);
    vkDestroyFence(m_device, m_drawn, nullptr);
    vkDestroyPipeline(m_device, m_pipeline, nullptr);
    vkDestroyPipelineLayout(m_device, m_layout, nullptr);
    vkDestroyDevice(m_device, nullptr);
    vkDestroySurfaceKHR(m_instance, m_surface, nullptr);
    vkDestroyInstance(m_instance, nullptr);
}

void Renderer::makeDevice()
{
    std::uint32_t count = 1;
    check(vkEnumeratePhysicalDevices(m_instance, &count, &m_gpu));
    vkGetPhysicalDeviceQueueFamilyProperties(m_gpu, &count, nullptr);
    std::vector<VkQueueFamilyProperties> families(count);
    vkGetPhysicalDeviceQueueFamilyProperties(m_gpu, &count, families.data());
    const std::array priorities{1.F, 1.F};
    std::vector<VkDeviceQueueCreateInfo> wanted(count);
    for (std::uint32_t family = 0; family < count; ++family)
        wanted[family] = {VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr,          0, family,
                          std::min(families[family].queueCount, 2U),  priorities.data()};
    const VkPhysicalDeviceVulkan13Features features{.sType =
                                                        VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                                    .synchronization2 = VK_TRUE,
                                                    .dynamicRendering = VK_TRUE};
    const char* extension = VK_KHR_SWAPCHAIN_EXTENSION_NAME;
    const VkDeviceCreateInfo device{
        VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO, &features, 0, count, wanted.data(), 0, nullptr, 1, &extension};
    check(vkCreateDevice(m_gpu, &device, nullptr, &m_device));
    for (const VkDeviceQueueCreateInfo& family : wanted) {
        for (std::uint32_t index = 0; index < family.queueCount; ++index) {
            Queue& queue = m_queues.emplace_back();
            vkGetDeviceQueue(m_device, family.queueFamilyIndex, index, &queue.handle);
            queue.pool = create(vkCreateCommandPool, m_device,
                                {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, nullptr,
                                 VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, family.queueFamilyIndex});
            const VkCommandBufferAllocateInfo one{VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr,
                                                  queue.pool, VK_COMMAND_BUFFER_LEVEL_PRIMARY, 1};
            check(vkAllocateCommandBuffers(m_device, &one, &queue.commands));
        }
    }
}

void Renderer::makePipeline()
{
    const VkPushConstantRange loops{VK_SHADER_STAGE_FRAGMENT_BIT, 0, sizeof(int)};
    m_layout = create(vkCreatePipelineLayout, m_device,
                      {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, 0, nullptr, 1, &loops});
    const std::array stages{loadStage(m_device, VK_SHADER_STAGE_VERTEX_BIT, "cover.vert.spv"),
                            loadStage(m_device, VK_SHADER_STAGE_FRAGMENT_BIT, "loops.frag.spv")};
    const VkPipelineVertexInputStateCreateInfo input{
        VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO, nullptr, 0,
        VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkViewport viewport{0, 0, 256, 256, 0, 1};
    const VkPipelineViewportStateCreateInfo view{
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, &viewport, 1};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples{
        VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO, nullptr, 0, VK_SAMPLE_COUNT_1_BIT};
    const VkPipelineColorBlendAttachmentState colour{.colorWriteMask = 0xF};
    const VkPipelineColorBlendStateCreateInfo blend{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = 1,
        .pAttachments = &colour};
    const VkDynamicState scissor = VK_DYNAMIC_STATE_SCISSOR;
    const VkPipelineDynamicStateCreateInfo dynamic{VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                   nullptr, 0, 1, &scissor};
    const VkPipelineRenderingCreateInfo target{VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO, nullptr, 0,
                                               1, &format};
    const VkGraphicsPipelineCreateInfo pipeline{VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                                &target,
                                                0,
                                                2,
                                                stages.data(),
                                                &input,
                                                &assembly,
                                                nullptr,
                                                &view,
                                                &raster,
                                                &samples,
                                                nullptr,
                                                &blend,
                                                &dynamic,
                                                m_layout};
    check(vkCreateGraphicsPipelines(m_device, {}, 1, &pipeline, nullptr, &m_pipeline));
    for (const VkPipelineShaderStageCreateInfo& stage : stages)
        vkDestroyShaderModule(m_device, stage.module, nullptr);
}

void Renderer::dropSwapchain()
{
    vkDeviceWaitIdle(m_device);
    for (VkImageView view : m_views)
        vkDestroyImageView(m_device, view, nullptr);
    m_views.clear();
    vkDestroySwapchainKHR(m_device, m_swapchain, nullptr);
}

void Renderer::resize(unsigned side)
{
    dropSwapchain();
    m_side = side;
    XResizeWindow(m_display, m_window, side, side);
    XSync(m_display, False);
    VkSurfaceCapabilitiesKHR allowed{};
    check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(m_gpu, m_surface, &allowed));
    m_swapchain = create(vkCreateSwapchainKHR, m_device,
                         {.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                          .surface = m_surface,
                          .minImageCount = allowed.minImageCount,
                          .imageFormat = format,
                          .imageExtent = {side, side},
                          .imageArrayLayers = 1,
                          .imageUsage = VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT,
                          .preTransform = allowed.currentTransform,
                          .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
                          .presentMode = VK_PRESENT_MODE_FIFO_KHR});
    std::uint32_t count = 0;
    check(vkGetSwapchainImagesKHR(m_device, m_swapchain, &count, nullptr));
    m_images.resize(count);
    check(vkGetSwapchainImagesKHR(m_device, m_swapchain, &count, m_images.data()));
    for (VkImage image : m_images)
        m_views.push_back(create(vkCreateImageView, m_device,
                                 {VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                  nullptr,
                                  0,
                                  image,
                                  VK_IMAGE_VIEW_TYPE_2D,
                                  format,
                                  {},
                                  wholeImage}));
}

void Renderer::record(VkCommandBuffer commands, std::uint32_t image, int loops) const
{
    const auto change = [&](VkImageLayout from, VkImageLayout to) {
        const VkImageMemoryBarrier barrier{VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                           nullptr,
                                           VK_ACCESS_MEMORY_WRITE_BIT,
                                           VK_ACCESS_MEMORY_WRITE_BIT,
                                           from,
                                           to,
                                           0,
                                           0,
                                           m_images[image],
                                           wholeImage};
        vkCmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                             0, 0, nullptr, 0, nullptr, 1, &barrier);
    };
    const VkRect2D area{{}, {m_side, m_side}};
    const VkRenderingAttachmentInfo colour{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                           .imageView = m_views[image],
                                           .imageLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
                                           .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR};
    const VkRenderingInfo pass{VK_STRUCTURE_TYPE_RENDERING_INFO, nullptr, 0, area, 1, 0, 1, &colour};
    change(VK_IMAGE_LAYOUT_UNDEFINED, colour.imageLayout);
    vkCmdBeginRendering(commands, &pass);
    vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_GRAPHICS, m_pipeline);
    vkCmdSetScissor(commands, 0, 1, &area);
    vkCmdPushConstants(commands, m_layout, VK_SHADER_STAGE_FRAGMENT_BIT, 0, sizeof(loops), &loops);
    vkCmdDraw(commands, 3, 1, 0, 0);
    vkCmdEndRendering(commands);
    change(colour.imageLayout, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR);
}

std::chrono::nanoseconds Renderer::draw(int loops)
{
    std::uint32_t image = 0;
    check(vkAcquireNextImageKHR(m_device, m_swapchain, UINT64_MAX, m_acquired, {}, &image));
    const Queue& first = m_queues.front();
    for (const Queue& queue : m_queues) {
        const VkCommandBufferBeginInfo begin{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO};
        check(vkBeginCommandBuffer(queue.commands, &begin));
        if (&queue == &first)
            record(queue.commands, image, loops);
        check(vkEndCommandBuffer(queue.commands));
    }
    const auto began = std::chrono::steady_clock::now();
    const VkPipelineStageFlags stage = VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    const VkSubmitInfo batch{
        VK_STRUCTURE_TYPE_SUBMIT_INFO, nullptr, 1, &m_acquired, &stage, 1, &first.commands};
    check(vkQueueSubmit(first.handle, 1, &batch, m_drawn));
    for (auto other = m_queues.begin() + 1; other != m_queues.end(); ++other) {
        const VkCommandBufferSubmitInfo list{VK_STRUCTURE_TYPE_COMMAND_BUFFER_SUBMIT_INFO, nullptr,
                                             other->commands};
        const std::array<VkSubmitInfo2, 2> batches{
            {{VK_STRUCTURE_TYPE_SUBMIT_INFO_2},
             {VK_STRUCTURE_TYPE_SUBMIT_INFO_2, nullptr, 0, 0, nullptr, 1, &list}}};
        check(vkQueueSubmit2(other->handle, 2, batches.data(), {}));
        check(vkQueueWaitIdle(other->handle));
    }
    check(vkWaitForFences(m_device, 1, &m_drawn, VK_TRUE, UINT64_MAX));
    const auto waited = std::chrono::steady_clock::now() - began;
    check(vkResetFences(m_device, 1, &m_drawn));
    const VkPresentInfoKHR present{
        VK_STRUCTURE_TYPE_PRESENT_INFO_KHR, nullptr, 0, nullptr, 1, &m_swapchain, &image};
    check(vkQueuePresentKHR(first.handle, &present));
    return waited;
}
