#include "exporter.h"

#include "analysis/report/hitch_table.h"
#include "analysis/report/json.h"
#include "analysis/report/report.h"
#include "analysis/statistics/figure_tables.h"
#include "base/errors.h"
#include "base/translate.h"
#include "file_dialogs.h"
#include "formats/csv_writer.h"
#include "formats/output_file.h"
#include "formats/trace_writer.h"
#include "ui/compare/compare_page.h"
#include "ui/style/icons.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QBuffer>
#include <QDateTime>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace stepscope {

namespace {

const QLatin1String traceEnding(".trace.json.gz");

/// Whether saving a document over its file loses nothing.
bool isOwnTrace(const Document& document)
{
    return document.path.endsWith(traceEnding) && !document.source && document.streams.size() == 1;
}

/// Runs `write` in the background, and then `done` here. It refuses to replace an open capture, unless that
/// is a trace that `owner` was saved as.
void save(Session& session, const QString& path, const std::function<void(const std::stop_token&)>& write,
          const std::function<void()>& done = {}, const Document* owner = nullptr)
{
    for (const auto& document : session.documents()) {
        if (!document->path.isEmpty() && isSameFile(document->path.toStdString(), path.toStdString())
            && (document.get() != owner || !isOwnTrace(*document))) {
            session.reportProblem(
                Exporter::tr("Nothing was written: %1 is a capture that is open. Choose another name.")
                    .arg(path));
            return;
        }
    }
    const auto report = [=, &session] {
        if (done)
            done();
        session.notify(Exporter::tr("Wrote %1").arg(path));
    };
    session.saving().run(Exporter::tr("Writing %1").arg(path),
                         [=](const std::stop_token& stop, const TaskQueue::Progress&) {
                             write(stop);
                             return BackgroundJob::Delivery(report);
                         });
}

} // namespace

Exporter::Exporter(QWidget& window, Session& session, Shown shown)
    : m_window(window), m_session(session), m_shown(std::move(shown))
{}

void Exporter::addActionsTo(QMenu& menu)
{
    m_save = menu.addAction(iconOf(Icon::Save), tr("&Save…"), QKeySequence::Save, this, &Exporter::saveAll);
    explain(*m_save, tr("Save the whole capture as a trace, with its series, zones, markers and notes."));
    m_exportCsv = menu.addAction(iconOf(Icon::Export), {}, QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_E),
                                 this, [this] { exportFrames(Frames::Selected); });
    explain(*m_exportCsv, tr("Export the selected frames, or all of them, as CSV."));
    QAction* all =
        menu.addAction(tr("Export &All Frames as CSV…"), this, [this] { exportFrames(Frames::All); });
    QAction* hitches = menu.addAction(tr("Export H&itches as CSV…"), this, [this] {
        exportCsvOf(tr("Export Hitches"), tr("hitches"), hitchesCsv);
    });
    QAction* zones = menu.addAction(tr("Export &Zones as CSV…"), this, [this] {
        exportCsvOf(tr("Export Zones"), tr("zones"),
                    [](const Capture& capture, FrameRange range, const std::stop_token& stop) {
                        return zonesCsv(measureZones(capture, range, stop));
                    });
    });
    const QList<QAction*> actions{m_save,
                                  m_exportCsv,
                                  all,
                                  menu.addAction(tr("Export &HTML Report…"),
                                                 QKeySequence(Qt::CTRL | Qt::Key_E), this,
                                                 &Exporter::exportReport),
                                  menu.addAction(tr("Export S&tatistics…"), this, &Exporter::exportTable),
                                  menu.addAction(tr("Export Page as &PNG…"), this, &Exporter::exportImage)};

    const auto update = [=, this] {
        const bool hasSelection = m_session.current().selection().has_value();
        m_exportCsv->setText(hasSelection ? tr("&Export Selection as CSV…") : tr("&Export CSV…"));
        m_exportCsv->setIconText(hasSelection ? tr("Export Selection") : tr("Export CSV"));
        for (QAction* action : actions)
            action->setEnabled(!m_session.capture().empty());
        all->setVisible(hasSelection);
        hitches->setVisible(!m_session.capture().empty() && !m_session.capture().info.sampled);
        zones->setVisible(!m_session.capture().zones.empty());
    };
    connect(&m_session, &Session::currentChanged, this, update);
    connect(&m_session, &Session::framesChanged, this, update);
    connect(&m_session.timeline(), &TimelineState::selectionChanged, this, update);
    update();
}

QString Exporter::suggestedName(const QString& purpose) const
{
    // Never the name of the file that is open.
    const QFileInfo file(m_session.current().path);
    return file.filePath().isEmpty() ? QDateTime::currentDateTime().toString("'stepscope-'yyyyMMdd-HHmmss")
                                     : file.path() + u'/' + file.completeBaseName() + u'-' + purpose;
}

void Exporter::saveAll()
{
    const Document& document = m_session.current();
    askWhereToSave(m_window, tr("Save the Capture"),
                   isOwnTrace(document) ? document.path.chopped(traceEnding.size())
                                        : suggestedName(tr("saved")),
                   {tr("Trace, which keeps everything (*.trace.json.gz)"),
                    tr("Trace, not compressed (*.json)"), tr("CSV, without zones or notes (*.csv)")},
                   frameWriter(Frames::All));
}

