#pragma once

#include <stepscope/settings.h>

#include <QCoreApplication>
#include <QString>

#include <string_view>

class QLabel;
class QWidget;

namespace stepscope {

/// The translation context of text outside a class.
class Ui {
    Q_DECLARE_TR_FUNCTIONS(Ui)
};

[[nodiscard]] QString qs(std::string_view utf8);
/// For a label that wraps: no line breaks between a number and its unit.
[[nodiscard]] QString proseText(std::string_view utf8);
/// Without trailing zeros.
[[nodiscard]] QString numberText(double value, int decimals = 2);
/// Adds a sentence, with a space where the language has one.
void addSentence(QString& paragraph, const QString& sentence);
/// With its thousands set apart.
[[nodiscard]] QString countText(std::int64_t count);
[[nodiscard]] QString durationText(Duration duration);
/// A dash for an empty value.
[[nodiscard]] QString msText(std::optional<double> milliseconds);

// Qt guesses at markup in tooltips and labels, and takes "&" in tabs and menus for a mnemonic.
// These keep any text as it is.

[[nodiscard]] QString plainTip(const QString& text);
[[nodiscard]] QString plainMenuText(QString text);
/// Takes out a menu text's "&", with the "(&F)" that a translation adds for it.
[[nodiscard]] QString withoutMnemonic(QString text);
/// It wraps.
[[nodiscard]] QLabel* plainLabel(const QString& text = {});
[[nodiscard]] QLabel* selectableLabel(const QString& accessibleName);
[[nodiscard]] QLabel* headingLabel(const QString& text = {});
/// A quieter one, for hints and captions.
[[nodiscard]] QLabel* hintLabel(const QString& text = {});

/// Gives a widget its accessible name, and its tooltip.
void describe(QWidget* widget, const QString& name, const QString& explanation);

} // namespace stepscope
