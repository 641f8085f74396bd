//! The phases of an install or an update, with which `timeline` begins.

use mg_diagnosis::{Diagnosis, Phase};

use super::page::{BOLD, DIM, PLAIN, Page};
use crate::Style;
use crate::words::{self, Clock};

/// A row for each phase and a blank line, or nothing if there are none. `all` adds each source.
pub fn render_phases(diagnosis: &Diagnosis, style: &Style) -> String {
    let Some(whole) = diagnosis.phases.first() else { return String::new() };
    let year_unknown = diagnosis.cluster.year_unknown;
    let clock = Clock { today: Some(whole.start), year_unknown };
    let row = |phase: &Phase| {
        let length = phase.end.or(diagnosis.cluster.gathered_at);
        let length = length.map(|end| words::between(phase.start, end)).unwrap_or_default();
        let when = match phase.end {
            Some(end) => clock.range(phase.start, end),
            None => format!("since {}, not finished", clock.time(phase.start)),
        };
        let source = if style.all { words::place(&phase.path, phase.line) } else { String::new() };
        let name = mg_diagnosis::printable(&phase.name).into_owned();
        vec![(PLAIN, name), (PLAIN, length), (DIM, format!("{when} {source}").trim_end().into())]
    };
    let mut page = Page::new(style);
    page.line(&[(BOLD, "Phases"), (DIM, &format!(" from {} (UTC)", clock.date(whole.start)))]);
    page.table(&diagnosis.phases.iter().map(row).collect::<Vec<_>>());
    page.finish() + "\n"
}
