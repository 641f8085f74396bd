//! Reads a header, and cuts the lines below it into cells.

use super::columns::{Cell, Column, FORMS, Form, Need};

const NAMESPACE: Column = ("NAMESPACE", Cell::Name, Need::Always);
const NAME: Column = ("NAME", Cell::Name, Need::Always);
const UNKNOWN: Column = ("", Cell::Text, Need::Extra);
const TWO_WORD_HEADINGS: [&str; 3] = ["NODE SELECTOR", "ACCESS MODES", "RECLAIM POLICY"];

/// The columns of one table.
#[derive(Debug)]
pub(super) struct Header {
    form: &'static Form,
    columns: Vec<Column>,
    /// The character at which each column starts, if the header still has its padding.
    starts: Vec<usize>,
}

/// The cells of one line that are not blank.
#[derive(Debug)]
pub(super) struct Row {
    pub(super) kind: &'static str,
    cells: Vec<(&'static str, String)>,
}

/// Why a line gave no row.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Misfit {
    /// It is something else.
    Other,
    /// It has blank cells, and no padding to tell which.
    Ambiguous,
}

impl Row {
    pub(super) fn get(&self, column: &str) -> Option<&str> {
        let (_, text) = self.cells.iter().find(|(name, _)| *name == column)?;
        Some(text.as_str()).filter(|text| *text != "<none>")
    }

    pub(super) fn count(&self, column: &str) -> Option<u64> {
        self.get(column)?.split(' ').next()?.parse().ok()
    }

    /// Without the `kind/` that `oc get` adds when it lists several kinds.
    pub(super) fn name(&self) -> &str {
        self.get("NAME").and_then(|name| name.rsplit('/').next()).unwrap_or_default()
    }

    /// Adds to its message, and tells whether it has one.
    pub(super) fn continue_message(&mut self, more: &str) -> bool {
        let column = if self.kind == "ClusterVersion" { "STATUS" } else { "MESSAGE" };
        let message = self.cells.iter_mut().find(|(name, _)| *name == column);
        message.map(|(_, text)| text.push_str(more)).is_some()
    }

    /// Whether it has nothing but a name, like an operator that never reported, or a word of prose.
    pub(super) fn is_bare(&self) -> bool {
        self.cells.len() == 1
    }
}

impl Header {
    pub(super) fn read(line: &str) -> Option<Header> {
        if !starts_header(line) {
            return None;
        }
        let joined =
            |line: String, heading: &&str| line.replace(heading, &heading.replace(' ', "-"));
        let line = TWO_WORD_HEADINGS.iter().fold(line.to_owned(), joined);
        let headings: Vec<&str> = line.split_whitespace().collect();
        let form = Form::of(&headings)?;
        let known = || [NAMESPACE, NAME].into_iter().chain(form.columns.iter().copied());
        let mut columns: Vec<Column> = Vec::new();
        for heading in &headings {
            let is_new = |column: &Column| columns.iter().all(|seen| seen.0 != column.0);
            let column = known().find(|column| column.0.eq_ignore_ascii_case(heading));
            columns.push(column.filter(is_new).unwrap_or(UNKNOWN));
            if columns.last() == Some(&UNKNOWN) {
                break;
            }
        }
        let is_padded = line.contains("  ") && !line.contains('\t');
        let before = [' '].into_iter().chain(line.chars());
        let starts = before.zip(line.chars()).enumerate();
        let starts = starts.filter(|(_, (before, c))| is_padded && *before == ' ' && *c != ' ');
        let starts = starts.map(|(at, _)| at).take(columns.len()).collect();
        Some(Header { form, columns, starts })
    }

