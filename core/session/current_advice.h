#pragma once

#include "analysis/advice/advice.h"
#include "analysis_runner.h"

namespace stepscope {

/// The one Advice on the current document, so that the conclusion, the findings and the recommendation
/// agree wherever they are shown.
class CurrentAdvice final : public QObject {
    Q_OBJECT

public:
    explicit CurrentAdvice(Session& session);

    /// Null while there is none, and `status()` then says why.
    [[nodiscard]] const std::shared_ptr<const Advice>& advice() const { return m_advice; }
    /// With advice, which frames it is of.
    [[nodiscard]] const QString& status() const { return m_status; }
    [[nodiscard]] bool isOfWholeCapture() const { return m_isWhole; }
    void catchUp() { m_runner.catchUp(); }

Q_SIGNALS:
    void changed();

private:
    [[nodiscard]] BackgroundJob::Work plan();
    void publish(std::shared_ptr<const Advice> advice, const QString& status);

    Session& m_session;
    std::shared_ptr<const Advice> m_advice;
    QString m_status;
    bool m_isWhole = false;
    AnalysisRunner m_runner;
};

} // namespace stepscope
