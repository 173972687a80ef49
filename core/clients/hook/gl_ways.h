#pragma once

#include "calls.h"
#include "gl_context.h"
#include "presenting.h"
#include "symbols.h"
#include "wayland.h"

#include <bit>

// The ways to measure a call of OpenGL, as gl_functions.h names them.
namespace stepscope::hook::gl {

extern const GraphicsApi api;

using hook::Upload;
using hook::Wait;

inline constexpr const char* firstDrawZone = "Shader: first draw with a new program";

/// The programs that have been linked and not drawn with yet, by a hash of their names.
inline constinit std::array<std::atomic<bool>, 8192> newPrograms{};

inline std::atomic<bool>& isNewProgram(unsigned name)
{
    return newPrograms[name % newPrograms.size()];
}

inline void beginWork()
{
    compositorWait = {};
    if (currentContext != nullptr)
        currentContext->beginWork();
}

/// A threaded driver would build the shader later, while the game waits in some other call.
class ShaderBuild : ZonedCall {
public:
    explicit ShaderBuild(const char* zoneName) : ZonedCall(zoneName) {}
    ~ShaderBuild()
    {
        if (currentContext != nullptr)
            currentContext->waitForDriverThread();
    }
    ShaderBuild(const ShaderBuild&) = delete;
    ShaderBuild& operator=(const ShaderBuild&) = delete;
};

struct ProgramLink : ShaderBuild {
    ProgramLink(const char* zoneName, const auto& arguments) : ShaderBuild(zoneName)
    {
        isNewProgram(std::get<0>(arguments)).store(true, std::memory_order_relaxed);
    }
};

/// The product of the arguments at these places is the number of vertices. With none, it is not known.
template <std::size_t... sizes>
class DrawCall {
public:
    DrawCall(const char* zoneName, [[maybe_unused]] const auto& arguments)
        : m_zoneName(zoneName),
          m_vertices((1.0 * ... * std::get<sizes>(arguments))),
          m_isFirst(prepare()),
          m_began(readCycleCounter())
    {}
    ~DrawCall()
    {
        // Drivers leave much of a shader's build to the first draw that needs it.
        if (m_isFirst) [[unlikely]]
            currentContext->waitForDriverThread();
        const std::uint64_t cycles = cyclesSince(m_began);
        ++threadWork.drawCalls;
        if (m_isFirst || cycles > threadWork.slowCallCycles) [[unlikely]]
            addOddCall(cycles);
        else
            threadWork.drawCycles += cycles;
    }
    DrawCall(const DrawCall&) = delete;
    DrawCall& operator=(const DrawCall&) = delete;

private:
    /// Returns whether this is the first draw with its program.
    static bool prepare()
    {
        beginWork();
        if (currentContext == nullptr
            || !isNewProgram(currentContext->program).load(std::memory_order_relaxed))
            return false;
        isNewProgram(currentContext->program) = false;
        const GlContext::OwnWait wait(currentContext);
        currentContext->waitForDriverThread(); // for the commands before it
        return true;
    }

    void addOddCall(std::uint64_t cycles) const
    {
        // More than even a software renderer needs.
        constexpr double nanosecondsPerVertex = 2000;
        const Duration length = threadWork.lengthOf(cycles);
        const bool isStall = static_cast<double>(length.count()) > nanosecondsPerVertex * m_vertices;
        const TimePoint began = Clock::now() - length;
        if (isStall && m_isFirst) {
            reportZone(firstDrawZone, began, length);
        } else {
            addCall(threadWork.drawCycles, m_zoneName, cycles);
            threadWork.drawStallCycles += isStall && sizeof...(sizes) > 0 ? cycles : 0;
        }
        if (currentContext != nullptr)
            currentContext->afterSlowDraw(began);
    }

