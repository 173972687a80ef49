#pragma once

#include "analysis/profile/profile.h"

#include <QSplitter>

#include <memory>

class QTreeWidget;

namespace stepscope {

/// A profile from the bottom up: each function wherever it was called, and beside it the chosen one's
/// callers.
class FunctionList final : public QSplitter {
    Q_OBJECT

public:
    FunctionList();

    void setProfile(std::shared_ptr<const Profile> profile);
    /// Lists only those whose names have this text.
    void setSought(const QString& text);
    void choose(std::size_t entry);

Q_SIGNALS:
    void sourceWanted(std::size_t entry);

private:
    void listFunctions();
    void listCallers();
    [[nodiscard]] QStringList costCells(Profile::Cost cost) const;

    QTreeWidget* m_functions;
    QTreeWidget* m_callers;
    std::shared_ptr<const Profile> m_profile;
    QString m_sought;
    /// The entries in each table's rows.
    std::vector<std::size_t> m_listed;
    std::vector<std::size_t> m_listedCallers;
    /// By name, so that it outlasts a new profile.
    std::string m_chosen;
};

} // namespace stepscope
