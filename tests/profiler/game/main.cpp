// A game of several threads. Its arguments are KEY=VALUE words:
//   screen=gl|vulkan|link   frames=N
//   cause=CAUSE             planted in every 20th frame; see `causes`
//   bystander=1             another thread works on long jobs that no one waits for
//   physics=MS              how long stepPhysics takes in every frame
//   fixed=N                 each frame does this many rounds of arithmetic instead, however long they take
//   progress=1              prints a line for each frame

#include "long_calls.h"
#include "screens.h"

#include <stepscope/zone.h>

#include <array>
#include <atomic>
#include <condition_variable>
#include <cstring>
#include <fstream>
#include <iostream>
#include <map>
#include <mutex>
#include <random>
#include <semaphore>
#include <thread>

#include <sys/mman.h>
#include <unistd.h>

// NOLINTNEXTLINE(*-reserved-identifier,*-identifier-naming): the linker's name for where the program begins
extern const char __executable_start;

namespace {

using namespace std::chrono_literals;
using std::chrono::nanoseconds;

nanoseconds threadTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + nanoseconds(time.tv_nsec);
}

[[gnu::always_inline]] inline void calculate(int rounds)
{
    for (volatile int round = 0; round < rounds;)
        round = round + 1;
}

/// By the thread's own clock, so that a busy machine does not shorten it.
[[gnu::always_inline]] inline void work(nanoseconds length)
{
    for (const nanoseconds end = threadTime() + length; threadTime() < end;)
        calculate(50'000);
}

// Each takes another time, so that the compiler cannot merge them.
// clang-format off
[[gnu::noinline]] void stepPhysics(nanoseconds length) { work(length); }
[[gnu::noinline]] void drawScene() { work(4ms); }
[[gnu::noinline]] void autosave() { work(16ms); }
[[gnu::noinline]] void spawnEnemy() { work(7ms); }
[[gnu::noinline]] void rebuildNavMesh() { work(30ms); }
[[gnu::noinline]] void simulateCloth() { work(3ms); }
[[gnu::noinline]] void streamTextures(nanoseconds length) { work(length + 1us); }
[[gnu::noinline]] void waitForAudio() { usleep(25'000); }
// clang-format on

// NOLINTNEXTLINE(misc-no-recursion): a game's stacks are deep
[[gnu::noinline]] void descend(int depth, int rounds)
{
    if (depth > 0)
        descend(depth - 1, rounds);
    else
        calculate(rounds);
}

void startThread(const char* name, std::function<void()> run)
{
    std::thread([name, run = std::move(run)] {
        pthread_setname_np(pthread_self(), name);
        for (;;)
            run();
    }).detach();
}

/// Never destroyed, because the threads outlive `main`.
struct Shared {
    std::mutex world;
    std::mutex jobs;
    std::condition_variable jobsDone;
    int jobsLeft = 0;
    std::counting_semaphore<> wanted{0};
    std::counting_semaphore<> ready{0};
    std::atomic<bool> isPlanted = false;
};
Shared& shared()
{
    static auto* const all = new Shared;
    return *all;
}

[[gnu::noinline]] void waitForWorld()
{
    const std::scoped_lock lock(shared().world);
}

[[gnu::noinline]] void waitForJobs()
{
    std::unique_lock lock(shared().jobs);
    shared().jobsDone.wait(lock, [] { return shared().jobsLeft == 0; });
}

[[gnu::noinline]] void waitForFrame()
{
    shared().ready.acquire();
}

void runJob(bool goesOn)
{
    shared().wanted.acquire();
    const bool isLong = shared().isPlanted.exchange(false);
    (isLong ? rebuildNavMesh : simulateCloth)();
    {
        const std::scoped_lock lock(shared().jobs);
        --shared().jobsLeft;
    }
    shared().jobsDone.notify_one();
    if (goesOn)
        streamTextures(3ms);
}

using Frame = std::function<void(bool isPlanted)>;

Frame onOwnThread(void (*culprit)())
{
    return [culprit](bool isPlanted) {
        if (isPlanted)
            culprit();
    };
}

Frame withJobs(int workers, bool goesOn)
{
    for (int worker = 0; worker < workers; ++worker)
        startThread(worker == 0 ? "Worker 1" : "Worker 2", [goesOn] { runJob(goesOn); });
    return [workers](bool isPlanted) {
        shared().isPlanted = isPlanted;
        shared().jobsLeft = workers;
        shared().wanted.release(workers);
        waitForJobs();
    };
}

Frame withLock()
{
    startThread("Worker 1", [] {
        shared().wanted.acquire();
        const std::scoped_lock lock(shared().world);
        shared().ready.release();
        rebuildNavMesh();
    });
    return [](bool isPlanted) {
        if (!isPlanted)
            return;
        shared().wanted.release();
        shared().ready.acquire();
        STEPSCOPE_ZONE("Query the world");
        waitForWorld();
    };
}

/// As under DXVK. The game's thread never sleeps, and the culprit is not the last that it runs.
Frame withGameThread()
{
    startThread("Game", [frame = 0]() mutable {
        if (++frame % 20 == 0)
            rebuildNavMesh();
        stepPhysics(5ms);
        drawScene();
        shared().ready.release();
    });
    return [](bool) { waitForFrame(); };
}

/// Code that is in no file, and that is listed as a JIT compiler lists it for perf.
Frame withGeneratedCode()
{
    // push rbp; mov rbp, rsp; 1: dec rdi; jnz 1b; pop rbp; ret
    constexpr std::array<unsigned char, 11> code{0x55, 0x48, 0x89, 0xe5, 0x48, 0xff,
                                                 0xcf, 0x75, 0xfb, 0x5d, 0xc3};
    void* memory =
        mmap(nullptr, code.size(), PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    std::memcpy(memory, code.data(), code.size());
    static const std::string map = "/tmp/perf-" + std::to_string(getpid()) + ".map";
    std::ofstream(map) << std::hex << memory << ' ' << code.size() << " Enemy:Think <b>;\n";
    std::ignore = std::atexit([] { unlink(map.c_str()); });
    return [think = reinterpret_cast<void (*)(long)>(memory)](bool isPlanted) {
        for (const nanoseconds end = threadTime() + 20ms; isPlanted && threadTime() < end;)
            think(200'000);
    };
}

const std::map<std::string, std::function<Frame()>> causes{
    {"none", [] { return [](bool) {}; }},
    {"early", [] { return onOwnThread(autosave); }},
    {"short", [] { return onOwnThread(spawnEnemy); }},
    {"sleep", [] { return onOwnThread(waitForAudio); }},
    {"calls", [] { return onOwnThread(makeLongCalls); }},
    {"lock", withLock},
    {"job", [] { return withJobs(2, false); }},
    {"queue", [] { return withJobs(1, true); }},
    {"presenter", withGameThread},
    {"jit", withGeneratedCode}};

} // namespace

int main(int argc, char** argv)
try {
    std::map<std::string, std::string> options{
        {"screen", "gl"}, {"frames", "1000000000"}, {"cause", "none"}, {"physics", "2"}, {"fixed", "0"}};
    for (const std::string& word : std::vector<std::string>(argv + 1, argv + argc))
        options[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
    // What a stripped build's functions are known by.
    for (const auto& [name, function] :
         {std::make_pair("autosave", &autosave), std::make_pair("rebuildNavMesh", &rebuildNavMesh)})
        std::cout << name << " is at 0x" << std::hex
                  << reinterpret_cast<const char*>(function) - &__executable_start << std::dec << '\n';

    const std::function<void()> present = openScreen(options["screen"]);
    if (options.contains("bystander")) {
        startThread("Streaming", [chance = std::minstd_rand()]() mutable {
            streamTextures(std::chrono::milliseconds(10 + chance() % 40));
            std::this_thread::sleep_for(std::chrono::microseconds(chance() % 8000));
        });
    }
    const Frame begin = causes.at(options["cause"])();
    const int rounds = std::stoi(options["fixed"]);
    const std::chrono::milliseconds physics(std::stoi(options["physics"]));
    const auto began = std::chrono::steady_clock::now();
    for (int frame = 1; frame <= std::stoi(options["frames"]); ++frame) {
        begin(frame % 20 == 0);
        if (rounds > 0) {
            descend(30, rounds);
        } else if (options["cause"] != "presenter") {
            stepPhysics(physics);
            drawScene();
        }
        present();
        if (options.contains("progress"))
            std::cout << "frame " << frame << '\n' << std::flush;
    }
    std::cout << "took " << (std::chrono::steady_clock::now() - began).count() << " ns, and "
              << std::clock() * (std::nano::den / CLOCKS_PER_SEC) << " ns of processor time\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
