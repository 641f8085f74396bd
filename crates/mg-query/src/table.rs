//! Lays out a table as `oc` does.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

const PADDING: usize = 3;
const NARROWEST: usize = 6;

/// Writes rows of equal length, the first of which holds the headers.
pub fn write(out: &mut dyn Write, mut rows: Vec<Vec<String>>, no_headers: bool) -> io::Result<()> {
    let rows = rows.get_mut(usize::from(no_headers)..).unwrap_or_default();
    let mut widths = vec![NARROWEST; rows.first().map_or(0, Vec::len)];
    for row in &mut *rows {
        for (cell, width) in row.iter_mut().zip(&mut widths) {
            flatten(cell);
            *width = (cell.width() + PADDING).max(*width);
        }
    }
    let mut line = String::new();
    for row in rows {
        line.clear();
        let mut owed = 0;
        for (cell, width) in row.iter().zip(&widths) {
            line.extend(std::iter::repeat_n(' ', owed));
            line.push_str(cell);
            owed = width - cell.width();
        }
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// One object is one row, whatever its fields hold.
fn flatten(cell: &mut String) {
    if let Some(end) = cell.find(['\n', '\r', '\x0c']) {
        cell.replace_range(end.., "...");
    }
    if cell.contains('\t') {
        *cell = cell.replace('\t', " ");
    }
}
