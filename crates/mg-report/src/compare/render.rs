//! A comparison in each format.

use askama::Template;
use mg_diagnosis::wording::abridge;

use super::tables::{self, Room};
use super::{Comparison, Shared};
use crate::bug::markup::Markup;
use crate::format::{Format, Style};
use crate::printable::one_line;
use crate::table::{Cell, Table};
use crate::template::{self, Assets};
use crate::text::page::{BOLD, DIM, PLAIN, Page, WHOLE, class_ink};
use mg_diagnosis::render_json;

const MORE: &str = "--all shows them all.";

#[derive(Template)]
#[template(path = "comparison.html", whitespace = "minimize")]
struct Html<'a> {
    comparison: &'a Comparison,
    headline: String,
    assets: Assets,
    tables: Vec<Table>,
}

impl Comparison {
    /// The formats that a comparison has.
    pub const FORMATS: [Format; 4] = [Format::Text, Format::Markdown, Format::Html, Format::Json];
}

/// The report of a comparison. A format that is not among [`Comparison::FORMATS`] gives text.
pub fn render_comparison(comparison: &Comparison, format: Format, style: &Style) -> String {
    let tables = |rows, columns| {
        tables::all(
            comparison,
            Room {
                rows: if style.all { usize::MAX } else { rows },
                columns,
                has_wide_columns: format != Format::Text,
            },
        )
    };
    match format {
        Format::Json => render_json(comparison),
        Format::Html => template::page(&Html {
            comparison,
            headline: headline(comparison),
            assets: Assets::new(),
            tables: tables(1000, 40),
        }),
        Format::Markdown => markdown(comparison, &tables(40, 20)),
        Format::Text | Format::Jira | Format::Junit => {
            let page = Page::new(style);
            let tables = tables(24, (page.width().saturating_sub(40) / 4).max(3));
            text(page, comparison, &tables)
        }
    }
}

/// The summary, and the first fault that all failing runs share.
fn headline(comparison: &Comparison) -> String {
    let shared = comparison.shared.iter().find(|it| matches!(it.kind, "cause" | "symptom"));
    match shared.filter(|_| comparison.failing.len() > 1) {
        Some(Shared { kind, text, .. }) => {
            format!("{} All that fail share a {kind}: {}.", comparison.summary, abridge(text, 160))
        }
        None => comparison.summary.clone(),
    }
}

fn text(mut page: Page, comparison: &Comparison, tables: &[Table]) -> String {
    page.paragraph(&[], (BOLD, &headline(comparison)), WHOLE);
    for table in tables {
        page.blank();
        page.facts("", &[(BOLD, table.title), (DIM, &table.summary)], WHOLE);
        let head = table.head.iter().map(|name| (DIM, name.to_uppercase())).collect();
        let ink = |cell: &Cell| {
            if let Cell::Badge { class, .. } = cell { class_ink(class) } else { PLAIN }
        };
        let rows = table
            .rows
            .iter()
            .map(|row| row.cells.iter().map(|c| (ink(c), one_line(c.content()))).collect());
        page.table(&std::iter::once(head).chain(rows).collect::<Vec<_>>());
        if let Some(note) = table.left_out() {
            page.paragraph(&[(PLAIN, "  ")], (DIM, &format!("{note} {MORE}")), WHOLE);
        }
    }
    page.finish()
}

fn markdown(comparison: &Comparison, tables: &[Table]) -> String {
    let m = Markup::Markdown;
    // Parsers disagree on escaped bars in code, so a cell has none.
    let line = |cells: Vec<&str>| {
        let cells: Vec<_> = cells.iter().map(|cell| m.prose(&cell.replace('|', "¦"))).collect();
        format!("| {} |\n", cells.join(" | "))
    };
    let mut out = m.heading(2, &headline(comparison));
    for table in tables {
        out += &m.heading(3, table.title);
        out += &m.paragraph(&m.prose(&table.summary));
        out += &line(table.head.iter().map(String::as_str).collect());
        out += &format!("|{}\n", "---|".repeat(table.head.len()));
        out.extend(
            table.rows.iter().map(|row| line(row.cells.iter().map(Cell::content).collect())),
        );
        out += "\n";
        out.extend(table.left_out().map(|note| m.paragraph(&format!("{note} {MORE}"))));
    }
    out + concat!("Made by mg-analyze ", env!("CARGO_PKG_VERSION"), ".\n")
}
