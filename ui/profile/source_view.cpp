#include "source_view.h"

#include "editor.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/widgets.h"

#include <QFileDialog>
#include <QFontDatabase>
#include <QProcess>
#include <QTreeWidget>

namespace stepscope {
namespace {

constexpr qint64 largestSource = qint64(16) << 20U;
constexpr std::int64_t linesAround = 8;
constexpr std::int64_t mostLines = 3000;
constexpr qsizetype longestLine = 300;

/// Empty if it cannot be read.
QStringList linesIn(const QString& path)
{
    QFile file(path);
    const QFileInfo about(file);
    const bool isOpen =
        about.isFile() && about.size() <= largestSource && file.open(QIODevice::ReadOnly | QIODevice::Text);
    return isOpen ? QString::fromUtf8(file.read(about.size())).split(u'\n') : QStringList();
}

} // namespace

SourceView::SourceView()
    : m_heading(new ElidedLabel),
      m_locate(button(tr("Find the File…"), tr("Asks where the source is on this machine."), this,
                      [this] { locateFile(); })),
      m_open(button(
          tr("Open in Editor"),
          tr("Opens the chosen line. STEPSCOPE_EDITOR names your editor, as in: code --goto {file}:{line}"),
          this, [this] { openInEditor(); })),
      m_lines(figureTable(tr("Source lines")))
{
    m_lines->setAlternatingRowColors(false);
    setLayout(columnOf({widgetOf(rowOf({m_heading, m_locate, m_open}, {1})), m_lines}));
    connect(m_lines, &QTreeWidget::activated, this, &SourceView::openInEditor);
    display();
}

void SourceView::showEntry(const Profile::Entry& entry, bool isComparison)
{
    m_entry = entry;
    m_isComparison = isComparison;
    display();
}

QString SourceView::path() const
{
    QString file = qs(m_entry.file);
    for (auto moved = m_movedFolders.begin(); moved != m_movedFolders.end() && !QFileInfo::exists(file);
         ++moved) {
        if (const QString named = qs(m_entry.file); named.startsWith(moved.key()))
            file = moved.value() + named.mid(moved.key().size());
    }
    return QFileInfo(file).absoluteFilePath();
}

void SourceView::display()
{
    const QStringList text = m_entry.file.empty() ? QStringList() : linesIn(path());
    const QString name = qs(m_entry.name);
    if (m_entry.name.empty())
        m_heading->setText(tr("Double-click a function to see its source."));
    else if (m_entry.file.empty())
        m_heading->setText(tr("There is no debug information on %1. Build it with -g.").arg(name));
    else if (text.isEmpty())
        m_heading->setText(tr("%1 is in %2, which cannot be read here.").arg(name, qs(m_entry.file)));
    else
        m_heading->setText(tr("%1, in %2 as it is now").arg(name, path()));
    m_locate->setVisible(!m_entry.file.empty() && text.isEmpty());
    m_open->setVisible(!text.isEmpty());

    // The lines that cost something, and the text around them.
    std::map<std::int64_t, Profile::Cost> lines = m_entry.lines;
    const std::int64_t first = m_entry.line > 0 || lines.empty() ? m_entry.line : lines.begin()->first;
    const std::int64_t last =
        std::min({std::max(first, lines.empty() ? 0 : lines.rbegin()->first) + linesAround, first + mostLines,
                  static_cast<std::int64_t>(text.size())});
    for (std::int64_t line = std::max<std::int64_t>(first - linesAround, 1); line <= last; ++line)
        lines.try_emplace(line);

    const auto cell = [](double ms) { return ms > 0 ? QString::number(ms, 'f', 3) : QString(); };
    const auto weightOf = [](const auto& line) { return std::max(line.second.excess(), 0.0); };
    const auto dearest = std::ranges::max_element(lines, {}, weightOf);
    std::vector<TableRow> rows;
    rows.reserve(lines.size());
    for (const auto& [line, cost] : lines) {
        rows.push_back({{QString::number(line), cell(cost.ms), cell(cost.usualMs),
                         text.value(line - 1).left(longestLine).replace(u'\t', QStringLiteral("    "))}});
    }
    m_lines->clear();
    fillTable(*m_lines, {tr("Line"), tr("ms"), tr("Usual ms"), tr("Source")}, rows, 3);
    m_lines->setColumnHidden(2, !m_isComparison);
    QFont code = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    code.setPointSizeF(font().pointSizeF());
    for (int row = 0; const auto& line : lines) {
        QTreeWidgetItem* item = m_lines->topLevelItem(row++);
        item->setFont(3, code);
        if (weightOf(line) > 0)
            item->setBackground(1,
                                tinted(palette(), colourOf(Hue::Red, palette()),
                                       static_cast<float>(0.1 + 0.45 * weightOf(line) / weightOf(*dearest))));
        if (line.first == (weightOf(*dearest) > 0 ? dearest->first : first)) {
            m_lines->setCurrentItem(item);
            m_lines->scrollToItem(item, QAbstractItemView::PositionAtCenter);
        }
    }
}

void SourceView::locateFile()
{
    QString named = qs(m_entry.file);
    QString found = QFileDialog::getOpenFileName(this, tr("Find %1").arg(QFileInfo(named).fileName()));
    if (found.isEmpty())
        return;
    // What the two paths do not share is the folder that has moved, with its other files.
    while (named.count(u'/') > 1 && found.count(u'/') > 1
           && named.section(u'/', -1) == found.section(u'/', -1)) {
        named = named.section(u'/', 0, -2);
        found = found.section(u'/', 0, -2);
    }
    m_movedFolders[named] = found;
    display();
}

void SourceView::openInEditor()
{
    if (m_open->isHidden() || m_lines->currentItem() == nullptr)
        return;
    const QStringList command = editorCommand(path(), m_lines->currentItem()->text(0).toLongLong());
    if (command.isEmpty() || !QProcess::startDetached(command.front(), command.mid(1)))
        m_heading->setText(
            tr("No editor could be started. Set STEPSCOPE_EDITOR, as in: code --goto {file}:{line}"));
}

} // namespace stepscope
