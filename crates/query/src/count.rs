//! Counting the values of a day that meet a condition.

use census::{Count, Shadow, Source, Universe};
use counting::{CountError, DayFour, Figure, LAST_DAY, Method, Question, Sampler, Subject, share};
use num_bigint::BigUint;
use num_traits::ToPrimitive;
use value_core::Store;
use work::{Progress, UNWATCHED};

use crate::classes::Class;
use crate::error::{QueryError, Result};
use crate::law::Law;
use crate::population::Population;
use crate::variables::VARIABLES;

/// An estimate takes 4^effort batches of so many draws.
const DRAWS_IN_A_BATCH: usize = 2_500;

/// How many of the values or self-negatives of `question` meet `condition`, which is in G. A day that
/// is listed gives the exact count, whatever the method.
pub fn count(question: &Question, condition: &str, progress: Progress<'_>) -> Result<Figure> {
    let Question { subject, day, method, .. } = *question;
    let is_exact_or_estimate = matches!(method, Method::Exact | Method::Estimate { .. });
    let is_of_values = matches!(subject, Subject::Values | Subject::SelfNegatives);
    if !is_of_values || question.below.is_some() || !is_exact_or_estimate {
        return Err(QueryError::NotCounted);
    }
    let is_listed = question.is_misere || question.universe != Universe::All || day <= LAST_DAY;
    if !is_listed && day > LAST_DAY + 1 {
        return Err(CountError::OutOfReach { subject, day, last: LAST_DAY + 1 }.into());
    }

    let mut source = Source::Computed;
    let count = if is_listed {
        Count::Exact(by_listing(question, condition, progress)?.into())
    } else if let Method::Estimate { effort, seed } = method {
        estimate(subject, condition, effort, seed, progress)?
    } else {
        source = Source::Recorded;
        Count::Exact(by_classes(subject, condition, LAST_DAY, &DayFour::shadows()?)?)
    };
    Ok(Figure { subject, day, count, source, formula: None })
}

fn by_listing(question: &Question, condition: &str, progress: Progress<'_>) -> Result<usize> {
    let store = Store::new();
    let population = if question.is_misere {
        Population::misere(question.day, question.universe)?
    } else {
        Population::listed(&store, question.day, question.universe, None, progress)?
    };
    let mut places = population.matching(condition, progress)?;
    if question.subject == Subject::SelfNegatives {
        places.retain(|&place| population.is_self_negative(place));
    }
    Ok(places.len())
}

/// The count on the day after `before`, whose values have these `shadows`.
fn by_classes(subject: Subject, text: &str, before: u32, shadows: &[Shadow]) -> Result<BigUint> {
    let store = Store::new();
    let nobody = Population::of_values(&store, Vec::new()).on_day(Some(before + 1));
    let scope = nobody.members().scope().with_variables(&VARIABLES[..1]);
    let condition = scope.condition(text).map_err(QueryError::reading(text))?;
    let law = Law { claim: nobody.members().formula(condition), conditions: Vec::new() };

    let mut classes = Class::all(&store, before, shadows)?;
    if subject == Subject::SelfNegatives {
        classes.retain(|class| class.is_self_negative);
    }
    Ok(law.by_classes(&store, before, &classes)?.holding)
}

/// The count on day 4, estimated from the share of uniform draws that meet `condition`.
fn estimate(
    subject: Subject,
    condition: &str,
    effort: u32,
    seed: u64,
    progress: Progress<'_>,
) -> Result<Count> {
    if effort > Method::MAX_EFFORT {
        return Err(CountError::Effort(effort).into());
    }
    let day = LAST_DAY + 1;
    let sampler = match subject {
        Subject::SelfNegatives => Sampler::self_negatives(day)?,
        _ => Sampler::all(day)?,
    };
    let batches = 4_u64.pow(effort);
    // Each batch has a seed of its own, and no two estimates with different seeds share one.
    let first_seed = seed.wrapping_mul(4_u64.pow(Method::MAX_EFFORT));
    let mut hits = 0;
    for batch in 0..batches {
        progress("drawing", batch, batches)?;
        let store = Store::new();
        let seed = first_seed.wrapping_add(batch);
        let draws = Population::sample(&store, &sampler, DRAWS_IN_A_BATCH, seed, UNWATCHED)?;
        hits += draws.on_day(Some(day)).matching(condition, UNWATCHED)?.len();
    }
    let all = sampler.population().to_f64().unwrap_or(f64::INFINITY);
    let share = share(hits, DRAWS_IN_A_BATCH * batches as usize);
    Ok(Count::Estimate(share.map(|share| share * all)))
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
        let fields = CLASS_FIELDS.map(|field| match field {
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
            "all(X in day(0), any(Y in day(0), left_stop > X and right_stop < Y and outcome == N))",
        ];
        for (condition, subject) in iproduct!(
            fields.iter().map(String::as_str).chain(comparisons),
            [Subject::Values, Subject::SelfNegatives]
        ) {
            let listed =
                count(&Question::new(subject, 3), condition, work::UNWATCHED).unwrap().count;
            assert_eq!(
                Count::Exact(by_classes(subject, condition, 2, shadows).unwrap()),
                listed,
                "{condition}"
            );
        }
        for condition in ["G > ^", "G + 1 > 0", "birthday < 3", "G > mean", "mean(-G) == 0"] {
            assert!(
                matches!(
                    by_classes(Subject::Values, condition, 2, shadows),
                    Err(QueryError::Undecided { .. })
                ),
                "{condition}"
            );
        }
    }
}
