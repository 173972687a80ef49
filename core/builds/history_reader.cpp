#include "history_reader.h"

#include "analysis/statistics/gate.h"
#include "base/median.h"
#include "base/sharing.h"
#include "base/strings.h"

#include <set>

namespace stepscope {
namespace {

/// The file with the folder that it is in, since every build's runs may have the same names.
std::string runName(const std::string& file)
{
    return std::string(endOfPath(file, 2));
}

class HistoryReader {
public:
    HistoryReader(std::span<const std::string> keys, const FrameReader& read, const std::stop_token& stop)
        : m_keys(keys),
          m_read(read),
          m_stop(stop),
          m_needsOnlyFrames(std::ranges::none_of(keys, [](const std::string& key) {
              return metricNamed(pathOfKey(key)).group >= Metric::Group::Zones;
          }))
    {}

    void add(const BuildFiles& files, const std::string& name)
    {
        std::vector<FileRuns> read;
        for (const std::string& file : files.files) {
            throwIfStopped(m_stop);
            try {
                read.push_back(runsIn(file));
            } catch (const Error& error) {
                if (!files.isFolder)
                    throw;
                // The message begins with the whole path, which is not for sharing.
                std::string_view reason = error.what();
                reason.remove_prefix(reason.starts_with(file) ? file.size() - runName(file).size() : 0);
                if (m_unread++ == 0) {
                    m_firstUnread = printable(reason, 400);
                    m_firstFailure = std::current_exception();
                }
            }
        }
        // Some recorders write a log of samples beside the log of every frame, of the same run.
        if (std::ranges::any_of(read, std::not_fn(&FileRuns::isSampled)))
            m_sampledLeftOut += std::erase_if(read, std::mem_fn(&FileRuns::isSampled));

        Build& build =
            m_history.builds.emplace_back(Build{.path = files.path, .name = printable(name, 4096)});
        std::map<std::string, std::set<std::string>> conditions;
        for (const FileRuns& file : read) {
            build.files.push_back(file.path);
            for (const Run& run : file.runs) {
                keep(run, build);
                for (const auto& [label, value] : run.conditions)
                    conditions[label].insert(value);
            }
        }
        for (const auto& [label, values] : conditions)
            build.conditions[label] = printable(joined(std::vector(values.begin(), values.end()), " / "));
        if (build.runs == 0)
            m_emptyBuilds.push_back(build.name);
    }

    [[nodiscard]] BuildHistory finish(std::vector<std::string> notes) &&
    {
        if (m_history.builds.size() - m_emptyBuilds.size() < 2 && m_unread > 0)
            std::rethrow_exception(m_firstFailure);
        if (m_unread > 0)
            notes.push_back(Core::tr("Files that could not be read are left out ({} in all). The first is {}",
                                     m_unread, m_firstUnread));
        if (!m_emptyBuilds.empty())
            notes.push_back(
                Core::tr("Builds with no run are left out: {}.", printable(joined(m_emptyBuilds, ", "))));
        if (m_sampledLeftOut > 0)
            notes.push_back(Core::tr("Sampled logs beside logs of every frame are left out ({} in all).",
                                     m_sampledLeftOut));
        for (const Warning& warning : m_warnings)
            notes.push_back(warning.runs == 1 ? Core::tr("{}: {}", warning.firstRun, warning.text)
                                              : Core::tr("In {} runs, from {} on: {}", warning.runs,
                                                         warning.firstRun, warning.text));
        if (m_untoldWarnings > 0)
            notes.push_back(Core::tr("The runs have {} more warnings, which each shows when it is opened.",
                                     m_untoldWarnings));
        m_history.notes = std::move(notes);
        m_history.readRuns = [read = m_read](const std::string& file, const std::stop_token& stop) {
            const auto [capture, range] = read(file, stop);
            return runsOf(runName(file), capture, range, stop, file);
        };
        return std::move(m_history);
    }

private:
    struct FileRuns {
        std::string path;
        bool isSampled = false;
        std::vector<Run> runs{};
    };
    struct Warning {
        std::string text;
        std::string firstRun;
        std::size_t runs = 1;
    };

    [[nodiscard]] FileRuns runsIn(const std::string& file) const
    {
        const auto [capture, range] = m_read(file, m_stop);
        FileRuns runs{.path = file, .isSampled = capture.info.sampled};
        for (const FrameRange part : runRanges(capture, range)) {
            runs.runs.push_back({.name = printable(runName(file), 4096),
                                 .statistics = (m_needsOnlyFrames ? computeFrameStatistics
                                                                  : computeStatistics)(capture, part, m_stop),
                                 .conditions = conditionsOf(capture, part)});
        }
        return runs;
    }

    void keep(const Run& run, Build& build)
    {
        ++build.runs;
        for (const std::string& key : m_keys) {
            if (const auto metric = run.statistics.find(key); metric && metric->value) {
                Metric& known = m_history.metrics.try_emplace(key, *metric).first->second;
                known.mayBeNegative = known.mayBeNegative || *metric->value < 0;
                build.values[key].push_back(*metric->value);
                continue;
            }
            if (run.statistics.countsAsZero(key))
                build.values[key].push_back(0);
            if (!m_history.lacks.contains(key))
                m_history.lacks[key] = Core::tr("{}: {}", run.name, whyItLacks(run.statistics, key));
        }
        constexpr std::size_t mostWarnings = 3;
        for (const std::string& text : run.statistics.info.warnings) {
            if (const auto known = std::ranges::find(m_warnings, text, &Warning::text);
                known != m_warnings.end())
                ++known->runs;
            else if (m_warnings.size() < mostWarnings)
                m_warnings.push_back({.text = text, .firstRun = run.name});
            else
                ++m_untoldWarnings;
        }
    }

    std::span<const std::string> m_keys;
    const FrameReader& m_read;
    const std::stop_token& m_stop;
    bool m_needsOnlyFrames;
    BuildHistory m_history;
    std::size_t m_unread = 0;
    std::string m_firstUnread;
    std::exception_ptr m_firstFailure;
    std::size_t m_sampledLeftOut = 0;
    std::vector<std::string> m_emptyBuilds;
    std::vector<Warning> m_warnings;
    std::size_t m_untoldWarnings = 0;
};

} // namespace

BuildHistory readHistory(const BuildList& list, std::span<const std::string> keys, const FrameReader& read,
                         const std::stop_token& stop, const std::function<void(double)>& progress)
{
    const std::vector<std::string> names = shortestNames(eachOf(list.builds, [](const BuildFiles& build) {
        return build.path.substr(0, std::max<std::size_t>(build.path.find_last_not_of("/\\") + 1, 1));
    }));
    HistoryReader reader(keys, read, stop);
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (progress)
            progress(static_cast<double>(i) / static_cast<double>(names.size()));
        reader.add(list.builds[i], names[i]);
    }
    return std::move(reader).finish(list.notes);
}

} // namespace stepscope
