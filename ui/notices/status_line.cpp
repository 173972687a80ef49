#include "status_line.h"

#include "loop/durations.h"
#include "ui/style/text.h"

#include <QLabel>

namespace stepscope {

StatusLine::StatusLine(Session& session, std::function<Duration()> busyTime)
    : m_session(session), m_busyTime(std::move(busyTime)), m_source(plainLabel()), m_share(plainLabel())
{
    m_source->setAccessibleName(tr("Status"));
    m_source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_source->setIndent(4);
    describe(
        m_share, tr("Inspector's share"),
        tr("With the frameSwapped driver, the charts share the loop's thread. Their time shows as Wait."));
    for (QLabel* label : {m_source, m_share})
        label->setWordWrap(false);
    addWidget(m_source, 1);
    addPermanentWidget(m_share);
    m_shareTimer.setInterval(std::chrono::seconds(1));
    connect(&m_shareTimer, &QTimer::timeout, this, &StatusLine::showShare);
    connect(&session, &Session::sourceChanged, this, &StatusLine::showSource);
}

void StatusLine::showSource()
{
    const Document& document = m_session.current();
    const Capture& capture = document.capture();
    // The folder is only in the tooltip, so that no screenshot shows it.
    m_source->setToolTip(document.path.isEmpty() ? QString() : plainTip(document.path));
    QStringList parts{qs(capture.info.format), qs(capture.info.stream)};
    parts.removeAll(QString());
    // The banner tells of a game that is not connected.
    if (const auto link = document.source ? document.source->link() : std::nullopt;
        link && !link->isConnected)
        m_source->clear();
    else if (document.source)
        m_source->setText(document.source->paused() == true ? tr("Paused. %1").arg(document.source->status())
                                                            : document.source->status());
    else
        m_source->setText(capture.empty() ? QString()
                                          : tr("Format: %1").arg(parts.join(QStringLiteral(" · "))));

    const BuiltInLoop* loop = document.loop();
    if (loop == nullptr || !loop->isActive() || loop->config().driver != DriverKind::Swap) {
        m_shareTimer.stop();
        m_share->clear();
    } else if (!m_shareTimer.isActive()) {
        m_last = sample();
        m_shareTimer.start();
    }
}

StatusLine::Sample StatusLine::sample() const
{
    const Capture& capture = m_session.capture();
    return {Clock::now(), m_busyTime(), capture.empty() ? 0 : capture.number(capture.size() - 1)};
}

void StatusLine::showShare()
{
    const Sample before = std::exchange(m_last, sample());
    const Duration busy = m_last.busy - before.busy;
    if (m_last.frame > before.frame)
        m_share->setText(tr("The inspector takes %1 of each frame (%2 %)")
                             .arg(msText(toMs(busy / (m_last.frame - before.frame))),
                                  numberText(100 * fractionOf(busy, m_last.at - before.at), 0)));
}

} // namespace stepscope
