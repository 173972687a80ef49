#include "setting_editors.h"

#include "loop/durations.h"
#include "ui/style/text.h"

#include <QCheckBox>

namespace stepscope {

SettingEditors::SettingEditors(QWidget* parent)
    : QObject(parent),
      m_targetFps(new NumberBox(0, limits::maxTargetFps, 3, tr("FPS"))),
      m_stepMs(new NumberBox(toMs(limits::minFixedTime), toMs(limits::maxFixedTime), 3, tr("ms"))),
      m_stepHertz(new NumberBox(toHertz(limits::maxFixedTime), toHertz(limits::minFixedTime), 3, tr("Hz"))),
      m_step(widgetOf(rowOf({m_stepMs, m_stepHertz}))),
      m_maxDelta(new NumberBox(0, toMs(limits::maxDuration), 3, tr("ms"))),
      m_maxSteps(new NumberBox(0, 1e9, 0)),
      m_timeScale(new NumberBox(0, limits::maxTimeScale, 3)),
      m_steady(new QCheckBox),
      m_limiter(choiceBox({}, {}, {tr("Exact"), tr("Naive")})),
      m_noSpin(new QCheckBox)
{
    for (QWidget* widget : std::initializer_list<QWidget*>{m_targetFps, m_step, m_maxDelta, m_maxSteps,
                                                           m_timeScale, m_steady, m_limiter, m_noSpin})
        widget->setParent(parent);
    m_targetFps->setSpecialValueText(tr("Uncapped"));
    m_maxDelta->setSpecialValueText(tr("Off"));
    m_maxSteps->setSpecialValueText(tr("Off"));
    m_maxDelta->setSingleStep(10);
    m_timeScale->setSingleStep(0.1);
    describeAll();

    const auto onNumber = [this](NumberBox* box, auto change) {
        connect(box, &NumberBox::valueChanged, this,
                [this, box, change](double number) { Q_EMIT edited(change(number), box->accessibleName()); });
    };
    using Override = SettingOverrides;
    onNumber(m_targetFps, [](double fps) { return Override{.targetFps = validRate(fps)}; });
    onNumber(m_stepMs, [](double ms) { return Override{.fixedTime = fromMs(ms)}; });
    onNumber(m_stepHertz, [](double hertz) { return Override{.fixedTime = periodOf(hertz)}; });
    onNumber(m_timeScale, [](double scale) { return Override{.timeScale = scale}; });
    onNumber(m_maxDelta, [](double ms) {
        return Override{.maxDelta = std::make_optional(ms > 0 ? std::optional(fromMs(ms)) : std::nullopt)};
    });
    onNumber(m_maxSteps, [](double steps) {
        return Override{.maxSteps = std::make_optional(
                            steps > 0 ? std::optional<std::int64_t>(std::llround(steps)) : std::nullopt)};
    });
    connect(m_steady, &QCheckBox::clicked, this,
            [this](bool on) { Q_EMIT edited({.steady = on}, m_steady->accessibleName()); });
    connect(m_noSpin, &QCheckBox::clicked, this, [this](bool on) {
        Q_EMIT edited({.waitMode = on ? WaitMode::SleepOnly : WaitMode::SleepThenSpin},
                      m_noSpin->accessibleName());
    });
    connect(m_limiter, &QComboBox::activated, this, [this](int index) {
        Q_EMIT edited({.limiter = static_cast<LimiterKind>(index)}, m_limiter->accessibleName());
    });
}

void SettingEditors::describeAll()
{
    const QString step = tr("The game time that one FixedUpdate simulates. Unity's Time.fixedDeltaTime.");
    describe(m_targetFps, tr("Target FPS"),
             tr("The frame rate to hold. Fractions such as 59.94 work, and 0 is uncapped. Unity's "
                "Application.targetFrameRate."));
    describe(m_step, tr("fixedTime"), step);
    describe(m_stepMs, tr("fixedTime in ms"), step);
    describe(m_stepHertz, tr("fixedTime in Hz"), step);
    describe(m_maxDelta, tr("Max delta"),
             tr("The most real time that one frame passes on to the game. The rest is dropped. 0 is off. "
                "Unity's Time.maximumDeltaTime."));
    describe(
        m_maxSteps, tr("Max steps"),
        tr("The most FixedUpdates in one frame. The rest are dropped. 0 is off. Unity has only max delta."));
    describe(m_timeScale, tr("Time scale"), tr("Game time over real time. Unity's Time.timeScale."));
    describe(
        m_steady, tr("Steady stepping"),
        tr("When the frame rate is close to a whole multiple of the step's rate, this keeps the number of "
           "FixedUpdate calls even, in place of 0, 2, 0, 2. Unity has nothing like it."));
    describe(
        m_limiter, tr("Limiter"),
        tr("Exact keeps absolute deadlines. Naive fires once a period has passed since the last frame, and "
           "misses its target."));
    describe(m_noSpin, tr("Never spin"),
             tr("Only sleep between frames: the same mean rate and less power, with looser intervals."));
}

QWidget* SettingEditors::editor(LoopSetting setting) const
{
    switch (setting) {
    case LoopSetting::FixedTime: return m_step;
    case LoopSetting::MaxDelta: return m_maxDelta;
    case LoopSetting::MaxSteps: return m_maxSteps;
    case LoopSetting::TimeScale: return m_timeScale;
    case LoopSetting::Steady: return m_steady;
    case LoopSetting::Limiter: break;
    }
    return m_limiter;
}

QWidget* SettingEditors::noSpin() const
{
    return m_noSpin;
}

void SettingEditors::display(const SettingOverrides& settings)
{
    const LoopSettings values = settings.appliedTo({});
    m_targetFps->display(values.targetFps);
    m_stepMs->display(toMs(values.fixedTime));
    m_stepHertz->display(toHertz(values.fixedTime));
    m_maxDelta->display(toMs(values.maxDelta.value_or(Duration::zero())));
    m_maxSteps->display(static_cast<double>(values.maxSteps.value_or(0)));
    m_timeScale->display(values.timeScale);
    m_steady->setChecked(values.steady);
    m_limiter->setCurrentIndex(static_cast<int>(values.limiter));
    m_noSpin->setChecked(values.waitMode == WaitMode::SleepOnly);

    m_targetFps->setEnabled(settings.targetFps.has_value());
    m_step->setEnabled(settings.fixedTime.has_value());
    m_maxDelta->setEnabled(settings.maxDelta.has_value());
    m_maxSteps->setEnabled(settings.maxSteps.has_value());
    m_timeScale->setEnabled(settings.timeScale.has_value());
    m_steady->setEnabled(settings.steady.has_value());
    m_limiter->setEnabled(settings.limiter.has_value());
    m_noSpin->setEnabled(settings.waitMode.has_value());
}

double validRate(double hertz)
{
    return hertz > 0 ? std::clamp(hertz, limits::minTargetFps, limits::maxTargetFps) : 0;
}

} // namespace stepscope
