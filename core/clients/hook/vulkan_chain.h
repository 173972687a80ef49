#pragma once

#include "process_wide.h"

#include <mutex>
#include <unordered_map>

#define VK_NO_PROTOTYPES
#include <vulkan/vk_layer.h>

// How a Vulkan layer finds the next one down.
namespace stepscope::hook {

/// An instance or a device shares its first word with all that belongs to it. The loader reuses that word
/// only after the owner is destroyed, so an entry is simply overwritten then.
template <typename Next>
class Chains {
public:
    static Next& of(void* handle)
    {
        auto& chains = processWide<Chains>();
        const std::scoped_lock lock(chains.m_mutex);
        return chains.m_entries[*static_cast<void**>(handle)];
    }

private:
    std::mutex m_mutex;
    std::unordered_map<void*, Next> m_entries;
};

/// The loader's entry for this purpose, in the chain of a create info.
template <typename LayerInfo>
LayerInfo& layerInfoIn(const void* next, VkStructureType type, VkLayerFunction purpose)
{
    auto* info = static_cast<LayerInfo*>(const_cast<void*>(next));
    while (info->sType != type || info->function != purpose)
        info = const_cast<LayerInfo*>(static_cast<const LayerInfo*>(info->pNext));
    return *info;
}

/// Takes this layer's link from the chain that the loader passes down.
template <typename LayerInfo>
auto takeLink(const void* next, VkStructureType type)
{
    auto& info = layerInfoIn<LayerInfo>(next, type, VK_LAYER_LINK_INFO);
    const auto link = *info.u.pLayerInfo;
    info.u.pLayerInfo = link.pNext;
    return link;
}

/// Null if the chain has no structure of this type.
template <typename Structure = VkBaseInStructure>
const Structure* findIn(const void* next, VkStructureType type)
{
    const auto* entry = static_cast<const VkBaseInStructure*>(next);
    while (entry != nullptr && entry->sType != type)
        entry = entry->pNext;
    return reinterpret_cast<const Structure*>(entry);
}

/// Finds the functions of one instance or device.
template <typename Owner>
struct LookUp {
    PFN_vkVoidFunction (*find)(Owner, const char*) = nullptr;
    Owner owner = nullptr;

    template <typename Function>
    Function as(const char* name) const
    {
        return find != nullptr ? reinterpret_cast<Function>(find(owner, name)) : nullptr;
    }
};

// NOLINTNEXTLINE(bugprone-macro-parentheses): the first is an object, and the second a name
#define STEPSCOPE_NEXT(lookUp, function) (lookUp).template as<PFN_##function>(#function)

template <typename Function>
PFN_vkVoidFunction asVoidFunction(Function function)
{
    return reinterpret_cast<PFN_vkVoidFunction>(function);
}

} // namespace stepscope::hook
