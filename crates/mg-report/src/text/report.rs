//! The terminal report.

use std::collections::HashSet;

use mg_diagnosis::{Diagnosis, Finding, GapClass, Scope, State};

use super::page::{BOLD, DIM, PLAIN, Page, RED, WHOLE, severity_ink, verdict_ink};
use crate::Style;
use crate::story::{Chain, Story};
use crate::words::{self, Clock, Label, count};

/// The rows of one screen.
const SCREEN: usize = 40;

/// How much to show.
#[derive(Clone, Copy)]
struct Plan {
    /// Chains with their evidence and next step.
    chains: usize,
    /// Further chains, by their title only.
    titles: usize,
    /// Pieces of evidence for the headline. Other chains get one.
    evidence: usize,
    /// Items of each list.
    items: usize,
    /// Lines of each paragraph.
    lines: usize,
}

const fn plan(chains: usize, titles: usize, evidence: usize, items: usize, lines: usize) -> Plan {
    Plan { chains, titles, evidence, items, lines }
}

/// The first that fits one screen is used.
const PLANS: [Plan; 11] = [
    plan(5, 8, 2, 4, 4),
    plan(5, 8, 2, 4, 3),
    plan(5, 8, 2, 3, 2),
    plan(4, 8, 1, 2, 2),
    plan(3, 8, 1, 2, 2),
    plan(2, 8, 1, 2, 2),
    plan(1, 8, 1, 2, 2),
    plan(1, 4, 1, 1, 2),
    plan(1, 2, 1, 1, 1),
    plan(1, 0, 0, 1, 1),
    plan(0, 1, 0, 0, 1),
];
const EVERYTHING: Plan = plan(WHOLE, 0, WHOLE, WHOLE, WHOLE);

pub(crate) fn render(diagnosis: &Diagnosis, style: &Style) -> String {
    let story = Story::of(diagnosis);
    let lay_out = |plan| {
        let (page, clock) = (Page::new(style), Clock::of(&diagnosis.cluster));
        Report { page, diagnosis, story: &story, clock, plan, all: style.all }.write()
    };
    let mut page = lay_out(if style.all { EVERYTHING } else { PLANS[0] });
    for &plan in &PLANS[1..] {
        if style.all || page.rows() <= SCREEN {
            break;
        }
        page = lay_out(plan);
    }
    page.finish()
}

struct Report<'a> {
    page: Page,
    diagnosis: &'a Diagnosis,
    story: &'a Story<'a>,
    clock: Clock,
    plan: Plan,
    all: bool,
}

