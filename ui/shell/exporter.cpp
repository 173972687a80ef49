#include "exporter.h"

#include "analysis/json.h"
#include "analysis/report.h"
#include "capture/csv_writer.h"
#include "capture/errors.h"
#include "capture/output_file.h"
#include "capture/text/prose.h"
#include "file_dialogs.h"
#include "task_strip.h"
#include "ui/common/text.h"
#include "ui/panels/compare_page.h"

#include <QBuffer>
#include <QDateTime>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace stepscope {

Exporter::Exporter(QWidget& window, Workspace& workspace, TaskStrip& tasks, Shown shown)
    : m_window(window), m_workspace(workspace), m_tasks(tasks), m_shown(std::move(shown))
{}

void Exporter::addActionsTo(QMenu& menu)
{
    QAction* frames =
        menu.addAction({}, QKeySequence::Save, this, [this] { exportFrames(Frames::Selected); });
    frames->setObjectName("exportCsv");
    QAction* all =
        menu.addAction(tr("Export &All Frames as CSV…"), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_S), this,
                       [this] { exportFrames(Frames::All); });
    const QList<QAction*> actions{
        frames, all,
        menu.addAction(tr("Export &HTML Report…"), QKeySequence(Qt::CTRL | Qt::Key_E), this,
                       &Exporter::exportReport),
        menu.addAction(tr("Export S&tatistics…"), this, &Exporter::exportTable),
        menu.addAction(tr("Export Charts as &PNG…"), this, &Exporter::exportPicture)};

    const auto update = [this, frames, all, actions] {
        const bool hasSelection = m_workspace.current().place.selection.has_value();
        frames->setText(hasSelection ? tr("&Export Selection as CSV…") : tr("&Export CSV…"));
        frames->setIconText(hasSelection ? tr("Export Selection") : tr("Export CSV"));
        for (QAction* action : actions)
            action->setEnabled(!m_workspace.capture().empty());
        all->setVisible(hasSelection);
    };
    connect(&m_workspace, &Workspace::currentChanged, this, update);
    connect(&m_workspace, &Workspace::framesChanged, this, update);
    connect(&m_workspace.timeline(), &TimelineState::selectionChanged, this, update);
    update();
}

QString Exporter::suggestedName(const QString& purpose) const
{
    // Never the name of the file that is open.
    const QFileInfo file(m_workspace.current().path);
    return file.filePath().isEmpty() ? QDateTime::currentDateTime().toString("'stepscope-'yyyyMMdd-HHmmss")
                                     : file.path() + u'/' + file.completeBaseName() + u'-' + purpose;
}

void Exporter::save(const QString& path, const std::function<void(const std::stop_token&)>& write,
                    const std::function<void()>& done)
{
    m_tasks.run(tr("Writing %1").arg(path),
                [=, this](const std::stop_token& stop, const TaskStrip::Progress&) {
                    write(stop);
                    return [=, this] {
                        if (done)
                            done();
                        Q_EMIT m_workspace.notice(tr("Wrote %1").arg(path));
                    };
                });
}

void Exporter::exportFrames(Frames which)
{
    const std::weak_ptr<Document> exported = m_workspace.documents().at(m_workspace.currentIndex());
    askWhereToSave(m_window, tr("Export Frames"), suggestedName(tr("frames")), {tr("CSV (*.csv)")},
                   [=, this](const QString& path) {
                       const std::shared_ptr<Document> document = exported.lock();
                       if (!document)
                           return;
                       document->refresh();
                       const Capture& capture = document->capture();
                       const FrameRange range = which == Frames::All ? capture.all() : document->range();
                       if (range.empty()) {
                           Q_EMIT m_workspace.problem(
                               tr("Nothing was written: no frame ends in the selection."));
                           return;
                       }
                       save(
                           path,
                           [capture, range, path](const std::stop_token& stop) {
                               exportCsv(capture, range, path.toStdString(), stop);
                           },
                           [exported, stream = document->stream, isWhole = range == capture.all(),
                            last = capture.number(range.end - 1)] {
                               if (const auto saved = exported.lock(); saved && isWhole)
                                   saved->lastExportedFrames[stream] = last;
                           });
                   });
}

void Exporter::exportText(const QString& title, const QStringList& filters, const Composer& compose)
{
    const std::vector<Subject> subjects = m_shown.subjects();
    if (subjects.empty() || std::ranges::any_of(subjects, &FrameRange::empty, &Subject::range)) {
        Q_EMIT m_workspace.problem(tr("There is nothing to write: no frame ends in the selection."));
        return;
    }
    askWhereToSave(m_window, title, suggestedName(tr("report")), filters, [=, this](const QString& path) {
        save(path, [=](const std::stop_token& stop) {
            const std::string text = compose(withStatistics(subjects, stop), path, stop);
            throwIfStopped(stop);
            writeFile(path.toStdString(), text);
        });
    });
}

void Exporter::exportTable()
{
    exportText(tr("Export Statistics"), {tr("CSV (*.csv)"), tr("JSON (*.json)")},
               [](std::span<const Subject> subjects, const QString& path, const std::stop_token&) {
                   if (!path.endsWith(".json", Qt::CaseInsensitive))
                       return comparisonCsv(subjects);
                   return subjects.size() == 1 ? statisticsJson(subjects.front().statistics)
                                               : comparisonJson(subjects);
               });
}

void Exporter::exportReport()
{
    exportText(tr("Export HTML Report"), {tr("HTML (*.html)")},
               [](std::span<const Subject> subjects, const QString&, const std::stop_token& stop) {
                   return htmlReport(subjects, stop);
               });
}

void Exporter::exportPicture()
{
    const QImage image = m_shown.page()->grab().toImage();
    askWhereToSave(m_window, tr("Export Charts"), suggestedName(tr("charts")), {tr("PNG (*.png)")},
                   [=, this](const QString& path) {
                       save(path, [=](const std::stop_token&) { savePng(image, path); });
                   });
}

bool Exporter::mayDiscard(std::size_t documentIndex)
{
    m_workspace.refresh();
    const Document& document = *m_workspace.documents().at(documentIndex);
    if (!document.hasUnsavedFrames())
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Frames"), {},
                         QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    question.setTextFormat(Qt::PlainText);
    question.setText(tr("%1 has frames that are not saved anywhere.").arg(document.name));
    QPushButton* exportFirst = question.addButton(tr("&Export…"), QMessageBox::AcceptRole);
    question.setDefaultButton(exportFirst);
    question.exec();
    if (question.clickedButton() == exportFirst) {
        m_workspace.setCurrent(documentIndex);
        exportFrames(Frames::All);
    }
    return question.clickedButton() == question.button(QMessageBox::Discard);
}

void savePng(const QImage& image, const QString& path)
{
    QBuffer png;
    if (!image.save(&png, "PNG"))
        throw Error(Prose::tr("{}: the picture could not be encoded", path.toStdString()));
    writeFile(path.toStdString(), png.data().toStdString());
}

} // namespace stepscope
