#pragma once

#include "document.h"

#include <functional>

namespace stepscope {

/// A file's path, and how it was looked at: its stream, view, selection, picked frame, tracks and profile.
struct StoredView {
    QString path;
    /// The file may have changed and the settings may be damaged, so whatever does not fit is left out.
    std::function<void(Document&)> restore;
};

/// JSON for the documents that are files, or empty if none is. The keys are a stored format, so add to them
/// and never change what one means.
[[nodiscard]] QString storeViews(std::span<const std::shared_ptr<Document>> documents);
[[nodiscard]] std::vector<StoredView> parseStoredViews(const QString& stored);

} // namespace stepscope