impl Report<'_> {
    fn write(mut self) -> Page {
        self.header();
        if self.all {
            self.every_finding();
            self.every_unexplained_error();
        } else {
            self.chains();
            self.undetermined();
            self.history();
            self.notes();
            self.leads();
        }
        self.gaps();
        self.coverage();
        self.footer();
        self.page
    }

    fn header(&mut self) {
        let Diagnosis { cluster, verdict, summary, coverage, .. } = self.diagnosis;
        let facts = words::cluster_facts(cluster);
        let mut spans = vec![(BOLD, cluster.name.as_str())];
        spans.extend(facts.iter().map(|fact| (PLAIN, fact.as_str())));
        self.page.facts("", &spans, self.plan.lines.min(2));
        self.page.blank();
        let label = verdict.label().to_uppercase();
        let lead = [(verdict_ink(*verdict), label.as_str()), (PLAIN, "  ")];
        self.page.paragraph(&lead, (BOLD, summary), self.plan.lines.saturating_add(3));
        if !coverage.complete {
            self.page.paragraph(
                &[(RED, "INCOMPLETE"), (PLAIN, "  ")],
                (PLAIN, words::INCOMPLETE),
                3,
            );
        }
        if let Some(window) = words::window(self.diagnosis) {
            self.page.paragraph(&[], (PLAIN, &window), 2);
        }
        self.page.blank();
    }

    fn chains(&mut self) {
        let (told, plan) = (&self.story.told, self.plan);
        for (n, chain) in told.iter().enumerate().take(plan.chains + plan.titles) {
            let number = (n + 1).to_string();
            if n < plan.chains {
                self.finding(&number, chain.root, if n == 0 { plan.evidence } else { 1 });
                self.led_to(chain);
                self.next_steps(chain.root, 1);
                self.page.blank();
            } else {
                self.title(&number, chain.root, 1);
            }
        }
        let left_out = told.len().saturating_sub(plan.chains + plan.titles);
        if left_out > 0 {
            let more = format!("and {}", count(left_out, "more root cause"));
            self.page.paragraph(&[(PLAIN, "   ")], (PLAIN, &more), 1);
        }
        self.page.blank();
    }

    fn every_finding(&mut self) {
        let mut shown = HashSet::new();
        for chain in self.story.told.iter().chain(&self.story.others) {
            for finding in chain.members().filter(|&f| shown.insert(std::ptr::from_ref(f))) {
                self.finding(&finding.id, finding, WHOLE);
                self.detail("why", &finding.explanation);
                self.detail("likely from", &finding.caused_by.join(", "));
                if std::ptr::eq(finding, chain.root) {
                    self.led_to(chain);
                }
                self.next_steps(finding, WHOLE);
                self.detail("component", &finding.component);
                finding.sources.iter().for_each(|source| self.detail("see", source));
                self.page.blank();
            }
        }
        self.undetermined();
    }

    /// Says whether the rule's id found room beside the title.
    fn title(&mut self, number: &str, finding: &Finding, lines: usize) -> bool {
        let (number, severity) =
            (format!("{number:<2} "), format!("{:<8}", finding.severity.label()));
        let lead = [(BOLD, &*number), (severity_ink(finding.severity), &severity), (PLAIN, "  ")];
        self.page.tagged(&lead, (BOLD, &finding.title), &finding.rule, lines)
    }

    fn finding(&mut self, number: &str, finding: &Finding, evidence: usize) {
        let has_rule = self.title(number, finding, self.plan.lines);
        let resolved = if finding.state == State::Resolved { "resolved" } else { "" };
        let when = words::when(finding, self.clock, self.diagnosis.cluster.gathered_at);
        let facts = [
            (PLAIN, &*words::join([resolved, &when], ", ")),
            (PLAIN, &words::subjects(finding, self.plan.items.saturating_add(2))),
            (DIM, if finding.scope == Scope::Workload { "(not the platform)" } else { "" }),
            (DIM, if has_rule { "" } else { &finding.rule }),
        ];
        self.page.facts("   ", &facts, self.plan.lines);
        for evidence in finding.evidence.iter().take(evidence.min(self.plan.evidence)) {
            self.page.evidence("     ", evidence, self.clock, self.plan.lines);
        }
    }

    fn detail(&mut self, label: &str, text: &str) {
        if !text.is_empty() {
            let lead = [(PLAIN, "   "), (DIM, label), (PLAIN, "  ")];
            self.page.advice(&lead, text, self.plan.lines.saturating_mul(2));
        }
    }

    fn led_to(&mut self, chain: &Chain) {
        self.detail("likely led to", &chain.led_to(self.plan.items.saturating_add(1)));
    }

    fn next_steps(&mut self, finding: &Finding, most: usize) {
        finding.next_steps.iter().take(most).for_each(|step| self.detail("next", step));
    }

    /// A labelled list at the foot of the report. Each item takes at most `lines` lines.
    fn list(&mut self, label: &str, items: impl IntoIterator<Item = String>, lines: usize) {
        let width = if self.page.width() >= 54 { 16 } else { 0 };
        let mut label = format!("{label:<width$}  ");
        for item in items.into_iter().filter(|item| !item.is_empty()) {
            self.page.paragraph(&[(BOLD, &label)], (PLAIN, &item), lines.min(self.plan.lines));
            label = " ".repeat(width + 2);
        }
    }

    fn undetermined(&mut self) {
        let Some(needed) = &self.diagnosis.undetermined else { return };
        let lead = [(BOLD, "Cause undetermined"), (PLAIN, "  ")];
        self.page.advice(&lead, needed, self.plan.lines.saturating_add(1));
        if !self.all {
            for error in self.story.leads.iter().take(self.plan.items.min(3)) {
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

    fn history(&mut self) {
        let (history, most) = (&self.story.history, self.plan.items);
        let lines = history
            .iter()
            .take(most)
            .map(|past| words::join([past.best.title.as_str(), &past.when(self.clock)], ", "));
        let mut lines: Vec<_> = lines.collect();
        if let Some(rest @ [_, ..]) = history.get(most..) {
            let briefs = rest.iter().map(|past| words::brief(past.best).to_owned());
            lines.push(format!("{} more: {}", rest.len(), words::join(briefs.take(12), "; ")));
        }
        let last = lines.split_off(lines.len().min(most));
        let label = if lines.is_empty() { "Resolved earlier" } else { "" };
        self.list("Resolved earlier", lines, 2);
        self.list(label, last, 1);
    }

    fn notes(&mut self) {
        let mut seen = HashSet::new();
        let briefs = self.story.notes.iter().map(|&note| words::brief(note));
        let briefs: Vec<_> = briefs.filter(|brief| seen.insert(*brief)).collect();
        let notes = words::some_of(briefs.iter().map(|&b| b.to_owned()), briefs.len(), 3);
        self.list("Info", [notes], 2);
    }

    fn leads(&mut self) {
        let leads = &self.story.leads;
        if let (Some(first), None) = (leads.first(), &self.diagnosis.undetermined) {
            let text = first.evidence.first().map_or(&first.template, |seen| &seen.text);
            let (errors, text) =
                (count(leads.len(), "error"), crate::printable::excerpt(text, None, 130));
            self.list(
                "Unexplained",
                [format!("{errors} still recurring; in {}: {text}", first.source)],
                2,
            );
        }
    }

    fn every_unexplained_error(&mut self) {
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

    fn gaps(&mut self) {
        let mut lines = vec![words::gap_summary(self.diagnosis)];
        let stalls =
            self.diagnosis.gaps.iter().filter(|gap| self.all && gap.class == GapClass::Stall);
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

    fn coverage(&mut self) {
        let (coverage, most) = (&self.diagnosis.coverage, self.plan.items);
        let missing =
            coverage.missing.iter().map(|gone| format!("{} ({})", gone.what, gone.reason));
        let mut lines = vec![words::some_of(missing, coverage.missing.len(), most.max(1))];
        if self.all {
            lines.extend(coverage.not_checked.iter().map(|n| format!("{}: {}", n.rule, n.reason)));
        } else if !coverage.not_checked.is_empty() {
            lines.push(format!(
                "{} had no data to judge",
                count(coverage.not_checked.len(), "rule")
            ));
        }
        self.list("Not checked", lines, WHOLE);
        let problems = coverage.problems.iter().map(|p| words::join([&p.path, &p.message], ": "));
        let mut lines: Vec<_> = problems.take(most).collect();
        if coverage.problems.len() > most {
            lines.push(format!("{} in all", count(coverage.problems.len(), "problem")));
        }
        self.list("Problems", lines, WHOLE);
    }

    fn footer(&mut self) {
        let findings = self.diagnosis.findings.len();
        let in_full = self.story.told.len().min(self.plan.chains);
        let text = if self.all {
            format!("{} read {}.", words::tool(self.diagnosis), words::volume(self.diagnosis))
        } else if findings > in_full {
            format!("{in_full} of {} in full; --all shows everything.", count(findings, "finding"))
        } else if self.diagnosis.coverage.problems.len().max(self.diagnosis.coverage.missing.len())
            > self.plan.items
        {
            "--all shows everything.".to_owned()
        } else {
            return;
        };
        self.page.blank();
        self.page.paragraph(&[], (DIM, &text), 3);
    }
}
