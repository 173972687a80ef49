#include "course.h"

#include "base/median.h"
#include "build_noise.h"

#include <cmath>
#include <utility>

namespace stepscope {
namespace {

// The chances that a history in which nothing changed gets a step, and a creep.
constexpr double falseStepRate = 0.04;
constexpr double falseCreepRate = 0.02;

/// The scale on which a figure's noise is about the same at every level.
class NoiseScale {
public:
    NoiseScale(const Metric& metric, const std::vector<double>& values)
    {
        const auto [least, most] = std::ranges::minmax(values);
        if (least >= 0)
            m_kind = least > 0 && metric.kind != Metric::Kind::Count ? Kind::Logarithm : Kind::Root;
        // Under a thousandth, even runs that agree do not make a change worth telling.
        const double level = m_kind == Kind::Logarithm ? medianOf(values) : std::max(-least, most);
        const double error = std::max(stepSizeOf(metric, values) / 2, level / 1000);
        const double near = m_kind == Kind::Root ? std::max(medianOf(values), error) : level;
        m_leastVariance = error > 0 ? std::max(std::pow(error / slopeOver(near, near), 2), 1e-100) : 1;
    }

    [[nodiscard]] double leastVariance() const { return m_leastVariance; }
    [[nodiscard]] double of(double value) const
    {
        if (m_kind == Kind::Plain)
            return value;
        return m_kind == Kind::Logarithm ? std::log(value) : std::sqrt(value);
    }
    [[nodiscard]] double figureAt(double scaled) const
    {
        if (m_kind == Kind::Plain)
            return scaled;
        return m_kind == Kind::Logarithm ? std::exp(scaled) : std::pow(std::max(scaled, 0.0), 2);
    }
    /// How much an error of one on the scale moves a change from `before` to `after`.
    [[nodiscard]] double slopeOver(double before, double after) const
    {
        if (m_kind == Kind::Plain)
            return 1;
        return m_kind == Kind::Logarithm ? after : std::sqrt(before) + std::sqrt(after);
    }

private:
    enum class Kind : std::uint8_t { Plain, Root, Logarithm };

    Kind m_kind = Kind::Plain;
    double m_leastVariance = 0;
};

std::vector<double> everyRunOf(std::span<const std::vector<double>> builds)
{
    std::vector<double> values;
    for (const std::vector<double>& runs : builds)
        values.insert(values.end(), runs.begin(), runs.end());
    return values;
}

class CourseFinder {
public:
    CourseFinder(const Metric& metric, std::span<const std::vector<double>> builds)
        : m_metric(metric),
          m_builds(builds),
          m_scale(metric, everyRunOf(builds)),
          m_noise(eachOf(builds,
                         [this](const std::vector<double>& runs) {
                             return Spread::of(
                                 eachOf(runs, [this](double value) { return m_scale.of(value); }));
                         }),
                  m_scale.leastVariance()),
          m_fitter(m_noise.observations())
    {}

    [[nodiscard]] Course find(const std::stop_token& stop) &&
    {
        if (m_noise.freedom() < 1)
            return {};
        partition(stop);
        if (discountOddBuilds())
            partition(stop);
        for (const Piece& piece : m_pieces)
            addLevels(piece);
        joinRamps();
        for (std::size_t i = 0; i < m_pieces.size(); ++i) {
            if (i > 0 && !m_pieces[i].isJoined)
                addStep(m_pieces[i - 1], m_pieces[i]);
            if (m_pieces[i].isSloped)
                addCreep(m_pieces[i]);
        }
        m_course.leastSeenPercent = leastSeenPercent();
        return std::move(m_course);
    }

private:
    /// In standard errors. It allows for every build at which a step could be.
    [[nodiscard]] double leastStep() const
    {
        return errorsToEachSide(m_noise.freedom(), falseStepRate / static_cast<double>(m_builds.size() - 1));
    }

    /// The noise decides the pieces, and what they leave is the noise, so the two are found in turns.
    void partition(const std::stop_token& stop)
    {
        constexpr int mostRounds = 6;
        for (int round = 0; round < mostRounds; ++round) {
            m_fitter = PieceFitter(m_noise.observations());
            const PieceFitter::Penalties penalties{
                .boundary = std::pow(leastStep(), 2),
                .slope = std::pow(errorsToEachSide(m_noise.freedom(), falseCreepRate), 2)};
            const std::vector<Piece> earlier = std::exchange(
                m_pieces, m_fitter.withRamps(m_fitter.bestPartition(penalties, stop), penalties));
            if (round > 0 && m_pieces == earlier)
                return;
            m_noise.learnFrom(m_fitter, m_pieces);
        }
    }

    [[nodiscard]] bool discountOddBuilds()
    {
        const auto levelAt = [this](const Piece& piece, std::size_t build) {
            return m_fitter.fit(piece).at(static_cast<double>(build)).value;
        };
        // The newest is taken at its word, since nothing later can bear it out.
        for (std::size_t i = 0; i + 1 < m_pieces.size(); ++i) {
            const std::size_t build = m_pieces[i].begin;
            const double own = levelAt(m_pieces[i], build);
            if (m_pieces[i].end == build + 1 && m_builds[build].size() == 1 && !m_pieces[i].isJoined
                && !m_pieces[i + 1].isJoined
                && (i == 0
                    || (own > levelAt(m_pieces[i - 1], build)) == (own > levelAt(m_pieces[i + 1], build)))) {
                m_course.oddBuilds.push_back(build);
                m_noise.discount(build);
            }
        }
        return !m_course.oddBuilds.empty();
    }

