#include "display_section.h"

#include "analysis/wording/latency_text.h"
#include "loop/durations.h"
#include "session/session.h"
#include "ui/style/text.h"

#include <QCheckBox>
#include <QFormLayout>

namespace stepscope {

DisplaySection::DisplaySection(Session& session)
    : m_session(session),
      m_section(new Section(tr("Display"))),
      m_refreshRate(new NumberBox(0, limits::maxTargetFps, 3, tr("Hz"))),
      m_sync(syncBox(
          tr("How frames reach the modelled display. Without a model, frames only begin on its refreshes."),
          tr("No model"))),
      m_queue(new NumberBox(1, limits::maxQueue, 0)),
      m_gpuLoad(new NumberBox(0, toMs(limits::maxGpuLoad), 3, tr("ms"))),
      m_lowLatency(new QCheckBox)
{
    m_section->setObjectName("display");
    m_refreshRate->setSpecialValueText(tr("Off"));
    describe(m_refreshRate, tr("Refresh rate"),
             tr("The rate of a modelled display, or with variable refresh its highest. 0 is off."));
    describe(m_queue, tr("Queue"), tr("The most frames that may have begun and not yet be shown."));
    describe(m_gpuLoad, tr("GPU load"), tr("The time that a modelled GPU takes for each frame."));
    describe(m_lowLatency, tr("Low latency"),
             tr("Starts each frame as late as is safe, so that it does not wait behind vsync or the GPU."));
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_refreshRate, m_sync, m_queue, m_gpuLoad, m_lowLatency})
        addField(m_section->form(), field);
    setLayout(columnOf({m_section}));

    connect(m_refreshRate, &NumberBox::valueChanged, this, [this](double hertz) {
        change(*m_refreshRate, [hertz](DisplayOptions& options) {
            if (hertz == 0 && !options.gpuLoad) {
                options = {};
            } else if (hertz == 0) {
                options.refreshRate.reset();
                options.sync = SyncMode::Off;
            } else {
                options.sync = options.refreshRate ? options.sync : SyncMode::Vsync;
                options.refreshRate = std::max(hertz, limits::minModelledRefreshRate);
            }
        });
    });
    connect(m_sync, &QComboBox::activated, this, [this] {
        change(*m_sync, [sync = chosenSync(*m_sync)](DisplayOptions& options) {
            options.sync = sync;
            if (!sync)
                options.gpuLoad.reset();
            else if (sync != SyncMode::Off || options.refreshRate)
                options.refreshRate =
                    std::max(options.refreshRate.value_or(60), limits::minModelledRefreshRate);
        });
    });
    connect(m_queue, &NumberBox::valueChanged, this, [this](double frames) {
        change(*m_queue, [frames](DisplayOptions& options) { options.queue = static_cast<int>(frames); });
    });
    connect(m_gpuLoad, &NumberBox::valueChanged, this, [this](double ms) {
        change(*m_gpuLoad, [ms](DisplayOptions& options) {
            options.gpuLoad = ms > 0 ? std::optional(fromMs(ms)) : std::nullopt;
            if (options.refreshRate)
                options.refreshRate = std::max(*options.refreshRate, limits::minModelledRefreshRate);
            options.sync = options.setup().sync;
        });
    });
    connect(m_lowLatency, &QCheckBox::clicked, this, [this](bool on) {
        m_session.tune({.lowLatency = on}, tr("Change %1").arg(m_lowLatency->accessibleName()));
    });
    connect(&session, &Session::sourceChanged, this, &DisplaySection::display);
}

void DisplaySection::change(const QWidget& control, const std::function<void(DisplayOptions&)>& edit)
{
    if (const BuiltInLoop* loop = m_session.current().loop()) {
        LiveConfig config = loop->config();
        edit(config.display);
        m_session.configureLoop(config, tr("Change %1").arg(control.accessibleName()));
    }
    display();
}

void DisplaySection::display()
{
    const LiveSource* source = m_session.source();
    const std::optional<bool> lowLatency = source != nullptr ? source->settings().lowLatency : std::nullopt;
    const BuiltInLoop* loop = m_session.current().loop();
    const LiveConfig config = loop != nullptr ? loop->config() : LiveConfig();
    // The other driver, and a game, have a real display.
    const bool canModel = loop != nullptr && config.driver == DriverKind::Timer;
    setVisible(lowLatency.has_value());
    for (QWidget* field : std::initializer_list<QWidget*>{m_refreshRate, m_sync, m_queue, m_gpuLoad})
        m_section->form().setRowVisible(field, canModel);
    m_refreshRate->display(config.display.refreshRate.value_or(0));
    showSync(*m_sync, config.display.sync);
    m_queue->display(config.display.queue.value_or(DisplaySetup().queue));
    m_queue->setEnabled(config.modelsDisplay());
    m_gpuLoad->display(toMs(config.display.gpuLoad.value_or(Duration::zero())));
    m_lowLatency->setChecked(lowLatency == true);
    m_lowLatency->setEnabled(!canModel || config.modelsDisplay() || lowLatency == true);
    m_section->setRemark(config.modelsDisplay() ? tr("modelled") : QString());
}

QComboBox* syncBox(const QString& explanation, const QString& none)
{
    QComboBox* box = choiceBox(DisplaySection::tr("Sync mode"), explanation, {none});
    for (std::size_t mode = 0; mode < enumWords<SyncMode>.size(); ++mode)
        box->addItem(qs(labelOf(static_cast<SyncMode>(mode))));
    return box;
}

std::optional<SyncMode> chosenSync(const QComboBox& box)
{
    return box.currentIndex() > 0 ? std::optional(static_cast<SyncMode>(box.currentIndex() - 1))
                                  : std::nullopt;
}

void showSync(QComboBox& box, std::optional<SyncMode> sync)
{
    box.setCurrentIndex(sync ? static_cast<int>(*sync) + 1 : 0);
}

} // namespace stepscope
