#pragma once

#include "analysis/wording/finding_text.h"

#include <QAbstractButton>

class QLabel;

namespace stepscope {

/// One finding, as a button: what was measured, what is suspected and what to try.
class FindingCard final : public QAbstractButton {
    Q_OBJECT

public:
    FindingCard();

    void display(const Card& card, const Finding& finding);
    [[nodiscard]] const Finding& finding() const { return m_finding; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Finding m_finding;
    QLabel* m_title;
    QLabel* m_weight;
    QLabel* m_evidence;
    QLabel* m_suspicion;
    QLabel* m_remedy;
};

} // namespace stepscope
