//! A table of the HTML report or of a comparison.

use crate::printable::clip;
use crate::quote::Quote;
use crate::words;

pub(crate) struct Table {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    /// What it comes to, for a reader who does not open it.
    pub(crate) summary: String,
    pub(crate) is_open: bool,
    pub(crate) head: Vec<String>,
    pub(crate) rows: Vec<Row>,
    /// The rows that there would be without a limit.
    pub(crate) total: usize,
}

#[derive(Default)]
pub(crate) struct Row {
    /// Empty if nothing links here.
    pub(crate) anchor: String,
    /// The Unix times from and to which it lasted, by which zooming narrows the table.
    pub(crate) seconds: Option<(i64, i64)>,
    pub(crate) cells: Vec<Cell>,
}

pub(crate) enum Cell {
    /// Kept on one line.
    Short(String),
    /// Wrapped, above the `path:line` and the evidence that show it.
    Text {
        text: String,
        place: String,
        quotes: Vec<Quote>,
    },
    Badge {
        class: &'static str,
        text: String,
    },
}

impl Table {
    pub(crate) fn new(
        id: &'static str,
        title: &'static str,
        head: &[&str],
        rows: Vec<Row>,
    ) -> Self {
        let head = head.iter().map(|&name| name.to_owned()).collect();
        Self { id, title, summary: String::new(), is_open: false, head, total: rows.len(), rows }
    }

    /// Drops the columns in which no row says anything.
    pub(crate) fn without_empty_columns(mut self) -> Self {
        for column in (0..self.head.len()).rev() {
            if self.rows.iter().all(|row| row.cells[column].content().is_empty()) {
                self.head.remove(column);
                self.rows.iter_mut().for_each(|row| drop(row.cells.remove(column)));
            }
        }
        self
    }

    pub(crate) fn left_out(&self) -> Option<String> {
        let (shown, total) = (self.rows.len() as u64, self.total as u64);
        (shown < total).then(|| {
            format!("These are {} of {} rows.", words::number(shown), words::number(total))
        })
    }
}

impl<const N: usize> From<[Cell; N]> for Row {
    fn from(cells: [Cell; N]) -> Self {
        Self { cells: cells.into(), ..Self::default() }
    }
}

impl Cell {
    pub(crate) fn short(text: &str) -> Self {
        Self::Short(clip(text, 200).into_owned())
    }

    pub(crate) fn number(n: usize) -> Self {
        Self::Short(words::number(n as u64))
    }

    pub(crate) fn content(&self) -> &str {
        let (Self::Short(text) | Self::Text { text, .. } | Self::Badge { text, .. }) = self;
        text
    }

    pub(crate) fn text(text: &str) -> Self {
        Self::proven(text, String::new(), Vec::new())
    }

    pub(crate) fn proven(text: &str, place: String, quotes: Vec<Quote>) -> Self {
        Self::Text { text: clip(text, 600).into_owned(), place, quotes }
    }

    pub(crate) fn badge(class: &'static str, text: &str) -> Self {
        Self::Badge { class, text: clip(text, 60).into_owned() }
    }
}
