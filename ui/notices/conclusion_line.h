#pragma once

#include <QWidget>
#include <stepscope/settings.h>

class QLabel;
class QPushButton;

namespace stepscope {

class CurrentAdvice;
class Session;

/// What the capture comes to, in a sentence or two, and a button that goes to its worst hitch.
class ConclusionLine final : public QWidget {
    Q_OBJECT

public:
    ConclusionLine(Session& session, const CurrentAdvice& advice);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void display();

    const CurrentAdvice& m_advice;
    QLabel* m_summary;
    QPushButton* m_worstHitch = nullptr;
    Duration m_worstHitchEnd{};
};

} // namespace stepscope
