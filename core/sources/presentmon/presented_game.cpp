#include "presented_game.h"

#include "base/numbers.h"
#include "base/translate.h"
#include "sources/recording/recording_watch.h"

namespace stepscope {

PresentedGame::PresentedGame(const GameOptions& options)
    : m_wanted(options.process),
      m_wantedId(parseWhole(options.process.toStdString())),
      m_frames(options.recording, options.limit),
      m_presentMon(options.presentMon, m_wantedId)
{
    if (m_wantedId && !m_processes.emplace(*m_wantedId, *m_wantedId).first->second.mayBeRunning())
        throw Error(Core::tr("no process has the id {}", *m_wantedId));
    if (!options.command.isEmpty()) {
        m_program =
            std::make_unique<GameProcess>(LaunchOptions{.command = options.command, .folder = options.folder},
                                          QString(), std::nullopt, options.output(), nullptr);
        m_processes.emplace(m_program->processId(), m_program->processId());
        connect(m_program.get(), &GameProcess::usualStartPassed, this, &LiveSource::changed);
    }
    watchRecording(*this, [this]() -> const LiveCapture& { return m_frames.mainCapture(); });
    connect(&m_presentMon, &PresentMon::rowsCame, this, &PresentedGame::take);
    // Queued, since these stop PresentMon, which cannot be done from inside its own signal.
    connect(&m_presentMon, &PresentMon::failed, this, &PresentedGame::fail, Qt::QueuedConnection);
    connect(&m_checkTimer, &QTimer::timeout, this, &PresentedGame::check);
    m_checkTimer.start(std::chrono::milliseconds(100));
}

PresentedGame::~PresentedGame()
{
    blockSignals(true);
    stop();
    if (!hasFrames())
        endGame();
}

bool PresentedGame::isOfGame(const PresentRow& row)
{
    if (!m_processes.contains(row.processId) && !m_others.contains(row.processId)) {
        noteDescendants();
        const QString name = QString::fromStdString(row.programName());
        const bool isNamed = !m_wanted.isEmpty()
            && (name.compare(m_wanted, Qt::CaseInsensitive) == 0
                || name.compare(m_wanted + ".exe", Qt::CaseInsensitive) == 0);
        (isNamed ? m_processes : m_others).emplace(row.processId, row.processId);
    }
    return m_processes.contains(row.processId);
}

void PresentedGame::take(std::span<const PresentRow> rows)
{
    if (!m_failure.isEmpty() || m_frames.hasReachedLimit())
        return;
    std::vector<PresentRow> own;
    std::ranges::copy_if(rows, std::back_inserter(own),
                         [this](const PresentRow& row) { return isOfGame(row); });
    const bool hadFrames = hasFrames();
    try {
        m_frames.add(m_presentMon.header(), own, Clock::now());
    } catch (const Error& error) {
        m_failure = tr("PresentMon's output cannot be read: %1").arg(QString::fromUtf8(error.what()));
    }
    if (hasFrames() != hadFrames)
        Q_EMIT changed();
}

void PresentedGame::noteDescendants()
{
    for (const std::int64_t id : m_program ? m_program->descendants() : std::vector<std::int64_t>())
        m_processes.try_emplace(id, id);
}

void PresentedGame::check()
{
    noteDescendants();
    const auto isRunning = [](const auto& process) { return process.second.mayBeRunning(); };
    if (!m_failure.isEmpty()) {
        fail(m_failure);
    } else if (m_frames.hasReachedLimit()) {
        end(tr("The recording has reached its limit."));
    } else if (m_program ? !m_program->isAnyRunning()
                         : !m_processes.empty() && std::ranges::none_of(m_processes, isRunning)) {
        endWithGame();
    } else if (m_frames.hasFallenSilent(Clock::now())) {
        const QString silence = tr("The game had stopped presenting when the time was up.");
        m_frames.mainCapture().edit()->info().warnFirst(silence.toStdString());
        end(silence);
    }
}

void PresentedGame::endWithGame()
{
    stop();
    // The process that presented tells most. What we started may only have launched it.
    QString ending = m_program ? m_program->ending() : tr("The game has quit.");
    bool hasFailed = m_program && m_program->hasFailed();
    if (const auto main = m_processes.find(m_frames.mainProcess()); main != m_processes.end()) {
        if (const int code = main->second.exitCode().value_or(0); code != 0) {
            ending = GameProcess::endingOf(code, platform::describeCrash(code, false));
            hasFailed = true;
        }
    }
    if (!hasFrames())
        ending =
            tr("%1 PresentMon saw no frame of it. If Steam or another store starts the game, start it there, "
               "and measure it while it runs.")
                .arg(ending);
    if (hasFailed && !m_frames.hasReachedLimit())
        fail(ending);
    else
        end(ending);
}

void PresentedGame::stop()
{
    if (std::exchange(m_isStopped, true))
        return;
    m_checkTimer.stop();
    m_presentMon.stop();
    try {
        if (m_failure.isEmpty())
            m_frames.finish(Clock::now());
    } catch (const std::exception& error) {
        m_failure = tr("PresentMon's output cannot be read: %1").arg(QString::fromUtf8(error.what()));
    }
    if (const std::string loss = m_presentMon.lossWarning(); !loss.empty())
        m_frames.mainCapture().edit()->info().warnFirst(loss);
}

void PresentedGame::end(const QString& ending)
{
    stop();
    m_ending = ending;
    Q_EMIT changed();
    Q_EMIT ended();
}

void PresentedGame::fail(const QString& reason)
{
    if (m_ending)
        return;
    stop();
    m_failure = reason;
    m_frames.mainCapture().edit()->info().warnFirst(reason.toStdString());
    end(m_failure);
}

QString PresentedGame::status() const
{
    if (m_ending)
        return *m_ending;
    if (hasFrames())
        return tr("PresentMon is measuring the game. Its frames come a second or two late.");
    if (!m_program)
        return tr("Waiting for PresentMon to see a frame of %1.").arg(m_wanted);
    return m_program->isPastUsualStart() ? tr("The game is running, but PresentMon has seen no frame of it.")
                                         : tr("The game is running. Waiting for its first frame.");
}

bool PresentedGame::hasRecordingFailed() const
{
    return m_frames.mainCapture().recordingFailure().has_value();
}

void PresentedGame::endGame()
{
    stop(); // or its last frames would be those of a game that is quitting
    if (m_program && m_program->isAnyRunning()) {
        m_program->end();
        m_ending = m_ending.value_or(tr("Stepscope has ended the game."));
    }
}

void PresentedGame::finish()
{
    stop();
    m_ending = m_ending.value_or(tr("The recording has ended."));
    m_frames.mainCapture().finishRecording();
}

} // namespace stepscope
