#include "analysis_panel.h"

#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QLabel>

namespace stepscope {

AnalysisPanel::AnalysisPanel(Session& session, std::chrono::milliseconds livePeriod)
    : m_session(session),
      m_message(hintLabel()),
      m_runner(session, livePeriod, [this] { return planAndShow(); })
{
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    connect(&m_runner, &AnalysisRunner::noResult, this, &AnalysisPanel::showMessage);
    connect(&session, &Session::currentChanged, this, [this] { showMessage(tr("Working…")); });
}

void AnalysisPanel::setContent(QWidget* content)
{
    m_content = content;
    QBoxLayout* column = columnOf({content, m_message}, {1, 1});
    column->setContentsMargins(4, 4, 4, 4);
    setLayout(column);
    content->hide();
}

BackgroundJob::Work AnalysisPanel::say(const QString& message)
{
    return [this, message](const std::stop_token&) { return [this, message] { showMessage(message); }; };
}

void AnalysisPanel::showMessage(const QString& message)
{
    m_message->setText(message);
    (message.isEmpty() ? m_message : m_content)->hide();
    (message.isEmpty() ? m_content : m_message)->show();
}

BackgroundJob::Work AnalysisPanel::planAndShow()
{
    return [this, work = plan()](const std::stop_token& stop) -> BackgroundJob::Delivery {
        return [this, deliver = work(stop)] {
            m_message->clear();
            deliver();
            showMessage(m_message->text());
        };
    };
}

} // namespace stepscope
