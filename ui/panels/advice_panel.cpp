#include "advice_panel.h"

#include "analysis/findings.h"
#include "engine_box.h"
#include "loop/durations.h"
#include "ui/controls/knob_editors.h"

#include <QCheckBox>
#include <QScrollBar>
#include <QTextBrowser>

namespace stepscope {

AdvicePanel::AdvicePanel(Workspace& workspace)
    : AnalysisPanel(workspace, std::chrono::seconds(1)),
      m_engine(
          engineBox(tr("The game's engine"),
                    tr("This capture has no fixed steps. Name the game's engine, and they are worked out."))),
      m_stepRate(new NumberBox(0, toHertz(limits::minFixedTime), 3, tr("Hz"))),
      m_game(widgetOf(rowOf({m_engine, m_stepRate}))),
      m_interpolates(new QCheckBox(tr("The game interpolates"))),
      m_text(new QTextBrowser)
{
    m_engine->insertItem(0, tr("Which engine?"));
    m_engine->setCurrentIndex(0);
    m_engine->setMinimumContentsLength(12);
    m_stepRate->setSpecialValueText(tr("Its step"));
    describe(m_stepRate, tr("The game's step"), tr("The rate of FixedUpdate. 0 is the engine's default."));
    describe(m_interpolates, m_interpolates->text(),
             tr("Then beats and frames with no step do no harm. Unity's Rigidbody.interpolation."));
    m_text->setAccessibleName(tr("Findings"));
    m_text->setOpenLinks(false);
    setContent(m_text, widgetOf(columnOf({m_game, m_interpolates})));
    m_game->hide();

    connect(m_engine, &QComboBox::activated, this, &AdvicePanel::invalidate);
    connect(m_stepRate, &NumberBox::valueChanged, this, &AdvicePanel::invalidate);
    connect(m_interpolates, &QCheckBox::toggled, this, &AdvicePanel::invalidate);
    connect(m_text, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        if (const std::size_t index = link.fragment().toUInt(); index < m_findings.size())
            this->workspace().goTo(m_findings[index].time);
    });
}

BackgroundJob::Work AdvicePanel::plan()
{
    const Capture& capture = workspace().capture();
    const bool asksForGame = !capture.knows(FrameChunk::Field::FixedSteps) && !capture.info.sampled;
    m_game->setVisible(asksForGame);
    AdviceOptions options{.interpolated = m_interpolates->isChecked(), .withSweep = false};
    if (const EngineSpec* engine = chosenEngine(*m_engine); asksForGame && engine != nullptr) {
        options.loop.engine = engine->name;
        options.namesEngine = true;
    }
    if (asksForGame && m_stepRate->value() > 0)
        options.loop.overrides.fixedTime = periodOf(validRate(m_stepRate->value()));

    const FrameRange range = workspace().current().settledRange(std::chrono::seconds(60));
    // A spiral of death has few frames to give.
    const bool isLong = capture.time(range.end - 1) - capture.time(range.begin) > std::chrono::seconds(3);
    if (range.size() < fewestFramesToJudge && !isLong && workspace().current().isLive())
        return say(tr("Gathering frames at these settings…"));
    return [this, capture, range, options, scope = scopeOf(range)](const std::stop_token& stop) {
        Advice advice = advise(capture, range, options, stop);
        // The window shows the capture's own warnings elsewhere.
        std::erase_if(advice.warnings, [&](const std::string& warning) {
            return std::ranges::find(capture.info.warnings, warning) != capture.info.warnings.end();
        });
        return [this, advice, scope] { display(advice, scope); };
    };
}

void AdvicePanel::changeEvent(QEvent* event)
{
    // Links take their colour when the text is set.
    if (event->type() == QEvent::PaletteChange)
        m_text->setHtml(m_html);
}

void AdvicePanel::display(const Advice& advice, const QString& scope)
{
    const auto paragraph = [](const QString& markup) {
        return "<p style='margin:0 0 6px 0'>" + markup + "</p>";
    };
    const auto escaped = [](std::string_view text) { return qs(text).toHtmlEscaped(); };
    m_findings = advice.findings;
    QString html = m_findings.empty() ? paragraph(tr("<b>No findings.</b>")) : QString();
    for (std::size_t i = 0; i < m_findings.size(); ++i) {
        const Finding& finding = m_findings[i];
        html +=
            paragraph("<b>" + escaped(titleOf(finding.kind)) + "</b><br>" + escaped(finding.evidence) + u' '
                      + tr("<a href='#%1'>Go to the first of %2 frames</a>.")
                            .arg(i)
                            .arg(countText(finding.frameCount)));
        html += paragraph(tr("<i>Try:</i> %1").arg(escaped(finding.remedy)));
    }
    if (advice.headroomPercent > 0)
        html += paragraph(
            tr("The steps leave %1 % of real time free.").arg(numberText(*advice.headroomPercent, 0)));
    for (const std::string& warning : advice.warnings)
        html += paragraph(escaped(warning));
    html += paragraph(tr("Judged: %1.").arg(scope.toLower().toHtmlEscaped()));
    if (std::exchange(m_html, html) == html)
        return;
    const int scrolled = m_text->verticalScrollBar()->value();
    m_text->setHtml(html);
    m_text->verticalScrollBar()->setValue(scrolled);
}

} // namespace stepscope
