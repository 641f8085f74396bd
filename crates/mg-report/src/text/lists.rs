//! The views of `gaps` and `timeline`.

use mg_diagnosis::{Entry, EntryKind, Gap, GapClass};

use super::page::{BOLD, DIM, PLAIN, Page, RED, WHOLE, YELLOW};
use crate::format::Style;
use crate::words::{self, Clock, Label};

/// A table of silences, each stall with its evidence. Idle ones are only counted unless `all` is set.
pub fn render_gaps(gaps: &[Gap], year_unknown: bool, style: &Style) -> String {
    let mut page = Page::new(style);
    let clock = Clock::dated(year_unknown);
    let shown: Vec<_> = gaps
        .iter()
        .filter(|gap| style.all || gap.class != GapClass::Idle && !gap.is_share())
        .collect();
    if let Some(first) = shown.first() {
        let width = clock.time(first.start).len();
        let head = format!("{:<width$}  {:>6}  {:<8}  ", "START (UTC)", "LENGTH", "CLASS");
        page.paragraph(&[(BOLD, &head)], (BOLD, "WHO WAS SILENT, AND WHY"), WHOLE);
    }
    for gap in &shown {
        let start = format!("{}  {:>6}  ", clock.time(gap.start), words::duration(gap.seconds));
        let ink = match gap.class {
            GapClass::Stall => RED,
            GapClass::Idle => DIM,
            GapClass::Restart | GapClass::Downtime => YELLOW,
        };
        let class = format!("{:<8}", gap.class.label());
        let lead = [(PLAIN, &*start), (ink, &class), (PLAIN, "  ")];
        page.paragraph(&lead, (PLAIN, &words::silent(gap)), WHOLE);
        page.paragraph(&[(PLAIN, "    ")], (PLAIN, &gap.reason), WHOLE);
        if gap.evidence.is_empty() {
            page.place("    ", &gap.path, gap.line);
        }
        for evidence in &gap.evidence {
            let clock = Clock { today: Some(gap.start), year_unknown };
            page.evidence("    ", evidence, clock, if style.all { WHOLE } else { 3 });
        }
    }
    page.blank();
    let hint = if shown.len() < gaps.len() { " --all lists every one." } else { "" };
    let total = format!(
        "{}: {}.{hint}",
        words::count(gaps.iter().filter(|gap| !gap.is_share()).count(), "gap"),
        words::gap_counts(gaps, 0)
    );
    page.paragraph(&[], (PLAIN, &total), WHOLE);
    finish(page, year_unknown)
}

/// What happened, in the order given, under a heading for each day. `all` adds each entry's source.
pub fn render_timeline(entries: &[Entry], year_unknown: bool, style: &Style) -> String {
    let mut page = Page::new(style);
    let mut day = String::new();
    for entry in entries {
        let clock = Clock { today: Some(entry.time), year_unknown };
        if day != clock.date(entry.time) {
            day = clock.date(entry.time);
            page.blank();
            page.line(&[(BOLD, &day), (DIM, " (UTC)")]);
        }
        let ink = match entry.kind {
            EntryKind::Stall | EntryKind::Outage => RED,
            EntryKind::Finding | EntryKind::Reboot => YELLOW,
            _ => DIM,
        };
        let (time, kind) = (clock.time(entry.time), format!("  {:<8}  ", entry.kind.label()));
        page.paragraph(
            &[(PLAIN, &time), (ink, &kind)],
            (PLAIN, &words::describe(entry, clock)),
            WHOLE,
        );
        if style.all {
            page.place("    ", &entry.path, entry.line);
        }
    }
    if entries.is_empty() {
        page.line(&[(PLAIN, "Nothing is on the timeline.")]);
    }
    finish(page, year_unknown)
}

fn finish(mut page: Page, year_unknown: bool) -> String {
    if year_unknown {
        page.blank();
        page.paragraph(&[], (DIM, &format!("Dates are partial: {}.", words::YEAR_UNKNOWN)), WHOLE);
    }
    page.finish()
}
