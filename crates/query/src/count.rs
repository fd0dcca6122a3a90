//! Counting the values of a day that meet a condition.

use census::{Count, Shadow, Source, Universe};
use counting::{CountError, DayFour, Figure, LAST_DAY, Method, Question, Sampler, Subject, share};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use value_core::Store;
use work::Progress;

use crate::convention::VARIABLES;
use crate::error::{QueryError, Result};
use crate::functions::Library;
use crate::law::Law;
use crate::population::Population;

/// An estimate takes 4^effort batches of so many draws.
const DRAWS: usize = 2_500;

/// How many of the values or self-negatives of `question` meet `condition`, which is in G. A day that
/// is listed gives the exact count, whatever the method.
pub fn count(question: &Question, condition: &str, progress: Progress<'_>) -> Result<Figure> {
    let Question { subject, day, universe, is_misere, method, .. } = *question;
    if subject == Subject::Antichains
        || question.below.is_some()
        || !matches!(method, Method::Exact | Method::Estimate { .. })
    {
        return Err(QueryError::NotCounted);
    }
    let only_mirrors = subject == Subject::SelfNegatives;
    let (count, source) = match method {
        _ if is_misere || universe != Universe::All || day <= LAST_DAY => {
            let store = Store::new();
            let population = match is_misere {
                true => Population::misere(day, universe)?,
                false => Population::listed(&store, day, universe, None, progress)?,
            };
            let mut places = population.matching(Some(condition), progress)?;
            places.retain(|&place| !only_mirrors || population.is_self_negative(place));
            (Count::Exact(places.len().into()), Source::Computed)
        }
        _ if day > LAST_DAY + 1 => {
            return Err(CountError::OutOfReach { subject, day, last: LAST_DAY + 1 }.into());
        }
        Method::Estimate { effort, .. } if effort > Method::MAX_EFFORT => {
            return Err(CountError::Effort(effort).into());
        }
        Method::Estimate { effort, seed } => (
            estimate(condition, only_mirrors, 4_u64.pow(effort), seed, progress)?,
            Source::Computed,
        ),
        _ => (
            Count::Exact(by_classes(condition, LAST_DAY, &DayFour::shadows()?, only_mirrors)?),
            Source::Recorded,
        ),
    };
    Ok(Figure { subject, day, count, source, formula: None })
}

/// `shadows` are the values of the day `before`.
fn by_classes(text: &str, before: u32, shadows: &[Shadow], only_mirrors: bool) -> Result<BigUint> {
    let store = &Store::new();
    let library = Library::new(store);
    let condition = library
        .scope()
        .with_variables(&VARIABLES[..1])
        .condition(text)
        .map_err(QueryError::reading(text))?;
    let [meeting, ..] = Law { claim: condition, conditions: Vec::new() }.by_classes(
        store,
        before,
        shadows,
        only_mirrors,
    )?;
    Ok(meeting)
}

fn estimate(
    condition: &str,
    only_mirrors: bool,
    batches: u64,
    seed: u64,
    progress: Progress<'_>,
) -> Result<Count> {
    let sampler = if only_mirrors {
        Sampler::self_negatives(LAST_DAY + 1)
    } else {
        Sampler::all(LAST_DAY + 1)
    }?;
    let mut hits = 0;
    for batch in 0..batches {
        progress("drawing", batch, batches)?;
        // Each batch has a store and a sequence of draws of its own.
        let (store, seed) =
            (Store::new(), seed.wrapping_mul(4_u64.pow(Method::MAX_EFFORT)).wrapping_add(batch));
        hits += Population::sample(&store, &sampler, DRAWS, seed, work::UNWATCHED)?
            .matching(Some(condition), work::UNWATCHED)?
            .len();
    }
    let all = sampler.population().to_f64().unwrap_or(f64::INFINITY);
    Ok(Count::Estimate(share(hits, DRAWS * batches as usize).map(|share| share * all)))
}

#[cfg(test)]
mod tests {
    use crate::classes::CLASS_FIELDS;
    use census::NormalCensus;
    use itertools::iproduct;
    use value_core::Field;
    use value_core::Spelling;

    use super::*;

    #[test]
    fn the_classes_of_day_three_decide_as_its_values_do() {
        let census =
            NormalCensus::complete(3, Universe::All, Spelling::Ascii, work::UNWATCHED).unwrap();
        let shadows = census.shadows();
        let fields = CLASS_FIELDS.map(|(field, _)| match field {
            Field::Outcome => "outcome == L or outcome == P".to_owned(),
            Field::ThermalClass => "thermal_class == tepid".to_owned(),
            _ if field.name().starts_with("is_") => field.name().to_owned(),
            _ => format!("{0} + {0} >= 1", field.name()),
        });
        let comparisons = [
            "0 < G < 1",
            "G <> * and not G >= -1",
            "G == * or 1 <= G",
            "G != 0 and left_stop > temperature",
        ];
        for (condition, subject) in iproduct!(
            fields.iter().map(String::as_str).chain(comparisons),
            [Subject::Values, Subject::SelfNegatives]
        ) {
            let listed =
                count(&Question::new(subject, 3), condition, work::UNWATCHED).unwrap().count;
            assert_eq!(
                Count::Exact(
                    by_classes(condition, 2, shadows, subject == Subject::SelfNegatives).unwrap()
                ),
                listed,
                "{condition}"
            );
        }
        for condition in ["G > ^", "G + 1 > 0", "birthday < 3", "G > mean", "mean(-G) == 0"] {
            assert!(
                matches!(
                    by_classes(condition, 2, shadows, false),
                    Err(QueryError::Undecided { .. })
                ),
                "{condition}"
            );
        }
    }
}
