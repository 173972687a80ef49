#pragma once

#include "session/current_advice.h"

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace stepscope {

class NumberBox;

/// What every page takes the game to be: its engine, step and cap, what a step costs, whether it
/// interpolates, and its display. It shows what the capture tells, and what the user types takes the place of
/// that.
class ProfileEditor final : public QWidget {
    Q_OBJECT

public:
    ProfileEditor(Session& session, const CurrentAdvice& advice);

private:
    void change(const QWidget& control, const std::function<void(GameProfile&)>& edit);
    void display();

    Session& m_session;
    const CurrentAdvice& m_advice;
    QComboBox* m_engine;
    NumberBox* m_step;
    NumberBox* m_cap;
    NumberBox* m_stepCost;
    NumberBox* m_refreshRate;
    QComboBox* m_sync;
    QCheckBox* m_interpolates;
};

} // namespace stepscope
