#include "output_file.h"

#include "base/errors.h"
#include "base/translate.h"
#include "platform/files.h"

#include <QFile>
#include <QRandomGenerator>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <thread>
#include <utility>

namespace stepscope {
namespace {

namespace fs = std::filesystem;

std::atomic<bool> isTiredOfWaiting = false;
constexpr std::chrono::milliseconds readerPollPeriod{50};
constexpr int mostReaderPolls = 20;

std::string lastSystemError()
{
    const int cause = errno;
    return platform::meansHeldOpen(cause)
        ? Core::tr("another program has it open. Close it there, or choose another name")
        : std::generic_category().message(cause);
}

/// Follows links, even to a file that is not there yet.
fs::path resolved(const std::string& name)
{
    constexpr int mostLinks = 40;
    std::error_code ignored;
    fs::path path = fs::absolute(platform::pathOf(name), ignored);
    for (int links = 0; links < mostLinks && fs::is_symlink(path, ignored); ++links)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    const fs::path canonical = fs::weakly_canonical(path, ignored);
    return canonical.empty() ? path : canonical;
}

std::string uniqueName(std::string_view start)
{
    return fmt::format("{}-{:08x}", start, QRandomGenerator::global()->generate());
}

} // namespace

OutputFile::OutputFile(std::string path, Mode mode)
    : m_path(std::move(path)), m_file(std::make_unique<QFile>())
{
    if (m_path == "-") {
        m_path = Core::tr("standard output");
        std::fflush(stdout);
        if (!m_file->open(platform::standardOutput(), QIODevice::WriteOnly | QIODevice::Unbuffered))
            throw Error(Core::tr("cannot write to standard output"));
        return;
    }
    if (m_path.empty())
        throw Error(Core::tr("cannot write a file with an empty name"));
    if (platform::isPipeOrDevice(platform::pathOf(m_path))) {
        openPipeOrDevice();
        return;
    }
    std::error_code missing;
    const fs::file_status status = fs::status(platform::pathOf(m_path), missing);
    if (fs::is_directory(status))
        fail(Core::tr("it is a folder"));
    if (mode == Mode::Growing) {
        openInPlace();
        m_isGrowing = m_holdsOldContents = true;
        m_provisional = fs::exists(status) ? fs::path() : resolved(m_path);
    } else {
        if (fs::exists(status))
            openInPlace(); // only to learn that we may replace it
        openBeside();
        if (fs::exists(status))
            fs::permissions(m_provisional, status.permissions(), missing);
    }
}

OutputFile::~OutputFile()
{
    m_file->close();
    if (std::error_code ignored; !m_provisional.empty())
        fs::remove(m_provisional, ignored);
}

void OutputFile::openPipeOrDevice()
{
    const fs::path path = platform::pathOf(m_path);
    int descriptor = platform::openFile(path, platform::OpenFor::Streaming);
    // A named pipe opens once it has a reader.
    for (std::error_code ignored;
         descriptor < 0 && errno == ENXIO && !isTiredOfWaiting && fs::is_fifo(path, ignored);) {
        std::this_thread::sleep_for(readerPollPeriod);
        descriptor = platform::openFile(path, platform::OpenFor::Streaming);
    }
    adopt(descriptor);
}

void OutputFile::openInPlace()
{
    adopt(platform::openFile(platform::pathOf(m_path), platform::OpenFor::Updating));
    if (!platform::lockFile(m_file->handle()))
        fail(Core::tr("another recording is writing it"));
}

void OutputFile::openBeside()
{
    m_target = resolved(m_path);
    const fs::path beside = m_target.parent_path() / uniqueName(".stepscope");
    adopt(platform::openFile(beside, platform::OpenFor::Creating));
    m_provisional = beside;
}

void OutputFile::adopt(int descriptor)
{
    if (descriptor < 0)
        fail(lastSystemError());
    m_file->close();
    if (!m_file->open(descriptor, QIODevice::ReadWrite | QIODevice::Unbuffered, QFile::AutoCloseHandle))
        fail(m_file->errorString().toStdString());
}

void OutputFile::write(std::string_view bytes)
{
    if (m_isGrowing && std::exchange(m_holdsOldContents, false)) {
        m_provisional.clear();
        if (!m_file->resize(0))
            fail(m_file->errorString().toStdString());
    }
    // A pipe that has room takes this much without waiting.
    constexpr std::size_t pipeBytes = 4096;
    const bool isPipe = m_file->isSequential();
    // Qt gives no cause for a short write. Writing the rest does.
    while (!bytes.empty()) {
        if (isPipe)
            waitForReader();
        const qint64 written =
            m_file->write(bytes.data(), std::ssize(isPipe ? bytes.substr(0, pipeBytes) : bytes));
        if (written <= 0)
            fail(m_file->errorString().toStdString());
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
}

void OutputFile::waitForReader() const
{
    for (int polls = 0; !platform::waitForRoom(m_file->handle(), readerPollPeriod);) {
        if (isTiredOfWaiting && ++polls == mostReaderPolls)
            fail(Core::tr("its reader has stopped reading"));
    }
}

void OutputFile::stopWaiting()
{
    isTiredOfWaiting = true;
}

void OutputFile::finish()
{
    if (m_isGrowing && !m_holdsOldContents && platform::isRemoved(m_file->handle()))
        rescue();
    if (m_target.empty())
        return;
    if (!platform::syncFile(m_file->handle()))
        fail(lastSystemError());
    m_file->close();
    const fs::path target = std::exchange(m_target, {});
    if (!platform::replaceFile(m_provisional, target))
        fail(lastSystemError());
    m_provisional.clear();
}

void OutputFile::rescue()
{
    m_isGrowing = false;
    std::error_code ignored;
    const std::string name = uniqueName("stepscope") + "-" + m_path.substr(m_path.find_last_of("/\\") + 1);
    const std::u8string place = (fs::temp_directory_path(ignored) / platform::pathOf(name)).u8string();
    const std::string copyPath(place.begin(), place.end());
    try {
        OutputFile copy(copyPath, Mode::Atomic);
        constexpr qint64 pieceBytes = 1 << 20;
        m_file->seek(0);
        for (QByteArray piece; !(piece = m_file->read(pieceBytes)).isEmpty();)
            copy.write({piece.data(), static_cast<std::size_t>(piece.size())});
        copy.finish();
    } catch (const Error& error) {
        fail(Core::tr("it was removed during the recording, and no copy could be made: {}", error.what()));
    }
    fail(Core::tr("it was removed during the recording. What was recorded is in {}", copyPath));
}

void OutputFile::fail(const std::string& reason) const
{
    throw Error(Core::tr("cannot write {}: {}", m_path, reason));
}

void writeFile(const std::string& path, std::string_view bytes)
{
    OutputFile file(path, OutputFile::Mode::Atomic);
    file.write(bytes);
    file.finish();
}

bool isSameFile(const std::string& first, const std::string& second)
{
    std::error_code missing;
    if (const fs::path path = platform::pathOf(first); fs::exists(path, missing))
        return fs::is_regular_file(path, missing) && fs::equivalent(path, platform::pathOf(second), missing);
    return platform::isSameName(resolved(first), resolved(second));
}

} // namespace stepscope
