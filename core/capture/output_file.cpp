#include "output_file.h"

#include "errors.h"
#include "text/prose.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <cstdio>
#include <utility>

namespace stepscope {

OutputFile::OutputFile(std::string path, Mode mode) : m_path(std::move(path))
{
    if (m_path == "-") {
        auto output = std::make_unique<QFile>();
        m_path = Prose::tr("standard output");
        if (!output->open(stdout, QIODevice::WriteOnly))
            throw Error(Prose::tr("cannot write to standard output"));
        m_file = std::move(output);
        return;
    }
    if (m_path.empty())
        throw Error(Prose::tr("cannot write a file with an empty name"));
    const QString name = QString::fromStdString(m_path);
    const QFileInfo target(name);
    if (target.isDir())
        throw Error(Prose::tr("cannot write {}: it is a folder", m_path));
    if (mode == Mode::Atomic && (!target.exists() || target.isFile()))
        m_file = std::make_unique<QSaveFile>(name);
    else
        m_file = std::make_unique<QFile>(name);
    if (!m_file->open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        fail();
}

OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view bytes)
{
    // Qt gives no cause for a short write. Writing the rest does.
    while (!bytes.empty()) {
        const qint64 written = m_file->write(bytes.data(), std::ssize(bytes));
        if (written <= 0)
            fail();
        bytes.remove_prefix(static_cast<std::size_t>(written));
    }
    if (!m_file->flush())
        fail();
}

void OutputFile::finish()
{
    if (auto* atomic = qobject_cast<QSaveFile*>(m_file.get()); atomic != nullptr && !atomic->commit())
        fail();
}

void OutputFile::fail() const
{
    throw Error(Prose::tr("cannot write {}: {}", m_path, m_file->errorString().toStdString()));
}

void writeFile(const std::string& path, std::string_view bytes)
{
    OutputFile file(path, OutputFile::Mode::Atomic);
    file.write(bytes);
    file.finish();
}

} // namespace stepscope
