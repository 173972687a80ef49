#include "sweep_page.h"

#include "curve_pictures.h"
#include "engine_box.h"
#include "loop/durations.h"
#include "ui/charts/plot.h"

#include <QClipboard>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QTreeWidget>

namespace stepscope {
namespace {

struct SweptFigure {
    QString title;
    QString unit;
    QString explanation;
    std::optional<double> (*of)(const SweepPoint&) = nullptr;
};

std::array<SweptFigure, 4> sweptFigures()
{
    return {{{Words::tr("Judder"), Words::tr("ms"), Words::tr("Without interpolation. Lower is smoother."),
              [](const SweepPoint& point) { return point.judder.againstDelta.uninterpolatedMs; }},
             {Words::tr("Latency"), Words::tr("ms"),
              Words::tr("What interpolation adds: it draws behind the newest step."),
              [](const SweepPoint& point) { return point.judder.latencyMs; }},
             {Words::tr("Dropped time"), Words::tr("ms"), Words::tr("Game time thrown away in long frames."),
              [](const SweepPoint& point) { return std::optional(point.droppedMs); }},
             {Words::tr("Simulation cost"), QStringLiteral("%"),
              Words::tr("The share of real time that the steps take. At 100 % is the spiral of death."),
              [](const SweepPoint& point) { return point.simulationPercent; }}}};
}

QString capText(double cap)
{
    return cap > 0 ? Words::tr("%1 FPS").arg(numberText(cap)) : Words::tr("as recorded");
}

} // namespace

SweepPage::SweepPage(Workspace& workspace)
    : AnalysisPanel(workspace, std::chrono::seconds(3)),
      m_engine(engineBox(tr("Swept engine"), tr("The loop to run over this capture's frame times."))),
      m_stepCost(new NumberBox(0, toMs(limits::maxFixedTime), 3, tr("ms"))),
      m_scope(hintLabel()),
      m_table(figureTable(tr("Sweep")))
{
    m_stepCost->setSpecialValueText(tr("Recorded"));
    m_stepCost->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    describe(m_stepCost, tr("Cost of a step"),
             tr("What one FixedUpdate takes in your game, if the capture does not say."));
    m_scope->setWordWrap(false);
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(4);
    for (std::size_t i = 0; i < m_plots.size(); ++i) {
        m_plots[i] = new Plot;
        describe(m_plots[i], {}, sweptFigures()[i].explanation);
        grid->addWidget(m_plots[i], static_cast<int>(i / 2), static_cast<int>(i % 2));
    }
    QBoxLayout* column = columnOf({widgetOf(grid), m_table, makeButtons()});
    column->setStretch(0, 3);
    column->setStretch(1, 2);
    setContent(widgetOf(column),
               widgetOf(rowOf({new QLabel(tr("Engine")), m_engine, new QLabel(m_stepCost->accessibleName()),
                               m_stepCost, nullptr, m_scope})));

    connect(m_engine, &QComboBox::activated, this, &SweepPage::invalidate);
    connect(m_stepCost, &NumberBox::valueChanged, this, &SweepPage::invalidate);
    connect(&workspace, &Workspace::currentChanged, this, [this] { m_isUsersChoice = false; });
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, [this] {
        m_isUsersChoice = true;
        drawPlots();
    });
}

QWidget* SweepPage::makeButtons()
{
    QPushButton* apply = button(tr("Apply to Live Loop"),
                                tr("Set the chosen step and cap on the built-in loop or the linked game."),
                                this, [this] { applyChosen(); });
    QBoxLayout* row = rowOf({apply, nullptr});
    for (const EngineSpec& engine : engines()) {
        if (engine.snippet != nullptr)
            row->addWidget(button(tr("Copy for %1").arg(qs(engine.title).section(u' ', 0, 0)),
                                  tr("Copy the chosen row as settings to paste into a project."), this,
                                  [this, &engine] { copyChosen(engine); }));
    }
    return widgetOf(row);
}

BackgroundJob::Work SweepPage::plan()
{
    FrameRange range = workspace().current().settledRange(std::chrono::seconds(30));
    QString scope = scopeOf(range);
    if (range.size() > mostSweptFrames)
        scope = tr("%1: its last %2 frames").arg(scope, countText(mostSweptFrames));
    if (range.size() < 2)
        return say(tr("A sweep needs more frames."));
    const ReplayOptions options{
        .engine = std::string(chosenEngine(*m_engine)->name),
        .fixedLoad = m_stepCost->value() > 0 ? std::optional(fromMs(m_stepCost->value())) : std::nullopt};
    return [this, capture = workspace().capture(), range, options, scope](const std::stop_token& stop) {
        return [this, scope, points = sweep(capture, range, options, stop)] { display(points, scope); };
    };
}

