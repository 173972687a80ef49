#pragma once

#include <QWidget>

namespace stepscope {

class CurrentAdvice;

/// The one answer to "which settings should I ship?", with its reason.
class RecommendationCard final : public QWidget {
    Q_OBJECT

public:
    explicit RecommendationCard(const CurrentAdvice& advice);
};

} // namespace stepscope
