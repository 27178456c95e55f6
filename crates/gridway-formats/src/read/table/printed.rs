//! Rows in brackets that are not JSON, as Python and NumPy print them or as they stand in a program.

/// What is inside each row's brackets. The rows may stand alone or within one more pair, with or
/// without commas. `None` if the text is anything else, or is cut off. Stops after `most` rows.
pub fn rows(text: &str, most: usize) -> Option<Vec<&str>> {
    let text = text.trim();
    let inner = text.strip_prefix('[').filter(|inner| inner.trim_start().starts_with('['));
    let mut rest = match inner {
        Some(inner) => inner.trim_end_matches([',', ';']).strip_suffix(']')?.trim_start(),
        None => text,
    };
    let mut rows = Vec::new();
    while !rest.is_empty() && rows.len() < most {
        let (row, after) = rest.strip_prefix('[')?.split_once(']')?;
        rows.push(Some(row).filter(|row| !row.contains(['[', '{']))?);
        rest = after.trim_start_matches(|mark: char| mark == ',' || mark.is_whitespace());
    }
    // A lone list may as well be a list of rows, such as ['010', '001'].
    (inner.is_some() || rows.len() > 1).then_some(rows)
}

/// The cells of such a row.
pub fn cells(row: &str) -> impl Iterator<Item = &[u8]> {
    let has_commas = row.contains(',');
    let parts = move |mark: char| if has_commas { mark == ',' } else { mark.is_whitespace() };
    let cells = row.trim().split_terminator(parts);
    cells.filter(move |cell| has_commas || !cell.is_empty()).map(|cell| cell.trim().as_bytes())
}
