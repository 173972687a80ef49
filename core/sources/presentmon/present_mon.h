#pragma once

#include "sources/game/started_program.h"

#include <QLockFile>

#include <optional>
#include <span>

namespace stepscope {

/// One line of PresentMon's CSV, which is one present. Its texts are valid only during the signal.
struct PresentRow {
    std::int64_t processId = 0;
    /// As PresentMon prints it, which is not in Unicode, and which it may not know.
    std::string_view program{};
    /// With its line ending.
    std::string_view line{};

    /// The file name that the system gives the program, or else PresentMon's.
    [[nodiscard]] std::string programName() const;
};

/// The options that this copy needs in order to record into a pipe, and to stop.
struct PresentMonOptions {
    QStringList record;
    QString stop;

    /// Asks the program for its help. Throws Error unless it is PresentMon's console program, 1.6 or later.
    [[nodiscard]] static PresentMonOptions of(const QString& program);
};

/// Runs Intel's PresentMon, in a trace session of our own.
class PresentMon final : public QObject {
    Q_OBJECT

public:
    /// It watches that process, or else all. Throws Error.
    explicit PresentMon(QString program, std::optional<std::int64_t> processId = std::nullopt);
    ~PresentMon() override;

    /// The CSV's first line, once there has been a row.
    [[nodiscard]] const std::string& header() const { return m_header; }
    /// Ends the trace session, which would otherwise outlive the program, and gives out the last rows.
    void stop();
    /// Once it has ended: a sentence if it said that it lost events, and else nothing.
    [[nodiscard]] std::string lossWarning() const;

Q_SIGNALS:
    void rowsCame(std::span<const stepscope::PresentRow> rows);
    /// It has ended by itself. The sentences say why, and what to do.
    void failed(const QString& reason);

private:
    void takeSessionName();
    void readRows();
    void readErrors();
    void endSession() const;
    [[nodiscard]] std::string whyEnded() const;

    QString m_program;
    PresentMonOptions m_options;
    QString m_session;
    std::optional<QLockFile> m_sessionLock;
    std::string m_header;
    std::string m_unfinishedLine;
    QByteArray m_errors;
    bool m_isStopped = false;
    StartedProgram m_process{StartedProgram::Role::Helper};
};

} // namespace stepscope
