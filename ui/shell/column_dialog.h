#pragma once

#include "capture/reading.h"

#include <QDialog>

class QComboBox;

namespace stepscope {

/// Asks which column holds the frame times, and in what unit, over a preview of the file.
class ColumnDialog final : public QDialog {
    Q_OBJECT

public:
    ColumnDialog(const AmbiguousInput& question, QWidget* parent);

    [[nodiscard]] ReadOptions answer() const;

private:
    QComboBox* m_column;
    QComboBox* m_unit;
};

} // namespace stepscope
