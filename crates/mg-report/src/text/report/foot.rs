//! What the terminal report says below the findings.

use mg_diagnosis::Unexplained;

use std::collections::HashSet;

use mg_diagnosis::GapClass;

use super::Report;
use crate::printable::excerpt;
use crate::text::page::{BOLD, DIM, PLAIN, WHOLE};
use crate::unread;
use crate::words::{self, count};

/// The width of a list's label.
const LABEL: usize = 16;

impl Report<'_> {
    /// A labelled list at the foot of the report. Each item takes at most `lines` lines.
    fn list(&mut self, label: &str, items: impl IntoIterator<Item = String>, lines: usize) {
        let width = if self.page.width() >= 54 { LABEL } else { 0 };
        let mut label = format!("{label:<width$}  ");
        for item in items.into_iter().filter(|item| !item.is_empty()) {
            self.page.paragraph(&[(BOLD, &label)], (PLAIN, &item), lines.min(self.plan.lines));
            label = " ".repeat(width + 2);
        }
    }

    pub(super) fn undetermined(&mut self) {
        let Some(needed) = words::undetermined(self.diagnosis) else { return };
        let lead = [(BOLD, "Cause undetermined"), (PLAIN, "  ")];
        self.page.advice(&lead, &needed, self.plan.lines.saturating_add(1));
        if !self.all {
            for error in self.story.errors.iter().take(self.plan.items.min(3)) {
                let about =
                    format!("unexplained: {} in {}", count(error.count, "time"), error.source);
                self.page.paragraph(&[(PLAIN, "   ")], (DIM, &about), 1);
                match error.evidence.first() {
                    Some(seen) => {
                        self.page.evidence("     ", seen, self.clock, self.plan.lines.min(2))
                    }
                    None => self.page.paragraph(&[(PLAIN, "     ")], (PLAIN, &error.template), 1),
                }
            }
        }
        self.page.blank();
    }

    pub(super) fn history(&mut self) {
        let (history, most) = (&self.story.history, self.plan.items);
        let lines = history
            .iter()
            .take(most)
            .map(|past| words::join([past.name(), &past.when(self.clock)], ", "));
        let mut lines: Vec<_> = lines.collect();
        if let Some(rest @ [_, ..]) = history.get(most..) {
            let briefs = rest.iter().map(|past| words::brief(past.best).to_owned());
            lines.push(words::some_of(briefs, rest.len(), 2));
        }
        let last = lines.split_off(lines.len().min(most));
        let label = if lines.is_empty() { "Resolved earlier" } else { "" };
        self.list("Resolved earlier", lines, 2);
        self.list(label, last, 2);
    }

    pub(super) fn notes(&mut self) {
        let mut seen = HashSet::new();
        let briefs = self.story.notes.iter().map(|&note| words::brief(note));
        let briefs: Vec<_> = briefs.filter(|brief| seen.insert(*brief)).collect();
        let notes = words::some_of(briefs.iter().map(|&b| b.to_owned()), briefs.len(), 3);
        self.list("Info", [notes], 2);
    }

    pub(super) fn recurring_errors(&mut self) {
        let recurring = &self.story.errors;
        if let (Some(first), None) = (recurring.first(), &self.diagnosis.undetermined) {
            let text = first.evidence.first().map_or(&first.template, |seen| &seen.text);
            let (errors, source) = (count(recurring.len(), "error"), words::reporter(first));
            // The list of unexplained errors is cut, so it may have left some out.
            let more = if recurring.len() == Unexplained::MOST { "At least " } else { "" };
            let text = excerpt(words::without_header(text), None, 120);
            self.list(
                "Unexplained",
                [format!("{more}{errors} still recurring, such as in {source}: {text}")],
                2,
            );
        }
    }

    pub(super) fn every_unexplained_error(&mut self) {
        for error in &self.diagnosis.unexplained {
            let ongoing = if error.ongoing { ", still recurring" } else { "" };
            let about = format!("{} in {}{ongoing}", count(error.count, "time"), error.source);
            self.list("Unexplained", [about], WHOLE);
            match error.evidence.first() {
                Some(evidence) => self.page.evidence("     ", evidence, self.clock, 4),
                None => self.page.paragraph(&[(PLAIN, "     ")], (PLAIN, &error.template), 4),
            }
        }
        self.page.blank();
    }

    pub(super) fn gaps(&mut self) {
        let mut lines = vec![words::gap_summary(self.diagnosis)];
        let stalls = self
            .diagnosis
            .gaps
            .iter()
            .filter(|gap| self.all && gap.class == GapClass::Stall && !gap.is_share());
        lines.extend(stalls.map(|gap| {
            format!(
                "{}, {}: {}",
                words::silent(gap),
                self.clock.range(gap.start, gap.end),
                gap.reason
            )
        }));
        self.list("Log gaps", lines, WHOLE);
    }

    pub(super) fn coverage(&mut self) {
        let (coverage, most) = (&self.diagnosis.coverage, self.plan.items);
        let unread = unread::of(self.diagnosis);
        let groups = most.saturating_add(1).min(unread.len());
        let things = if self.all { 30 } else { most + 2 };
        let mut lines: Vec<_> = unread[..groups].iter().map(|group| group.line(things)).collect();
        let left_out: usize = unread[groups..].iter().map(|group| group.things.len()).sum();
        lines.extend((left_out > 0).then(|| format!("and {left_out} more")));
        self.list("Not checked", lines, WHOLE);
        let problems = coverage.problems.iter().map(|p| {
            // The message must stay in sight beside a long path.
            let path = excerpt(&p.path, None, if self.all { WHOLE } else { 80 });
            words::join([&path, &p.message], ": ")
        });
        let mut lines: Vec<_> = problems.take(most).collect();
        if coverage.problems.len() > most {
            lines.push(format!("{} in all", count(coverage.problems.len(), "problem")));
        }
        self.list("Problems", lines, WHOLE);
    }

    pub(super) fn footer(&mut self) {
        let findings = self.diagnosis.findings.len();
        let in_full = self.story.told.len().min(self.plan.chains);
        let tool = words::tool(self.diagnosis);
        let text = if self.all {
            format!("{tool} read {}.", words::volume(self.diagnosis))
        } else if findings > in_full {
            format!(
                "{tool}: {in_full} of {} in full; --all shows everything.",
                count(findings, "finding")
            )
        } else {
            format!("{tool}: --all shows everything.")
        };
        self.page.blank();
        self.page.paragraph(&[], (DIM, &words::join([&text, &self.shown.short_names], " ")), 3);
    }
}
