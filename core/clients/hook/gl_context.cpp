#include "gl_context.h"

#include "calls.h"
#include "process_wide.h"
#include "symbols.h"
#include "thread_times.h"

#include <atomic>
#include <map>
#include <mutex>
#include <string>

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>

namespace stepscope::hook {
namespace {

/// A frame is timed in pieces, from flush to flush. Past this many, the last takes the rest.
constexpr int mostPiecesInFrame = 32;
/// A flush is dear on a GPU, and a call that looked like a wait for it may have been none.
constexpr int mostOwnFlushes = 2;
constexpr std::size_t queryCount = 1024;
/// Old games choose the names of their queries themselves, from 1 up.
constexpr std::size_t namesLeftToGame = 1024;
/// A look at the results may make a threaded driver catch up, so several frames share one.
constexpr std::chrono::milliseconds collectPeriod{50};
constexpr std::size_t mostUncollected = 32;
/// A slow game cannot wait two presents for its results.
constexpr std::chrono::milliseconds longestInDriver{100};
/// A driver that has nothing left to run answers sooner.
constexpr std::chrono::microseconds promptAnswer{500};

/// Counts the work of contexts that do not present, which belongs to some frame of one that does.
std::atomic<std::uint64_t> untimedWork = 0;

struct Contexts {
    std::mutex mutex;
    std::map<void*, std::optional<GlContext>> byHandle;
};

} // namespace

/// The driver's own functions, which pass our hooks by.
struct GlContext::Driver {
    explicit Driver(WindowSystem system)
    {
        const bool isEgl = system == WindowSystem::Egl;
        current = realFunctionAs<void*()>(isEgl ? "eglGetCurrentContext" : "glXGetCurrentContext");
        lookUp = realFunctionAs<void*(const char*)>(isEgl ? "eglGetProcAddress" : "glXGetProcAddressARB");
        if (current == nullptr || lookUp == nullptr || !load(isTexture, "glIsTexture"))
            current = [] { return static_cast<void*>(nullptr); };
    }

    template <typename Function>
    bool load(Function& function, const std::string& name) const
    {
        function = reinterpret_cast<Function>(lookUp(name.c_str()));
        return function != nullptr;
    }

    [[nodiscard]] std::string text(GLenum name) const
    {
        const GLubyte* value = getString(name);
        return value != nullptr ? reinterpret_cast<const char*>(value) : "";
    }

    /// With spaces around each. Asking in the wrong way for its version would be an error in the game.
    [[nodiscard]] std::string extensions(int version) const
    {
        PFNGLGETSTRINGIPROC getIndexed = nullptr;
        if (version < 30 || !load(getIndexed, "glGetStringi"))
            return ' ' + text(GL_EXTENSIONS) + ' ';
        GLint count = 0;
        getInteger(GL_NUM_EXTENSIONS, &count);
        std::string all = " ";
        for (GLint i = 0; i < count; ++i) {
            if (const GLubyte* name = getIndexed(GL_EXTENSIONS, static_cast<GLuint>(i)))
                all.append(reinterpret_cast<const char*>(name)).append(" ");
        }
        return all;
    }

    /// Returns the bits of the timestamps, or zero if there are none.
    GLint loadQueries()
    {
        if (!load(getString, "glGetString") || !load(getInteger, "glGetIntegerv") || !load(flush, "glFlush"))
            return 0;
        const std::string about = text(GL_VERSION);
        const std::size_t dot = about.find('.');
        if (dot == std::string::npos || dot == 0)
            return 0;
        const int version = 10 * (about[dot - 1] - '0') + (about[dot + 1] - '0');
        const bool isEs = about.starts_with("OpenGL ES");
        const auto has = [all = extensions(version)](const char* name) {
            return all.find(name) != std::string::npos;
        };
        if (isEs ? !has(" GL_EXT_disjoint_timer_query ") : version < 33 && !has(" GL_ARB_timer_query "))
            return 0;
        hasQueryBuffer = has("_query_buffer_object ") && load(bindBuffer, "glBindBuffer");
        const std::string suffix = isEs ? "EXT" : "";
        PFNGLGETQUERYIVPROC getAboutQueries = nullptr;
        GLint bits = 0;
        if (load(genQueries, "glGenQueries" + suffix) && load(deleteQueries, "glDeleteQueries" + suffix)
            && load(stamp, "glQueryCounter" + suffix) && load(getResult, "glGetQueryObjectui64v" + suffix)
            && load(getInteger64, "glGetInteger64v" + (version < 30 ? suffix : ""))
            && load(getAboutQueries, "glGetQueryiv" + suffix))
            getAboutQueries(GL_TIMESTAMP, GL_QUERY_COUNTER_BITS, &bits);
        return bits;
    }

