#include "built_in_controls.h"

#include "loop/durations.h"
#include "presets.h"
#include "session/session.h"
#include "setting_editors.h"
#include "ui/style/text.h"

#include <QFormLayout>
#include <QLabel>

namespace stepscope {

BuiltInControls::BuiltInControls(Session& session) : m_session(session)
{
    setLayout(columnOf({makeLoad(), makeDriver(), makePresets()}));
    connect(&session, &Session::sourceChanged, this, &BuiltInControls::display);
}

QWidget* BuiltInControls::makePresets()
{
    m_presets =
        choiceBox(tr("Preset"), tr("Settings that show one timing fault. The first is the defaults."));
    for (const Preset& preset : presets())
        m_presets->addItem(preset.name);
    m_presets->setPlaceholderText(tr("Choose a preset"));
    m_presets->setCurrentIndex(-1);
    m_presetText = hintLabel();
    m_presetText->setAccessibleName(tr("What to look at"));
    connect(m_presets, &QComboBox::activated, this, [this](int index) {
        BuiltInLoop* loop = m_session.builtInLoop();
        const Preset preset = presets().at(static_cast<std::size_t>(index));
        // From a fresh clock, so that it looks the same every time.
        loop->stop();
        change(m_presets, [&](LiveConfig& config) {
            const DriverKind driver =
                preset.config.display != DisplayOptions() ? DriverKind::Timer : config.driver;
            const WaitMode waitMode = config.settings.waitMode;
            config = preset.config;
            config.driver = driver;
            config.settings.waitMode = waitMode;
        });
        loop->setPaused(false);
        loop->start();
        loop->resetClock();
        m_session.timeline().follow();
        m_presets->setCurrentIndex(index);
        m_presetText->setText(preset.whatToLookAt);
        Q_EMIT presetApplied(preset.config.modelsDisplay());
    });
    QWidget* group = widgetOf(columnOf({new QLabel(tr("<b>See a fault</b>")), m_presets, m_presetText}));
    group->layout()->setContentsMargins(0, 6, 0, 0);
    return group;
}

QWidget* BuiltInControls::makeDriver()
{
    m_driver =
        choiceBox(tr("Driver"),
                  tr("QTimer runs the loop in a thread of its own. frameSwapped paces it by the swaps of the "
                     "scene's OpenGL widget, as vsync paces a game."),
                  {QStringLiteral("QTimer"), QStringLiteral("frameSwapped")});
    connect(m_driver, &QComboBox::activated, this, [this](int index) {
        change(m_driver, [index](LiveConfig& config) { config.driver = static_cast<DriverKind>(index); });
    });
    auto* section = new Section(tr("Driver"));
    section->setObjectName("driver");
    addField(section->form(), m_driver);
    return section;
}

QWidget* BuiltInControls::makeLoad()
{
    m_load = new Section(tr("Synthetic load"));
    m_load->setObjectName("load");
    const auto add = [this](Duration SyntheticLoad::* field, const QString& name,
                            const QString& explanation) {
        auto* box = new NumberBox(0, toMs(limits::maxDuration), 3, tr("ms"));
        describe(box, name, explanation);
        connect(box, &NumberBox::valueChanged, this, [this, box, field](double ms) {
            change(box, [=](LiveConfig& config) { config.load.*field = fromMs(ms); });
        });
        addField(m_load->form(), box);
        m_loadBoxes.emplace_back(box, field);
        return box;
    };
    add(&SyntheticLoad::perFixedUpdate, tr("Per FixedUpdate"),
        tr("Work in each FixedUpdate. More than fixedTime is a spiral of death."));
    add(&SyntheticLoad::perUpdate, tr("Per Update"), tr("Work in each Update."));
    add(&SyntheticLoad::jitter, tr("Jitter"), tr("Each frame begins late by a random time up to this."));
    add(&SyntheticLoad::hitch, tr("Hitch length"),
        tr("Extra work in one Update. At 0, Hitch Now takes 100 ms."))
        ->setSingleStep(10);
    NumberBox* every =
        add(&SyntheticLoad::hitchEvery, tr("Hitch every"), tr("The time between hitches. 0 is never."));
    every->setSpecialValueText(tr("Never"));
    every->setSingleStep(500);
    return m_load;
}

void BuiltInControls::change(const QWidget* control, const std::function<void(LiveConfig&)>& edit)
{
    if (const BuiltInLoop* loop = m_session.current().loop()) {
        LiveConfig config = loop->config();
        edit(config);
        if (config.load != loop->config().load && loop->config().load == SyntheticLoad()
            && !config.modelsDisplay())
            m_session.editTracks([](TrackList& tracks) { tracks.setShown({TrackKind::Phases}, true); });
        m_session.configureLoop(config, tr("Change %1").arg(control->accessibleName()));
    }
    display();
}

void BuiltInControls::display()
{
    const BuiltInLoop* loop = m_session.current().loop();
    setVisible(loop != nullptr);
    if (loop == nullptr)
        return;
    const LiveConfig& config = loop->config();
    m_driver->setCurrentIndex(static_cast<int>(config.driver));
    for (const auto& [box, field] : m_loadBoxes)
        box->display(toMs(config.load.*field));
    m_load->setRemark(config.load == SyntheticLoad() ? QString() : tr("on"));
}

} // namespace stepscope
