//! Which files a picture may replace.

use std::fs;

use tables::{Overwrite, PictureError, save_picture};
use tempfile::tempdir;
use value_view::canvas::Medium;

#[test]
fn a_picture_is_marked_by_a_comment_and_so_can_be_replaced() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("picture");
    for (medium, text, start) in [
        (Medium::Svg, "<svg width=\"1\"><g/></svg>", "<svg width=\"1\"><!-- Drawn by Daybook"),
        (Medium::Tikz, "\\begin{tikzpicture}", "% Drawn by Daybook"),
        (Medium::Dot, "digraph {}", "// Drawn by Daybook"),
        (Medium::Svg, "<svg></svg>", "<svg><!-- Drawn by Daybook"),
    ] {
        save_picture(&path, medium, text, Overwrite::OnlyOurs).unwrap();
        assert!(fs::read_to_string(&path).unwrap().starts_with(start));
    }
}

#[test]
fn a_paper_is_not_replaced_even_if_a_picture_has_been_pasted_into_it() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("paper.tex");
    // An empty file holds nothing that could be lost.
    fs::write(&path, "").unwrap();
    save_picture(&path, Medium::Tikz, "old", Overwrite::OnlyOurs).unwrap();
    let picture = fs::read_to_string(&path).unwrap();

    for paper in ["My paper".to_owned(), format!("\n{picture}"), format!("My paper\n{picture}")] {
        fs::write(&path, &paper).unwrap();
        let refusal = save_picture(&path, Medium::Tikz, "new", Overwrite::OnlyOurs);
        assert!(matches!(refusal, Err(PictureError::NotOurs(named)) if named == path));
        assert_eq!(fs::read_to_string(&path).unwrap(), paper);
    }
    save_picture(&path, Medium::Tikz, "new", Overwrite::Anything).unwrap();
    assert!(fs::read_to_string(&path).unwrap().ends_with("\nnew"));
}
