//! What the result folders of all kinds of run have in common.

use value_core::Spelling;

/// A spelling as a manifest records it.
pub(crate) fn spelling_name(spelling: Spelling) -> &'static str {
    match spelling {
        Spelling::Unicode => "unicode",
        Spelling::Latex => "latex",
        _ => "ascii",
    }
}
