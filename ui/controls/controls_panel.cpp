#include "controls_panel.h"

#include "built_in_controls.h"
#include "display_section.h"
#include "loop/durations.h"
#include "rate_picker.h"
#include "session/session.h"
#include "setting_editors.h"
#include "ui/style/text.h"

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

ControlsPanel::ControlsPanel(Session& session)
    : m_session(session),
      m_editors(new SettingEditors(this)),
      m_fpsPicker(new RatePicker(tr("Target FPS"), tr("FPS"), {30, 60, 120, 144, 240, 0})),
      m_stepPicker(new RatePicker(tr("fixedTime"), tr("Hz"), {20, 30, 50, 60, 120, 240}))
{
    m_scheduling = new Section(tr("Scheduling"));
    m_scheduling->setObjectName("scheduling");
    for (const LoopSetting setting : {LoopSetting::TimeScale, LoopSetting::MaxDelta, LoopSetting::MaxSteps,
                                      LoopSetting::Steady, LoopSetting::Limiter})
        addField(m_scheduling->form(), m_editors->editor(setting));
    addField(m_scheduling->form(), m_editors->noSpin());
    auto* displaySection = new DisplaySection(session);
    auto* builtIn = new BuiltInControls(session);

    QWidget* step = m_editors->editor(LoopSetting::FixedTime);
    m_fpsGroup = widgetOf(columnOf(
        {widgetOf(rowOf({headingFor(m_editors->targetFps()), m_editors->targetFps()})), m_fpsPicker}));
    m_stepGroup = widgetOf(columnOf({headingFor(step), step, m_stepPicker}));
    for (QWidget* group : {m_fpsGroup, m_stepGroup})
        group->layout()->setContentsMargins(0, 0, 0, 6);
    QBoxLayout* column = columnOf({m_fpsGroup, m_stepGroup, displaySection, m_scheduling, builtIn, nullptr});
    column->setContentsMargins(8, 6, 8, 6);
    setAccessibleName(tr("Controls"));
    setWidget(widgetOf(column));
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    const auto tune = [this](const SettingOverrides& change, const QString& name) {
        m_session.tune(change, tr("Change %1").arg(name));
    };
    connect(m_editors, &SettingEditors::edited, this, tune);
    connect(m_fpsPicker, &RatePicker::picked, this,
            [tune](double fps) { tune({.targetFps = fps}, tr("Target FPS")); });
    connect(m_stepPicker, &RatePicker::picked, this,
            [tune](double hertz) { tune({.fixedTime = periodOf(hertz)}, tr("fixedTime")); });
    connect(builtIn, &BuiltInControls::presetApplied, this, [this, displaySection](bool isOfDisplay) {
        m_scheduling->setUnfolded(!isOfDisplay);
        displaySection->setUnfolded(isOfDisplay);
        // Once the layout has settled, bring the preset's text back into sight.
        QTimer::singleShot(std::chrono::milliseconds(50), this,
                           [this] { verticalScrollBar()->setValue(verticalScrollBar()->maximum()); });
    });
    connect(&session, &Session::sourceChanged, this, &ControlsPanel::display);
}

QSize ControlsPanel::minimumSizeHint() const
{
    // As wide as with every section unfolded, and with room for the scroll bar that they then need.
    int width = widget()->minimumSizeHint().width();
    const QMargins margins = widget()->layout()->contentsMargins();
    for (const Section* section : findChildren<Section*>())
        width = std::max(width, section->form().sizeHint().width() + margins.left() + margins.right());
    return {width + verticalScrollBar()->sizeHint().width(), 100};
}

void ControlsPanel::display()
{
    const LiveSource* source = m_session.source();
    const SettingOverrides settings = source != nullptr ? source->settings() : SettingOverrides();
    m_editors->display(settings);
    // What a game does not offer is left out.
    m_fpsGroup->setVisible(settings.targetFps.has_value());
    m_stepGroup->setVisible(settings.fixedTime.has_value());
    QFormLayout& form = m_scheduling->form();
    bool hasAny = false;
    for (int row = 0; row < form.rowCount(); ++row) {
        const bool isOffered = form.itemAt(row, QFormLayout::FieldRole)->widget()->isEnabled();
        form.setRowVisible(row, isOffered);
        hasAny = hasAny || isOffered;
    }
    m_scheduling->setVisible(hasAny);
    m_fpsPicker->display(settings.targetFps);
    m_stepPicker->display(settings.fixedTime ? std::optional(toHertz(*settings.fixedTime)) : std::nullopt);
}

} // namespace stepscope
