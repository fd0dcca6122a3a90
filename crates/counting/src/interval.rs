//! 95% confidence intervals from independent observations.

use census::Estimate;

/// The 97.5% point of the normal distribution.
const Z: f64 = 1.959_963_984_540_054;

/// The 97.5% point of Student's t, by Fisher's expansion. From 7 degrees on it is within 0.001.
fn student(degrees: f64) -> f64 {
    // These are the coefficients of 1/degrees to the third, second and first power.
    let terms = [
        odd_polynomial(&[3.0, 19.0, 17.0, -15.0]) / 384.0,
        odd_polynomial(&[5.0, 16.0, 3.0]) / 96.0,
        odd_polynomial(&[1.0, 1.0]) / 4.0,
    ];
    Z + terms.iter().fold(0.0, |sum, term| (sum + term) / degrees)
}

/// The value at [`Z`] of the polynomial whose odd powers have these `coefficients`, highest first.
fn odd_polynomial(coefficients: &[f64]) -> f64 {
    Z * coefficients.iter().fold(0.0, |sum, coefficient| sum * Z * Z + coefficient)
}

/// The mean of at least eight observations, with Student's interval.
pub(crate) fn mean(observations: &[f64]) -> Estimate {
    let n = observations.len() as f64;
    let value = observations.iter().sum::<f64>() / n;
    let variance = observations.iter().map(|x| (x - value).powi(2)).sum::<f64>() / (n - 1.0);
    let margin = student(n - 1.0) * (variance / n).sqrt();
    Estimate { value, lower: value - margin, upper: value + margin }
}

/// The share of `hits` in `trials`, with Wilson's interval, which also holds near 0 and 1.
pub fn share(hits: usize, trials: usize) -> Estimate {
    let hits = hits as f64;
    let n = trials as f64;
    let centre = (hits + Z * Z / 2.0) / (n + Z * Z);
    let margin = Z * (hits * (n - hits) / n + Z * Z / 4.0).sqrt() / (n + Z * Z);
    let value = hits / n;
    Estimate {
        value,
        lower: (centre - margin).clamp(0.0, value),
        upper: (centre + margin).clamp(value, 1.0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn students_points_are_those_of_the_tables() {
        for (degrees, point) in [(7.0, 2.3646), (31.0, 2.0395), (120.0, 1.9799)] {
            assert!((student(degrees) - point).abs() < 0.001, "{degrees}");
        }
    }

    #[test]
    fn wilsons_interval_ends_where_the_score_test_rejects() {
        let Estimate { value, lower, upper } = share(30, 200);
        for end in [lower, upper] {
            assert!(((value - end).abs() / (end * (1.0 - end) / 200.0).sqrt() - Z).abs() < 1e-9);
        }
    }
}
