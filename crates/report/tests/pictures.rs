//! Values as the page and the pictures show them.

use census::{Day, Universe};
use expressions::Parse;
use report::{Error, Queen};
use value_core::{Handle, Store};
use value_view::canvas::Medium;
use value_view::typeset;

fn day_three(store: &Store) -> Vec<Handle> {
    Day::complete(3, Universe::All).unwrap().values(store).unwrap()
}

#[test]
fn every_typeset_value_of_day_three_reads_back_and_has_a_view() {
    let store = Store::new();
    let values = day_three(&store);
    for &value in &values {
        assert_eq!(store.parse(&typeset::value(&store, value).unwrap()).unwrap(), value);
    }
    for &value in values.iter().step_by(7) {
        assert!(!value_view::view(&store, value).unwrap().into_string().contains("too much work"));
    }
}

#[test]
fn only_fractions_down_to_eighths_become_one_character() {
    assert_eq!(typeset::numbers("{-11/2|3/8, 3/16} 4/2 1/2/4"), "{−5½|⅜, 3/16} 4/2 1/2/4");
    assert_eq!(typeset::scientific("2.5e-12").replace('\u{a0}', " "), "2.5 × 10⁻¹²");
}

#[test]
fn a_picture_that_tex_cannot_hold_is_refused_only_in_tikz() {
    let store = Store::new();
    let values = day_three(&store);
    assert!(matches!(report::trees(&store, &values, Medium::Tikz), Err(Error::TooLargeForTex)));
    assert!(report::trees(&store, &values, Medium::Svg).is_ok());
    assert!(report::trees(&store, &values[..300], Medium::Tikz).is_ok());
}

#[test]
fn wythoffs_board_is_drawn_in_svg_and_tikz_and_is_no_graph() {
    let lost = [[0, 0], [1, 2], [2, 1]];
    let queen = Queen { square: [2, 2], winning_moves: &lost };
    let svg = report::queens_diagram(4, &lost, Some(queen), Medium::Svg).unwrap();
    assert_eq!(svg.matches("<title>(").count(), lost.len());
    let empty = report::queens_diagram(4, &[], None, Medium::Tikz).unwrap();
    let tikz = report::queens_diagram(4, &lost, None, Medium::Tikz).unwrap();
    assert_eq!(tikz.matches("\\draw").count(), empty.matches("\\draw").count() + lost.len());
    assert!(report::queens_diagram(4, &lost, None, Medium::Dot).is_err());
}
