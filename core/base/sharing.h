#pragma once

#include <span>
#include <string>
#include <vector>

// What stays out of the files that are made to be posted.
namespace stepscope {

/// The last `parts` of a path, or all of it.
[[nodiscard]] std::string_view endOfPath(std::string_view path, std::size_t parts);
/// For each path, its shortest end that tells it from the others.
[[nodiscard]] std::vector<std::string> shortestNames(std::span<const std::string> paths);

/// Whether a fact about the system, by its key, tells of the user: a command line, an account or a folder.
[[nodiscard]] bool isPrivateFact(std::string_view key);

/// Without the values of variables and options that are named as secrets are, and without the passwords in
/// URLs.
[[nodiscard]] std::string withoutSecrets(std::string_view command);

/// HTML or Markdown without such values, and with "~" for each home folder. Captures bring these in, in the
/// names of zones and in the rows that warnings quote.
[[nodiscard]] std::string fitForSharing(std::string_view page);

} // namespace stepscope
