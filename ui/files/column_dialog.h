#pragma once

#include "formats/reading.h"

#include <QDialog>

class QComboBox;
class QFormLayout;

namespace stepscope {

/// Asks how to read a file, over a preview of it: which column times the frames, what it holds and in what
/// unit, or which zone begins each frame of a trace.
class ColumnDialog final : public QDialog {
    Q_OBJECT

public:
    ColumnDialog(const AmbiguousInput& doubt, QWidget* parent);

    [[nodiscard]] ReadOptions answer() const;

private:
    void addColumnFields(const Question& question, const QStringList& headings, QFormLayout& form);

    // Either the zone's box is there, or the other three.
    QComboBox* m_zone = nullptr;
    QComboBox* m_column = nullptr;
    QComboBox* m_meaning = nullptr;
    QComboBox* m_unit = nullptr;
};

} // namespace stepscope
