#include "controls_panel.h"

#include "built_in_controls.h"
#include "knob_editors.h"
#include "loop/durations.h"
#include "rate_picker.h"
#include "ui/common/text.h"
#include "ui/model/workspace.h"

#include <QFormLayout>
#include <QLabel>
#include <QScrollBar>

namespace stepscope {
namespace {

QLabel* headingFor(QWidget* editor)
{
    auto* heading = new QLabel("<b>" + editor->accessibleName().toHtmlEscaped() + "</b>");
    heading->setToolTip(editor->toolTip());
    return heading;
}

} // namespace

ControlsPanel::ControlsPanel(Workspace& workspace)
    : m_workspace(workspace),
      m_knobs(new KnobEditors(this)),
      m_fpsPicker(new RatePicker(tr("Target FPS"), tr("FPS"), {30, 60, 120, 144, 240, 0})),
      m_stepPicker(new RatePicker(tr("fixedTime"), tr("Hz"), {20, 30, 50, 60, 120, 240}))
{
    auto* scheduling = new Section(tr("Scheduling"));
    scheduling->setObjectName("scheduling");
    for (const Knob knob : {Knob::TimeScale, Knob::MaxDelta, Knob::MaxSteps, Knob::Steady, Knob::Limiter})
        addField(scheduling->form(), m_knobs->editor(knob));
    addField(scheduling->form(), m_knobs->noSpin());
    auto* builtIn = new BuiltInControls(workspace);

    QWidget* step = m_knobs->editor(Knob::FixedTime);
    QBoxLayout* column =
        columnOf({widgetOf(rowOf({headingFor(m_knobs->targetFps()), m_knobs->targetFps()})), m_fpsPicker,
                  headingFor(step), step, m_stepPicker, scheduling, builtIn, nullptr});
    column->insertSpacing(2, 6);
    column->insertSpacing(6, 6);
    column->setContentsMargins(8, 6, 8, 6);
    setWidget(widgetOf(column));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto tune = [this](const SettingOverrides& change) {
        if (LiveSource* source = m_workspace.source())
            source->tune(change);
    };
    connect(m_knobs, &KnobEditors::edited, this, tune);
    connect(m_fpsPicker, &RatePicker::picked, this, [tune](double fps) { tune({.targetFps = fps}); });
    connect(m_stepPicker, &RatePicker::picked, this,
            [tune](double hertz) { tune({.fixedTime = periodOf(hertz)}); });
    connect(builtIn, &BuiltInControls::presetApplied, this, [this, scheduling] {
        scheduling->setUnfolded(true);
        // Once the layout has settled, bring the preset's text back into sight.
        QTimer::singleShot(std::chrono::milliseconds(50), this,
                           [this] { verticalScrollBar()->setValue(verticalScrollBar()->maximum()); });
    });
    connect(&workspace, &Workspace::sourceChanged, this, &ControlsPanel::display);
}

QSize ControlsPanel::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance("Per FixedUpdate 16.667 ms") + 76, 100};
}

void ControlsPanel::display()
{
    const LiveSource* source = m_workspace.source();
    const SettingOverrides settings = source != nullptr ? source->settings() : SettingOverrides();
    m_knobs->display(settings);
    m_fpsPicker->display(settings.targetFps);
    m_stepPicker->display(settings.fixedTime ? std::optional(toHertz(*settings.fixedTime)) : std::nullopt);
}

} // namespace stepscope
