#include "profile_editor.h"

#include "engine_box.h"
#include "ui/controls/display_section.h"
#include "ui/controls/setting_editors.h"

#include <QCheckBox>
#include <QGridLayout>

namespace stepscope {

ProfileEditor::ProfileEditor(Session& session, const CurrentAdvice& advice)
    : m_session(session),
      m_advice(advice),
      m_engine(engineBox(tr("The game's engine"),
                         tr("Its loop is run over these frame times, to work out its FixedUpdate calls."))),
      m_step(new NumberBox(0, toHertz(limits::minFixedTime), 3, tr("Hz"))),
      m_cap(new NumberBox(0, limits::maxTargetFps, 3, tr("FPS"))),
      m_stepCost(new NumberBox(0, toMs(limits::maxFixedTime), 3, tr("ms"))),
      m_refreshRate(new NumberBox(0, limits::maxTargetFps, 2, tr("Hz"))),
      m_sync(syncBox(tr("How the game's frames reach the display."), tr("Not known"))),
      m_interpolates(new QCheckBox(tr("It interpolates")))
{
    const QString zero = tr("Type 0 to take it from the capture.");
    m_engine->insertItem(0, tr("Not known"));
    describe(m_step, tr("Fixed step"), tr("How often FixedUpdate runs in the game. %1").arg(zero));
    describe(m_cap, tr("Frame cap"), tr("The frame rate that the game tries to hold. %1").arg(zero));
    describe(m_stepCost, tr("Cost of a step"),
             tr("How long one FixedUpdate takes in the game. %1").arg(zero));
    describe(m_interpolates, tr("The game interpolates"),
             tr("It draws between its last two steps, so an uneven number of steps does no harm. Unity's "
                "Rigidbody.interpolation."));
    describe(m_refreshRate, tr("Display"),
             tr("The display's refresh rate, or with variable refresh its highest. %1").arg(zero));
    m_refreshRate->setSpecialValueText(tr("Not known"));
    m_step->setSpecialValueText(tr("Not known"));
    m_cap->setSpecialValueText(tr("None"));
    m_stepCost->setSpecialValueText(tr("Not known"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    constexpr int columns = 4;
    int place = 0;
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_engine, m_step, m_cap, m_stepCost, m_refreshRate, m_sync}) {
        QLabel* name = hintLabel(field->accessibleName());
        name->setWordWrap(false);
        field->setMaximumWidth(14 * fontMetrics().height());
        grid->addWidget(name, place / columns * 2, place % columns);
        grid->addWidget(field, place / columns * 2 + 1, place % columns);
        ++place;
    }
    grid->addWidget(m_interpolates, place / columns * 2 + 1, place % columns);
    grid->setColumnStretch(columns, 1);

    connect(m_engine, &QComboBox::activated, this, [this] {
        const EngineSpec* engine = chosenEngine(*m_engine);
        change(*m_engine, [&](GameProfile& game) {
            game.engine = engine != nullptr ? std::optional(std::string(engine->name)) : std::nullopt;
        });
    });
    connect(m_step, &NumberBox::valueChanged, this, [this](double hertz) {
        change(*m_step, [&](GameProfile& game) {
            game.settings.fixedTime =
                hertz > 0 ? std::optional(std::min(periodOf(hertz), limits::maxFixedTime)) : std::nullopt;
        });
    });
    connect(m_cap, &NumberBox::valueChanged, this, [this](double fps) {
        change(*m_cap, [&](GameProfile& game) {
            game.settings.targetFps = fps > 0 ? std::optional(validRate(fps)) : std::nullopt;
        });
    });
    connect(m_stepCost, &NumberBox::valueChanged, this, [this](double ms) {
        change(*m_stepCost,
               [&](GameProfile& game) { game.stepCost = ms > 0 ? std::optional(fromMs(ms)) : std::nullopt; });
    });
    connect(m_refreshRate, &NumberBox::valueChanged, this, [this](double hertz) {
        change(*m_refreshRate, [&](GameProfile& game) {
            game.display.refreshRate =
                hertz > 0 ? std::optional(std::max(hertz, limits::minModelledRefreshRate)) : std::nullopt;
        });
    });
    connect(m_sync, &QComboBox::activated, this, [this] {
        change(*m_sync, [sync = chosenSync(*m_sync)](GameProfile& game) { game.display.sync = sync; });
    });
    connect(m_interpolates, &QCheckBox::clicked, this, [this](bool on) {
        change(*m_interpolates, [on](GameProfile& game) { game.interpolates = on; });
    });
    connect(&advice, &CurrentAdvice::changed, this, &ProfileEditor::display);
    connect(&session, &Session::profileChanged, this, &ProfileEditor::display);
}

void ProfileEditor::change(const QWidget& control, const std::function<void(GameProfile&)>& edit)
{
    GameProfile stated = m_session.current().profile;
    edit(stated);
    m_session.setProfile(stated, tr("Change %1").arg(control.accessibleName()));
    display();
}

void ProfileEditor::display()
{
    const Document& document = m_session.current();
    // Only the cost depends on more than the newest frame, and the advice has worked that out.
    const FrameRange range = document.range();
    const GameProfile game =
        document.profile.completedFrom(document.capture(), {range.end - (range.empty() ? 0 : 1), range.end});
    std::optional<Duration> cost = document.profile.stepCost;
    if (!cost && m_advice.advice())
        cost = m_advice.advice()->game.stepCost;

    m_engine->setCurrentIndex(game.engine ? m_engine->findData(qs(*game.engine)) : 0);
    m_step->display(game.settings.fixedTime ? toHertz(*game.settings.fixedTime) : 0);
    m_cap->display(game.settings.targetFps.value_or(0));
    // A live cost changes all the time, which would wipe out what is being typed.
    if (!m_stepCost->hasFocus() || !document.isLive())
        m_stepCost->display(cost ? std::max(toMs(*cost), 0.001) : 0);
    const DisplayOptions shown =
        game.display.completedFrom(m_advice.advice() ? m_advice.advice()->game.display : DisplayOptions());
    if (!m_refreshRate->hasFocus() || !document.isLive())
        m_refreshRate->display(shown.refreshRate.value_or(0));
    showSync(*m_sync, shown.sync);
    m_interpolates->setChecked(game.interpolates);
}

} // namespace stepscope
