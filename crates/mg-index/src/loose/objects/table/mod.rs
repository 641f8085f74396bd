//! Pasted `oc get` tables, as objects that have the fields which the table shows.

mod columns;
mod objects;
mod pod;
mod row;

use std::borrow::Cow;
use std::sync::LazyLock;

use self::columns::Cell;
use self::row::{Header, Misfit, Row, starts_header};
use super::found::Found;
use crate::loose::text::{Command, EntryStyle, Line, has_failure_word, is_prose, names_controller};
use crate::object::Provenance;

/// A terminal wraps a long message over this many lines at most; then the table has ended.
const WRAPPED_LINES: usize = 12;
/// No terminal wraps a shorter row.
const NARROWEST_SCREEN: usize = 70;
/// A further line that is indented so far stands below its cell.
const CELL_INDENT: usize = 16;

static IMPLIED: LazyLock<Vec<Header>> = LazyLock::new(Header::implied);

/// What the lines above say about the next one.
pub(super) struct Table<'a> {
    header: Option<Header>,
    /// From the `-n` of the command.
    namespace: &'a str,
    /// Lines since the last row or the header, but for blank ones.
    others: usize,
    /// Whether the header is one of a kind that is not read, whose rows must not pass for another's.
    is_foreign: bool,
}

impl<'a> Table<'a> {
    pub(super) fn new(command: &'a Command) -> Table<'a> {
        Table { header: None, namespace: command.namespace(), others: 0, is_foreign: false }
    }

    /// Notes a blank line, or the entry of a log.
    pub(super) fn interrupt(&mut self) {
        self.is_foreign = false;
    }

    pub(super) fn take(&mut self, lines: &[Line], found: &mut Found) -> Option<usize> {
        let text = without_bars(lines[0].words());
        let header = Header::read(&text);
        let is_capitals =
            !text.contains(char::is_lowercase) && text.starts_with(char::is_uppercase);
        if header.is_some() || is_capitals && (starts_header(&text) || text.contains("   ")) {
            (self.others, self.is_foreign) = (0, header.is_none());
            found.leave_unread(&lines[..usize::from(self.is_foreign)]);
            self.header = header;
            return Some(1);
        }
        if text.bytes().all(|b| b"-=+: \t".contains(&b)) {
            return self.header.as_ref().map(|_| 1);
        }
        if self.is_foreign {
            return foreign_row(lines, found);
        }
        match self.row(&text) {
            Ok(row) if row.is_bare() => self.take_bare_rows(lines, found),
            Ok(row) => Some(self.add(lines, row, found)),
            Err(misfit) => {
                found.problems.extend(self.miss(lines[0].number, &text, misfit));
                None
            }
        }
    }

    /// Names alone are rows only if a whole row follows.
    fn take_bare_rows(&mut self, lines: &[Line], found: &mut Found) -> Option<usize> {
        let row = |line: &Line| self.row(&without_bars(line.words())).ok();
        let is_bare = |line: &&Line| line.is_blank() || row(line).is_some_and(|row| row.is_bare());
        let count = lines.iter().take_while(is_bare).count();
        if lines.get(count).and_then(row).is_none() {
            self.others += 1;
            return None;
        }
        let rows: Vec<_> = (0..count).filter_map(|at| Some((at, row(&lines[at])?))).collect();
        for (at, row) in rows {
            self.add(&lines[at..=at], row, found);
        }
        Some(count)
    }

    fn add(&mut self, lines: &[Line], mut row: Row, found: &mut Found) -> usize {
        self.others = 0;
        let (more, count) = wrapped_cell(lines, |line| {
            let text = without_bars(line.words());
            starts_header(&text) || self.row(&text).is_ok()
        });
        let taken = if row.continue_message(&more) { count } else { 1 };
        let object = objects::of(&row, row.get("NAMESPACE").unwrap_or(self.namespace))
            .with("age", row.get("AGE"))
            .with("since", row.get("SINCE"))
            .with("row", lines[0].words());
        found.add(&object.on(lines[0].number), Provenance::Table);
        taken
    }

    fn row(&self, line: &str) -> Result<Row, Misfit> {
        let first = line.split_whitespace().next().unwrap_or_default();
        if !Cell::Name.fits(first) {
            return Err(Misfit::Other);
        }
        let is_whole = |row: &Row| match row.kind {
            "ClusterVersion" => row.name() == "version",
            "ClusterOperator" => row.get("DEGRADED").and(row.get("SINCE")).is_some(),
            "Node" => row.get("VERSION").is_some(),
            _ => true,
        };
        let headless = || IMPLIED.iter().find_map(|header| header.row(line).ok().filter(is_whole));
        match self.header.as_ref().map_or(Err(Misfit::Other), |header| header.row(line)) {
            Ok(row) if row.is_bare() && self.others > 0 => Err(Misfit::Other),
            Ok(row) => Ok(row),
            Err(misfit) => headless().ok_or(misfit),
        }
    }

    /// Notes a line that is no row, and says so if it was probably meant as one.
    fn miss(&mut self, number: u32, line: &str, misfit: Misfit) -> Option<String> {
        self.header.as_ref()?;
        self.others += 1;
        self.header.take_if(|_| self.others > WRAPPED_LINES);
        let (name, rest) = line.split_once(char::is_whitespace)?;
        let is_padded = rest.starts_with(' ') || line.contains('\t');
        let why = match misfit {
            Misfit::Ambiguous => "its spacing is lost, so that nothing tells which status is blank",
            Misfit::Other if self.others == 1 && is_padded && Cell::Name.fits(name) => {
                "it does not fit the header above it"
            }
            Misfit::Other => return None,
        };
        Some(format!(
            "line {number}: the row of {name} was not read: {why}; paste the table unchanged, or use -o yaml"
        ))
    }
}

/// Of a table whose columns are not known, only a cell that reports a failure is kept.
fn foreign_row(lines: &[Line], found: &mut Found) -> Option<usize> {
    let line = &lines[0];
    if is_prose(line.words()) || EntryStyle::of(line.words()).is_some() {
        return None;
    }
    let cells: Vec<&str> =
        line.text.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
    let is_failure = |cell: &&&str| {
        (cell.starts_with(char::is_uppercase) || cell.contains(": ")) && has_failure_word(cell)
    };
    match cells.iter().rfind(is_failure) {
        Some(cell) if cells.len() > 1 => {
            found.add_message(line.number, &format!("{}: {cell}", cells[0]))
        }
        Some(cell) => found.add_message(line.number, cell),
        None => found.leave_unread(&lines[..1]),
    }
    Some(1)
}

/// What the lines below a row add to its last cell, and how many lines the row has with them.
pub(super) fn wrapped_cell<'a>(
    lines: &'a [Line],
    is_row: impl Fn(&'a Line) -> bool,
) -> (String, usize) {
    let (mut more, mut count) = (String::new(), 1);
    for (above, line) in lines.iter().zip(&lines[1..]) {
        let words = line.words();
        let may_be_rest = line.indent() >= CELL_INDENT
            || above.text.len() >= NARROWEST_SCREEN && starts_mid_sentence(words);
        let is_own = || {
            line.is_blank() || line.is_ellipsis() || EntryStyle::of(words).is_some() || is_row(line)
        };
        // Some releases of `oc` print every line of an operator's message.
        let joint = if names_controller(words) || words.starts_with("* ") {
            "\n"
        } else if may_be_rest && count <= WRAPPED_LINES && !is_own() {
            " "
        } else {
            break;
        };
        more.extend([joint, words]);
        count += 1;
    }
    (more, count)
}

fn starts_mid_sentence(text: &str) -> bool {
    !text.starts_with(char::is_uppercase) && !text.contains("   ") && !is_prose(text)
}

/// A line with tabs for the bars of a wiki's table.
fn without_bars(line: &str) -> Cow<'_, str> {
    if !line.starts_with('|') {
        return Cow::Borrowed(line);
    }
    let line = line.replace("||", "|");
    let cells: Vec<&str> = line.trim_matches('|').split('|').map(str::trim).collect();
    Cow::Owned(cells.join("\t"))
}