void SweepPage::display(std::vector<SweepPoint> points, const QString& scope)
{
    const std::optional<SweepPoint> before =
        m_isUsersChoice && chosen() != nullptr ? std::optional(*chosen()) : std::nullopt;
    m_points = std::move(points);
    m_scope->setText(scope);
    const SweepPoint* best = recommended(m_points);
    const SweepPoint* current = best;
    std::vector<TableRow> rows;
    for (const SweepPoint& point : m_points) {
        if (before && point.fixedTime == before->fixedTime && point.cap == before->cap)
            current = &point;
        const Judder::Pair& judder = point.judder.againstDelta;
        rows.push_back({{tr("%1 Hz").arg(numberText(toHertz(point.fixedTime))), capText(point.cap),
                         msText(judder.uninterpolatedMs), msText(judder.interpolatedMs),
                         msText(point.judder.latencyMs), msText(point.droppedMs),
                         point.simulationPercent ? tr("%1 %").arg(*point.simulationPercent, 0, 'f', 1)
                                                 : QStringLiteral("-"),
                         &point == best ? tr("Try this first") : QString()}});
    }
    const QSignalBlocker quiet(m_table);
    fillTable(*m_table,
              {tr("Step"),
               tr("Cap"),
               tr("Judder"),
               tr("Interpolated"),
               tr("Latency"),
               tr("Dropped"),
               tr("Cost"),
               {}},
              rows, 7);
    if (!m_points.empty() && current != chosen())
        m_table->setCurrentItem(
            m_table->topLevelItem(current != nullptr ? static_cast<int>(current - m_points.data()) : 0));
    drawPlots();
}

void SweepPage::drawPlots()
{
    for (std::size_t i = 0; i < m_plots.size(); ++i) {
        const SweptFigure figure = sweptFigures()[i];
        std::vector<NamedCurve> curves;
        for (const SweepPoint& point : m_points) {
            const auto value = figure.of(point);
            if (value && (curves.empty() || curves.back().name != capText(point.cap)))
                curves.push_back({capText(point.cap), {}});
            if (value)
                curves.back().points.push_back({toHertz(point.fixedTime), *value});
        }
        Picture picture = curvesPicture(figure.title, tr("Hz"), figure.unit, curves);
        picture.x.to *= 1.04;
        picture.y.to = std::max(picture.y.to, 1.0);
        for (Picture::Line& line : picture.lines)
            line.marksPoints = true;
        if (const SweepPoint* point = chosen())
            picture.marks.push_back({toHertz(point->fixedTime)});
        if (curves.empty())
            picture.message = i + 1 == m_plots.size() ? tr("Give the cost of a step, above.")
                                                      : tr("Not known for this engine.");
        m_plots[i]->setPicture(std::move(picture));
    }
}

const SweepPoint* SweepPage::chosen() const
{
    const int row = m_table->currentIndex().row();
    return row >= 0 && row < std::ssize(m_points) ? &m_points[static_cast<std::size_t>(row)] : nullptr;
}

void SweepPage::applyChosen()
{
    if (chosen() == nullptr)
        return;
    const SweepPoint point = *chosen();
    if (workspace().tunableSource() == nullptr)
        Q_EMIT workspace().builtInLoopWanted();
    LiveSource* source = workspace().tunableSource();
    if (source == nullptr)
        return;
    source->tune(
        {.targetFps = point.cap > 0 ? std::optional(point.cap) : std::nullopt, .fixedTime = point.fixedTime});
    workspace().showSource(source);
    workspace().timeline().follow();
    Q_EMIT workspace().timelineWanted();
}

void SweepPage::copyChosen(const EngineSpec& engine)
{
    if (chosen() == nullptr)
        return;
    // The row's figures hold at the rate that the capture was capped to.
    LoopSettings base = engine.defaults;
    if (const FrameRange range = workspace().current().range(); !range.empty())
        base.targetFps = workspace().capture().settings(range.end - 1).targetFps.value_or(0);
    const QString snippet = qs(engine.snippet(chosen()->appliedTo(base)));
    QGuiApplication::clipboard()->setText(snippet);
    Q_EMIT workspace().notice(tr("Copied for %1:\n%2").arg(qs(engine.title), snippet.trimmed()));
}

} // namespace stepscope
