//! Handles that stray between stores.

#[cfg(debug_assertions)]
#[test]
#[should_panic(expected = "belongs to another store")]
fn a_handle_of_another_store_is_not_misread() {
    use expressions::Parse;

    let [one, other] = [value_core::Store::new(), value_core::Store::new()];
    other.parse("2").unwrap();
    other.birthday(one.parse("*").unwrap());
}