    /// The headers that `grep` or `--no-headers` may have removed.
    pub(super) fn implied() -> Vec<Header> {
        let header = |form: &'static Form, first: &[Column]| Header {
            form,
            columns: [first, form.columns].concat(),
            starts: Vec::new(),
        };
        let pods = FORMS.iter().filter(|form| form.kind == "Pod");
        let distinct = FORMS.iter().filter(|form| form.is_distinct);
        let with_namespace = pods.map(|form| header(form, &[NAMESPACE, NAME]));
        distinct.map(|form| header(form, &[NAME])).chain(with_namespace).collect()
    }

    pub(super) fn row(&self, line: &str) -> Result<Row, Misfit> {
        let separated = || self.checked(self.by_tabs(line)?);
        match self.by_position(line).and_then(|cells| self.checked(cells)).or_else(separated) {
            Some(row) => Ok(row),
            None => self.by_words(line),
        }
    }

    fn checked(&self, cells: Vec<&str>) -> Option<Row> {
        let mut row = Row { kind: self.form.kind, cells: Vec::new() };
        for (index, &(name, cell, need)) in self.columns.iter().enumerate() {
            match cells.get(index).map_or("", |text| text.trim()) {
                "" if need == Need::Always => return None,
                "" => {}
                text if cell.fits(text) => row.cells.push((name, text.to_owned())),
                _ => return None,
            }
        }
        Some(row)
    }

    fn by_position<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let offset = |&start| line.char_indices().nth(start).map_or(line.len(), |(at, _)| at);
        let offsets: Vec<usize> = self.starts.iter().map(offset).chain([line.len()]).collect();
        let cell = |ends: &[usize]| {
            let text = &line[ends[0]..ends[1]];
            let is_flush = text.trim().is_empty() || !text.starts_with(' ');
            (is_flush && (ends[1] == line.len() || text.ends_with(' '))).then_some(text)
        };
        offsets.windows(2).map(cell).collect::<Option<Vec<_>>>().filter(|cells| !cells.is_empty())
    }

    /// Only one tab between cells keeps the blank ones.
    fn by_tabs<'a>(&self, line: &'a str) -> Option<Vec<&'a str>> {
        let cells: Vec<&str> = line.split('\t').collect();
        let is_cut_at_message = cells.len() + 1 == self.columns.len()
            && self.columns.last().is_some_and(|last| last.1 == Cell::Text);
        (cells.len() == self.columns.len() || is_cut_at_message).then_some(cells)
    }

    /// Gives each word to the first column that it fits.
    fn by_words(&self, line: &str) -> Result<Row, Misfit> {
        let (mut rest, mut cells) = (line, Vec::new());
        for &(_, cell, _) in &self.columns {
            let word = &rest[..rest.find(char::is_whitespace).unwrap_or(rest.len())];
            let has_ago = rest[word.len()..].trim_start().starts_with('(');
            let text = match cell {
                Cell::Text => rest,
                Cell::Restarts if has_ago => {
                    &rest[..rest.find(')').map_or(word.len(), |at| at + 1)]
                }
                _ => word,
            };
            let text = if cell.fits(text) { text } else { "" };
            rest = rest[text.len()..].trim_start();
            cells.push(text);
        }
        let truths =
            || self.columns.iter().zip(&cells).filter(|(column, _)| column.1 == Cell::Truth);
        let (all, given) =
            (truths().count(), truths().filter(|(_, text)| !text.is_empty()).count());
        let has_age =
            self.columns.iter().zip(&cells).any(|(c, text)| c.1 == Cell::Age && !text.is_empty());
        // A word and more words are prose.
        let is_prose = given == 0
            && !has_age
            && (cells.iter().filter(|c| !c.is_empty()).count() > 1 || !rest.is_empty());
        match self.checked(cells) {
            Some(_) if is_prose => Err(Misfit::Other),
            Some(_) if (1..all).contains(&given) => Err(Misfit::Ambiguous),
            row => row.ok_or(Misfit::Other),
        }
    }
}

/// Whether a line starts as the header of any table does.
pub(super) fn starts_header(line: &str) -> bool {
    let first = line.split_whitespace().next().unwrap_or_default();
    first.eq_ignore_ascii_case("NAME") || first.eq_ignore_ascii_case("NAMESPACE")
}
