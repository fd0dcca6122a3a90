//! The live sheet of joins and meets.
//!
//! In a distributive lattice a value is the set of the join-irreducibles below it. With that set as a
//! mask of bits, the join is `BITOR` and the meet is `BITAND`. So a list of the values and a few formulas
//! stand for a row for every pair.

use itertools::Itertools;
use rust_xlsxwriter::{
    DataValidation, Format, FormatBorder, Formula, IgnoreError, Worksheet, XlsxError,
};

use super::contents::LatticeElement;
use super::rows::heading_format;
use crate::prose::display_width;

const NOTES: [&str; 2] = [
    "Choose or type two values in the yellow cells. For more pairs, copy a row down.",
    "The join is the least value of this census that is at least both, and the meet is the greatest \
     that is at most both.",
];

/// The columns A to G. The formulas name them by their letters.
const HEADINGS: [&str; 7] = ["a", "b", "relation", "join", "meet", "a_mask", "b_mask"];
const FIRST_FORMULA_PLACE: u16 = 2;
const FIRST_MASK_PLACE: u16 = 5;

/// The columns I and J, which list every value and its mask.
const NAME_PLACE: u16 = 8;
const MASK_PLACE: u16 = 9;

const HEADING_LINE: u32 = 3;
const FIRST_LINE: u32 = HEADING_LINE + 1;

/// How many pairs can be chosen before a row has to be copied.
const PAIRS: u32 = 20;

const EQUAL: &str = "a = b";
const LESS: &str = "a < b";
const GREATER: &str = "a > b";
const CONFUSED: &str = "confused";

/// Makes `sheet` the live sheet `name` of the lattice of `elements`.
pub(super) fn fill(
    sheet: &mut Worksheet,
    name: &str,
    elements: &[LatticeElement],
) -> Result<(), XlsxError> {
    sheet.set_name(name)?;
    sheet.write_column(0, 0, NOTES)?;
    sheet.write_row_with_format(HEADING_LINE, 0, HEADINGS, &heading_format())?;
    sheet.set_freeze_panes(FIRST_LINE, 0)?;
    let widest_name = elements.iter().map(|element| display_width(&element.name)).max();
    sheet.set_column_range_width(0, MASK_PLACE, widest_name.unwrap_or(0).clamp(18, 30) as f64)?;
    let last_line = HEADING_LINE + PAIRS.max(elements.len() as u32);
    sheet.ignore_error_range(
        FIRST_LINE,
        0,
        last_line,
        NAME_PLACE,
        IgnoreError::NumberStoredAsText,
    )?;

    let list = List::write(sheet, elements)?;
    write_pairs(sheet, &list)?;
    write_example(sheet, elements)
}

/// The ranges of cells that hold every value.
struct List {
    names: String,
    masks: String,
}

impl List {
    /// Lists `elements` on `sheet`.
    fn write(sheet: &mut Worksheet, elements: &[LatticeElement]) -> Result<List, XlsxError> {
        let headings = ["value", "irreducibles_mask"];
        sheet.write_row_with_format(HEADING_LINE, NAME_PLACE, headings, &heading_format())?;
        let text = Format::new().set_num_format("@");
        let integer = Format::new().set_num_format("0");
        for (line, element) in (FIRST_LINE..).zip(elements) {
            sheet.write_string_with_format(line, NAME_PLACE, &element.name, &text)?;
            sheet.write_number_with_format(line, MASK_PLACE, element.mask as f64, &integer)?;
        }
        // A formula counts the lines from 1.
        let first = FIRST_LINE + 1;
        let last = FIRST_LINE + elements.len() as u32;
        Ok(List { names: format!("$I${first}:$I${last}"), masks: format!("$J${first}:$J${last}") })
    }

