#include "source_banner.h"

#include "live/linked_game.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/model/workspace.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

namespace stepscope {
namespace {

QStringList cautionsOn(const Capture& capture)
{
    constexpr std::size_t mostWarnings = 3;
    const CaptureInfo& info = capture.info;
    QStringList lines;
    if (info.sampled)
        lines << Words::tr(
            "This log is sampled: it holds only some of the frames, so it has no frame count or lows.");
    if (const std::int64_t lost = info.countsLostFrames ? capture.lostFrames(capture.all()) : 0; lost > 0)
        lines << Words::tr("Lost frames: %1. They ran, but came faster than they could be kept.")
                     .arg(countText(lost));
    if (info.evicted > 0)
        lines << Words::tr("The history is full: the newest %1 frames are kept, and %2 older ones have gone.")
                     .arg(countText(static_cast<std::int64_t>(capture.size())), countText(info.evicted));
    for (const std::string& warning :
         std::span(info.warnings).first(std::min(info.warnings.size(), mostWarnings)))
        lines << qs(warning);
    if (info.warnings.size() > mostWarnings)
        lines << Words::tr("The HTML report lists %1 more.").arg(info.warnings.size() - mostWarnings);
    return lines;
}

} // namespace

SourceBanner::SourceBanner(Workspace& workspace)
    : MessageStrip(tr("About this capture")),
      m_workspace(workspace),
      m_address(new QLineEdit),
      m_copy(button(tr("Copy"), tr("Copy the address."), this,
                    [this] { QGuiApplication::clipboard()->setText(m_address->text()); }))
{
    m_address->setReadOnly(true);
    describe(m_address, tr("Link address"),
             tr("The port and the token. Only programs on this computer can connect."));
    addWidget(m_address);
    addWidget(m_copy);
    connect(&workspace, &Workspace::sourceChanged, this, &SourceBanner::display);
    connect(&workspace, &Workspace::framesChanged, this, &SourceBanner::display);
}

void SourceBanner::display()
{
    QStringList lines = cautionsOn(m_workspace.capture());
    const Ink tint = lines.isEmpty() ? Ink::Blue : Ink::Orange;
    const auto* game = qobject_cast<const LinkedGame*>(m_workspace.source());
    const bool isUnlinked = game != nullptr && !game->isConnected();
    if (isUnlinked)
        lines.prepend(game->status());

    lines.removeDuplicates();

    const bool showsAddress = isUnlinked && game->isActive();
    if (showsAddress && m_address->text() != game->address()) {
        m_address->setText(game->address());
        m_address->setFixedWidth(fontMetrics().horizontalAdvance(game->address()) + 16);
    }
    m_address->setVisible(showsAddress);
    m_copy->setVisible(showsAddress);
    setMessage(lines.join(u'\n'), tint);
}

} // namespace stepscope