void Exporter::exportFrames(Frames which)
{
    askWhereToSave(m_window, tr("Export Frames"), suggestedName(tr("frames")),
                   {tr("CSV (*.csv)"), tr("Trace (*.trace.json.gz)")}, frameWriter(which));
}

std::function<void(const QString&)> Exporter::frameWriter(Frames which)
{
    return [this, which, exported = std::weak_ptr(m_session.documents().at(m_session.currentIndex()))](
               const QString& path) {
        m_session.refresh();
        const std::shared_ptr<Document> document = exported.lock();
        if (!document)
            return;
        const Capture& capture = document->capture();
        const FrameRange range = which == Frames::All ? capture.all() : document->range();
        if (range.empty()) {
            m_session.reportProblem(tr("Nothing was written: no frame ends in the selection."));
            return;
        }
        const bool isTrace =
            path.endsWith(".json", Qt::CaseInsensitive) || path.endsWith(".gz", Qt::CaseInsensitive);
        const bool isWhole = range == capture.all();
        const auto write = [=](const std::stop_token& stop) {
            (isTrace ? exportTrace : exportCsv)(capture, range, path.toStdString(), stop);
        };
        const auto markSaved = [exported, isTrace, isWhole, stream = document->stream, notes = capture.notes,
                                last = capture.number(range.end - 1)] {
            if (const auto saved = exported.lock(); saved && isWhole) {
                saved->lastExportedFrames[stream] = last;
                if (isTrace)
                    saved->savedNotes[stream] = notes;
            }
        };
        save(m_session, path, write, markSaved, isTrace && isWhole ? document.get() : nullptr);
    };
}

void Exporter::exportText(const QString& title, const QStringList& filters, const Composer& compose)
{
    const std::vector<Subject> subjects = m_shown.subjects();
    if (subjects.empty() || std::ranges::any_of(subjects, &FrameRange::empty, &Subject::range)) {
        m_session.reportProblem(tr("There is nothing to write: no frame ends in the selection."));
        return;
    }
    exportComposedText(m_window, m_session, title, suggestedName(tr("report")), filters,
                       [=](const QString& path, const std::stop_token& stop) {
                           return compose(withStatistics(subjects, stop), path, stop);
                       });
}

void Exporter::exportCsvOf(const QString& title, const QString& purpose, const TableMaker& make)
{
    exportComposedText(m_window, m_session, title, suggestedName(purpose), {tr("CSV (*.csv)")},
                       [make, counted = m_session.current().counted(m_session.current().range())](
                           const QString&, const std::stop_token& stop) {
                           const auto [capture, range] = counted.take(stop);
                           return make(capture, range, stop);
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
               [options = ReportOptions{.lows = m_session.lows(), .game = m_session.current().profile}](
                   std::span<const Subject> subjects, const QString&, const std::stop_token& stop) {
                   return htmlReport(subjects, stop, options);
               });
}

void Exporter::exportImage()
{
    const QImage image = m_shown.page()->grab().toImage();
    askWhereToSave(m_window, tr("Export Charts"), suggestedName(tr("charts")), {tr("PNG (*.png)")},
                   [=, this](const QString& path) {
                       save(m_session, path, [=](const std::stop_token&) { savePng(image, path); });
                   });
}

bool Exporter::mayDiscard(std::size_t documentIndex)
{
    m_session.refresh();
    const Document& document = *m_session.documents().at(documentIndex);
    if (!document.hasUnsavedFrames() && !document.hasUnsavedNotes())
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Unsaved Work"), {},
                         QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    question.setTextFormat(Qt::PlainText);
    question.setText((document.hasUnsavedFrames() ? tr("%1 has frames that are not saved anywhere.")
                                                  : tr("%1 has notes that are not saved."))
                         .arg(document.name));
    QPushButton* saveFirst = question.addButton(tr("&Save…"), QMessageBox::AcceptRole);
    question.setDefaultButton(saveFirst);
    question.exec();
    if (question.clickedButton() == saveFirst) {
        m_session.setCurrent(documentIndex);
        saveAll();
    }
    return question.clickedButton() == question.button(QMessageBox::Discard);
}

void exportComposedText(QWidget& parent, Session& session, const QString& title, const QString& suggestedName,
                        const QStringList& filters, const TextComposer& compose)
{
    askWhereToSave(parent, title, suggestedName, filters, [&session, compose](const QString& path) {
        save(session, path, [=](const std::stop_token& stop) {
            const std::string text = compose(path, stop);
            throwIfStopped(stop);
            writeFile(path.toStdString(), text);
        });
    });
}

void savePng(const QImage& image, const QString& path)
{
    QBuffer png;
    if (!image.save(&png, "PNG"))
        throw Error(Core::tr("{}: the image could not be encoded", path.toStdString()));
    writeFile(path.toStdString(), png.data().toStdString());
}

} // namespace stepscope
