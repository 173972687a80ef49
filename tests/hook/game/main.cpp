// A GLX game that knows nothing of Stepscope. Its arguments are KEY=VALUE words:
//   frames=N  windows=N  draws=N    how many to run, to open, and to make in each frame
//   side=N                          of each window, in pixels
//   triangles=N                     how many each draw has
//   hitch=CAUSE                     planted in every 40th frame
//   wait=CALL      with hitch=gpu, how it waits for each draw. It prints "waited FRAME NANOSECONDS"
//   flushes=1      flushes after its draws
//   picky=1        fails if anything else has touched its queries or its state
//   sandbox=KIND   enters one before its first frame
//   tool=MS        first opens a tiny window on another thread, which rests this long each frame
//   freeze=MS      stands still for this long in frame 20
//   fork=1         forks in frame 10, and the child exits
//   uniforms=1     sets one before each draw, as a game does for each object
//   progress=1     prints a line for each frame
//   intervals=1    prints each frame's nanoseconds at the end, by its own clock
//   alternate=1    makes the calls of even frames straight to libGL, past any hook

#include "gpu_work.h"
#include "hitches.h"
#include "options.h"
#include "sandbox.h"

#include <array>
#include <atomic>
#include <chrono>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#define GL_GLEXT_PROTOTYPES
#include <GL/glx.h>
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

std::vector<Window> openWindows(Display* display, int count, unsigned side)
{
    std::array attributes{GLX_RGBA, GLX_DOUBLEBUFFER, 0};
    XVisualInfo* visual = glXChooseVisual(display, DefaultScreen(display), attributes.data());
    if (visual == nullptr)
        throw std::runtime_error("there is no GLX visual");
    const Window root = DefaultRootWindow(display);
    XSetWindowAttributes style{};
    style.colormap = XCreateColormap(display, root, visual->visual, AllocNone);
    GLXContext context = glXCreateContext(display, visual, nullptr, True);
    std::vector<Window> windows;
    for (int i = 0; i < count; ++i) {
        windows.push_back(XCreateWindow(display, root, 40 * i, 0, side, side, 0, visual->depth, InputOutput,
                                        visual->visual, CWColormap, &style));
        XMapWindow(display, windows.back());
        glXMakeCurrent(display, windows.back(), context);
    }
    XFree(visual);
    return windows;
}

/// Returns once it has presented twice.
std::jthread openToolWindow(std::chrono::milliseconds rest)
{
    static std::atomic<int> presents = 0;
    std::jthread tool([rest](const std::stop_token& stop) {
        Display* display = XOpenDisplay(nullptr);
        const Window window = openWindows(display, 1, 4).front();
        for (; !stop.stop_requested(); std::this_thread::sleep_for(rest)) {
            glXSwapBuffers(display, window);
            ++presents;
        }
    });
    while (presents < 2)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return tool;
}

struct GlCalls {
    decltype(&glClear) clear = glClear;
    decltype(&glDrawArrays) draw = glDrawArrays;
    decltype(&glXSwapBuffers) swap = glXSwapBuffers;
};

GlCalls unhookedCalls()
{
    const auto lookUp =
        reinterpret_cast<decltype(&dlsym)>(dlvsym(dlopen("libc.so.6", RTLD_LAZY), "dlsym", "GLIBC_2.34"));
    if (lookUp == nullptr)
        throw std::runtime_error("alternate needs glibc 2.34");
    void* library = dlopen("libGL.so.1", RTLD_LAZY);
    return {reinterpret_cast<decltype(&glClear)>(lookUp(library, "glClear")),
            reinterpret_cast<decltype(&glDrawArrays)>(lookUp(library, "glDrawArrays")),
            reinterpret_cast<decltype(&glXSwapBuffers)>(lookUp(library, "glXSwapBuffers"))};
}

std::vector<float> meshOf(int triangles)
{
    std::vector<float> mesh;
    for (int triangle = 0; triangle < triangles; ++triangle)
        mesh.insert(mesh.end(), {0.F, 0.F, 0.2F, 0.F, 0.F, 0.2F});
    return mesh;
}

/// Each is moved by the uniform `place`, unless that is -1.
void drawAll(const GlCalls& gl, int draws, int triangles, GLint place)
{
    for (int draw = 0; draw < draws; ++draw) {
        if (place != -1)
            glUniform1f(place, static_cast<float>(draw) / static_cast<float>(draws));
        gl.draw(GL_TRIANGLES, 0, 3 * triangles);
    }
}

