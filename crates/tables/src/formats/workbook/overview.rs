//! The sheet on which a workbook opens.

use rust_xlsxwriter::{Format, FormatAlign, Url, Worksheet, XlsxError};

use super::chart::{self, Chart, DATA_SHEET};
use super::contents::{GLOSSARY, Sheet, Workbook};
use super::rows::heading_format;
use crate::cell::Cell;
use crate::prose::{counted, display_width};
use crate::sheet::LEAST_LONG_COUNT;
use crate::table::Table;

/// The line on which the figures and the charts begin, below the title and the note.
const FIRST_LINE: u32 = 3;

/// The width of a chart, in pixels.
const CHART_WIDTH: u32 = 470;
const CHART_GAP: u32 = 10;
const CHARTS_ABREAST: u32 = 2;

/// A link to another sheet.
struct Link {
    sheet: String,
    /// The few words beside it.
    remark: String,
}

/// Makes `sheet` the overview of `contents`: the figures, the links below them, and the charts beside both.
pub(super) fn fill(sheet: &mut Worksheet, contents: &Workbook<'_>) -> Result<(), XlsxError> {
    sheet.set_name("overview")?;
    sheet.set_screen_gridlines(false).set_landscape().set_print_fit_to_pages(1, 0);
    let title = Format::new().set_bold().set_font_size(16);
    sheet.write_string_with_format(0, 0, &contents.title, &title)?;
    sheet.write_string_with_format(
        1,
        0,
        &contents.note,
        &Format::new().set_font_color("556170"),
    )?;

    let headlines = &contents.headlines;
    write_headlines(sheet, headlines)?;
    write_links(sheet, FIRST_LINE + headlines.len() as u32 + 2, &links(contents))?;

    let free_place = headlines.columns().len() as u16;
    let height = contents.charts.iter().map(Chart::height).max().unwrap_or(0);
    for (index, (chart, data_place)) in (0..).zip(chart::placed(&contents.charts)) {
        let mut drawn = chart.drawn(data_place);
        drawn.set_width(CHART_WIDTH).set_height(height);
        let across = 2 * CHART_GAP + index % CHARTS_ABREAST * (CHART_WIDTH + CHART_GAP);
        let down = index / CHARTS_ABREAST * (height + CHART_GAP);
        sheet.insert_chart_with_offset(FIRST_LINE, free_place, &drawn, across, down)?;
    }
    Ok(())
}

/// Writes `headlines`, whose first column has the labels of the others.
fn write_headlines(sheet: &mut Worksheet, headlines: &Table<'_>) -> Result<(), XlsxError> {
    const FIGURE_WIDTH: u32 = 19;
    let mut label_width = FIGURE_WIDTH as usize;
    for (place, column) in (0..).zip(headlines.columns()) {
        let heading = heading_format().set_align(alignment(place));
        sheet.write_string_with_format(
            FIRST_LINE,
            place,
            column.name().replace('_', " "),
            &heading,
        )?;
        sheet.set_column_width(place, FIGURE_WIDTH)?;
    }
    for (line, index) in (FIRST_LINE + 1..).zip(0..headlines.len()) {
        let cells = headlines.map_row(index, |cell| cell.into_owned());
        label_width = label_width.max(display_width(&cells[0].to_string()) + 2);
        for (place, cell) in (0..).zip(&cells) {
            write_figure(sheet, line, place, cell)?;
        }
    }
    sheet.set_column_width(0, label_width as f64)?;
    Ok(())
}

/// Labels stand to the left, and figures to the right.
fn alignment(place: u16) -> FormatAlign {
    if place == 0 { FormatAlign::Left } else { FormatAlign::Right }
}

/// Writes `cell` for a person to read. A real number is a share.
fn write_figure(
    sheet: &mut Worksheet,
    line: u32,
    place: u16,
    cell: &Cell<'_>,
) -> Result<(), XlsxError> {
    let format = Format::new().set_align(alignment(place));
    let Some(number) = cell.to_f64() else {
        let words = match cell {
            Cell::Bool(true) => "yes".to_owned(),
            Cell::Bool(false) => "no".to_owned(),
            _ => cell.to_string(),
        };
        return sheet.write_string_with_format(line, place, words, &format).map(drop);
    };
    let digits = match cell {
        Cell::Real(..) => "0.0%",
        _ if number < LEAST_LONG_COUNT as f64 => "#,##0",
        _ => "0.000E+00",
    };
    sheet.write_number_with_format(line, place, number, &format.set_num_format(digits)).map(drop)
}

/// A link to each of the other sheets, in their order.
fn links(contents: &Workbook<'_>) -> Vec<Link> {
    let mut links = Vec::new();
    for sheet in &contents.sheets {
        match sheet {
            Sheet::Rows { table, .. } => links.extend(
                (table.parts().into_iter())
                    .map(|part| Link { sheet: part.name, remark: counted(part.rows.len(), "row") }),
            ),
            Sheet::Joins { name, .. } => {
                links.push(Link { sheet: (*name).into(), remark: "choose two values".into() });
            }
        }
    }
    links.push(Link { sheet: GLOSSARY.into(), remark: "what each means".into() });
    links.push(Link { sheet: DATA_SHEET.into(), remark: "the charts' numbers".into() });
    links
}

/// Writes `links` under a heading on `first_line`.
fn write_links(sheet: &mut Worksheet, first_line: u32, links: &[Link]) -> Result<(), XlsxError> {
    sheet.write_string_with_format(first_line, 0, "sheet", &heading_format())?;
    sheet.write_blank(first_line, 1, &heading_format())?;
    let remark = Format::new().set_align(FormatAlign::Right);
    for (line, link) in (first_line + 1..).zip(links) {
        let url = Url::new(format!("internal:'{}'!A1", link.sheet)).set_text(&link.sheet);
        sheet.write_url(line, 0, url)?;
        sheet.write_string_with_format(line, 1, &link.remark, &remark)?;
    }
    Ok(())
}
