#pragma once

#include "line_layer.h"
#include "picture.h"

#include <QPixmap>
#include <QWidget>

namespace stepscope {

/// Shows a picture. It keeps the pixels, so whatever moves over them is cheap.
class Plot : public QWidget {
    Q_OBJECT

public:
    Plot();

    void setPicture(Picture picture);
    /// Draws a picture out of sight, for `present()` to show. That splits a redraw into short pieces.
    void prepare(Picture picture);
    void present();

    [[nodiscard]] const Picture& picture() const { return m_shown.picture; }
    [[nodiscard]] QRect plotArea() const;
    /// How far across the plot area a pixel is, from 0 to 1.
    [[nodiscard]] double fractionAt(double x) const;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    virtual void paintOverlay(QPainter& /*painter*/) {}
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    struct Sheet {
        Picture picture;
        QPixmap pixels;
        bool isDrawn = false;
    };

    void draw(Sheet& sheet);

    Sheet m_shown;
    Sheet m_prepared;
    bool m_hasPrepared = false;
    LineLayer m_lines;
};

} // namespace stepscope