    /// The formula for the mask of the value that is named in `cell`.
    fn mask_of(&self, cell: &str) -> String {
        let List { names, masks } = self;
        // The look-up functions would take the `*` of a name for a wildcard.
        let is_named = format!("--EXACT({names},{cell})");
        format!(
            r#"IF({cell}="","",IF(SUMPRODUCT({is_named})=1,SUMPRODUCT({is_named},{masks}),"not in the list"))"#
        )
    }

    /// The formula for the name of the value that has `mask`.
    fn name_of(&self, mask: &str) -> String {
        format!("INDEX({},MATCH({mask},{},0))", self.names, self.masks)
    }

    /// The formulas of the columns C to G on `line`.
    fn formulas(&self, line: u32) -> Vec<String> {
        let row = line + 1;
        let a = format!("F{row}");
        let b = format!("G{row}");
        let meet = format!("BITAND({a},{b})");
        let answers = [
            format!(
                r#"IF({a}={b},"{EQUAL}",IF({meet}={a},"{LESS}",IF({meet}={b},"{GREATER}","{CONFUSED}")))"#
            ),
            self.name_of(&format!("BITOR({a},{b})")),
            self.name_of(&meet),
        ];
        let mut formulas =
            answers.map(|answer| format!(r#"IF(COUNT({a}:{b})=2,{answer},"")"#)).to_vec();
        formulas.push(self.mask_of(&format!("A{row}")));
        formulas.push(self.mask_of(&format!("B{row}")));
        formulas
    }
}

/// Writes the rows in which pairs are chosen from `list`. They are all still blank.
fn write_pairs(sheet: &mut Worksheet, list: &List) -> Result<(), XlsxError> {
    let last_line = HEADING_LINE + PAIRS;
    let choices = DataValidation::new().allow_list_formula(Formula::new(&list.names));
    sheet.add_data_validation(FIRST_LINE, 0, last_line, 1, &choices)?;
    sheet.set_formula_result_default("");
    let answer = Format::new();
    let mask = Format::new().set_num_format("0").set_font_color("556170");
    for line in FIRST_LINE..=last_line {
        sheet.write_blank(line, 0, &choice_format())?;
        sheet.write_blank(line, 1, &choice_format())?;
        for (place, formula) in (FIRST_FORMULA_PLACE..).zip(list.formulas(line)) {
            let format = if place < FIRST_MASK_PLACE { &answer } else { &mask };
            sheet.write_formula_with_format(line, place, Formula::new(formula), format)?;
        }
    }
    Ok(())
}

/// The look of a cell in which a value is chosen. It holds text, so that `1/2` does not become a date.
fn choice_format() -> Format {
    let yellow = Format::new().set_num_format("@").set_background_color("FFF3CC");
    yellow.set_border(FormatBorder::Thin).set_border_color("D5DAE1")
}

/// Chooses the first confused pair on the first line, if there is one. Its answers are stored as well,
/// for a viewer that does not calculate.
fn write_example(sheet: &mut Worksheet, elements: &[LatticeElement]) -> Result<(), XlsxError> {
    let mut pairs = elements.iter().tuple_combinations();
    let Some((a, b)) = pairs.find(|(a, b)| a.mask & !b.mask != 0 && b.mask & !a.mask != 0) else {
        return Ok(());
    };
    sheet.write_row_with_format(FIRST_LINE, 0, [&a.name, &b.name], &choice_format())?;
    let answers = [
        CONFUSED.to_owned(),
        name_with(a.mask | b.mask, elements),
        name_with(a.mask & b.mask, elements),
        a.mask.to_string(),
        b.mask.to_string(),
    ];
    for (place, answer) in (FIRST_FORMULA_PLACE..).zip(answers) {
        sheet.set_formula_result(FIRST_LINE, place, answer);
    }
    Ok(())
}

/// The name of the one of `elements` that has `mask`.
fn name_with(mask: u64, elements: &[LatticeElement]) -> String {
    let element = elements.iter().find(|element| element.mask == mask);
    element.map(|element| element.name.clone()).unwrap_or_default()
}
