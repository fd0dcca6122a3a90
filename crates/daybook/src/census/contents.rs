//! What each table of a census holds, for its README and its workbook.

/// What the table `name` of a census or of a batch holds.
pub(super) fn about(name: &str) -> &'static str {
    match name {
        "censuses" => {
            "One row for each census, with the figures of its last day. Each census has a folder of its \
             own, with its own README.txt."
        }
        "summary" => "The counts, with one row for each day from 0 on.",
        "values" => {
            "One row for each value of the last day, with its properties. Filter it to count the values \
             of any kind. The other tables refer to a value by its id here."
        }
        "self_negatives" => {
            "The values of the last day that stay the same when the players swap roles."
        }
        "antichains" => {
            "The sets of options that a player may have: sets of values of the day before, no two of \
             which are comparable."
        }
        "forms" => {
            "One row for each form, which is a set of options for Left and one for Right, with its value."
        }
        "covers" => {
            "One row for each two values of which one is greater, with no value between them."
        }
        "joins_meets" => {
            "One row for each two values that are confused, which means that neither is at least the \
             other. Their join is the least value above both, and their meet the greatest below both."
        }
        "comparability" => {
            "How many pairs of values are comparable, for each day and each two outcomes. For a day that \
             is not listed, the column kind says whether a row is exact, bounds or an estimate."
        }
        "outcomes" => "How many values each player wins, for each day.",
        "stops" => {
            "How many values have each pair of stops, for each day. A player's stop is the number that \
             best play reaches when that player starts."
        }
        "temperatures" => {
            "How many values have each temperature and mean, for each day. The temperature tells how \
             urgent it is to move, and is above 0 for a hot value."
        }
        "shadows" => {
            "How many values of the last day have each shadow. A value's shadow is the value of the day \
             before that compares with all still older values just as it does."
        }
        "classes" => {
            "How many values of the last day have each combination of shadow, stops, temperature and mean."
        }
        "estimates" => {
            "The comparable pairs, the width and the size of each level of the last day. They are exact \
             if the day is listed, and are otherwise bounds and estimates."
        }
        "draws" => "The random draws behind the estimated sizes of the levels.",
        _ => "A table of the census.",
    }
}
