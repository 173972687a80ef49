#include "source_banner.h"

#include "launch/shipped_files.h"
#include "session/document_opener.h"
#include "ui/style/text.h"
#include "ui/style/widgets.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QGuiApplication>
#include <QLineEdit>
#include <QUrl>

namespace stepscope {
namespace {

QStringList cautionsOn(const Capture& capture)
{
    const CaptureInfo& info = capture.info;
    QStringList lines;
    if (info.sampled)
        lines << Ui::tr(
            "This log is sampled: it holds only some of the frames, so it has no frame count or lows.");
    if (const std::int64_t lost = info.countsLostFrames ? capture.lostFrames(capture.all()) : 0; lost > 0)
        lines << Ui::tr("Lost frames: %1. They ran, but came faster than they could be kept.")
                     .arg(countText(lost));
    if (info.evicted > 0)
        lines << Ui::tr("The history is full: the newest %1 frames are kept, and %2 older ones have gone.")
                     .arg(countText(static_cast<std::int64_t>(capture.size())), countText(info.evicted));
    for (const std::string& warning : info.allWarnings())
        lines << qs(warning);
    return lines;
}

std::pair<std::uint64_t, std::size_t> streamKeyOf(const Document& document)
{
    return {document.serialNumber, document.stream};
}

} // namespace

SourceBanner::SourceBanner(Session& session, DocumentOpener& opener)
    : MessageStrip(tr("About this capture")), m_session(session), m_opener(opener), m_address(new QLineEdit)
{
    m_address->setReadOnly(true);
    describe(m_address, tr("Link address"),
             tr("The port and the token. Only programs on this computer can connect."));
    const auto copy = [this](const QString& before) {
        return [this, before] { QGuiApplication::clipboard()->setText(before + m_address->text()); };
    };
    m_linkTools = widgetOf(rowOf(
        {m_address, button(tr("Copy"), tr("Copy the address."), this, copy({})),
         button(tr("Copy for a Web Page"),
                tr("Copy the text to add to the URL of a page that loads stepscope.js."), this,
                copy(QStringLiteral("?stepscope="))),
         button(tr("Open the Web Example"), tr("Open a page in your browser that connects to this window."),
                this, [this] { openWebExample(); }),
         nullptr}));
    addRow(m_linkTools);
    m_restart =
        button(platform::isWindows ? tr("Start Again with PresentMon") : tr("Start Again with the Hook"),
               tr("It measures a game that does not have Stepscope's link."), this,
               [this] { m_opener.restartWithHook(); });
    addWidget(m_restart);
    m_dismiss = button(tr("Dismiss"), tr("The report keeps the capture's warnings."), this, [this] {
        m_dismissed[streamKeyOf(m_session.current())] = cautionsOn(m_session.capture()).size();
        display();
    });
    addWidget(m_dismiss);
    // A game with the link has connected by then.
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::seconds(5));
    connect(&m_patience, &QTimer::timeout, this, &SourceBanner::display);
    connect(&session, &Session::currentChanged, &m_patience, qOverload<>(&QTimer::start));
    connect(&session, &Session::sourceChanged, this, &SourceBanner::display);
    connect(&session, &Session::framesChanged, this, &SourceBanner::display);
}

void SourceBanner::openWebExample()
{
    const QString url = webExampleUrl(m_address->text());
    if (!QDesktopServices::openUrl(QUrl(url)))
        m_session.reportProblem(tr("No browser could be started. Open this address in one: %1").arg(url));
}

void SourceBanner::display()
{
    QStringList lines = cautionsOn(m_session.capture());
    if (const auto dismissed = m_dismissed.find(streamKeyOf(m_session.current()));
        dismissed != m_dismissed.end() && lines.size() <= dismissed->second)
        lines.clear();
    constexpr qsizetype mostCautions = 4;
    if (const qsizetype more = lines.size() - (mostCautions - 1); more > 1)
        lines = lines.first(mostCautions - 1) << tr("The HTML report lists %1 more.").arg(more);
    m_dismiss->setVisible(!lines.isEmpty());
    const Hue tint = lines.isEmpty() ? Hue::Blue : Hue::Orange;
    const LiveSource* game = m_session.source();
    const std::optional<LinkState> link = game != nullptr ? game->link() : std::nullopt;
    const bool isUnlinked = link && !link->isConnected;
    if (isUnlinked)
        lines.prepend(game->status());

    lines.removeDuplicates();

    const bool showsAddress = isUnlinked && game->isActive();
    if (showsAddress && m_address->text() != link->address) {
        m_address->setText(link->address);
        m_address->setFixedWidth(fontMetrics().horizontalAdvance(link->address) + 16);
    }
    m_linkTools->setVisible(showsAddress);
    m_restart->setVisible(m_opener.canRestartWithHook()
                          && (!m_patience.isActive() || !m_session.current().isLive()));
    setMessage(lines.join(u'\n'), tint);
}

} // namespace stepscope
