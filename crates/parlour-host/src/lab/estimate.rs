//! Figures with their 95% confidence intervals.

use schemars::JsonSchema;
use serde::Serialize;
use statrs::distribution::{ContinuousCDF, StudentsT};
use ts_rs::TS;

/// The normal deviate that leaves 2.5% in each tail.
const Z: f64 = 1.959_963_984_540_054;

/// A measured figure, and the 95% confidence interval of the true one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema, TS)]
pub struct Estimate {
    /// What was measured.
    pub value: f64,
    /// The interval's lower end.
    pub low: f64,
    /// Its upper end.
    pub high: f64,
}

impl Estimate {
    /// The share that `count` is of `games`, by Wilson's score interval, which holds near 0 and 1.
    pub fn share(count: u64, games: u64) -> Self {
        if games == 0 {
            return Self { value: 0.0, low: 0.0, high: 1.0 };
        }
        let (n, value) = (games as f64, count as f64 / games as f64);
        let centre = (n * value + Z * Z / 2.0) / (n + Z * Z);
        let reach = Z * (n * value * (1.0 - value) + Z * Z / 4.0).sqrt() / (n + Z * Z);
        Self { value, low: (centre - reach).clamp(0.0, value), high: (centre + reach).clamp(value, 1.0) }
    }

    /// This share less one from other games, by Newcombe's method.
    pub fn less(self, other: Self) -> Self {
        let value = self.value - other.value;
        let low = value - (self.value - self.low).hypot(other.high - other.value);
        Self { value, low, high: value + (self.high - self.value).hypot(other.value - other.low) }
    }

    /// The change in a share when the same `games` are played again, by Agresti and Min's method.
    pub fn change(gained: u64, lost: u64, games: u64) -> Self {
        let (net, n) = (gained as f64 - lost as f64, games as f64 + 2.0);
        let reach = Z * ((gained + lost + 1) as f64 - net * net / n).sqrt() / n;
        Self { value: net / games.max(1) as f64, low: (net / n - reach).max(-1.0), high: (net / n + reach).min(1.0) }
    }

    /// The mean of numbers that are never negative, each given with how often it occurred, by Student's t.
    pub fn mean(counts: impl Iterator<Item = (f64, f64)> + Clone) -> Self {
        let n: f64 = counts.clone().map(|(_, times)| times).sum();
        let value = counts.clone().map(|(number, times)| number * times).sum::<f64>() / n.max(1.0) + 0.0;
        let freedom = (n - 1.0).max(1.0);
        let variance = counts.map(|(number, times)| (number - value).powi(2) * times).sum::<f64>() / freedom;
        // Beyond this, t is within a thousandth of its limit, and slow to work out.
        let t = StudentsT::new(0.0, 1.0, freedom).ok().filter(|_| freedom < 3000.0).map_or(Z, |t| t.inverse_cdf(0.975));
        // Its last digits differ from one machine's mathematics to another's.
        let reach = (t * 1e6).round() / 1e6 * (variance / n.max(1.0)).sqrt();
        Self { value, low: (value - reach).max(0.0), high: value + reach }
    }
}

#[cfg(test)]
mod tests {
    use super::Estimate;

    #[track_caller]
    fn spans(estimate: Estimate, low: f64, high: f64) {
        assert!((estimate.low - low).abs() < 1e-3 && (estimate.high - high).abs() < 1e-3, "{estimate:?}");
    }

    #[test]
    fn shares_and_their_differences_match_newcombes_worked_examples() {
        spans(Estimate::share(81, 263), 0.2553, 0.3662);
        spans(Estimate::share(0, 20), 0.0, 0.1611);
        spans(Estimate::share(56, 70).less(Estimate::share(48, 80)), 0.0524, 0.3339);
    }

    #[test]
    fn a_paired_change_counts_only_the_games_that_changed_hands() {
        spans(Estimate::change(86, 150, 1600), -0.0587, -0.0212);
        spans(Estimate::change(0, 0, 998), -0.002, 0.002);
    }

    #[test]
    fn a_mean_of_few_games_has_students_wider_interval() {
        // Ten numbers with a variance of 10/9, and t = 2.262.
        spans(Estimate::mean([(4.0, 5.0), (6.0, 5.0)].into_iter()), 4.246, 5.754);
        // Two numbers with a standard error of 1, and t = 12.706.
        spans(Estimate::mean([(19.0, 1.0), (21.0, 1.0)].into_iter()), 7.294, 32.706);
    }
}
