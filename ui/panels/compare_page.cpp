#include "compare_page.h"

#include "curve_pictures.h"
#include "ui/charts/plot.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

#include <QLabel>
#include <QSplitter>
#include <QTreeWidget>

namespace stepscope {
namespace {

Picture overlayPicture(const std::vector<NamedCurve>& curves)
{
    Picture picture = curvesPicture(Words::tr("Frame times"), Words::tr("s"), Words::tr("ms"), curves);
    picture.y.to = 0;
    std::vector<CurvePoint> all;
    for (const NamedCurve& curve : curves) {
        std::vector<double> heights;
        std::ranges::transform(curve.points, std::back_inserter(heights), &CurvePoint::y);
        picture.y.to = std::max(picture.y.to, ceilingFor(std::move(heights), 0));
        all.insert(all.end(), curve.points.begin(), curve.points.end());
    }
    std::erase_if(all, [&](const CurvePoint& point) { return point.y <= picture.y.to; });
    std::ranges::sort(all, std::greater(), &CurvePoint::y);
    for (const CurvePoint& point : all)
        picture.peaks.push_back({point.x, msText(point.y)});
    return picture;
}

std::vector<TableRow> differenceRows(std::span<const Subject> subjects)
{
    std::vector<TableRow> rows;
    for (const std::vector<ComparisonCell>& cells : comparisonRows(subjects)) {
        TableRow row{{qs(cells.front().metric.label)}, qs(cells.front().metric.definition)};
        for (const ComparisonCell& cell : cells) {
            row.cells << qs(cell.metric.text());
            if (&cell != cells.data())
                row.cells << qs(cell.changeText());
        }
        row.cells << QString(); // takes up the rest of the width
        rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace

ComparePage::ComparePage(Workspace& workspace)
    : AnalysisPanel(workspace, std::chrono::seconds(2)),
      m_baseline(choiceBox(tr("Baseline"), tr("The others' differences are from this capture."))),
      m_frameTimes(new Plot),
      m_percentiles(new Plot),
      m_table(figureTable(tr("Differences")))
{
    m_baseline->setMinimumContentsLength(24);
    QWidget* bar = widgetOf(
        rowOf({new QLabel(tr("Baseline")), m_baseline, nullptr,
               button(tr("Export Table…"), tr("The table as CSV or JSON."), this,
                      [this] { Q_EMIT tableExportWanted(); }),
               button(tr("HTML Report…"), tr("The charts and the table as one file, to attach to a bug."),
                      this, [this] { Q_EMIT reportWanted(); })}));
    auto* parts = new QSplitter(Qt::Vertical);
    parts->addWidget(widgetOf(columnOf({m_frameTimes, m_percentiles})));
    parts->addWidget(m_table);
    parts->setChildrenCollapsible(false);
    parts->setSizes({1100, 900});
    QBoxLayout* column = columnOf({bar, parts});
    column->setStretch(1, 1);
    setContent(widgetOf(column));

    connect(m_baseline, &QComboBox::activated, this, &ComparePage::invalidate);
    connect(&workspace, &Workspace::currentChanged, this, &ComparePage::listDocuments);
}

void ComparePage::listDocuments()
{
    const QString chosen = m_baseline->currentText();
    m_baseline->clear();
    for (const auto& document : workspace().documents())
        m_baseline->addItem(document->name);
    m_baseline->setCurrentIndex(std::max(m_baseline->findText(chosen), 0));
}

std::vector<Subject> ComparePage::subjects() const
{
    std::vector<Subject> list;
    int index = 0;
    for (const auto& document : workspace().documents()) {
        if (!document->range().empty())
            list.insert(index == m_baseline->currentIndex() ? list.begin() : list.end(),
                        subjectOf(*document));
        ++index;
    }
    return list;
}

BackgroundJob::Work ComparePage::plan()
{
    std::vector<Subject> listed = subjects();
    if (listed.size() < 2)
        return say(
            tr("Open another capture to compare with this one.\nTo compare before and after a change, select "
               "the first part and choose File > Keep a Copy."));
    return [this, listed = std::move(listed),
            width = std::max(this->width(), 200)](const std::stop_token& stop) {
        const std::vector<Subject> compared = withStatistics(listed, stop);
        std::vector<NamedCurve> times;
        std::vector<NamedCurve> percentiles;
        QStringList headings{QString()};
        for (const Subject& subject : compared) {
            const QString name = qs(subject.title());
            times.push_back({name, frameTimeCurve(subject.capture, subject.range, width)});
            percentiles.push_back({name, percentileCurve(subject.statistics.frameTimes)});
            headings << name;
            if (&subject != compared.data())
                headings << tr("Change");
        }
        headings << QString();
        return [this, overlay = overlayPicture(times), curves = percentilePicture(percentiles), headings,
                rows = differenceRows(compared)] {
            m_frameTimes->setPicture(overlay);
            m_percentiles->setPicture(curves);
            fillTable(*m_table, headings, rows);
        };
    };
}

Subject subjectOf(const Document& document)
{
    const QString name =
        document.place.selection ? Words::tr("%1, selection").arg(document.name) : document.name;
    return {.name = name.toStdString(),
            .capture = document.capture(),
            .range = document.range(),
            .statistics = {}};
}

std::vector<Subject> withStatistics(std::vector<Subject> subjects, const std::stop_token& stop)
{
    for (Subject& subject : subjects)
        subject.statistics = computeStatistics(subject.capture, subject.range, stop);
    return subjects;
}

} // namespace stepscope
