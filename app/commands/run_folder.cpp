#include "run_folder.h"

#include "base/errors.h"
#include "formats/trace_writer.h"

#include <QDir>

namespace stepscope {

RunFolder::RunFolder(const std::optional<OptionValue>& wanted)
{
    if (!wanted) {
        m_path = m_temporary.emplace(QDir::temp().filePath("stepscope-bench-XXXXXX")).path();
        if (!m_temporary->isValid())
            throw Error("cannot make a temporary folder: " + m_temporary->errorString().toStdString());
        return;
    }
    m_path = QString::fromStdString(wanted->text);
    if (!QDir().mkpath(m_path) || !QFileInfo(m_path).isWritable())
        wanted->refuse("cannot write in that folder");
    if (!QDir(m_path)
             .entryList({"a-*.json.gz", "b-*.json.gz", "run-*.json.gz", "unfinished-*.json.gz"})
             .isEmpty())
        wanted->refuse("that folder has the runs of an earlier benchmark, which would be lost or mixed "
                       "in; name another");
}

std::string RunFolder::save(const std::string& name, const Capture& capture, FrameRange range)
{
    std::string path = QDir(m_path).filePath(QString::fromStdString(name + ".json.gz")).toStdString();
    exportTrace(capture, range, path);
    m_hasRuns = true;
    return path;
}

std::string RunFolder::keep()
{
    if (m_temporary)
        m_temporary->setAutoRemove(!m_hasRuns);
    return m_hasRuns ? "What was recorded is in " + m_path.toStdString() + "." : "Nothing was recorded.";
}

} // namespace stepscope
