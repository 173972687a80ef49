#pragma once

#include <QString>

namespace stepscope {

inline constexpr const char* presentMonReleases = "https://github.com/GameTechDev/PresentMon/releases";

/// The copy that the user chose. Or else the newest beside this program, on the PATH, or where Intel's
/// installer puts it, in that order. Empty if there is none.
[[nodiscard]] QString findPresentMon();
/// Throws Error if it is not one that can be used.
void choosePresentMon(const QString& path);

} // namespace stepscope
