//! How large a picture may be.

/// The most values in one picture.
pub const MOST_VALUES: usize = 2_048;

/// The words of TeX's memory that one picture may take. TeX has five million in all, of which LaTeX and
/// TikZ take nearly two million before a document begins.
const MOST_TEX_WORDS: usize = 3_000_000;

/// Whether pdflatex, with its usual memory, can hold the picture `tikz`.
pub(crate) fn fits_tex(tikz: &str) -> bool {
    // Measured on trees, thermographs and diagrams, this estimate is too high by at least a quarter,
    // which leaves room for the rest of the document.
    const WORDS_PER_NODE: usize = 400;
    let words = tikz.len() + WORDS_PER_NODE * tikz.matches("\\node").count();
    words <= MOST_TEX_WORDS
}
