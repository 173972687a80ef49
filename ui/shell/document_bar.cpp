#include "document_bar.h"

#include "session/session.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QAbstractItemView>
#include <QTabBar>

namespace stepscope {

namespace {

/// Shortens long names when there is little room, but only so far. Beyond that the tabs scroll.
class ReadableTabs final : public QTabBar {
protected:
    [[nodiscard]] QSize tabSizeHint(int index) const override
    {
        return QTabBar::tabSizeHint(index).boundedTo({20 * fontMetrics().height(), QWIDGETSIZE_MAX});
    }

    [[nodiscard]] QSize minimumTabSizeHint(int index) const override
    {
        return tabSizeHint(index).boundedTo({12 * fontMetrics().height(), QWIDGETSIZE_MAX});
    }
};

} // namespace

DocumentBar::DocumentBar(Session& session)
    : m_session(session),
      m_tabs(new ReadableTabs),
      m_streams(choiceBox(tr("Stream"), tr("This capture holds several processes or swap chains.")))
{
    m_tabs->setAccessibleName(tr("Open captures"));
    m_tabs->setTabsClosable(true);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setElideMode(Qt::ElideMiddle);
    m_streams->setMinimumContentsLength(18);
    m_streams->view()->setMinimumWidth(26 * fontMetrics().height());
    m_streams->hide();
    setLayout(rowOf({m_tabs, m_streams}, {1}));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_session.setCurrent(static_cast<std::size_t>(index)); });
    connect(m_tabs, &QTabBar::tabCloseRequested, this,
            [this](int index) { Q_EMIT closeWanted(static_cast<std::size_t>(index)); });
    connect(m_streams, &QComboBox::activated, this,
            [this](int index) { m_session.setStream(static_cast<std::size_t>(index)); });
    connect(&session, &Session::currentChanged, this, &DocumentBar::showDocuments);
    connect(&session, &Session::framesChanged, this, [this] {
        const Document& document = m_session.current();
        if (m_streams->count() != std::ssize(document.streams)
            || (m_streams->count() > 1 && m_streams->currentText() != qs(document.capture().info.stream)))
            showStreams();
    });
}

void DocumentBar::showDocuments()
{
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > std::ssize(m_session.documents()))
        m_tabs->removeTab(m_tabs->count() - 1);
    int index = 0;
    for (const auto& document : m_session.documents()) {
        if (index == m_tabs->count())
            m_tabs->addTab({});
        m_tabs->setTabText(index, plainMenuText(document->name));
        m_tabs->setTabToolTip(index++, plainTip(document->path.isEmpty() ? document->name : document->path));
    }
    m_tabs->setCurrentIndex(static_cast<int>(m_session.currentIndex()));
    showStreams();
}

void DocumentBar::showStreams()
{
    const Document& document = m_session.current();
    m_streams->clear();
    for (const Capture& stream : document.streams)
        m_streams->addItem(document.source ? qs(stream.info.stream)
                                           : tr("%1: %2 frames")
                                                 .arg(qs(stream.info.stream),
                                                      countText(static_cast<std::int64_t>(stream.size()))));
    m_streams->setCurrentIndex(static_cast<int>(document.stream));
    m_streams->setVisible(document.streams.size() > 1);
}

} // namespace stepscope
