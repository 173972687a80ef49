#include "present_mon.h"

#include "base/errors.h"
#include "base/numbers.h"
#include "base/sharing.h"
#include "base/strings.h"
#include "base/translate.h"

#include <QDir>
#include <QRegularExpression>

namespace stepscope {
namespace {

constexpr int helperPatienceMs = 10'000;

/// PresentMon quotes nothing, and a program's name may have commas. The swap chain's address follows its id.
std::optional<PresentRow> parseRow(std::string_view line)
{
    const std::size_t idEnd = line.find(",0x");
    const std::size_t nameEnd = line.substr(0, idEnd).rfind(',');
    if (idEnd == std::string_view::npos || nameEnd == std::string_view::npos)
        return std::nullopt;
    const auto id = parseWhole(line.substr(nameEnd + 1, idEnd - nameEnd - 1));
    if (!id)
        return std::nullopt;
    return PresentRow{.processId = *id, .program = line.substr(0, nameEnd), .line = line};
}

/// All that it prints. It is killed if it takes too long.
QString runToEnd(const QStringList& command)
{
    StartedProgram helper(StartedProgram::Role::Helper);
    helper.setProcessChannelMode(QProcess::MergedChannels);
    helper.begin(command);
    if (!helper.waitForFinished(helperPatienceMs))
        helper.killAll();
    return QString::fromLatin1(helper.readAll());
}

} // namespace

std::string PresentRow::programName() const
{
    const auto path = platform::ProcessWatch(processId).programPath();
    return printable(path ? endOfPath(*path, 1) : program, 80);
}

PresentMonOptions PresentMonOptions::of(const QString& program)
{
    // Every version takes an option with one dash.
    const QString help = runToEnd({program, "-help"});
    const auto offers = [&](const QString& option) {
        return help.contains(QRegularExpression(option + "\\b"));
    };
    const std::string name = QDir::toNativeSeparators(program).toStdString();
    if (!offers("-output_stdout"))
        throw Error(Core::tr("{} is not PresentMon's console program, which has a name such as "
                             "PresentMon-2.3.1-x64.exe.",
                             name));
    PresentMonOptions options{.record = {"-output_stdout", "-stop_existing_session"}, .stop = {}};
    for (const char* stop : {"-terminate_existing", "-terminate_existing_session"}) {
        if (offers(QLatin1String(stop)))
            options.stop = QLatin1String(stop);
    }
    if (options.stop.isEmpty())
        throw Error(Core::tr("{} is too old. Use PresentMon 1.6 or later.", name));
    // 1.6 would start again as administrator, without our pipe. 1.9 and 1.10 time the GPU and the input only
    // when they are asked to.
    for (const char* option : {"-dont_restart_as_admin", "-track_gpu", "-track_input"}) {
        if (offers(QLatin1String(option)))
            options.record << QLatin1String(option);
    }
    return options;
}

PresentMon::PresentMon(QString program, std::optional<std::int64_t> processId)
    : m_program(std::move(program)), m_options(PresentMonOptions::of(m_program))
{
    takeSessionName();
    QStringList command = QStringList{m_program, "-session_name", m_session} + m_options.record;
    if (processId)
        command << "-process_id" << QString::number(*processId);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &PresentMon::readRows);
    connect(&m_process, &QProcess::readyReadStandardError, this, &PresentMon::readErrors);
    connect(&m_process, &QProcess::finished, this, [this] {
        readRows();
        readErrors();
        if (!m_isStopped)
            Q_EMIT failed(QString::fromStdString(whyEnded()));
    });
    m_process.begin(command);
}

PresentMon::~PresentMon()
{
    blockSignals(true);
    stop();
}

