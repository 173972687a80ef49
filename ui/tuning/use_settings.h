#pragma once

#include "engines/engine.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace stepscope {

class Session;

/// Buttons for some settings: to apply them to a live loop, and to copy them as an engine's code.
/// Each is there only while it can do something.
class UseSettings final : public QWidget {
    Q_OBJECT

public:
    explicit UseSettings(Session& session);

    /// `what` names the settings. `engine` is the game's, if that is known.
    void offer(const QString& what, const GameChanges& changes, const std::optional<std::string>& engine);

private:
    void apply();
    void copy(const EngineSpec& engine);

    Session& m_session;
    GameChanges m_changes;
    QLabel* m_what;
    QPushButton* m_apply;
    std::vector<std::pair<const EngineSpec*, QPushButton*>> m_copyButtons;
};

} // namespace stepscope
