#include "use_settings.h"

#include "session/session.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QClipboard>
#include <QGuiApplication>

namespace stepscope {

UseSettings::UseSettings(Session& session)
    : m_session(session),
      m_what(plainLabel()),
      m_apply(button(tr("Apply to Live Loop"),
                     tr("Use these settings on the built-in loop or the linked game."), this,
                     [this] { apply(); }))
{
    m_what->setAccessibleName(tr("The settings to use"));
    m_what->setWordWrap(false);
    QBoxLayout* row = rowOf({m_what, m_apply});
    row->setContentsMargins(10, 2, 10, 6);
    for (const EngineSpec& engine : engines()) {
        if (engine.code == nullptr)
            continue;
        QPushButton* copyButton = button(tr("Copy for %1").arg(qs(engine.title).section(u' ', 0, 0)),
                                         tr("Copy these settings as code to paste into a project."), this,
                                         [this, &engine] { copy(engine); });
        row->addWidget(copyButton);
        m_copyButtons.emplace_back(&engine, copyButton);
    }
    row->addStretch();
    setLayout(row);
    hide();
}

void UseSettings::offer(const QString& what, const GameChanges& changes,
                        const std::optional<std::string>& engine)
{
    m_what->setText(what);
    m_changes = changes;
    const bool hasSettings = changes.settings != SettingOverrides();
    const bool hasOwnCode = engine && engineNamed(*engine).code != nullptr;
    m_apply->setVisible(hasSettings && m_session.tunableSource() != nullptr);
    for (const auto& [other, copyButton] : m_copyButtons)
        copyButton->setVisible(!hasOwnCode || other->name == engine);
    setVisible(hasSettings || changes.interpolation == Interpolation::TurnOn);
}

void UseSettings::apply()
{
    const GameChanges changes = m_changes; // showing another document offers others
    if (const LiveSource* source = m_session.tunableSource()) {
        m_session.showSource(source);
        if (const BuiltInLoop* loop = m_session.current().loop(); loop != nullptr && changes.sync) {
            LiveConfig config = loop->config();
            config.settings = changes.settings.appliedTo(config.settings);
            config.display.sync = changes.sync;
            config.display.refreshRate = changes.refreshRate;
            m_session.configureLoop(config, tr("Apply Settings"));
        } else {
            m_session.tune(changes.settings, tr("Apply Settings"));
        }
        m_session.followLive();
    }
}

void UseSettings::copy(const EngineSpec& engine)
{
    const QString code = qs(engine.code(m_changes));
    QGuiApplication::clipboard()->setText(code);
    m_session.notify(tr("Copied for %1:\n%2").arg(qs(engine.title), code.trimmed()));
}

} // namespace stepscope
