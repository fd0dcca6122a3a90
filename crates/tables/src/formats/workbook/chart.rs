//! Native charts, and the sheet that holds their numbers.

use rust_xlsxwriter::{
    ChartAxisLabelPosition, ChartDataLabel, ChartFont, ChartFormat, ChartLegendPosition, ChartLine,
    ChartMarker, ChartMarkerType, ChartSolidFill, ChartType, Format, Worksheet, XlsxError,
};

use super::rows::heading_format;

/// The name of the sheet that holds the numbers of the charts.
pub(super) const DATA_SHEET: &str = "chart_data";

/// The line of that sheet that has the headings, below the titles.
const HEADING_LINE: u32 = 1;

/// The colour of each series in turn.
const COLOURS: [&str; 3] = ["1F63B5", "D9822B", "556170"];

/// The size of the dots of each series in turn. They shrink, so that equal numbers hide no dot.
const DOT_SIZES: [u8; 3] = [11, 8, 5];

/// With more bars than this, their numbers would run into each other.
const MOST_NUMBERED_BARS: usize = 12;

/// So many characters of labels fit along the horizontal axis.
const AXIS_CHARACTERS: usize = 64;

/// A chart of some series of numbers.
#[derive(Clone, Debug)]
pub struct Chart {
    /// What it shows.
    pub title: String,
    /// What its labels are, such as `day`.
    pub across: &'static str,
    /// The labels along its horizontal axis. There is at least one.
    pub labels: Vec<String>,
    /// Its numbers.
    pub series: Vec<Series>,
    /// How they are drawn.
    pub scale: Scale,
}

/// One number for each label of a [`Chart`].
#[derive(Clone, Debug)]
pub struct Series {
    /// What they measure.
    pub name: &'static str,
    /// The numbers, as far as they are known.
    pub heights: Vec<Option<f64>>,
}

/// How the numbers of a [`Chart`] are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    /// Counts, as bars.
    Linear,
    /// Counts of very different sizes, as dots over an axis of powers of ten.
    Logarithmic,
    /// Shares from 0 to 1, as bars in per cent.
    Share,
}

impl Scale {
    /// The format of the numbers on its axis and its bars.
    fn number_format(self) -> &'static str {
        match self {
            Scale::Linear => "[<10000000]#,##0;0.0E+00",
            Scale::Logarithmic => "[<10000000]#,##0;0E+00",
            Scale::Share => "0%",
        }
    }
}

/// Each chart, with the place on the sheet of data at which its labels stand. Its series follow them.
pub(super) fn placed(charts: &[Chart]) -> impl Iterator<Item = (&Chart, u16)> {
    charts.iter().scan(0, |free_place, chart| {
        let place = *free_place;
        // An empty column parts it from the next.
        *free_place += chart.series.len() as u16 + 2;
        Some((chart, place))
    })
}

/// Makes `sheet` the one that holds the numbers of `charts`, side by side.
pub(super) fn fill_data(sheet: &mut Worksheet, charts: &[Chart]) -> Result<(), XlsxError> {
    sheet.set_name(DATA_SHEET)?;
    let title = Format::new().set_bold();
    for (chart, first_place) in placed(charts) {
        sheet.write_string_with_format(0, first_place, &chart.title, &title)?;
        sheet.write_string_with_format(
            HEADING_LINE,
            first_place,
            chart.across,
            &heading_format(),
        )?;
        sheet.write_column(HEADING_LINE + 1, first_place, &chart.labels)?;
        sheet.set_column_width(first_place, 24)?;
        for (place, series) in (first_place + 1..).zip(&chart.series) {
            sheet.write_string_with_format(HEADING_LINE, place, series.name, &heading_format())?;
            sheet.write_column(HEADING_LINE + 1, place, series.heights.iter().copied())?;
            sheet.set_column_width(place, 20)?;
        }
    }
    Ok(())
}

impl Chart {
    /// The native chart, whose labels stand at `first_place` on the sheet of data.
    pub(super) fn drawn(&self, first_place: u16) -> rust_xlsxwriter::Chart {
        let is_dotted = self.scale == Scale::Logarithmic;
        let mut drawn = rust_xlsxwriter::Chart::new(if is_dotted {
            ChartType::Line
        } else {
            ChartType::Column
        });
        drawn.title().set_name(&self.title).set_font(ChartFont::new().set_size(12).set_bold());
        drawn.set_alt_text(&self.title);
        for index in 0..self.series.len() {
            self.add_series(&mut drawn, first_place, index);
        }
        if self.series.len() == 1 {
            drawn.legend().set_hidden();
        } else {
            drawn.legend().set_position(ChartLegendPosition::Bottom);
        }

        drawn.x_axis().set_name(self.across).set_label_position(ChartAxisLabelPosition::Low);
        if self.has_upright_labels() {
            drawn.x_axis().set_font(ChartFont::new().set_rotation(-90).set_size(9));
        }
        let axis = drawn.y_axis();
        axis.set_num_format(self.scale.number_format());
        axis.set_major_gridlines_line(ChartLine::new().set_color("E3E7EC"));
        match self.scale {
            Scale::Linear => axis.set_min(0),
            Scale::Logarithmic => axis.set_log_base(10).set_min(1),
            Scale::Share => axis.set_min(0).set_max(1),
        };
        drawn
    }

    /// The height in pixels that leaves room for the numbers above the labels.
    pub(super) fn height(&self) -> u32 {
        const USUAL: u32 = 310;
        const PER_CHARACTER: u32 = 6;
        let longest_label = self.labels.iter().map(String::len).max().unwrap_or(0) as u32;
        if self.has_upright_labels() { USUAL + PER_CHARACTER * longest_label } else { USUAL }
    }

    /// Whether its labels are turned on end, since they do not fit side by side.
    fn has_upright_labels(&self) -> bool {
        self.labels.iter().map(|label| label.len() + 1).sum::<usize>() > AXIS_CHARACTERS
    }

    /// Adds the series with this `index` to `drawn`.
    fn add_series(&self, drawn: &mut rust_xlsxwriter::Chart, first_place: u16, index: usize) {
        let place = first_place + 1 + index as u16;
        let first_line = HEADING_LINE + 1;
        let last_line = HEADING_LINE + self.labels.len() as u32;
        let series = drawn
            .add_series()
            .set_name((DATA_SHEET, HEADING_LINE, place))
            .set_categories((DATA_SHEET, first_line, first_place, last_line, first_place))
            .set_values((DATA_SHEET, first_line, place, last_line, place));

        let colour = COLOURS[index % COLOURS.len()];
        let mut fill = ChartFormat::new();
        fill.set_solid_fill(ChartSolidFill::new().set_color(colour)).set_no_border();
        if self.scale == Scale::Logarithmic {
            let mut dot = ChartMarker::new();
            dot.set_type(ChartMarkerType::Circle)
                .set_size(DOT_SIZES[index % DOT_SIZES.len()])
                .set_format(&mut fill);
            series.set_marker(&dot).set_format(ChartFormat::new().set_no_line());
            return;
        }
        series.set_format(&mut fill).set_gap(60);
        if self.labels.len() * self.series.len() <= MOST_NUMBERED_BARS {
            series.set_data_label(
                ChartDataLabel::new().show_value().set_num_format(self.scale.number_format()),
            );
        }
    }
}