    void addLevels(const Piece& piece)
    {
        const PieceFit fit = m_fitter.fit(piece);
        // A level is the mean of the figure itself, as anyone would work it out.
        double mean = 0;
        for (std::size_t i = piece.begin; i < piece.end; ++i)
            mean +=
                Spread::of(m_builds[i]).mean * m_fitter.fit({.begin = i, .end = i + 1}).weight / fit.weight;
        for (std::size_t i = piece.begin; i < piece.end; ++i)
            m_course.levels.push_back(piece.isSloped ? m_scale.figureAt(fit.at(static_cast<double>(i)).value)
                                                     : mean);
    }

    /// A slope between two levels begins and ends at them.
    void joinRamps()
    {
        std::vector<double>& levels = m_course.levels;
        for (std::size_t i = 0; i < m_pieces.size(); ++i) {
            const Piece& piece = m_pieces[i];
            if (!piece.isSloped)
                continue;
            const bool isFollowed = i + 1 < m_pieces.size() && m_pieces[i + 1].isJoined;
            const double first = m_scale.of(levels[piece.begin - (piece.isJoined ? 1 : 0)]);
            const double last = m_scale.of(levels[piece.end - (isFollowed ? 0 : 1)]);
            for (std::size_t build = piece.begin; build < piece.end; ++build) {
                const double along = static_cast<double>(build - piece.begin)
                    / static_cast<double>(piece.end - 1 - piece.begin);
                levels[build] = m_scale.figureAt(std::lerp(first, last, along));
            }
        }
    }

    /// `scaled` is the same change on the scale.
    [[nodiscard]] Change changeOf(double before, double after, Observation scaled) const
    {
        const double error = std::sqrt(scaled.variance);
        const double errors = errorsToEachSide(m_noise.freedom(), falseAlarmRate);
        return {.metric = m_metric,
                .before = {.mean = before},
                .after = {.mean = after},
                .uncertainty = {{.margin = errors * error * m_scale.slopeOver(before, after),
                                 .p = twoSidedP(m_noise.freedom(), scaled.value / error)}},
                .isReal = true};
    }

    /// The builds at which a boundary between these two fits nearly as well as where it is.
    [[nodiscard]] BuildRange likelyPlaces(Piece left, Piece right) const
    {
        // Siegmund's bound for a 95 % confidence set of a change point.
        constexpr double mostMoreMisfit = 7.35;
        const auto misfitAt = [&](std::size_t build) {
            left.end = right.begin = build;
            return m_fitter.fit(left).misfit + m_fitter.fit(right).misfit;
        };
        BuildRange places{.begin = right.begin, .end = right.begin + 1};
        const double most = misfitAt(places.begin) + mostMoreMisfit;
        const std::size_t first = left.begin + (left.isSloped ? 3 : 1);
        const std::size_t last = right.end - (right.isSloped ? 3 : 1);
        for (std::size_t build = first; build <= last; ++build) {
            if (misfitAt(build) <= most)
                places = {.begin = std::min(places.begin, build), .end = std::max(places.end, build + 1)};
        }
        return places;
    }

    /// Where a creep only begins or ends, the two pieces meet, and there is no step.
    void addStep(const Piece& left, const Piece& right)
    {
        const std::size_t build = right.begin;
        const Observation before = m_fitter.fit(left).at(static_cast<double>(build - 1));
        const Observation after = m_fitter.fit(right).at(static_cast<double>(build));
        const double oneBuildsCreep =
            std::max(std::abs(m_fitter.fit(left).slope), std::abs(m_fitter.fit(right).slope));
        const Observation jump{.value = after.value - before.value,
                               .variance = before.variance + after.variance};
        if (oneBuildsCreep > 0
            && std::abs(jump.value) - oneBuildsCreep < leastStep() * std::sqrt(jump.variance))
            return;
        const BuildRange places = likelyPlaces(left, right);
        m_course.shifts.push_back(
            {.kind = Shift::Kind::Step,
             .build = build,
             .span = places,
             .before = {.begin = left.begin, .end = places.begin},
             .after = {.begin = places.end - 1, .end = right.end},
             .change = changeOf(m_course.levels[build - 1], m_course.levels[build], jump)});
    }

    void addCreep(const Piece& piece)
    {
        const PieceFit fit = m_fitter.fit(piece);
        const std::size_t last = piece.end - 1;
        const auto length = static_cast<double>(last - piece.begin);
        const std::size_t third = (piece.end - piece.begin) / 3;
        m_course.shifts.push_back({.kind = Shift::Kind::Creep,
                                   .build = last,
                                   .span = {.begin = piece.begin, .end = piece.end},
                                   .before = {.begin = piece.begin, .end = piece.begin + third},
                                   .after = {.begin = piece.end - third, .end = piece.end},
                                   .change = changeOf(m_course.levels[piece.begin], m_course.levels[last],
                                                      {.value = fit.slope * length,
                                                       .variance = fit.slopeVariance * length * length})});
    }

    [[nodiscard]] double leastSeenPercent() const
    {
        constexpr double errorsForNineInTen = 1.28;
        const double variance = m_noise.observations().back().variance
            + m_fitter.fit(m_pieces.back()).at(static_cast<double>(m_builds.size())).variance;
        const double level = m_course.levels.back();
        const double least = (leastStep() + errorsForNineInTen) * std::sqrt(variance);
        return 100 * (m_scale.figureAt(m_scale.of(level) + least) - level) / std::abs(level);
    }

    const Metric& m_metric;
    std::span<const std::vector<double>> m_builds;
    NoiseScale m_scale;
    BuildNoise m_noise;
    PieceFitter m_fitter;
    std::vector<Piece> m_pieces;
    Course m_course;
};

} // namespace

Course findCourse(const Metric& metric, std::span<const std::vector<double>> builds,
                  const std::stop_token& stop)
{
    return builds.size() < 2 ? Course() : CourseFinder(metric, builds).find(stop);
}

} // namespace stepscope
