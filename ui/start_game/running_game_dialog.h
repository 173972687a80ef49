#pragma once

#include "sources/presentmon/presenting_programs.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace stepscope {

/// Lists the programs that are presenting frames, for as long as it is open, and asks which to measure.
class RunningGameDialog final : public QDialog {
    Q_OBJECT

public:
    explicit RunningGameDialog(const QString& presentMon, QWidget* parent = nullptr);

    void done(int result) override;

Q_SIGNALS:
    void chosen(qint64 processId);

private:
    void list();

    QListWidget* m_list;
    QLabel* m_status;
    PresentingPrograms m_programs;
    std::optional<PresentMon> m_presentMon;
};

} // namespace stepscope
