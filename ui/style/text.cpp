#include "text.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "theme.h"

#include <QLabel>
#include <QLocale>
#include <QRegularExpression>

namespace stepscope {

QString qs(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

QString proseText(std::string_view utf8)
{
    static const QRegularExpression spaceBeforeUnit(R"((?<=\d) (?=%|(?:ms|us|s|Hz|FPS)\b))");
    return qs(utf8).replace(spaceBeforeUnit, QChar(QChar::Nbsp));
}

void addSentence(QString& paragraph, const QString& sentence)
{
    paragraph = qs(paragraphOf({paragraph.toStdString(), sentence.toStdString()}));
}

QString numberText(double value, int decimals)
{
    return qs(formatNumber(value, decimals));
}

QString countText(std::int64_t count)
{
    return QLocale(QLocale::English).toString(static_cast<qlonglong>(count));
}

QString durationText(Duration duration)
{
    return qs(formatDuration(duration));
}

QString msText(std::optional<double> milliseconds)
{
    if (!milliseconds)
        return QStringLiteral("-");
    return Ui::tr("%1 ms").arg(*milliseconds, 0, 'f', *milliseconds < 1000 ? 2 : 0);
}

QString plainTip(const QString& text)
{
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace(u'\n', "<br>") + "</qt>";
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', "&&");
}

QString withoutMnemonic(QString text)
{
    static const QRegularExpression mnemonic(QStringLiteral("\\(&.\\)|&"));
    return text.remove(mnemonic);
}

QLabel* plainLabel(const QString& text)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* selectableLabel(const QString& accessibleName)
{
    QLabel* label = plainLabel();
    label->setAccessibleName(accessibleName);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setMinimumWidth(1); // a long path must not widen the window
    return label;
}

QLabel* headingLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setFont(boldOf(label->font()));
    return label;
}

QLabel* hintLabel(const QString& text)
{
    QLabel* label = plainLabel(text);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

void describe(QWidget* widget, const QString& name, const QString& explanation)
{
    widget->setAccessibleName(name);
    widget->setAccessibleDescription(explanation);
    widget->setToolTip(plainTip(explanation));
}

} // namespace stepscope
