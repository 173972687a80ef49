#include "game_survey.h"

#include "base/median.h"
#include "base/translate.h"
#include "processes.h"

#include <array>
#include <fstream>

#include <elf.h>
#include <unistd.h>

namespace stepscope {
namespace {

bool is32Bit(pid_t process)
{
    std::array<char, EI_NIDENT> header{};
    std::ifstream(procPath(process, "exe"), std::ios::binary).read(header.data(), header.size());
    return header[EI_CLASS] == ELFCLASS32 && sizeof(void*) > 4;
}

std::uint64_t seccompFiltersOf(pid_t process)
{
    constexpr std::string_view key = "Seccomp_filters:\t";
    const std::string status = readProcFile(process, "status");
    const std::size_t found = status.find(key);
    return found == std::string::npos ? 0 : numberIn(status.substr(found + key.size()), 10);
}

} // namespace

void GameSurvey::lookAt(pid_t game)
{
    const std::vector<pid_t> family = familyOf({game});
    const std::vector<pid_t> parents = eachOf(family, parentOf);
    const std::uint64_t ownFilters = seccompFiltersOf(getpid());
    std::optional<bool> areAll32Bit;
    for (const pid_t process : family) {
        m_sawSandbox |= seccompFiltersOf(process) > ownFilters;
        const std::string maps = readProcFile(process, "maps");
        if (maps.empty())
            continue;
        const auto hasLoaded = [&](const char* name) { return maps.find(name) != std::string::npos; };
        m_sawProcess = true;
        // Steam's 32-bit helper is every game's ancestor. Its overlay brings libGL, but no driver.
        const bool has32Bits = is32Bit(process);
        if (std::ranges::count(parents, process) == 0)
            areAll32Bit = areAll32Bit.value_or(true) && has32Bits;
        if (has32Bits) {
            m_saw32BitDriver |= hasLoaded("/libGLX_") || hasLoaded("/libEGL_") || hasLoaded("/libvulkan_");
            continue;
        }
        const bool hasHook = hasLoaded(hookLibraryName);
        m_sawHook |= hasHook;
        m_sawSdl |= hasLoaded("/libSDL");
        if (hasLoaded("/libGL.") || hasLoaded("/libGLX.") || hasLoaded("/libEGL.")
            || hasLoaded("/libvulkan."))
            (hasHook ? m_sawGraphicsWithHook : m_sawGraphicsWithoutHook) = true;
    }
    // A helper is alone for a moment before it starts the game, and after.
    if (areAll32Bit)
        m_looksAt32BitAlone = *areAll32Bit ? m_looksAt32BitAlone + 1 : 0;
}

std::string GameSurvey::whyNoFrames() const
{
    if (!m_sawProcess)
        return Core::tr(
            "The hook saw no frame. If this program only asks a launcher that is running already to "
            "start the game, start the game's own program instead.");
    if (m_saw32BitDriver || m_looksAt32BitAlone > 1)
        return Core::tr(
            "The game is a 32-bit program, which the 64-bit hook cannot enter. Use its 64-bit build.");
    if (!m_sawHook || m_sawGraphicsWithoutHook)
        return Core::tr(
            "The hook was not loaded into the game. A launcher script may replace LD_PRELOAD, or the "
            "game may be static, set-user-ID or in a sandbox. Try starting the game's own program.");
    if (m_sawSandbox)
        return Core::tr(
            "The hook is in the game, but has seen no frame. The game has a sandbox, and the hook "
            "stays out of one that forbids sockets. For Electron or Chromium, add --disable-gpu-sandbox "
            "while you measure.");
    if (m_sawGraphicsWithHook)
        return Core::tr(
            "The hook is in the game, which has loaded OpenGL or Vulkan but has presented no frame "
            "with it. It may still be loading, or be drawing in software: look in its video settings.");
    if (m_sawSdl)
        return Core::tr(
            "The hook is in the game, which uses SDL without OpenGL or Vulkan. Try starting it with "
            "SDL_RENDER_DRIVER=opengl and SDL_FRAMEBUFFER_ACCELERATION=opengl.");
    return Core::tr(
        "The hook is in the game, but the game has loaded neither OpenGL nor Vulkan. If it has a choice "
        "of renderers, choose one of those.");
}

} // namespace stepscope
