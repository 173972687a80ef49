#include "gl_functions.h"
#include "gl_ways.h"

#include <algorithm>
#include <tuple>
#include <utility>

#define GL_GLEXT_PROTOTYPES
#define GLX_GLXEXT_PROTOTYPES
#define EGL_EGLEXT_PROTOTYPES
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/glx.h>
#include <wayland-client-core.h>
#include <wayland-egl-core.h>

// Only the headers of OpenGL ES have these.
decltype(glMapBuffer) glMapBufferOES;
decltype(glMapBufferRange) glMapBufferRangeEXT;
decltype(glGetQueryObjectiv) glGetQueryObjectivEXT;
decltype(glGetQueryObjectuiv) glGetQueryObjectuivEXT;

namespace stepscope::hook {
namespace {

std::string glRendererName()
{
    const auto getString = reinterpret_cast<decltype(&glGetString)>(realFunction("glGetString"));
    const GLubyte* name = getString != nullptr ? getString(GL_RENDERER) : nullptr;
    return name != nullptr ? reinterpret_cast<const char*>(name) : "";
}

/// The scissor box starts as large as the window, and the viewport follows it. To ask the window system
/// instead could raise an error in the game.
std::int64_t glPixels()
{
    if (currentContext != nullptr && currentContext->mayDriverBeBehind())
        return 0;
    const GlContext::OwnWait wait(currentContext);
    const auto getIntegers = reinterpret_cast<decltype(&glGetIntegerv)>(realFunction("glGetIntegerv"));
    std::int64_t pixels = 0;
    for (const GLenum name : std::array<GLenum, 2>{GL_VIEWPORT, GL_SCISSOR_BOX}) {
        std::array<GLint, 4> box{};
        if (getIntegers != nullptr)
            getIntegers(name, box.data());
        constexpr GLint longestSide = 1 << 14; // a box may be far larger than any window
        if (box[2] > 0 && box[3] > 0 && box[2] < longestSide && box[3] < longestSide)
            pixels = std::max(pixels, std::int64_t(box[2]) * box[3]);
    }
    return pixels;
}

template <typename Description, typename Signature>
class Hooked;

/// A name can have several definitions at once: the system's, an overlay's, a translation layer's. One often
/// calls another, so each gets a wrapper of its own, and nothing ever calls itself through us.
template <typename Description, typename Returned, typename... Parameters>
class Hooked<Description, Returned(Parameters...)> {
public:
    using Result = Returned;
    template <std::size_t index>
    using Parameter = std::tuple_element_t<index, std::tuple<Parameters...>>;

    /// For callers that the dynamic linker has bound to our export.
    static Result callNext(Parameters... arguments)
    {
        if (reals[0].load(std::memory_order_relaxed) == nullptr) [[unlikely]] {
            void* next = realFunction(Description::name);
            if (next == nullptr)
                return Result();
            pinLibraryOf(next);
            reals[0] = next;
        }
        return call<0>(arguments...);
    }

    static void* wrap(void* real)
    {
        constexpr std::array wrappers{&call<0>, &call<1>, &call<2>, &call<3>};
        for (std::size_t slot = 1; slot < reals.size(); ++slot) {
            void* const wrapper = reinterpret_cast<void*>(wrappers[slot]);
            void* bound = nullptr;
            if (reals[slot].compare_exchange_strong(bound, real))
                pinLibraryOf(real);
            if (bound == nullptr || bound == real || wrapper == real)
                return wrapper;
        }
        return real;
    }

private:
    template <std::size_t slot>
    static Result call(Parameters... arguments)
    {
        const auto real =
            reinterpret_cast<Result (*)(Parameters...)>(reals[slot].load(std::memory_order_relaxed));
        return Description::Measure::call(Description::zoneName.data(), real, arguments...);
    }

    static inline constinit std::array<std::atomic<void*>, 4> reals{};
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define STEPSCOPE_DESCRIBE(Way, function, count)                                                             \
    struct Description##function {                                                                           \
        using Measure = gl::Way;                                                                             \
        static constexpr const char* name = #function;                                                       \
        static constexpr auto zoneName = zoneNameOf(Measure::category, #function);                           \
    };                                                                                                       \
    using Hooked##function = Hooked<Description##function, decltype(function)>;
STEPSCOPE_GL_FUNCTIONS(STEPSCOPE_DESCRIBE)

#define STEPSCOPE_ROW(Way, function, count)                                                                  \
    std::pair<std::string_view, Wrap>(#function, &Hooked##function::wrap),
constexpr std::array wrapsByName{STEPSCOPE_GL_FUNCTIONS(STEPSCOPE_ROW)};

} // namespace

const GraphicsApi gl::api{
    .name = "OpenGL", .countsDrawCalls = true, .gpuName = glRendererName, .pixels = glPixels};

std::span<const CallZone> openGlZones()
{
#define STEPSCOPE_ZONE_ROW(Way, function, count)                                                             \
    CallZone{Description##function::zoneName.data(), gl::Way::category},
    static constexpr std::array zones{CallZone{gl::firstDrawZone, ZoneCategory::Shader},
                                      STEPSCOPE_GL_FUNCTIONS(STEPSCOPE_ZONE_ROW)};
    return zones;
}

Wrap wrapFor(std::string_view name)
{
    const auto row = std::ranges::find(wrapsByName, name, &std::pair<std::string_view, Wrap>::first);
    return row != wrapsByName.end() ? row->second : nullptr;
}

} // namespace stepscope::hook

#define STEPSCOPE_PARAMETER(function, index)                                                                 \
    stepscope::hook::Hooked##function::Parameter<index> argument##index
#define STEPSCOPE_ARGUMENT(function, index) argument##index
#define STEPSCOPE_SIGNATURE(function, count)                                                                 \
    stepscope::hook::Hooked##function::Result exported##function(                                            \
        STEPSCOPE_EACH_##count(STEPSCOPE_PARAMETER, function))
// The label gives each the symbol of the function that it stands in for.
#define STEPSCOPE_EXPORT(Way, function, count)                                                               \
    STEPSCOPE_SIGNATURE(function, count) __asm__(#function);                                                 \
    STEPSCOPE_SIGNATURE(function, count)                                                                     \
    {                                                                                                        \
        return stepscope::hook::Hooked##function::callNext(                                                  \
            STEPSCOPE_EACH_##count(STEPSCOPE_ARGUMENT, function));                                           \
    }
STEPSCOPE_GL_FUNCTIONS(STEPSCOPE_EXPORT)
// NOLINTEND(bugprone-macro-parentheses)
