//! The drawing of a thermograph.

use expressions::Parse;
use value_core::Store;
use value_view::canvas::Medium;

#[test]
fn a_wall_is_drawn_through_its_breakpoints() {
    let store = Store::new();
    let fight = store.parse("{3||2|1}").unwrap();
    let svg = value_view::thermographs(&store, &[fight], Medium::Svg).unwrap();
    // Right's wall rises straight from 2 to the temperature 1/2, and then leans to the mast.
    assert!(svg.contains("points=\"430.0,310.0 430.0,190.0 370.0,130.0\""));
}
