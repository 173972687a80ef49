#include "view_menus.h"

#include "ui/common/text.h"
#include "ui/model/preferences.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>

namespace stepscope {
namespace {

void tellAbout(QWidget& window, const QString& title, const QString& html)
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, title, html, QMessageBox::Close, &window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QString chartHelp()
{
    QString rows;
    for (const auto& [input, effect] :
         {std::pair(Words::tr("Wheel, + and -"), Words::tr("Zoom")),
          std::pair(Words::tr("Right-drag, Ctrl+arrows"), Words::tr("Pan")),
          std::pair(Words::tr("Left-drag, [ and ]"),
                    Words::tr("Select a range, which statistics and exports follow")),
          std::pair(Words::tr("Click, arrows"), Words::tr("Pick a frame")),
          std::pair(Words::tr("W"), Words::tr("Go to the worst frame")),
          std::pair(Words::tr("F"), Words::tr("Focus on the selection or the picked frame")),
          std::pair(Words::tr("A"), Words::tr("Show all")),
          std::pair(Words::tr("L"), Words::tr("Follow live again")),
          std::pair(Words::tr("Esc"), Words::tr("Deselect"))})
        rows += "<tr><td><b>" + input + "</b></td><td>" + effect + "</td></tr>";
    return "<table cellpadding=3>" + rows + "</table><p>"
        + Words::tr("Point at any title or figure to see what it means.") + "</p>";
}

} // namespace

void addThemeMenu(QMenu& menu, Preferences& preferences)
{
    QMenu* themes = menu.addMenu(Words::tr("T&heme"));
    auto* group = new QActionGroup(themes);
    for (const auto& [name, theme] :
         {std::pair(Words::tr("&System"), Theme::System), std::pair(Words::tr("&Light"), Theme::Light),
          std::pair(Words::tr("&Dark"), Theme::Dark)}) {
        QAction* action = themes->addAction(name, themes, [&preferences, chosen = theme] {
            preferences.theme = chosen;
            applyTheme(chosen);
        });
        action->setCheckable(true);
        action->setChecked(theme == preferences.theme);
        group->addAction(action);
    }
}

void addHelpActions(QMenu& menu, QWidget& window)
{
    menu.addAction(Words::tr("&Using the Charts"), QKeySequence::HelpContents, &window,
                   [&window] { tellAbout(window, Words::tr("Using the Charts"), chartHelp()); });
    menu.addAction(Words::tr("&About Stepscope"), &window, [&window] {
        tellAbout(
            window, Words::tr("About Stepscope"),
            Words::tr(
                "<h3>Stepscope %1</h3><p>A game loop and frame-timing inspector, on Qt %2.</p><p>Its sources "
                "are under the MIT licence. This program links Qt Charts, so it is distributed under GPLv3. "
                "The library that a game links is not.</p>")
                .arg(QStringLiteral(STEPSCOPE_VERSION), QString::fromLatin1(qVersion())));
    });
}

} // namespace stepscope
