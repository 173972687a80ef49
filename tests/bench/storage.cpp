#include "bench.h"
#include "capture/csv_writer.h"
#include "capture/output_file.h"
#include "capture/reading.h"
#include "engines/replay.h"
#include "loop/durations.h"

#include <QTemporaryDir>

#include <fmt/format.h>

#include <malloc.h>
#include <random>

namespace stepscope::bench {
namespace {

constexpr std::size_t million = 1'000'000;

double heapBytes()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

void writePresentMonLog(const QString& path, std::size_t rows)
{
    std::mt19937 random(1); // the same rows every time
    std::gamma_distribution<double> noise(2, 0.4);
    OutputFile file(path.toStdString(), OutputFile::Mode::Growing);
    std::string text = "Application,ProcessID,SwapChainAddress,Runtime,SyncInterval,PresentFlags,"
                       "AllowsTearing,PresentMode,Dropped,"
                       "TimeInSeconds,MsBetweenPresents,MsBetweenDisplayChange,MsInPresentAPI,"
                       "MsUntilRenderComplete,MsUntilDisplayed\n";
    double seconds = 0;
    for (std::size_t row = 1; row <= rows; ++row) {
        const double ms = 6 + noise(random);
        seconds += ms / 1000;
        fmt::format_to(std::back_inserter(text),
                       "ExampleGame.exe,9208,0x00000259DAE0BCF0,DXGI,0,0,0,Hardware: Independent "
                       "Flip,0,{:.6f},{:.3f},{:.3f},{:.3f},{:.3f},{:.3f}\n",
                       seconds, ms, 6 + noise(random), noise(random), 4 + noise(random), 10 + noise(random));
        if (text.size() > million || row == rows)
            file.write(std::exchange(text, {}));
    }
    file.finish();
}

/// The seconds that pandas took, by its own clock, so that its import is not counted.
Figures pandas(const QStringList& arguments)
{
    const auto output = runProgram(
        "/usr/bin/python3", QStringList{QStringLiteral(STEPSCOPE_BENCH_DIR "/pandas_peer.py")} + arguments);
    return output ? Figures{output->trimmed().toDouble()} : Figures();
}

Figures statsCommand(const QString& path)
{
    return {secondsTaken([&] {
        if (!runProgram(stepscopePath(), {"stats", path, "--json"}))
            throw std::runtime_error("stepscope stats failed");
    })};
}

void printBeside(std::string_view work, const Figures& own, std::string_view peerName, const Figures& peer)
{
    if (peer.empty())
        fmt::print("| {} | {:.3f} | pandas is skipped: install python3-pandas | | |\n", work, own[0]);
    else
        fmt::print("| {} | {:.3f} | {} | {:.3f} | {:.2f} |\n", work, own[0], peerName, peer[0],
                   peer[0] / own[0]);
}

} // namespace

void memory()
{
    printHeading("Memory", {"Frames", "Bytes a frame, index included", "Longest append, us of CPU"});
    for (const std::size_t frames : {million, 10 * million}) {
        const double before = heapBytes();
        double longest = 0;
        double last = cpuSeconds(CLOCK_THREAD_CPUTIME_ID);
        const Capture capture = recordingOf(frames, [&] {
            const double now = cpuSeconds(CLOCK_THREAD_CPUTIME_ID);
            longest = std::max(longest, now - std::exchange(last, now));
        });
        fmt::print("| {} million | {:.1f} | {:.0f} |\n", frames / million,
                   (heapBytes() - before) / static_cast<double>(frames), longest * 1e6);
    }
}

void files()
{
    const QTemporaryDir folder;
    const QString small = folder.filePath("million.csv");
    const QString large = folder.filePath("ten-million.csv");
    const QString own = folder.filePath("own.csv");
    writePresentMonLog(small, million);
    writePresentMonLog(large, 10 * million);
    const Capture recording = recordingOf(million);
    const auto timed = [](const std::function<void()>& work) {
        return [work] { return Figures{secondsTaken(work)}; };
    };

    const std::vector<Figures> reading =
        interleaved(5,
                    {[&] { return statsCommand(small); }, [&] { return pandas({"stats", small}); },
                     [&] { return statsCommand(large); }});
    const std::vector<Figures> writing =
        interleaved(3,
                    {timed([&] { exportCsv(recording, recording.all(), own.toStdString()); }),
                     [&] { return pandas({"write", own, folder.filePath("pandas.csv")}); }, timed([&] {
                         std::ignore =
                             replay(recording, recording.all(), {.overrides = {.fixedTime = periodOf(60)}});
                     }),
                     timed([&] { std::ignore = readCaptureFile(own.toStdString()); })});

    printHeading("A million frames", {"Work", "Time, s", "Beside", "Its time, s", "Ratio"});
    printBeside("`stats` on a PresentMon log", reading[0], "pandas `read_csv` and `quantile`", reading[1]);
    printBeside("`stats` on a PresentMon log", reading[0], "the same on ten million", reading[2]);
    printBeside("Writing our CSV", writing[0], "pandas `to_csv`", writing[1]);
    printBeside("Replaying", writing[2], "reading them from our CSV", writing[3]);
}

} // namespace stepscope::bench
