#include "launch/hook_session.h"

#include "base/errors.h"
#include "base/translate.h"
#include "game_survey.h"
#include "launch/shipped_files.h"
#include "processes.h"

#include <QDir>
#include <QTemporaryDir>

namespace stepscope {
namespace {

/// The dynamic linker splits its list at spaces and colons, and expands dollars.
bool canBePreloaded(const QString& path)
{
    return !path.contains(u' ') && !path.contains(u':') && !path.contains(u'$');
}

void addToList(QProcessEnvironment& variables, const QString& name, const QString& item)
{
    const QString others = variables.value(name);
    variables.insert(name, others.isEmpty() ? item : others + u':' + item);
}

class LinuxHookSession final : public HookSession {
public:
    LinuxHookSession() : m_folder(hookFolder())
    {
        if (!QFileInfo::exists(library()))
            throw Error(Core::tr("the hook is missing from this installation: {}", library().toStdString()));
        if (!canBePreloaded(m_folder)) {
            const QString alias = scratchPath("hook");
            if (!QFile::link(m_folder, alias))
                throw Error(Core::tr("cannot make the symbolic link {}", alias.toStdString()));
            m_folder = alias;
        }
    }

    void addTo(QProcessEnvironment& variables) const override
    {
        addToList(variables, "LD_PRELOAD", library());
        // The Vulkan loader ignores VK_ADD_LAYER_PATH once VK_LAYER_PATH is set.
        const QString layerPath = "VK_LAYER_PATH";
        addToList(variables, variables.contains(layerPath) ? layerPath : "VK_ADD_LAYER_PATH", m_folder);
        addToList(variables, "VK_INSTANCE_LAYERS", "VK_LAYER_STEPSCOPE_frames");
        // A game built with AddressSanitizer would refuse to start after a preloaded library.
        addToList(variables, "ASAN_OPTIONS", "verify_asan_link_order=0");
    }

    void gameStarted(qint64 processId) override { m_game = static_cast<pid_t>(processId); }

    void lookAtGame() override { m_survey.lookAt(m_game); }
    [[nodiscard]] std::string whyNoFrames() const override { return m_survey.whyNoFrames(); }

    void leaveFilesBehind() override
    {
        if (m_scratch)
            m_scratch->setAutoRemove(false);
    }

private:
    [[nodiscard]] QString library() const { return m_folder + u'/' + QLatin1String(hookLibraryName); }

    QString scratchPath(const QString& name)
    {
        m_scratch.emplace((canBePreloaded(QDir::tempPath()) ? QDir::tempPath() : "/tmp")
                          + "/stepscope-XXXXXX");
        if (!m_scratch->isValid())
            throw Error(
                Core::tr("cannot make a temporary folder: {}", m_scratch->errorString().toStdString()));
        return m_scratch->filePath(name);
    }

    QString m_folder;
    std::optional<QTemporaryDir> m_scratch;
    GameSurvey m_survey;
    pid_t m_game = 0;
};

} // namespace

bool HookSession::isSupported()
{
    return true;
}

std::unique_ptr<HookSession> HookSession::create()
{
    return std::make_unique<LinuxHookSession>();
}

} // namespace stepscope