    const char* m_zoneName;
    double m_vertices;
    bool m_isFirst;
    std::uint64_t m_began;
};

/// Nothing shows whether such a call flushes, but that it takes long.
template <std::uint64_t ThreadWork::* sum>
class GpuWait {
public:
    explicit GpuWait(const char* zoneName) : m_zoneName(zoneName) {}
    ~GpuWait()
    {
        constexpr std::chrono::microseconds roundTrip{30};
        const std::uint64_t cycles = cyclesSince(m_began);
        addCall(threadWork.*sum, m_zoneName, cycles);
        if (const Duration length = threadWork.lengthOf(cycles);
            length > roundTrip && currentContext != nullptr)
            currentContext->endWorkAfterWait(Clock::now() - length);
    }
    GpuWait(const GpuWait&) = delete;
    GpuWait& operator=(const GpuWait&) = delete;

private:
    const char* m_zoneName;
    std::uint64_t m_began = readCycleCounter();
};

/// Tells the context first, within the time of the call.
template <void (GlContext::*tell)(), typename Timer>
struct Telling : Timer {
    explicit Telling(const char* zoneName) : Timer(zoneName)
    {
        if (currentContext != nullptr)
            (currentContext->*tell)();
    }
};

using MayWait = SummedCall<&ThreadWork::mayWaitCycles>;

template <typename Timer>
struct BufferWrite : Timer {
    explicit BufferWrite(const char* zoneName) : Timer(zoneName) { beginWork(); }
};

using Shader = Timed<ZoneCategory::Shader, ShaderBuild>;
using Link = Timed<ZoneCategory::Shader, ProgramLink>;
using Progress = Timed<ZoneCategory::Shader, ZonedCall>;
using Draw = Timed<ZoneCategory::Draw, DrawCall<>>;
using Arrays = Timed<ZoneCategory::Draw, DrawCall<2>>;
using ArraysInstanced = Timed<ZoneCategory::Draw, DrawCall<2, 3>>;
using Elements = Timed<ZoneCategory::Draw, DrawCall<1>>;
using ElementsInstanced = Timed<ZoneCategory::Draw, DrawCall<1, 4>>;
using Range = Timed<ZoneCategory::Draw, DrawCall<3>>;
using Clear = Timed<ZoneCategory::Present, BufferWrite<MayWait>>;
using Blit = Timed<ZoneCategory::Present, BufferWrite<Telling<&GlContext::beforeFramebufferChange, MayWait>>>;
using Finish =
    Timed<ZoneCategory::Present, Telling<&GlContext::endWork, SummedCall<&ThreadWork::waitCycles>>>;
using Flush = Timed<ZoneCategory::Present, Telling<&GlContext::endWork, MayWait>>;
using Read = Timed<ZoneCategory::Present, Telling<&GlContext::endWorkAndFlush, MayWait>>;
using Fence = Timed<ZoneCategory::Present, GpuWait<&ThreadWork::waitCycles>>;
using Map = Timed<ZoneCategory::Present, GpuWait<&ThreadWork::mayWaitCycles>>;

/// The rest have no zone.
struct Untimed {
    static constexpr ZoneCategory category = ZoneCategory::Work;
};

/// `note` gets the context and the arguments before the call.
template <auto note>
struct Noted : Untimed {
    static auto call(const char* /*zoneName*/, auto real, auto... arguments)
    {
        if (currentContext != nullptr && !threadWork.isInCall) {
            const OutermostCall outermost;
            note(*currentContext, arguments...);
        }
        return real(arguments...);
    }
};

using Use = Noted<[](GlContext& context, unsigned program) { context.program = program; }>;
using Target = Noted<[](GlContext& context, auto...) { context.beforeFramebufferChange(); }>;
using Bind = Noted<[](GlContext& context, unsigned target, auto) {
    constexpr unsigned queryBuffer = 0x9192; // GL_QUERY_BUFFER
    context.mayHaveQueryBuffer |= target == queryBuffer;
}>;
using NewList = Noted<[](GlContext& context, auto...) { context.isInList = true; }>;
using EndList = Noted<[](GlContext& context) { context.isInList = false; }>;
using Begin = Noted<[](GlContext& context, auto) {
    beginWork();
    context.isInPrimitive = true;
}>;

struct PrimitiveEnd : SummedCall<&ThreadWork::drawCycles> {
    explicit PrimitiveEnd(const char* zoneName) : SummedCall(zoneName)
    {
        ++threadWork.drawCalls;
        if (currentContext != nullptr)
            currentContext->isInPrimitive = false;
    }
};
using End = Timed<ZoneCategory::Draw, PrimitiveEnd>;

template <WindowSystem system>
struct Create : Untimed {
    static auto call(const char* /*zoneName*/, auto real, auto... arguments)
    {
        const auto context = real(arguments...);
        if (context != nullptr)
            GlContext::created(context, system);
        return context;
    }
};
using GlxCreate = Create<WindowSystem::Glx>;
using EglCreate = Create<WindowSystem::Egl>;

/// The context is the last argument.
struct Current : Untimed {
    static auto call(const char* /*zoneName*/, auto real, auto... arguments)
    {
        if (threadWork.isInCall)
            return real(arguments...);
        const OutermostCall outermost;
        const auto hasWorked = real(arguments...);
        if (hasWorked)
            currentContext = GlContext::of(std::get<sizeof...(arguments) - 1>(std::tuple(arguments...)));
        return hasWorked;
    }
};

struct Present : Untimed {
    [[gnu::always_inline]] static auto call(const char* /*zoneName*/, auto real, auto display, auto surface,
                                            auto... others)
    {
        const Presenting presenting(api, std::bit_cast<std::uintptr_t>(surface));
        if (presenting.isMeasured() && currentContext != nullptr) {
            if (presenting.hasStalledTooOften())
                currentContext->stopTiming();
            currentContext->beforePresent(presenting.frame());
        }
        return real(display, surface, others...);
    }
};

struct Lookup : Untimed {
    static auto call(const char* /*zoneName*/, auto real, auto name)
    {
        const auto found = real(name);
        const Wrap wrap =
            found != nullptr && name != nullptr ? wrapFor(reinterpret_cast<const char*>(name)) : nullptr;
        return wrap != nullptr ? reinterpret_cast<decltype(real(name))>(wrap(reinterpret_cast<void*>(found)))
                               : found;
    }
};

// These lead from an EGL surface to the Wayland surface behind it.

/// The native display comes after the platform, if there is one.
struct EglDisplay : Untimed {
    static auto call(const char* /*zoneName*/, auto real, auto... arguments)
    {
        void* display = real(arguments...);
        constexpr std::size_t native = sizeof...(arguments) == 1 ? 0 : 1;
        noteEglDisplay(display, std::get<native>(std::tuple(arguments...)));
        return display;
    }
};

struct EglSurface : Untimed {
    static auto call(const char* /*zoneName*/, auto real, auto display, auto config, auto window, auto others)
    {
        void* surface = real(display, config, window, others);
        noteEglSurface(std::bit_cast<std::uintptr_t>(surface), display, std::bit_cast<void*>(window));
        return surface;
    }
};

struct EglWindow : Untimed {
    static auto call(const char* /*zoneName*/, auto real, auto surface, auto... size)
    {
        const auto window = real(surface, size...);
        noteEglWindow(window, surface);
        return window;
    }
};

// A thread sleeps on the compositor's socket between these two.

struct BeginRead : Untimed {
    static auto call(const char* /*zoneName*/, auto real, auto... arguments)
    {
        compositorWait.began = threadWork.isInCall ? 0 : readCycleCounter();
        return real(arguments...);
    }
};

struct EndRead : Untimed {
    static auto call(const char* /*zoneName*/, auto real, auto display)
    {
        if (const std::uint64_t began = std::exchange(compositorWait.began, 0))
            compositorWait.cycles += cyclesSince(began);
        return real(display);
    }
};

} // namespace stepscope::hook::gl
