#include "input_file.h"

#include "base/translate.h"
#include "platform/files.h"

#include <QFile>

#include <cerrno>

namespace stepscope {

InputFile::InputFile(const std::string& path, std::stop_token stop)
    : m_file(std::make_unique<QFile>()),
      m_stop(std::move(stop)),
      m_buffer(std::size_t(256) * 1024, '\0') // small enough to stay in the cache
{
    const QIODevice::OpenMode mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (path == "-") {
        if (!m_file->open(platform::standardInput(), mode))
            throw Error(m_file->errorString().toStdString());
        return;
    }
    if (std::error_code missing; std::filesystem::is_directory(platform::pathOf(path), missing))
        throw Error(Core::tr("this is a folder, not a capture file"));
    std::optional<platform::SilentWriter> writer;
    const std::stop_callback endWait(m_stop, [&] { writer.emplace(path); });
    const int descriptor = platform::openFile(platform::pathOf(path), platform::OpenFor::Reading);
    if (descriptor < 0 && platform::meansHeldOpen(errno))
        throw LockedInput(Core::tr("another program has it open, and lets no one else read it"));
    if (descriptor < 0)
        throw Error(std::generic_category().message(errno));
    if (!m_file->open(descriptor, mode, QFile::AutoCloseHandle))
        throw Error(m_file->errorString().toStdString());
}

InputFile::~InputFile() = default;

std::string_view InputFile::read(std::span<char> buffer)
{
    while (isPipe() && m_stop.stop_possible()) {
        throwIfStopped(m_stop);
        if (const auto bytes = readPipe(buffer))
            return *bytes;
    }
    const qint64 count = m_file->read(buffer.data(), std::ssize(buffer));
    if (count < 0)
        throw Error(Core::tr("cannot read it: {}", m_file->errorString().toStdString()));
    return {buffer.data(), static_cast<std::size_t>(count)};
}

std::optional<std::string_view> InputFile::readReady()
{
    return isPipe() ? readPipe(m_buffer) : read(m_buffer);
}

std::optional<std::string_view> InputFile::readPipe(std::span<char> buffer)
{
    const auto count = platform::readPipe(m_file->handle(), buffer, std::chrono::milliseconds(50));
    return count ? std::optional(std::string_view(buffer.data(), *count)) : std::nullopt;
}

void InputFile::seek(std::size_t position)
{
    m_file->seek(static_cast<qint64>(position));
}

std::size_t InputFile::size() const
{
    return isPipe() ? 0 : static_cast<std::size_t>(m_file->size());
}

bool InputFile::isPipe() const
{
    return m_file->isSequential();
}

} // namespace stepscope
