//! Handles that stray between stores.

#[cfg(debug_assertions)]
#[test]
#[should_panic(expected = "belongs to another store")]
fn a_handle_of_another_store_is_not_misread() {
    let one = value_core::Store::new();
    let other = value_core::Store::new();
    other.nimber(2).unwrap();
    other.birthday(one.nimber(1).unwrap());
}
