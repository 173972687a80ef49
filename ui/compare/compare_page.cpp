#include "compare_page.h"

#include "analysis/groups/group_tables.h"
#include "analysis/report/json.h"
#include "analysis/report/report.h"
#include "analysis/segments/segments.h"
#include "group_charts.h"
#include "group_list.h"
#include "ui/files/exporter.h"
#include "ui/statistics/figure_widgets.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QCheckBox>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QTreeWidget>

namespace stepscope {
namespace {

/// The chosen figure, in the chosen definition if it is a low, or else one that every run has.
std::string mainKeyFor(const GroupPair& groups, const std::string& chosen, LowChoice lows)
{
    KeyPath path = pathOfKey(chosen);
    if (!metricNamed(path).lowDefinition.empty())
        path.back() = lows.definition->key;
    for (const std::string& key : {keyOf(path), std::string(defaultMainKey)}) {
        const auto hasIt = [&](const RunGroup& group) {
            return group.valuesOf(key).size() == group.runs.size();
        };
        const auto names = [&](const RunGroup& group) {
            return std::ranges::any_of(group.runs,
                                       [&](const Run& run) { return run.statistics.value(key).has_value(); });
        };
        if (std::ranges::all_of(groups, hasIt) && std::ranges::any_of(groups, names))
            return key;
    }
    return "p50_ms";
}

} // namespace

ComparePage::ComparePage(Session& session)
    : AnalysisPanel(session, std::chrono::seconds(2)),
      m_groups(new GroupList(session)),
      m_headline(headingLabel()),
      m_remarks(hintLabel()),
      m_figure(choiceBox(tr("Main figure"), tr("The figure that the verdict and the bars are of."))),
      m_showsAll(new QCheckBox(tr("All figures"))),
      m_bars(new ThemedChart(tr("Runs"),
                             tr("A bar to each group's mean, its 95 % interval, and a dot for each run."))),
      m_percentiles(new ThemedChart(tr("Percentiles"),
                                    tr("Each group's mean curve, in a band that holds all its runs."))),
      m_table(figureTable(tr("Differences")))
{
    m_headline->setAccessibleName(tr("Verdict"));
    m_remarks->setAccessibleName(tr("Remarks"));

    QBoxLayout* charts = rowOf({m_bars, m_percentiles}, {4, 5});
    QSplitter* above = splitterOf(Qt::Horizontal, {m_groups, widgetOf(charts)}, 1);
    above->setSizes({10 * fontMetrics().height(), 1000});
    m_results = widgetOf(columnOf({makeOptions(), m_table}));
    QSplitter* parts = splitterOf(Qt::Vertical, {above, m_results}, 0);
    parts->setStretchFactor(1, 1);
    parts->setSizes({1150, 850});

    setContent(widgetOf(columnOf({m_headline, m_remarks, parts}, {0, 0, 1})));

    connect(m_groups, &GroupList::changed, this, &ComparePage::invalidate);
    connect(&session, &Session::anyFramesChanged, this, &ComparePage::markStale);
}

QWidget* ComparePage::makeOptions()
{
    m_figure->setMinimumContentsLength(18);
    connect(m_figure, &QComboBox::activated, this, [this] {
        m_mainKey = m_figure->currentData().toString().toStdString();
        invalidate();
    });
    describe(m_showsAll, m_showsAll->text(),
             tr("Also lists the figures, series and zones that did not clearly change."));
    connect(m_showsAll, &QCheckBox::toggled, this, &ComparePage::listChanges);

    auto* exports = new QPushButton(tr("Export"));
    describe(exports, exports->text(), tr("Writes the comparison, or each capture's own figures."));
    auto* menu = new QMenu(exports);
    menu->addAction(tr("This Comparison…"), this, &ComparePage::exportComparison);
    menu->addAction(tr("Each Capture's Figures…"), this, &ComparePage::tableExportWanted);
    menu->addAction(tr("Each Capture's Findings…"), this, &ComparePage::reportWanted);
    exports->setMenu(menu);
    return widgetOf(rowOf({new QLabel(tr("Judge by")), m_figure, m_showsAll, nullptr, exports}));
}

std::vector<Subject> ComparePage::subjects() const
{
    std::vector<Subject> list;
    for (const auto& group : m_groups->ticked()) {
        for (const Document* document : group) {
            if (!document->range().empty())
                list.push_back(subjectOf(*document));
        }
    }
    return list;
}

BackgroundJob::Work ComparePage::plan()
{
    if (session().documents().size() < 2)
        return say(
            tr("Open another capture to compare with this one. Several runs of each build tell a change from "
               "noise.\nTo compare before and after a change of settings, keep a copy from the File menu."));
    std::array<std::vector<std::pair<Fingerprint, Subject>>, 2> members;
    for (std::size_t side = 0; const auto& group : m_groups->ticked()) {
        for (const Document* document : group) {
            if (const FrameRange range = document->range(); !range.empty()) {
                members.at(side).emplace_back(Fingerprint(qs(subjectOf(*document).name), document->generation,
                                                          document->stream, range.begin, range.end,
                                                          document->capture().time(range.end - 1)),
                                              subjectOf(*document));
            }
        }
        ++side;
    }
    return [this, members, known = m_runs, chosen = m_mainKey,
            lows = lows()](const std::stop_token& stop) -> BackgroundJob::Delivery {
        if (members[0].empty() || members[1].empty())
            return [this] { displayProblem(tr("Tick at least one capture with frames in each group.")); };
        RunCache cache;
        GroupPair groups{{{.name = "A"}, {.name = "B"}}};
        for (std::size_t side = 0; side < groups.size(); ++side) {
            for (const auto& [fingerprint, subject] : members[side]) {
                auto& runs = cache[fingerprint] =
                    known.contains(fingerprint) ? known.at(fingerprint) : nullptr;
                if (!runs) {
                    const auto [capture, range] =
                        CountedFrames{subject.capture, subject.range, subject.wantsOnlyPlay}.take(stop);
                    runs =
                        std::make_shared<const std::vector<Run>>(runsOf(subject.name, capture, range, stop));
                }
                groups[side].runs.insert(groups[side].runs.end(), runs->begin(), runs->end());
            }
        }
        try {
            const std::string key = mainKeyFor(groups, chosen, lows);
            return [this, cache,
                    comparison =
                        std::make_shared<const GroupComparison>(compareGroups(std::move(groups), key))] {
                m_runs = cache;
                display(comparison);
            };
        } catch (const Error& error) {
            return [this, problem = qs(error.what())] { displayProblem(problem); };
        }
    };
}

void ComparePage::display(std::shared_ptr<const GroupComparison> comparison)
{
    constexpr qsizetype mostShown = 3;
    m_comparison = std::move(comparison);
    QStringList remarks;
    std::ranges::transform(m_comparison->cautions, std::back_inserter(remarks), qs);
    m_remarks->setToolTip(plainTip(remarks.join(u'\n')));
    if (remarks.size() > mostShown)
        remarks = remarks.first(mostShown - 1)
            << tr("Point here for %1 more notes.").arg(remarks.size() - mostShown + 1);
    m_remarks->setText(remarks.join(u'\n'));
    m_remarks->setVisible(!remarks.isEmpty());
    m_headline->setText(qs(m_comparison->summary()));
    m_bars->setContent(mainFigureChart(*m_comparison));
    m_percentiles->setContent(percentileBandChart(m_comparison->groups));
    listFigures();
    listChanges();
    for (QWidget* part : std::initializer_list<QWidget*>{m_bars, m_percentiles, m_results})
        part->show();
}

void ComparePage::displayProblem(const QString& problem)
{
    m_comparison.reset();
    m_headline->setText(problem);
    for (QWidget* part : std::initializer_list<QWidget*>{m_remarks, m_bars, m_percentiles, m_results})
        part->hide();
}

void ComparePage::listFigures()
{
    if (m_figure->view()->isVisible())
        return; // the user is choosing
    m_figure->clear();
    for (const Change* change : shownChanges(*m_comparison, lows(), ChangesShown::All))
        m_figure->addItem(qs(change->metric.label), qs(change->metric.key));
}

void ComparePage::listChanges()
{
    if (!m_comparison)
        return;
    Table table = changeTable(*m_comparison, lows(),
                              m_showsAll->isChecked() ? ChangesShown::All : ChangesShown::Notable);
    table.rows.erase(table.rows.begin()); // the first heading would only cost a line
    showTable(*m_table, table);
    m_table->headerItem()->setToolTip(m_table->columnCount() - 1, plainTip(qs(methodNote())));
}

void ComparePage::exportComparison()
{
    if (!m_comparison)
        return;
    exportComposedText(
        *this, session(), tr("Export the Comparison"), tr("comparison"),
        {tr("HTML (*.html)"), tr("Markdown (*.md)"), tr("JSON (*.json)"), tr("CSV (*.csv)")},
        [comparison = m_comparison, lows = lows()](const QString& path, const std::stop_token&) {
            if (path.endsWith(".md", Qt::CaseInsensitive))
                return groupMarkdown(*comparison, lows);
            if (path.endsWith(".json", Qt::CaseInsensitive))
                return groupJson(*comparison);
            return path.endsWith(".csv", Qt::CaseInsensitive) ? groupCsv(*comparison)
                                                              : groupHtml(*comparison, lows);
        });
}

Subject subjectOf(const Document& document)
{
    QString name = document.selection() ? Ui::tr("%1, selection").arg(document.name) : document.name;
    if (document.countsOnlyPlay)
        name = Ui::tr("%1, play only").arg(name);
    return {.name = name.toStdString(),
            .capture = document.capture(),
            .range = document.range(),
            .statistics = {},
            .wantsOnlyPlay = document.countsOnlyPlay};
}

std::vector<Subject> withStatistics(std::vector<Subject> subjects, const std::stop_token& stop)
{
    for (Subject& subject : subjects) {
        if (std::exchange(subject.wantsOnlyPlay, false))
            keepOnlyPlay(subject.capture, subject.range, stop);
        subject.statistics = computeStatistics(subject.capture, subject.range, stop);
    }
    return subjects;
}

} // namespace stepscope
