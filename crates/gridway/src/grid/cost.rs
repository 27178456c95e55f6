//! Costs are integers, so that every platform finds the same path.

use super::Direction;

/// A straight step on terrain of weight 1.
pub(crate) const STRAIGHT: u64 = 13_860;
/// A diagonal one. The ratio is √2 to within 1.3e-9.
pub(crate) const DIAGONAL: u64 = 19_601;

#[inline]
pub(crate) const fn of_step(direction: Direction) -> u64 {
    if direction.is_diagonal() { DIAGONAL } else { STRAIGHT }
}

/// A sum of steps, as a number of straight ones.
pub(crate) fn in_steps(cost: u64) -> f64 {
    // DIAGONAL² = 2 × STRAIGHT² + 1, so this recovers the number of diagonal steps, up to
    // multiples of STRAIGHT, and they get the true √2.
    let diagonals = cost % STRAIGHT * DIAGONAL % STRAIGHT;
    let straights = (cost - diagonals * DIAGONAL) / STRAIGHT;
    straights as f64 + diagonals as f64 * std::f64::consts::SQRT_2
}
