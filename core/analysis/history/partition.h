#pragma once

#include <span>
#include <stop_token>
#include <vector>

namespace stepscope {

/// A value, and how much its noise adds to it, squared.
struct Observation {
    double value = 0;
    double variance = 1;
};

/// Some neighbouring observations that lie about one level, or one straight line.
struct Piece {
    std::size_t begin = 0;
    std::size_t end = 0;
    bool isSloped = false;
    /// It goes on from where the piece before it ended.
    bool isJoined = false;

    bool operator==(const Piece&) const = default;
};

/// A piece's line, by weighted least squares.
struct PieceFit {
    double weight = 0;
    double middle = 0;
    double mean = 0;
    /// These two are zero for a level.
    double slope = 0;
    double slopeVariance = 0;
    /// The squared residuals, each over its variance.
    double misfit = 0;

    [[nodiscard]] Observation at(double index) const;
};

/// Fits any piece of some observations in constant time.
class PieceFitter {
public:
    static constexpr std::size_t shortestSlope = 5;

    /// What a boundary and a slope must each take off the misfit to be worth having.
    struct Penalties {
        double boundary = 0;
        double slope = 0;
    };

    explicit PieceFitter(std::span<const Observation> observations);

    [[nodiscard]] PieceFit fit(Piece piece) const;
    /// Of all the ways to cut the observations into pieces, the one with the least misfit and penalties
    /// (optimal partitioning). Its time grows with the square of their number. Throws Cancelled.
    [[nodiscard]] std::vector<Piece> bestPartition(Penalties penalties, const std::stop_token& stop) const;
    /// The same pieces, but with one slope between two levels wherever that costs less than a staircase.
    [[nodiscard]] std::vector<Piece> withRamps(std::span<const Piece> pieces, Penalties penalties) const;

private:
    /// Weighted sums of the observations before an index.
    struct Sums {
        double one = 0;
        double x = 0;
        double y = 0;
        double xx = 0;
        double xy = 0;
        double yy = 0;
    };

    /// Of a level up to the observation `from`, a slope from there to `to`, and a level for the rest.
    [[nodiscard]] double rampMisfit(Piece whole, std::size_t from, std::size_t to) const;
    /// The pieces of the best such ramp over these, and its misfit. There are none if it has no room.
    [[nodiscard]] std::pair<std::vector<Piece>, double> bestRamp(std::span<const Piece> pieces) const;

    // Indices and values are taken from these, so that the sums lose few digits.
    double m_middle;
    double m_origin;
    std::vector<Sums> m_sums{1};
};

} // namespace stepscope
