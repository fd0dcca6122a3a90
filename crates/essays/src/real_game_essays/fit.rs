//! Least squares. A figure whose denominator is 0 is `None`.

fn ratio(numerator: f64, denominator: f64) -> Option<f64> {
    (denominator > 0.0).then(|| numerator / denominator)
}

pub(super) fn mean(xs: &[f64]) -> Option<f64> {
    ratio(xs.iter().sum(), xs.len() as f64)
}

/// The sum of the products of the deviations from the means.
fn comoment(xs: &[f64], ys: &[f64]) -> f64 {
    let x_mean = mean(xs).unwrap_or(0.0);
    let y_mean = mean(ys).unwrap_or(0.0);
    xs.iter().zip(ys).map(|(x, y)| (x - x_mean) * (y - y_mean)).sum()
}

/// The slope of `ys` against `xs`.
pub(super) fn slope(xs: &[f64], ys: &[f64]) -> Option<f64> {
    ratio(comoment(xs, ys), comoment(xs, xs))
}

/// Pearson's r.
pub(super) fn correlation(xs: &[f64], ys: &[f64]) -> Option<f64> {
    ratio(comoment(xs, ys), (comoment(xs, xs) * comoment(ys, ys)).sqrt())
}

/// The share of the variance that lies between the groups, η².
pub(super) fn explained(groups: &[Vec<f64>]) -> Option<f64> {
    let all = groups.concat();
    let within: f64 = groups.iter().map(|group| comoment(group, group)).sum();
    ratio(within, comoment(&all, &all)).map(|share| 1.0 - share)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn anscombes_first_set_has_its_published_line() {
        let xs = [10.0, 8.0, 13.0, 9.0, 11.0, 14.0, 6.0, 4.0, 12.0, 7.0, 5.0];
        let ys = [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68];
        assert!((slope(&xs, &ys).unwrap() - 0.500).abs() < 5e-4);
        assert!((correlation(&xs, &ys).unwrap() - 0.816).abs() < 5e-4);
        assert_eq!(correlation(&xs, &[1.0; 11]), None);
    }

    #[test]
    fn groups_explain_the_variance_of_their_means() {
        // The squares about the mean 3 add up to 20, and those within the groups to 4.
        assert_eq!(explained(&[vec![0.0, 2.0], vec![4.0, 6.0]]), Some(0.8));
    }
}
