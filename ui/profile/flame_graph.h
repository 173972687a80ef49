#pragma once

#include "analysis/profile/flame_layout.h"

#include <QAbstractScrollArea>

#include <memory>

namespace stepscope {

/// A profile's tree, with each call under its caller and as wide as its time.
class FlameGraph final : public QAbstractScrollArea {
    Q_OBJECT

public:
    FlameGraph();

    /// The zoom stays on the same call, as far as the new profile has it.
    void setProfile(std::shared_ptr<const Profile> profile);
    /// The boxes whose names have this text stand out.
    void setSought(const QString& text);
    void zoomTo(std::size_t node);

    [[nodiscard]] std::size_t zoomedNode() const { return m_root; }
    /// In the viewport. Empty if that node is not drawn.
    [[nodiscard]] QRectF boxOf(std::size_t node) const;

Q_SIGNALS:
    void entryChosen(std::size_t entry);
    void sourceWanted(std::size_t entry);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { layOut(); }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void layOut();
    [[nodiscard]] int rowHeight() const { return fontMetrics().height() + 3; }
    [[nodiscard]] QRectF rectOf(const FlameBox& box) const;
    [[nodiscard]] std::optional<std::size_t> nodeAt(QPointF point) const;
    [[nodiscard]] QColor fillOf(std::size_t node) const;
    [[nodiscard]] QString figureOf(std::size_t node) const;
    [[nodiscard]] QString describeNode(std::size_t node) const;

    std::shared_ptr<const Profile> m_profile;
    std::size_t m_root = 0;
    std::vector<FlameBox> m_boxes;
    QString m_sought;
    /// The first click of a double one has zoomed, so another box may be under the pointer by the second.
    std::optional<std::size_t> m_pressedEntry;
};

/// Such as "nav.cpp:88", or else the library. It may be empty.
[[nodiscard]] QString placeText(const Profile::Entry& entry);

} // namespace stepscope
