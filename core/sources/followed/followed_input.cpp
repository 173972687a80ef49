#include "followed_input.h"

#include "formats/input_file.h"
#include "platform/files.h"
#include "platform/system.h"

#include <QTimer>

#include <utility>

namespace stepscope {
namespace {

constexpr std::chrono::milliseconds pollPeriod{50};

/// The last bytes that were read of a file, which tell whether it has only grown since.
class Bookmark {
public:
    void advance(std::string_view bytes)
    {
        constexpr std::size_t keptBytes = 1024;
        m_end += bytes.size();
        m_tail += bytes.substr(bytes.size() - std::min(bytes.size(), keptBytes));
        m_tail.erase(0, m_tail.size() - std::min(m_tail.size(), keptBytes));
    }

    /// Waits a moment, and returns whether `path` still continues what `file` has given. A file that has been
    /// removed keeps its frames until another takes its place.
    [[nodiscard]] bool awaitMore(const std::string& path, std::unique_ptr<InputFile>& file,
                                 const std::stop_token& stop) const
    {
        if (platform::isWindows)
            file.reset(); // or its writer could not replace it
        do {
            std::this_thread::sleep_for(pollPeriod);
            throwIfStopped(stop);
            try {
                auto current = std::make_unique<InputFile>(path);
                current->seek(m_end - m_tail.size());
                std::string buffer(m_tail.size(), '\0');
                const std::size_t size = current->size();
                if ((file && size > file->size()) || current->read(buffer) != m_tail)
                    return false;
                if (!file)
                    file = std::move(current);
            } catch (const Error&) { // NOLINT(bugprone-empty-catch): it is gone or locked, for now
            }
        } while (!file);
        return true;
    }

private:
    std::size_t m_end = 0;
    std::string m_tail;
};

} // namespace

FollowedInput::FollowedInput(std::string path, ReadOptions options)
    : m_path(std::move(path)), m_options(std::move(options))
{
    m_options.history = m_options.history.value_or(limits::defaultHistory);
    m_options.fileName = m_path.substr(m_path.find_last_of("/\\") + 1);
    auto* watch = new QTimer(this);
    connect(watch, &QTimer::timeout, this, &FollowedInput::announceProgress);
    connect(this, &LiveSource::ended, watch, &QTimer::stop);
    watch->start(pollPeriod);
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

FollowedInput::~FollowedInput()
{
    m_thread.request_stop();
    m_thread.join();
}

std::vector<Capture> FollowedInput::snapshot()
{
    const std::scoped_lock lock(m_mutex);
    return m_streams;
}

bool FollowedInput::isActive() const
{
    return m_announced.state != State::Ended && m_announced.state != State::Failed;
}

QString FollowedInput::status() const
{
    const QString path = QString::fromStdString(m_path);
    const QString reason = QString::fromStdString(m_announced.reason);
    switch (m_announced.state) {
    case State::Missing: return tr("Waiting for %1 to appear.").arg(path);
    case State::Locked:
        return tr("Waiting for %1: the program that writes it lets no one else read it yet.").arg(path);
    case State::Ended: return tr("The input has ended.");
    case State::Failed: return (m_path == "-" ? tr("Standard input") : path) + ": " + reason;
    case State::Reading: break;
    }
    if (m_path == "-")
        return tr("Reading frames from standard input as they come.");
    return reason.isEmpty() ? tr("Following %1 as it grows.").arg(path)
                            : tr("No frames so far. %1").arg(reason);
}

void FollowedInput::announceProgress()
{
    {
        const std::scoped_lock lock(m_mutex);
        if (m_progress == m_announced)
            return;
        m_announced = m_progress;
    }
    if (m_announced.state == State::Failed)
        Q_EMIT problem(status());
    Q_EMIT changed();
    if (!isActive())
        Q_EMIT ended();
}

void FollowedInput::run(const std::stop_token& stop)
{
    try {
        while (!stop.stop_requested() && !readOnce(stop))
            std::this_thread::sleep_for(pollPeriod);
        report({.state = State::Ended});
    } catch (const Cancelled&) {
        report({.state = State::Ended});
    } catch (const std::exception& error) {
        report({.state = State::Failed, .reason = error.what()});
    }
}

bool FollowedInput::readOnce(const std::stop_token& stop)
try {
    if (std::error_code missing;
        m_path != "-" && !std::filesystem::exists(platform::pathOf(m_path), missing)) {
        report({.state = State::Missing});
        return false;
    }
    if (m_progress.state == State::Missing)
        report({});
    m_hasBegunAfresh = true;
    auto file = std::make_unique<InputFile>(m_path, stop);
    report({});
    CaptureReader reader(m_options, stop);
    const bool canGrow = m_path != "-" && !file->isPipe();
    Bookmark bookmark;
    bool isStale = false;
    TimePoint published;
    while (!stop.stop_requested()) {
        const auto bytes = file->readReady();
        const bool isAtEnd = bytes && bytes->empty();
        if (isAtEnd && !canGrow) {
            publish(reader.finish());
            return true;
        }
        if (bytes && !isAtEnd) {
            reader.feed(*bytes);
            bookmark.advance(*bytes);
            isStale = true;
        }
        if (isStale && (isAtEnd || Clock::now() - published >= pollPeriod)) {
            published = Clock::now();
            if (std::vector<Capture> streams = reader.snapshot(); !streams.empty()) {
                publish(std::move(streams));
                isStale = false;
            } else if (isAtEnd) {
                readAsFinished(stop);
                isStale = false;
            }
        }
        if (isAtEnd && !bookmark.awaitMore(m_path, file, stop))
            return false;
    }
    return false;
} catch (const LockedInput&) {
    report({.state = State::Locked});
    return false;
}

/// A reader holds back a JSON file, or a table of a few rows, until it ends, and a followed file never does.
void FollowedInput::readAsFinished(const std::stop_token& stop)
{
    try {
        publish(readCaptureFile(m_path, m_options, stop));
    } catch (const Error& error) {
        report({.reason = error.what()});
    }
}

void FollowedInput::publish(std::vector<Capture> streams)
{
    const std::scoped_lock lock(m_mutex);
    if (std::exchange(m_hasBegunAfresh, false) && !m_streams.empty())
        ++m_generation;
    m_streams = std::move(streams);
    m_progress = {};
}

void FollowedInput::report(Progress progress)
{
    const std::scoped_lock lock(m_mutex);
    m_progress = std::move(progress);
}

} // namespace stepscope
