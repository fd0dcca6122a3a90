//! What people paste.

use expressions::Parse;
use value_core::Store;

use crate::helpers::holds;

/// Whether `condition` holds of G = {2|0}, or the message with which it is refused.
fn truth(condition: &str) -> Result<bool, String> {
    holds(condition, &["{2|0}"]).map_err(|error| error.to_string())
}

#[test]
fn notation_from_papers_and_wikis_is_read() {
    let store = Store::new();
    for (pasted, plain) in [
        (r"\{1 \mid 0\}", "{1|0}"),
        (r"$\frac{1}{2}$", "1/2"),
        (r"\pm(\uparrow,*)", "+-(^,*)"),
        (r"\star+\star", "0"),
        (r"$1 + -1$", "0"),
        (r"{\uparrow | \ast, 1}", "{^|*,1}"),
        (r"\left\{ 0 \,\|\, 0 \mid -2 \right\}", "tiny(2)"),
        (r"-2\tfrac14 \uparrow \ast", "-9/4^*"),
        (r"\uparrow^2 + {\downarrow}^{[3]}", "^<2> + v[3]"),
        (r"\{\cdot \mid \emptyset\}", "0"),
        (r"$+_{1/2}$", "tiny(1/2)"),
        ("{0｜∗2}", "{0|*2}"),
        ("{↑,∗∣↓,∗}", "{^,*|v,*}"),
        ("{0 ‖ 0 | −2}", "tiny(2)"),
        ("0 ‖ 0 | −2", "tiny(2)"),
        ("⋆+⋆", "0"),
        ("⁵⁄₂", "5/2"),
        ("-1¹⁄₄", "-5/4"),
        ("１２½", "25/2"),
        ("↑²", "^<2>"),
        ("⧾₂", "tiny(2)"),
        ("⧿_2", "miny(2)"),
        ("↑^*", "^*"),
        ("↓^∗2", "v*2"),
        ("⇑^*", "^^*"),
        (r"\uparrow^\ast", "^*"),
        (r"{\uparrow}^{\ast}", "^*"),
        (r"$\downarrow^{ * }$", "v*"),
        (r"\{^* \mid 0\}", "{^*|0}"),
        ("↑^12", "^<12>"),
        ("⧾_₂∗", "tiny(2) + *"),
        ("⧾_±1", "tiny(+-1)"),
        ("⧾₂∗", "tiny(2) + *"),
        ("⧿₁⁄₂↑", "miny(1/2) + ^"),
        ("1⧾₂∗", "1 + tiny(2) + *"),
        ("⧾_1/2∗", "tiny(1/2) + *"),
        (r"$+_2\ast$", "tiny(2) + *"),
        (r"$+_{2} \ast$", "tiny(2) + *"),
        (r"$+_\frac12\ast$", "tiny(1/2) + *"),
        (r"$+_{2\ast}$", "tiny(2*)"),
        ("⧾(2∗)", "tiny(2*)"),
        ("{·|0}", "-1"),
        ("{∅|0}", "-1"),
        ("1_000_000", "1000000"),
        ("*[4,[0]#]", "*"),
        ("2·upstar + down", "^"),
    ] {
        assert_eq!(store.parse(pasted), Ok(store.parse(plain).unwrap()), "{pasted}");
    }
    assert_eq!(truth("0 < up < 1/16"), Ok(true));
    assert_eq!(truth("0 ‖ ∗"), Ok(true));
    assert_eq!(truth("0 ‖ ∗ and 1 <| 2 and 2 |> 1"), Ok(true));
}

#[test]
fn a_script_is_never_flattened_into_another_number_and_errors_point_at_what_was_typed() {
    let store = Store::new();
    for (pasted, column) in [
        ("2²", 2),
        ("1₂", 2),
        ("↑⁻¹", 2),
        ("$2^5$", 3),
        ("$1 2$", 4),
        ("1⅓", 1),
        (r"\{0 \mid \frac{1}{3}\}", 10),
        (r"\{0 \mid \alpha\}", 10),
        (r"{\ast", 1),
        (r"{{\ast|0}|1/3}", 11),
        ("↑\0", 2),
    ] {
        assert_eq!(store.parse(pasted).unwrap_err().column(), column, "{pasted}");
    }
}

#[test]
fn text_that_a_field_is_compared_with_is_read_as_that_field_or_refused() {
    for condition in [
        r#"thermal_class == "Hot""#,
        r#""0.5" == name(1/2)"#,
        r#"name == "2|0""#,
        r#"uptimal_expansion(^^) == "⇑""#,
    ] {
        assert_eq!(truth(condition), Ok(true), "{condition}");
    }
    for refused in [r#"thermal_class == "warm""#, r#"name == "1/3""#] {
        assert!(truth(refused).is_err(), "{refused}");
    }
}
