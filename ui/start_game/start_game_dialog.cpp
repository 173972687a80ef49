#include "start_game_dialog.h"

#include "launch/hook_session.h"
#include "platform/system.h"
#include "recent_games.h"
#include "ui/style/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QStandardPaths>

#include <algorithm>

namespace stepscope {
namespace {

/// The text that QProcess::splitCommand takes apart into these words.
QString joinArguments(QStringList words)
{
    for (QString& word : words) {
        word.replace(u'"', R"(""")");
        if (std::ranges::any_of(word, [](QChar letter) { return letter.isSpace(); }))
            word = u'"' + word + u'"';
    }
    return words.join(u' ');
}

QLineEdit* launchField(const QString& name, const QString& hint)
{
    auto* field = new QLineEdit;
    field->setAccessibleName(name);
    field->setPlaceholderText(hint);
    return field;
}

} // namespace

StartGameDialog::StartGameDialog(QWidget* parent)
    : QDialog(parent),
      m_recent(choiceBox(tr("Recent"), tr("Fills the form with a game that was started before."))),
      m_program(launchField(tr("Program"), tr("A path, or the name of an installed program"))),
      m_arguments(launchField(tr("Arguments"), tr("For example: --level 2 --map \"Old Town\""))),
      m_folder(launchField(tr("Folder"), tr("The program's own folder"))),
      m_hook(new QCheckBox(platform::isWindows ? tr("&Measure an unchanged game through PresentMon")
                                               : tr("&Hook: measure an unchanged OpenGL or Vulkan game"))),
      m_stacks(new QCheckBox(tr("S&tacks: profile every thread, and name what makes a frame slow"))),
      m_problem(new QLabel)
{
    setWindowTitle(tr("Start a Game"));
    m_stacks->setToolTip(tr("Samples every thread about 1,000 times a second, and never stops the game."));
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->hide();
    auto* advice =
        new QLabel(platform::isWindows
                       ? tr("PresentMon puts nothing into the game, so it cannot cap or tune it. A game that "
                            "has Stepscope's link does not need it.")
                       : tr("A game that has Stepscope's link needs no hook. Do not hook a game that has "
                            "anti-cheat: that can get your account banned."));
    advice->setWordWrap(true);

    auto* form = new QFormLayout(this);
    form->setSizeConstraint(QLayout::SetMinimumSize);
    const auto addRow = [&](const QString& label, QLineEdit* field, void (StartGameDialog::*browse)()) {
        auto* name = new QLabel(label);
        name->setBuddy(field);
        QPushButton* browser =
            button(tr("Browse…"), field->accessibleName(), this, [this, browse] { (this->*browse)(); });
        browser->setAutoDefault(false);
        form->addRow(name, rowOf({field, browser}));
    };
    form->addRow(tr("&Recent"), m_recent);
    addRow(tr("&Program"), m_program, &StartGameDialog::browseForProgram);
    form->addRow(tr("&Arguments"), m_arguments);
    addRow(tr("&Folder"), m_folder, &StartGameDialog::browseForFolder);
    for (QWidget* hookRow : std::initializer_list<QWidget*>{m_hook, m_stacks, advice}) {
        form->addRow(QString(), hookRow);
        form->setRowVisible(hookRow,
                            HookSession::isSupported() || (platform::isWindows && hookRow != m_stacks));
    }
    form->addRow(m_problem);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("&Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    form->addRow(buttons);
    m_program->setMinimumWidth(fontMetrics().averageCharWidth() * 55);

    connect(buttons, &QDialogButtonBox::accepted, this, &StartGameDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &StartGameDialog::reject);
    connect(m_stacks, &QCheckBox::toggled, this,
            [this](bool on) { m_hook->setChecked(on || m_hook->isChecked()); });
    connect(m_hook, &QCheckBox::toggled, this,
            [this](bool on) { m_stacks->setChecked(on && m_stacks->isChecked()); });

    const std::vector<LaunchOptions> games = recentGames();
    connect(m_recent, &QComboBox::activated, this,
            [this, games](int row) { setOptions(games.at(static_cast<std::size_t>(row))); });
    for (const LaunchOptions& game : games)
        m_recent->addItem(
            joinArguments(QStringList(QFileInfo(game.command.front()).fileName()) + game.command.mid(1)));
    form->setRowVisible(m_recent, !games.empty());
    if (!games.empty())
        setOptions(games.front());
    m_program->setFocus();
}

void StartGameDialog::setOptions(const LaunchOptions& options)
{
    const QString program = options.command.value(0);
    m_program->setText(QDir::toNativeSeparators(program));
    m_arguments->setText(joinArguments(options.command.mid(1)));
    m_folder->setText(options.folder == QFileInfo(program).path() ? QString() : options.folder);
    m_hook->setChecked(options.usesHook());
    m_stacks->setChecked(options.stacks);
}

LaunchOptions StartGameDialog::options() const
{
    QString program = QDir::fromNativeSeparators(m_program->text().trimmed());
    if (program.size() > 1 && program.startsWith(u'"') && program.endsWith(u'"')) // as Explorer copies a path
        program = program.sliced(1).chopped(1);
    QString folder = m_folder->text().trimmed();
    if (program.contains(u'/')) {
        const QFileInfo file(QDir(folder), program);
        program = QDir::cleanPath(file.absoluteFilePath());
        folder = folder.isEmpty() ? file.absolutePath() : folder;
    }
    return {.command = QStringList(program) + QProcess::splitCommand(m_arguments->text()),
            .folder = folder,
            .hook = m_hook->isChecked(),
            .stacks = m_stacks->isChecked()};
}

QString StartGameDialog::problem() const
{
    const LaunchOptions game = options();
    const QString& program = game.command.front();
    if (program.isEmpty())
        return tr("Choose a program to start.");
    if (QStandardPaths::findExecutable(program).isEmpty())
        return program.contains(u'/') && QFileInfo::exists(program)
            ? tr("%1 is not an executable program.").arg(program)
            : tr("There is no program %1.").arg(program);
    if (!game.folder.isEmpty() && !QFileInfo(game.folder).isDir())
        return tr("There is no folder %1.").arg(game.folder);
    return {};
}

void StartGameDialog::accept()
{
    m_problem->setText(problem());
    m_problem->setVisible(!m_problem->text().isEmpty());
    if (!m_problem->text().isEmpty())
        return;
    const LaunchOptions game = options();
    rememberGame(game);
    QDialog::accept();
    Q_EMIT chosen(game);
}

void StartGameDialog::browseForProgram()
{
    if (const QString path =
            QFileDialog::getOpenFileName(this, tr("Choose the Game's Program"), m_program->text());
        !path.isEmpty())
        m_program->setText(path);
}

void StartGameDialog::browseForFolder()
{
    if (const QString path =
            QFileDialog::getExistingDirectory(this, tr("Choose the Folder to Run In"), options().folder);
        !path.isEmpty())
        m_folder->setText(path);
}

} // namespace stepscope