/// The first that no other Stepscope is using. So a session that a crash left behind is replaced by the next,
/// and no other tool's is touched.
void PresentMon::takeSessionName()
{
    constexpr int mostSessions = 16;
    for (int number = 1; number <= mostSessions; ++number) {
        m_session = QStringLiteral("Stepscope-%1").arg(number);
        m_sessionLock.emplace(QDir::temp().filePath(m_session + ".lock"));
        m_sessionLock->setStaleLockTime(0);
        if (m_sessionLock->tryLock())
            return;
    }
    throw Error(Core::tr("PresentMon cannot be started: 16 recordings are running, or {} cannot be written.",
                         QDir::toNativeSeparators(QDir::tempPath()).toStdString()));
}

void PresentMon::readRows()
{
    const std::string text = m_unfinishedLine + m_process.readAllStandardOutput().toStdString();
    std::vector<PresentRow> rows;
    std::size_t begin = 0;
    for (std::size_t end = 0; (end = text.find('\n', begin)) != std::string::npos; begin = end + 1) {
        const std::string_view line = std::string_view(text).substr(begin, end + 1 - begin);
        if (const auto row = parseRow(line))
            rows.push_back(*row);
        else if (m_header.empty() && line.find("SwapChainAddress") != std::string_view::npos)
            m_header = line;
    }
    constexpr std::size_t longestLine = 65'536;
    m_unfinishedLine = text.substr(begin, longestLine);
    if (!rows.empty())
        Q_EMIT rowsCame(rows);
}

void PresentMon::readErrors()
{
    constexpr qsizetype keptBytes = 4096;
    m_errors = (m_errors + m_process.readAllStandardError()).right(keptBytes);
}

void PresentMon::endSession() const
{
    try {
        runToEnd({m_program, "-session_name", m_session, m_options.stop});
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): the next recording replaces the session
    }
}

void PresentMon::stop()
{
    if (std::exchange(m_isStopped, true))
        return;
    // One that has only just started has no session to end yet.
    for (const int patienceMs : {500, 2500}) {
        endSession();
        if (!m_process.isRunning() || m_process.waitForFinished(patienceMs))
            break;
    }
    m_process.killAll();
    m_sessionLock.reset();
}

std::string PresentMon::lossWarning() const
{
    static const QRegularExpression loss(
        QStringLiteral(R"(\d+ (ETW \w+ were lost|overflowed present events))"));
    const QRegularExpressionMatch found = loss.match(QString::fromLatin1(m_errors));
    return found.hasMatch() ? Core::tr("PresentMon reported \"{}\", so frames may be missing or wrong.",
                                       found.captured().toStdString())
                            : std::string();
}

std::string PresentMon::whyEnded() const
{
    const QString errors = QString::fromLatin1(m_errors).simplified();
    if (errors.contains("access denied"))
        return Core::tr(
            "PresentMon has no right to trace. Run Stepscope as administrator, or add your account to "
            "the Windows group \"Performance Log Users\", and then sign out and in again.");
    if (errors.contains(QRegularExpression(QStringLiteral(R"(error(=| code )1450\b)"))))
        return Core::tr(
            "Windows has no room for another trace session. Close other capture tools, or list the "
            "sessions with \"logman query -ets\" and end one with \"logman stop NAME -ets\".");
    if (errors.contains(QRegularExpression(QStringLiteral(R"(error(=| code )183\b)"))))
        return Core::tr(
            "An earlier trace session could not be ended. As administrator, run \"logman stop {} -ets\".",
            m_session.toStdString());
    if (const qsizetype at = errors.indexOf("error:"); at >= 0)
        return Core::tr("PresentMon has ended with \"{}\". Try its newest version.",
                        printable(errors.sliced(at).section(" PresentMon ", 0, 0).toStdString()));
    if (const auto crash = m_process.crash())
        return Core::tr("PresentMon crashed or was killed ({}). Start the recording again.", *crash);
    return Core::tr(
        "PresentMon has ended early, with exit status {}. Another capture tool may have ended its "
        "trace session. Close it, and start the recording again.",
        m_process.exitCode());
}

} // namespace stepscope
