#include "document_bar.h"

#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/model/workspace.h"

#include <QTabBar>

namespace stepscope {

DocumentBar::DocumentBar(Workspace& workspace)
    : m_workspace(workspace),
      m_tabs(new QTabBar),
      m_streams(choiceBox(tr("Stream"), tr("This capture holds several processes or swap chains.")))
{
    m_tabs->setAccessibleName(tr("Open captures"));
    m_tabs->setTabsClosable(true);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    m_tabs->setElideMode(Qt::ElideMiddle);
    m_streams->setMinimumContentsLength(34);
    m_streams->hide();
    QBoxLayout* row = rowOf({m_tabs, m_streams});
    row->setStretch(0, 1);
    setLayout(row);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this](int index) { m_workspace.setCurrent(static_cast<std::size_t>(index)); });
    connect(m_tabs, &QTabBar::tabCloseRequested, this,
            [this](int index) { Q_EMIT closeWanted(static_cast<std::size_t>(index)); });
    connect(m_streams, &QComboBox::activated, this,
            [this](int index) { m_workspace.setStream(static_cast<std::size_t>(index)); });
    connect(&workspace, &Workspace::currentChanged, this, &DocumentBar::showDocuments);
    connect(&workspace, &Workspace::framesChanged, this, [this] {
        if (m_streams->count() != std::ssize(m_workspace.current().streams))
            showStreams();
        m_streams->setCurrentIndex(static_cast<int>(m_workspace.current().stream));
    });
}

void DocumentBar::showDocuments()
{
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > std::ssize(m_workspace.documents()))
        m_tabs->removeTab(m_tabs->count() - 1);
    int index = 0;
    for (const auto& document : m_workspace.documents()) {
        if (index == m_tabs->count())
            m_tabs->addTab({});
        m_tabs->setTabText(index, plainMenuText(document->name));
        m_tabs->setTabToolTip(index++, plainTip(document->path));
    }
    m_tabs->setCurrentIndex(static_cast<int>(m_workspace.currentIndex()));
    showStreams();
}

void DocumentBar::showStreams()
{
    const Document& document = m_workspace.current();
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
