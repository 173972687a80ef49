#include "hitches.h"

#include <array>
#include <chrono>
#include <stdexcept>
#include <string>
#include <thread>
#include <vector>

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>
#include <fcntl.h>
#include <sched.h>
#include <sys/epoll.h>
#include <unistd.h>

namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds hitchLength{150};

template <typename Work>
void keepDoing(Work work)
{
    const Clock::time_point end = Clock::now() + hitchLength;
    while (Clock::now() < end)
        work();
}

std::chrono::nanoseconds threadTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

[[gnu::always_inline]] inline void searchGraph()
{
    for (volatile int node = 0; node < 200'000;)
        node = node + 1;
}

[[gnu::noinline]] void findPaths()
{
    const auto end = threadTime() + hitchLength;
    while (threadTime() < end)
        searchGraph();
}

[[gnu::noinline]] void waitForAudio()
{
    if (usleep(std::chrono::microseconds(hitchLength).count()) != 0)
        throw std::runtime_error("a sleep was cut short");
}

[[gnu::noinline]] void waitForServer()
{
    static const int poller = epoll_create1(EPOLL_CLOEXEC);
    if (epoll_event event{}; epoll_wait(poller, &event, 1, hitchLength.count()) != 0)
        throw std::runtime_error("a poll was cut short");
}

/// Without a program of the game's, the driver builds one for each new state.
void drawInNewState()
{
    static unsigned state = 0;
    glUseProgram(0);
    glEnable(GL_ALPHA_TEST);
    glEnable(GL_BLEND);
    ++state;
    glAlphaFunc(GL_LESS + state % 6, 0.5);
    glBlendFunc(GL_SRC_COLOR + state / 6 % 8, GL_SRC_COLOR + state / 48 % 6);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void loadLevel()
{
    // Its own program is a file that is surely there. O_DIRECT passes the cache by.
    const int file = open("/proc/self/exe", O_RDONLY | O_DIRECT | O_CLOEXEC);
    alignas(4096) static std::array<char, 65536> block;
    keepDoing([&] {
        if (pread(file, block.data(), block.size(), 0) < 0)
            throw std::runtime_error("this file system has no direct reads");
    });
    close(file);
}

void loseTheCore()
{
    cpu_set_t before;
    sched_getaffinity(0, sizeof(before), &before);
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
    sched_setaffinity(0, sizeof(one), &one);
    std::array<std::jthread, 4> rivals;
    for (std::jthread& rival : rivals) {
        rival = std::jthread([](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
            }
        });
    }
    keepDoing(sched_yield);
    for (std::jthread& rival : rivals)
        rival.request_stop();
    sched_setaffinity(0, sizeof(before), &before);
}

void uploadTextures()
{
    constexpr int side = 1024;
    static const std::vector<char> pixels(std::size_t(side) * side * 3);
    keepDoing([] {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, side, side, 0, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    });
}

} // namespace

unsigned buildShader(int variant)
{
    const GLuint program = glCreateProgram();
    const auto add = [program](GLenum kind, const std::string& source) {
        const GLuint shader = glCreateShader(kind);
        const char* text = source.c_str();
        glShaderSource(shader, 1, &text, nullptr);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    };
    add(GL_VERTEX_SHADER,
        "uniform float place; void main() { gl_Position = gl_Vertex - vec4(place, 0, 0, 0); }");
    add(GL_FRAGMENT_SHADER,
        "void main() { gl_FragColor = sin(gl_FragCoord * " + std::to_string(variant) + ".0); }");
    glLinkProgram(program);
    glUseProgram(program);
    return program;
}

void plantHitch(std::string_view cause)
{
    static int variant = 1;
    if (cause == "cpu")
        findPaths();
    else if (cause == "blocked")
        waitForAudio();
    else if (cause == "epoll")
        waitForServer();
    else if (cause == "disk")
        loadLevel();
    else if (cause == "preempted")
        loseTheCore();
    else if (cause == "shader")
        keepDoing([] { glDeleteProgram(buildShader(++variant)); });
    else if (cause == "shader/first-draw")
        keepDoing([] {
            buildShader(++variant);
            glDrawArrays(GL_TRIANGLES, 0, 3);
            glGetError();
        });
    else if (cause == "shader/state")
        keepDoing(drawInNewState);
    else if (cause == "upload")
        uploadTextures();
    else
        throw std::invalid_argument("there is no such hitch");
}