    [[nodiscard]] std::uint64_t result(GLuint query, GLenum name) const
    {
        GLuint64 value = 0;
        getResult(query, name, &value);
        return value;
    }

    /// It waits for a threaded driver.
    [[nodiscard]] GLint boundQueryBuffer() const
    {
        GLint buffer = 0;
        if (hasQueryBuffer)
            getInteger(GL_QUERY_BUFFER_BINDING, &buffer);
        return buffer;
    }

    void* (*current)() = nullptr;
    void* (*lookUp)(const char*) = nullptr;
    decltype(&glIsTexture) isTexture = nullptr;
    decltype(&glGetString) getString = nullptr;
    decltype(&glGetIntegerv) getInteger = nullptr;
    decltype(&glGetInteger64v) getInteger64 = nullptr;
    decltype(&glFlush) flush = nullptr;
    decltype(&glBindBuffer) bindBuffer = nullptr;
    decltype(&glGenQueries) genQueries = nullptr;
    decltype(&glDeleteQueries) deleteQueries = nullptr;
    decltype(&glQueryCounter) stamp = nullptr;
    decltype(&glGetQueryObjectui64v) getResult = nullptr;
    bool hasQueryBuffer = false;
};

GlContext::OwnWait::~OwnWait()
{
    if (m_counts)
        threadWork.ownWait += Clock::now() - m_began;
}

void GlContext::created(void* handle, WindowSystem system)
{
    auto& contexts = processWide<Contexts>();
    const std::scoped_lock lock(contexts.mutex);
    contexts.byHandle[handle].emplace(handle, system);
}

GlContext* GlContext::of(void* handle)
{
    auto& contexts = processWide<Contexts>();
    const std::scoped_lock lock(contexts.mutex);
    const auto found = contexts.byHandle.find(handle);
    return found != contexts.byHandle.end() ? &*found->second : nullptr;
}

GlContext::GlContext(void* handle, WindowSystem system) : m_handle(handle), m_system(system) {}

GlContext::~GlContext() = default;

/// A translation layer may have contexts of its own, or switch them out of our sight.
bool GlContext::isUsable()
{
    if (!m_driver)
        m_driver = std::make_unique<Driver>(m_system);
    return !isInPrimitive && !isInList && m_driver->current() == m_handle;
}

void GlContext::waitForDriverThread()
{
    if (isUsable())
        m_driver->isTexture(0);
}

void GlContext::startTiming()
{
    const GLint bits = isUsable() ? m_driver->loadQueries() : 0;
    if (bits <= 0 || bits > 64) {
        reportNoGpuTime(NoGpuTime::NoTimestamps);
        return;
    }
    m_isSoftware = m_driver->text(GL_RENDERER).starts_with("llvmpipe");
    m_timeline.emplace(GpuTimeline::Counter{.bits = static_cast<unsigned>(bits),
                                            .startsAtHandOver = m_isSoftware,
                                            .mayBeThreaded = !m_isSoftware});
    m_freeQueries.resize(queryCount + namesLeftToGame);
    m_driver->genQueries(static_cast<GLsizei>(m_freeQueries.size()), m_freeQueries.data());
    m_driver->deleteQueries(namesLeftToGame, m_freeQueries.data());
    m_freeQueries.erase(m_freeQueries.begin(), m_freeQueries.begin() + namesLeftToGame);
    if (m_isSoftware)
        return;
    // A query's first use waits for a threaded driver, and the first present is in no frame.
    for (const GLuint query : m_freeQueries)
        m_driver->stamp(query, GL_TIMESTAMP);
}

void GlContext::stopTiming()
{
    if (!m_timeline)
        return;
    if (const auto why = m_timeline->reasonToStop())
        reportNoGpuTime(*why);
    m_timeline.reset();
    m_work.reset();
    m_mayDriverBeBehind = true;
}

void GlContext::open()
{
    if (isInList)
        return;
    if (!m_hasPresented)
        untimedWork.fetch_add(1, std::memory_order_relaxed);
    if (!m_timeline)
        return;
    if (m_freeQueries.empty() || !isUsable()) {
        m_timeline->spoilFrame(m_freeQueries.empty() ? NoGpuTime::TooLate : NoGpuTime::OtherWork);
        return;
    }
    m_work = {.work = {.frame = m_timeline->addWork(), .opened = Clock::now()}};
    for (GLuint& query : m_work->queries) {
        query = m_freeQueries.back();
        m_freeQueries.pop_back();
    }
    m_driver->stamp(m_work->queries[0], GL_TIMESTAMP);
    if (m_isSoftware)
        m_runningAtOpen = readRunningTime();
}

bool GlContext::close(std::optional<TimePoint> handedOver)
{
    if (!m_work || m_piecesInFrame >= mostPiecesInFrame || !isUsable())
        return false;
    ++m_piecesInFrame;
    m_driver->stamp(m_work->queries[1], GL_TIMESTAMP);
    if (m_isSoftware)
        m_driver->isTexture(0); // what its thread has still to prepare is no drawing
    m_work->work.closed = Clock::now();
    m_work->work.handedOver = handedOver.value_or(m_work->work.closed);
    m_awaited.push_back(*std::exchange(m_work, std::nullopt));
    return true;
}

void GlContext::endWork()
{
    close(std::nullopt);
}

void GlContext::closeAndFlush(std::optional<TimePoint> handedOver)
{
    if ((m_isSoftware || m_piecesInFrame < mostOwnFlushes) && close(handedOver))
        m_driver->flush();
}

void GlContext::afterSlowDraw(TimePoint drawBegan)
{
    if (!m_isSoftware || !m_work)
        return;
    m_work->work.running = readRunningTime() - m_runningAtOpen;
    endWorkAfterWait(drawBegan);
}

void GlContext::beforeFramebufferChange()
{
    if (m_isSoftware)
        endWorkAndFlush();
}

void GlContext::beforePresent(const std::optional<FrameMark>& frame)
{
    if (!std::exchange(m_hasPresented, true))
        startTiming();
    if (!m_timeline)
        return;
    m_piecesInFrame = 0;
    endWork();
    if (const std::uint64_t untimed = untimedWork; std::exchange(m_untimedWorkSeen, untimed) != untimed)
        m_timeline->spoilFrame(NoGpuTime::OtherWork);

    const TimePoint now = Clock::now();
    const TimePoint presentBeforeLast = std::exchange(m_presents[0], std::exchange(m_presents[1], now));
    const bool isDue =
        (now - m_collected >= collectPeriod || m_awaited.size() >= mostUncollected) && isUsable();
    if (isDue && m_timeline->wantsClock(now))
        readClock(frame ? frame->presented : now);
    m_timeline->endFrame(frame);
    if (!isDue)
        return;
    m_collected = now;
    // To ask after newer work could flush it, or wait for the driver's thread.
    collect(std::max(presentBeforeLast, now - longestInDriver));
    reportGpuTimes(*m_timeline, now);
}

/// This waits for a threaded driver. The present would wait for the frame before anyway, whereas after it the
/// wait would last a whole frame more.
void GlContext::readClock(TimePoint presentBegan)
{
    const OwnWait wait(this);
    mayHaveQueryBuffer |= m_driver->boundQueryBuffer() != 0;
    m_driver->isTexture(0);
    const TimePoint before = Clock::now();
    GLint64 ticks = 0;
    m_driver->getInteger64(GL_TIMESTAMP, &ticks);
    m_timeline->setClock(static_cast<std::uint64_t>(ticks), before, Clock::now());
    if (m_isSoftware) // close() has waited for that one
        return;
    m_timeline->noteWaitForDriver({presentBegan, before});
    // The first reading follows other waits, and so shows nothing.
    m_mayDriverBeBehind = m_collected == TimePoint() || before - presentBegan > promptAnswer;
}

void GlContext::collect(TimePoint closedBy)
{
    // With a buffer bound there, results would go into it.
    GLint gamesBuffer = 0;
    if (mayHaveQueryBuffer) {
        const OwnWait wait(this);
        gamesBuffer = m_driver->boundQueryBuffer();
    }
    if (gamesBuffer != 0)
        m_driver->bindBuffer(GL_QUERY_BUFFER, 0);
    for (; !m_awaited.empty() && m_awaited.front().work.closed <= closedBy; m_awaited.pop_front()) {
        auto& [work, queries] = m_awaited.front();
        // Timestamps finish in order.
        if (m_driver->result(queries[1], GL_QUERY_RESULT_AVAILABLE) == 0)
            break;
        work.beginTicks = m_driver->result(queries[0], GL_QUERY_RESULT);
        work.endTicks = m_driver->result(queries[1], GL_QUERY_RESULT);
        m_timeline->finishWork(work, Clock::now());
        m_freeQueries.insert(m_freeQueries.end(), queries.begin(), queries.end());
    }
    if (gamesBuffer != 0)
        m_driver->bindBuffer(GL_QUERY_BUFFER, static_cast<GLuint>(gamesBuffer));
}

} // namespace stepscope::hook
