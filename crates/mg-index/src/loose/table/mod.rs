//! Pasted `oc get` tables, as objects that have the fields which the table shows.

mod columns;
mod objects;
mod pod;
mod row;

use std::borrow::Cow;

use mg_yaml::Tree;

use self::columns::Cell;
use self::row::{Header, Misfit, Row, starts_header};
use super::{command, is_fence, names_controller, plain};

/// A terminal wraps a long message over this many lines at most; then the table has ended.
const WRAPPED_LINES: usize = 12;

/// A row costs a hundred times its length in memory.
pub(super) const MOST_ROWS: usize = 25_000;

/// The tables of one text.
#[derive(Debug, Default)]
pub(crate) struct Tables {
    pub(crate) objects: Vec<Tree>,
    /// The indexes of their lines, in order.
    pub(crate) lines: Vec<usize>,
    /// Rows that could not be read, and why.
    pub(crate) problems: Vec<String>,
}

/// What the lines above say about the next one.
#[derive(Default)]
struct Context {
    header: Option<Header>,
    /// From the `-n` of the latest command.
    namespace: String,
    /// Lines since the last row or the header, but for blank ones.
    others: usize,
    /// Whether the header is one of a kind that is not read, whose rows must not pass for another's.
    is_foreign: bool,
    /// Names alone, which are rows only if a row follows.
    bare: Vec<(usize, Row)>,
}

pub(crate) fn read(lines: &[&str]) -> Tables {
    let (mut tables, mut context) = (Tables::default(), Context::default());
    let implied = Header::implied();
    for (index, raw) in lines.iter().enumerate() {
        if tables.objects.len() >= MOST_ROWS {
            break;
        }
        if tables.lines.last().is_some_and(|&taken| taken >= index) {
            continue;
        }
        let shown = plain(raw);
        let line = without_markup(&shown);
        if let Some(typed) = command(raw).or_else(|| command(&line)) {
            context = Context { namespace: namespace_of(typed).to_owned(), ..Context::default() };
        } else if line.is_empty() {
            context.is_foreign = false;
        } else if starts_header(&line) {
            let header = Header::read(&line);
            tables.lines.extend(header.as_ref().map(|_| index));
            let (namespace, is_foreign) = (context.namespace, header.is_none());
            context = Context { header, namespace, is_foreign, ..Context::default() };
        } else if !line.bytes().all(|b| b"-=+: \t".contains(&b)) {
            match context.row(&line, &implied) {
                Ok(row) if row.is_bare() => context.bare.push((index, row)),
                Ok(row) => {
                    context.others = 0;
                    for (index, row) in context.bare.drain(..).chain([(index, row)]) {
                        tables.add(lines, index, row, &context.namespace);
                    }
                }
                Err(misfit) => tables.problems.extend(context.miss(index, &line, misfit)),
            }
        }
    }
    tables
}

impl Tables {
    fn add(&mut self, lines: &[&str], index: usize, mut row: Row, namespace: &str) {
        // Some releases of `oc` print every line of an operator's message.
        let below = lines[index + 1..].iter().map(|line| plain(line));
        let more =
            below.take_while(|line| names_controller(line) && row.continue_message(line)).count();
        let object = objects::of(&row, row.get("NAMESPACE").unwrap_or(namespace))
            .with("age", row.get("AGE"))
            .with("since", row.get("SINCE"))
            .with("row", &*plain(lines[index]));
        self.objects.push(object.on(u32::try_from(index + 1).unwrap_or(u32::MAX)).to_tree());
        self.lines.extend(index..=index + more);
    }
}

impl Context {
    fn row(&self, line: &str, implied: &[Header]) -> Result<Row, Misfit> {
        let first = line.split_whitespace().next().unwrap_or_default();
        if self.is_foreign || !Cell::Name.fits(first) {
            return Err(Misfit::Other);
        }
        let is_whole = |row: &Row| match row.kind {
            "ClusterVersion" => row.name() == "version",
            "ClusterOperator" => row.get("DEGRADED").and(row.get("SINCE")).is_some(),
            "Node" => row.get("VERSION").is_some(),
            _ => true,
        };
        let headless = || implied.iter().find_map(|header| header.row(line).ok().filter(is_whole));
        match self.header.as_ref().map_or(Err(Misfit::Other), |header| header.row(line)) {
            Ok(row) if row.is_bare() && self.others > 0 => Err(Misfit::Other),
            Ok(row) => Ok(row),
            Err(misfit) => headless().ok_or(misfit),
        }
    }

    /// Notes a line that is no row, and says so if it was probably meant as one.
    fn miss(&mut self, index: usize, line: &str, misfit: Misfit) -> Option<String> {
        self.header.as_ref()?;
        self.bare.clear();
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
            "line {}: the row of {name} was not read: {why}; paste the table unchanged, or use -o yaml",
            index + 1
        ))
    }
}

/// A line without code fences, and with tabs for the bars of a wiki's table.
fn without_markup(mut line: &str) -> Cow<'_, str> {
    if is_fence(line) {
        line = match line.strip_prefix('{') {
            Some(jira) => jira.split_once('}').map_or("", |(_, rest)| rest),
            None => line.trim_start_matches(['`', '~']),
        };
        // What is left of an opening fence may be the name of a language.
        line = if line.contains(char::is_whitespace) { line } else { "" };
    }
    line =
        ["```", "{code}", "{noformat}"].iter().fold(line, |line, end| line.trim_end_matches(end));
    if line.starts_with('|') {
        let line = line.replace("||", "|");
        let cells: Vec<&str> = line.trim_matches('|').split('|').map(str::trim).collect();
        Cow::Owned(cells.join("\t"))
    } else {
        Cow::Borrowed(line.trim())
    }
}

fn namespace_of(command: &str) -> &str {
    let mut words = command.split([' ', '=']).filter(|word| !word.is_empty());
    let own =
        words.by_ref().take_while(|word| *word != "|").find(|w| matches!(*w, "-n" | "--namespace"));
    own.and_then(|_| words.next()).unwrap_or_default().trim_matches(['"', '\''])
}
