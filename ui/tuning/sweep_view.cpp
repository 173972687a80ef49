#include "sweep_view.h"

#include "fit_axes.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QRegularExpression>
#include <QTreeWidget>

namespace stepscope {
namespace {

QString capText(double cap)
{
    return cap > 0 ? Ui::tr("%1 FPS").arg(numberText(cap)) : Ui::tr("as recorded");
}

/// A line for each cap.
ChartContent sweptFigure(const QString& title, std::span<const SweepPoint> points, const SweepPoint* chosen,
                         std::optional<double> (*figureOf)(const SweepPoint&))
{
    ChartContent content{.title = title, .x = {.title = Ui::tr("Fixed step, Hz")}};
    std::vector<ChartContent::Line>& lines = content.lines;
    for (const SweepPoint& point : points) {
        const std::optional<double> figure = figureOf(point);
        if (!figure)
            continue;
        const QString name = point.cap > 0 ? capText(point.cap) : Ui::tr("no new cap");
        const auto tip = [name](QPointF at) {
            return Ui::tr("%1 Hz, %2: %3").arg(numberText(at.x()), name, numberText(at.y()));
        };
        if (lines.empty() || lines.back().name != name)
            lines.push_back({.name = name,
                             .hue = nthHue(lines.size()),
                             .dashes = nthDashes(lines.size()),
                             .tip = tip,
                             .marksPoints = true});
        lines.back().points.append({toHertz(point.fixedTime), *figure});
        if (&point == chosen)
            content.dots.push_back({.points = {lines.back().points.back()},
                                    .hue = Hue::Red,
                                    .shape = ChartContent::Dots::Shape::Square,
                                    .tips = {Ui::tr("The row that is chosen below")}});
    }
    if (lines.size() == 1)
        lines.front().name.clear();
    fitAxes(content, {.min = 0, .max = 1});
    return content;
}

TableRow sweepRow(const SweepPoint& point, const QString& remark)
{
    const Judder::Pair& judder = point.judder.againstDelta;
    return {{Ui::tr("%1 Hz").arg(numberText(toHertz(point.fixedTime))), capText(point.cap),
             msText(judder.uninterpolatedMs), msText(judder.interpolatedMs), msText(point.inputLatencyMs),
             msText(point.judder.latencyMs), msText(point.droppedMs),
             point.simulationPercent ? Ui::tr("%1 %").arg(*point.simulationPercent, 0, 'f', 1)
                                     : QStringLiteral("-"),
             remark},
            Ui::tr("Uneven motion, or judder, is the error in how far FixedUpdate's objects move in a frame, "
                   "without and with interpolation. "
                   "Input latency is modelled, without interpolation, and with vsync off unless the display "
                   "is known. Dropped is game time lost in long frames. Cost is "
                   "the share of "
                   "real time that the steps take.")};
}

} // namespace

SweepView::SweepView(Session& session, const CurrentAdvice& advice)
    : AnalysisPanel(session, std::chrono::seconds(3)),
      m_advice(advice),
      m_judder(
          new ThemedChart(tr("Uneven motion by step"),
                          tr("How unevenly things that move in FixedUpdate are drawn. Lower is smoother."))),
      m_price(new ThemedChart(tr("Cost or latency by step"),
                              tr("A faster step takes more time, and adds less latency."))),
      m_table(figureTable(tr("Steps and caps"))),
      m_scope(hintLabel())
{
    m_scope->setWordWrap(false);
    setContent(widgetOf(columnOf({widgetOf(rowOf({m_judder, m_price})), m_table, m_scope}, {3, 2})));

    connect(&advice, &CurrentAdvice::changed, this, [this] {
        const std::shared_ptr<const Advice>& given = m_advice.advice();
        if (!this->session().current().isLive() || m_swept.sweep.empty()
            || (given
                && given->recommendation.changesTo(given->game)
                    != m_swept.recommendation.changesTo(m_swept.game)))
            invalidate();
    });
    connect(&session, &Session::currentChanged, this, [this] { m_isUsersChoice = false; });
    connect(m_table, &QTreeWidget::itemSelectionChanged, this, [this] {
        m_isUsersChoice = true;
        showChosen();
    });
}

BackgroundJob::Work SweepView::plan()
{
    const std::shared_ptr<const Advice>& given = m_advice.advice();
    if (!given) {
        m_swept.sweep.clear();
        return say(m_advice.status());
    }
    const FrameRange range = session().current().settledRange();
    if (range.size() < 2)
        return say(tr("This needs more frames."));
    const QString scope = range.size() > mostSweptFrames
        ? tr("Only the last %1 frames were replayed.").arg(countText(mostSweptFrames))
        : QString();
    return [this, capture = session().capture(), range, given, scope](const std::stop_token& stop) {
        Advice swept{.game = given->game, .recommendation = given->recommendation};
        // Not in the braces: if it threw there, GCC 12 would destroy the members before it twice.
        swept.sweep = sweepFor(capture, range, given->game, given->recommendation, given->latency, stop);
        return [this, scope, swept] { display(swept, scope); };
    };
}

void SweepView::display(Advice swept, const QString& scope)
{
    const std::optional<SweepPoint> before =
        m_isUsersChoice && chosen() != nullptr ? std::optional(*chosen()) : std::nullopt;
    m_swept = std::move(swept);
    m_scope->setText(scope);
    m_scope->setVisible(!scope.isEmpty());
    const SweepPoint* best = m_swept.recommendedPoint();
    const std::optional<Duration> ownStep = m_swept.game.replayOptions().overrides.fixedTime;
    const SweepPoint* current = best != nullptr ? best : m_swept.sweep.data();
    const bool keepsDisplay = !m_swept.recommendation.lowLatency
        && (!m_swept.recommendation.sync || m_swept.recommendation.keepsSync);
    std::vector<TableRow> rows;
    for (const SweepPoint& point : m_swept.sweep) {
        if (before && point.fixedTime == before->fixedTime && point.cap == before->cap)
            current = &point;
        QString remark =
            point.fixedTime == ownStep && point.cap == 0 && keepsDisplay ? tr("The game now") : QString();
        if (&point == best)
            remark = m_swept.recommendation.interpolate ? tr("Recommended, with interpolation")
                                                        : tr("Recommended");
        rows.push_back(sweepRow(point, remark));
    }
    const QSignalBlocker quiet(m_table);
    constexpr int remarkColumn = 8;
    fillTable(*m_table,
              {tr("Step"),
               tr("Cap"),
               tr("Uneven motion"),
               tr("Interpolated"),
               tr("Input latency"),
               tr("Interpolation adds"),
               tr("Dropped"),
               tr("Cost"),
               {}},
              rows, remarkColumn);
    // A column of nothing but zeros or dashes is left out.
    constexpr int firstOptionalColumn = 3;
    for (int column = firstOptionalColumn; column < remarkColumn; ++column) {
        static const QRegularExpression figure(QStringLiteral("[1-9]"));
        m_table->setColumnHidden(column, std::ranges::none_of(rows, [column](const TableRow& row) {
                                     return row.cells[column].contains(figure);
                                 }));
    }
    if (!rows.empty() && current != chosen())
        m_table->setCurrentItem(m_table->topLevelItem(static_cast<int>(current - m_swept.sweep.data())));
    showChosen();
}

void SweepView::showChosen()
{
    const SweepPoint* point = chosen();
    m_judder->setContent(
        sweptFigure(tr("Uneven motion without interpolation, ms"), m_swept.sweep, point,
                    [](const SweepPoint& each) { return each.judder.againstDelta.uninterpolatedMs; }));
    // What a faster step costs, if that is known and worth a chart, or else what it saves.
    static constexpr double smallShare = 5;
    const auto isDear = [](const SweepPoint& each) { return each.simulationPercent > smallShare; };
    const auto hasLatency = [](const SweepPoint& each) { return each.inputLatencyMs.has_value(); };
    const bool showsCost = std::ranges::any_of(m_swept.sweep, isDear);
    m_price->setVisible(showsCost || std::ranges::any_of(m_swept.sweep, hasLatency));
    m_price->setContent(showsCost ? sweptFigure(tr("Real time spent in steps, %"), m_swept.sweep, point,
                                                [](const SweepPoint& each) { return each.simulationPercent; })
                                  : sweptFigure(tr("Input latency (modelled), ms"), m_swept.sweep, point,
                                                [](const SweepPoint& each) { return each.inputLatencyMs; }));
    Q_EMIT choiceChanged();
}

std::optional<GameChanges> SweepView::usersChoice() const
{
    const SweepPoint* point = chosen();
    if (!m_isUsersChoice || point == nullptr
        || (point == m_swept.recommendedPoint() && m_swept.recommendation.changesAnything()))
        return std::nullopt;
    return GameChanges{.settings = {.targetFps = point->cap > 0 ? std::optional(point->cap) : std::nullopt,
                                    .fixedTime = point->fixedTime}};
}

const SweepPoint* SweepView::chosen() const
{
    const int row = m_table->currentIndex().row();
    return row >= 0 && row < std::ssize(m_swept.sweep) ? &m_swept.sweep[static_cast<std::size_t>(row)]
                                                       : nullptr;
}

} // namespace stepscope
