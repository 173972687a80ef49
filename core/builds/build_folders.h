#pragma once

#include <string>
#include <vector>

// Folders are the history of a game: there is no database.
namespace stepscope {

/// Where one build's runs may be.
struct BuildFiles {
    /// As the user gave it, or within the folder of builds that the user gave.
    std::string path;
    std::vector<std::string> files{};
    /// A folder may also hold files that are no captures.
    bool isFolder = false;
};

struct BuildList {
    /// The oldest first.
    std::vector<BuildFiles> builds{};
    /// Sentences on how they were found.
    std::vector<std::string> notes{};

    [[nodiscard]] std::vector<std::string> everyFile() const;
};

/// Each path is a capture or a folder of runs, the oldest first. One folder alone is a folder of builds.
/// Throws Error for a path that is not there, and for too few builds or too many.
[[nodiscard]] BuildList listBuilds(const std::vector<std::string>& paths);

/// The runs of both sides, if `bench` kept those of two builds in this folder.
[[nodiscard]] std::vector<std::string> comparedRunsIn(const std::string& folder);

} // namespace stepscope
