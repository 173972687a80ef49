#pragma once

#include "analysis/advice/advice.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace stepscope {

class CurrentAdvice;
class Session;

/// The worst hitches with their causes. Choosing one picks its frame.
class HitchList final : public QWidget {
    Q_OBJECT

public:
    HitchList(Session& session, const CurrentAdvice& advice);

protected:
    void showEvent(QShowEvent* /*event*/) override { display(); }

private:
    void display();
    void goToCurrent();

    Session& m_session;
    const CurrentAdvice& m_advice;
    QLabel* m_status;
    QTreeWidget* m_table;
    std::vector<OwnedHitch> m_listed;
};

} // namespace stepscope