void swapAll(Display* display, const std::vector<Window>& windows, const GlCalls& gl)
{
    for (const Window window : windows) {
        if (windows.size() > 1)
            glXMakeCurrent(display, window, glXGetCurrentContext());
        gl.swap(display, window);
    }
}

void drawAndWait(int frame, std::string_view call, const auto& swap)
{
    const bool isHeavy = frame % 40 == 0;
    drawHeavily(isHeavy ? 6000 : 1);
    const auto began = std::chrono::steady_clock::now();
    waitForGpu(call);
    swap();
    if (isHeavy)
        std::cout << "waited " << frame << ' ' << (std::chrono::steady_clock::now() - began).count() << '\n';
}

void forkAndWait()
{
    std::cout.flush();
    const pid_t child = fork();
    if (child == 0)
        std::exit(7); // with its exit handlers
    int status = 0;
    waitpid(child, &status, 0);
    std::cout << "the child ended with " << (WIFEXITED(status) ? WEXITSTATUS(status) : -1) << '\n';
}

} // namespace

int main(int argc, char** argv)
try {
    auto options = optionsOf(argc, argv,
                             {{"frames", "1000000000"},
                              {"windows", "1"},
                              {"side", "32"},
                              {"draws", "1"},
                              {"triangles", "1"},
                              {"freeze", "0"}});
    const int frames = std::stoi(options["frames"]);
    const int draws = std::stoi(options["draws"]);
    const int triangles = std::stoi(options["triangles"]);
    const std::string hitch = options["hitch"];
    const bool flushes = options.contains("flushes");
    const bool isPicky = options.contains("picky");
    const bool forks = options.contains("fork");
    const bool movesEachDraw = options.contains("uniforms");
    const bool printsProgress = options.contains("progress");
    const bool printsIntervals = options.contains("intervals");
    const std::array calls{options.contains("alternate") ? unhookedCalls() : GlCalls(), GlCalls()};

    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr)
        throw std::runtime_error("there is no display");
    const std::jthread tool = options.contains("tool")
        ? openToolWindow(std::chrono::milliseconds(std::stoi(options["tool"])))
        : std::jthread();
    const std::chrono::milliseconds freeze(std::stoi(options["freeze"]));
    const std::vector<Window> windows = openWindows(display, std::stoi(options["windows"]),
                                                    static_cast<unsigned>(std::stoi(options["side"])));
    const GLint place = glGetUniformLocation(buildShader(1), "place");
    const std::vector<float> mesh = meshOf(triangles);
    glEnableClientState(GL_VERTEX_ARRAY);
    glVertexPointer(2, GL_FLOAT, 0, mesh.data());

    if (options.contains("sandbox"))
        enterSandbox(options["sandbox"]);

    std::vector<std::chrono::steady_clock::time_point> times(
        printsIntervals ? static_cast<std::size_t>(frames) : 0);
    for (int frame = 1; frame <= frames; ++frame) {
        const GlCalls& gl = calls[static_cast<std::size_t>(frame % 2)];
        gl.clear(GL_COLOR_BUFFER_BIT);
        drawAll(gl, draws, triangles, movesEachDraw ? place : -1);
        if (frame == 5 && printsIntervals)
            usleep(200'000); // for an inspector to connect
        if (flushes)
            glFlush();
        if (isPicky)
            bePicky();
        if (hitch == "gpu")
            drawAndWait(frame, options["wait"], [&] { swapAll(display, windows, gl); });
        else if (frame % 40 == 0 && !hitch.empty())
            plantHitch(hitch);
        if (frame == 20)
            std::this_thread::sleep_for(freeze);
        if (frame == 10 && forks)
            forkAndWait();
        if (hitch != "gpu")
            swapAll(display, windows, gl);
        if (printsIntervals)
            times[static_cast<std::size_t>(frame - 1)] = std::chrono::steady_clock::now();
        if (printsProgress)
            std::cout << "frame " << frame << '\n' << std::flush;
    }
    for (std::size_t i = 1; i < times.size(); ++i)
        std::cout << (times[i] - times[i - 1]).count() << '\n';
    std::cout << "frames " << frames << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
