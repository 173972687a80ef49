#include "running_game_dialog.h"

#include "base/errors.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QTimer>

namespace stepscope {

RunningGameDialog::RunningGameDialog(const QString& presentMon, QWidget* parent)
    : QDialog(parent),
      m_list(new QListWidget),
      m_status(
          new QLabel(tr("These programs are presenting frames now. A game that is minimised or paused may "
                        "present none.")))
{
    setWindowTitle(tr("Measure a Running Game"));
    m_list->setAccessibleName(tr("Programs that are presenting"));
    m_list->setMinimumWidth(fontMetrics().averageCharWidth() * 60);
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* measure = buttons->addButton(tr("&Measure"), QDialogButtonBox::AcceptRole);
    measure->setEnabled(false);
    auto* column = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_status, m_list, buttons})
        column->addWidget(widget);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    connect(m_list, &QListWidget::itemSelectionChanged, measure,
            [this, measure] { measure->setEnabled(!m_list->selectedItems().isEmpty()); });

    try {
        m_presentMon.emplace(presentMon);
    } catch (const Error& error) {
        m_status->setText(qs(error.what()));
        return;
    }
    connect(&*m_presentMon, &PresentMon::rowsCame, this,
            [this](std::span<const PresentRow> rows) { m_programs.add(rows, Clock::now()); });
    connect(&*m_presentMon, &PresentMon::failed, m_status, &QLabel::setText);
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &RunningGameDialog::list);
    timer->start(std::chrono::milliseconds(250));
}

/// A row keeps its place, so that the list does not move under the mouse.
void RunningGameDialog::list()
{
    std::vector<PresentingPrograms::Program> programs = m_programs.at(Clock::now());
    for (int row = m_list->count() - 1; row >= 0; --row) {
        const qint64 id = m_list->item(row)->data(Qt::UserRole).toLongLong();
        if (std::erase_if(programs, [id](const auto& program) { return program.processId == id; }) > 0)
            continue;
        if (m_list->item(row)->isSelected())
            m_list->setCurrentItem(nullptr);
        delete m_list->item(row);
    }
    for (const auto& [id, name] : programs)
        (new QListWidgetItem(tr("%1 (process %2)").arg(qs(name), QString::number(id)), m_list))
            ->setData(Qt::UserRole, qint64(id));
}

void RunningGameDialog::done(int result)
{
    const QListWidgetItem* item = m_list->selectedItems().value(0);
    const std::optional id =
        item != nullptr ? std::optional(item->data(Qt::UserRole).toLongLong()) : std::nullopt;
    QDialog::done(result);
    m_presentMon.reset();
    if (result == Accepted && id)
        Q_EMIT chosen(*id);
}

} // namespace stepscope
