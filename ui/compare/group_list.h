#pragma once

#include "session/session.h"

#include <QWidget>

#include <array>

class QPushButton;
class QTreeWidget;

namespace stepscope {

/// The open captures in two groups, where the user moves them and ticks them in and out. Until then, the
/// groups are guessed from the files' names and folders.
class GroupList final : public QWidget {
    Q_OBJECT

public:
    explicit GroupList(Session& session);

    /// The ticked documents of the baseline, and of the other group.
    [[nodiscard]] std::array<std::vector<const Document*>, 2> ticked() const;

Q_SIGNALS:
    void changed();
    /// The files are to be taken for builds, in this order.
    void trendWanted(const QStringList& files);

private:
    struct Place {
        std::size_t group = 0;
        bool isTicked = true;
    };

    /// The open documents that have frames, or may come to.
    [[nodiscard]] std::vector<const Document*> captures() const;
    [[nodiscard]] QStringList files() const;
    void listDocuments();
    /// Moves the selected documents, or all, to the other group. From then on nothing is guessed again.
    void changeGroup(bool onlySelected);

    Session& m_session;
    QTreeWidget* m_tree;
    QPushButton* m_showsTrend = nullptr;
    /// By the document's name.
    std::map<QString, Place> m_places;
    bool m_isArrangedByUser = false;
};

} // namespace stepscope
