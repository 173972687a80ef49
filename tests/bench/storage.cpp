#include "bench.h"
#include "engines/replay.h"
#include "formats/csv_writer.h"
#include "formats/output_file.h"
#include "formats/reading.h"
#include "formats/trace_writer.h"
#include "loop/durations.h"

#include <QFileInfo>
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

/// Frames of twenty zones in three levels, whose times vary to the nanosecond.
Capture profileOf(std::size_t zones)
{
    std::mt19937 random(1);
    Capture capture;
    const ZoneTrackId thread = capture.zones.addTrack("Main");
    std::vector<ZoneNameId> names;
    names.reserve(20);
    for (int i = 0; i < 20; ++i)
        names.push_back(capture.zones.addName(fmt::format("System{}::update", i)));
    for (Frame frame; capture.zones.size() < zones; capture.append(frame)) {
        Duration end = frame.time;
        for (const ZoneNameId name : std::span(names).subspan(2)) {
            const Zone zone(name, end + Duration(random() % 2000), Duration(100'000 + random() % 900'000));
            capture.zones.append(thread, 2, zone);
            end = zone.end();
        }
        capture.zones.append(thread, 1, Zone(names[1], frame.time, end - frame.time));
        frame.delta = end - frame.time + Duration(random() % 900'000);
        capture.zones.append(thread, 0, Zone(names[0], frame.time, frame.delta));
        frame.time += frame.delta;
        ++frame.number;
    }
    return capture;
}

/// As an engine's profiler writes one: each zone as it ends, with no depths and no frames.
void writeEngineTrace(const QString& path, std::size_t bytes)
{
    std::mt19937 random(1);
    std::string text = R"({"traceEvents":[)";
    const auto add = [&](std::string_view name, std::uint64_t begin, std::uint64_t end) {
        fmt::format_to(std::back_inserter(text),
                       R"({{"cat":"function","dur":{},"name":"{}","ph":"X","pid":0,"tid":7,"ts":{}}},)",
                       end - begin, name, begin);
    };
    for (std::uint64_t now = 90'000'000'000; text.size() < bytes; now += 5) {
        const std::uint64_t start = now;
        for (int i = 0; i < 19; ++i) {
            const std::uint64_t begin = std::exchange(now, now + 100 + random() % 900);
            add(fmt::format("System{}::update", i), begin + 1, now);
        }
        add("RunLoop", start, now);
    }
    text.back() = ']';
    writeFile(path.toStdString(), text + "}");
}

/// The seconds that Python took, by its own clock, so that its imports are not counted.
Figures python(const QStringList& arguments, const QString& interpreter = QStringLiteral("/usr/bin/python3"))
{
    const auto output = runProgram(
        interpreter, QStringList{QStringLiteral(STEPSCOPE_BENCH_DIR "/python_peers.py")} + arguments);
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
        fmt::print("| {} | {:.3f} | {} | not installed | |\n", work, own[0], peerName);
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
                    {[&] { return statsCommand(small); }, [&] { return python({"stats", small}); },
                     [&] { return statsCommand(large); },
                     [&] { return python({"polars", small}, qEnvironmentVariable("STEPSCOPE_POLARS")); }});
    const std::vector<Figures> writing =
        interleaved(3,
                    {timed([&] { exportCsv(recording, recording.all(), own.toStdString()); }),
                     [&] { return python({"write", own, folder.filePath("pandas.csv")}); }, timed([&] {
                         std::ignore =
                             replay(recording, recording.all(), {.overrides = {.fixedTime = periodOf(60)}});
                     }),
                     timed([&] { std::ignore = readCaptureFile(own.toStdString()); })});

    printHeading("A million frames", {"Work", "Time, s", "Beside", "Its time, s", "Ratio"});
    printBeside("`stats` on a PresentMon log", reading[0],
                "pandas, reading every column and taking the same figures", reading[1]);
    printBeside("`stats` on a PresentMon log", reading[0], "Polars, doing the same", reading[3]);
    printBeside("`stats` on a PresentMon log", reading[0], "`stats` on ten million", reading[2]);
    printBeside("Writing our CSV", writing[0], "pandas `to_csv`", writing[1]);
    printBeside("Replaying", writing[2], "reading them from our CSV", writing[3]);
}

void traces()
{
    const QTemporaryDir folder;
    const QString engine = folder.filePath("engine.json");
    writeEngineTrace(engine, 100 * million);
    const std::vector<Figures> opening = interleaved(
        5,
        {[&] { return Figures{secondsTaken([&] { std::ignore = readCaptureFile(engine.toStdString()); })}; },
         [&] { return python({"json", engine}); }});
    printHeading("Traces", {"Work", "Time, s", "Beside", "Its time, s", "Ratio"});
    printBeside("Opening an engine's trace of 100 MB", opening[0], "Python's `json.load`", opening[1]);

    const Capture profile = profileOf(10 * million);
    const QString own = folder.filePath("own.json.gz");
    const double saving = secondsTaken([&] { exportTrace(profile, profile.all(), own.toStdString()); });
    const double reopening = secondsTaken([&] {
        if (readCaptureFile(own.toStdString()).front().zones.size() != profile.zones.size())
            throw std::runtime_error("the trace lost zones");
    });
    printHeading("Ten million zones in gzip", {"Saving, s", "Opening, s", "Bytes a zone"});
    fmt::print("| {:.1f} | {:.1f} | {:.1f} |\n", saving, reopening,
               static_cast<double>(QFileInfo(own).size()) / static_cast<double>(profile.zones.size()));
}

const Benchmark tracesBenchmark("traces", traces);

const Benchmark memoryBenchmark("memory", memory);

const Benchmark filesBenchmark("files", files);

} // namespace stepscope::bench
