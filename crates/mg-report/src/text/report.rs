//! The terminal report.

mod foot;
pub(crate) mod why;

use std::collections::HashSet;

use mg_diagnosis::{Diagnosis, Evidence, Finding, Scope, State, Verdict};

use super::page::{BOLD, DIM, PLAIN, Page, RED, WHOLE, class_ink};
use crate::advice;
use crate::format::Style;
use crate::shown::Shown;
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

/// A healthy cluster's report starts from this plan, which has one quote and short lists.
const FIRST_IF_HEALTHY: usize = 3;

pub(crate) fn render(shown: &Shown, style: &Style) -> String {
    let (diagnosis, story) = (&shown.diagnosis, Story::of(&shown.diagnosis));
    let lay_out = |plan| {
        let (page, clock) = (Page::new(style), Clock::of(&diagnosis.cluster));
        Report { page, shown, diagnosis, story: &story, clock, plan, all: style.all }.write()
    };
    let is_quiet = diagnosis.verdict == Verdict::Healthy && diagnosis.window.is_none();
    let plans = &PLANS[if is_quiet { FIRST_IF_HEALTHY } else { 0 }..];
    let mut page = lay_out(if style.all { EVERYTHING } else { plans[0] });
    for &plan in &plans[1..] {
        if style.all || page.rows() <= SCREEN {
            break;
        }
        page = lay_out(plan);
    }
    page.finish()
}

struct Report<'a> {
    page: Page,
    shown: &'a Shown,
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
            self.recurring_errors();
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
        let lead = [(class_ink(verdict.label()), label.as_str()), (PLAIN, "  ")];
        self.page.paragraph(&lead, (BOLD, summary), self.plan.lines.saturating_add(3));
        if !coverage.complete {
            self.page.paragraph(
                &[(RED, "INCOMPLETE"), (PLAIN, "  ")],
                (PLAIN, words::INCOMPLETE),
                3,
            );
        }
        if !self.shown.window.is_empty() {
            self.page.paragraph(&[], (PLAIN, &self.shown.window), 2);
        }
        self.page.blank();
    }

    fn chains(&mut self) {
        let (told, plan) = (&self.story.told, self.plan);
        for (n, chain) in told.iter().enumerate().take(plan.chains + plan.titles) {
            let number = (n + 1).to_string();
            if n < plan.chains {
                self.finding(&number, chain.root, chain.is_active());
                self.best_evidence(chain.root, if n == 0 { plan.evidence } else { 1 });
                self.led_to(chain);
                if n == 0 && plan.lines > 1 {
                    self.first_reason(chain);
                }
                self.known_issues(chain.root, usize::from(plan.lines > 1));
                self.next_steps(chain.root, 1);
                self.page.blank();
            } else {
                self.title(&number, chain.root, chain.is_active(), 1);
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
                self.finding(&finding.id, finding, true);
                for evidence in &finding.evidence {
                    self.page.evidence("     ", evidence, self.clock, WHOLE);
                }
                self.detail("why", &finding.explanation);
                advice::causes(finding).for_each(|cause| self.detail("likely from", &cause));
                if std::ptr::eq(finding, chain.root) {
                    self.led_to(chain);
                }
                self.known_issues(finding, WHOLE);
                self.next_steps(finding, WHOLE);
                self.detail("component", &finding.component);
                finding.sources.iter().for_each(|source| self.detail("see", source));
                self.page.blank();
            }
        }
        self.undetermined();
    }

    /// Says whether the rule's id found room beside the title. A chain that has ended raises no alarm.
    fn title(&mut self, number: &str, finding: &Finding, alarms: bool, lines: usize) -> bool {
        let label = if alarms { finding.severity.label() } else { State::Resolved.label() };
        let (number, padded) = (format!("{number:<2} "), format!("{label:<8}"));
        let lead = [(BOLD, &*number), (class_ink(label), &padded), (PLAIN, "  ")];
        self.page.tagged(&lead, (BOLD, &finding.title), &finding.rule, lines)
    }

    fn finding(&mut self, number: &str, finding: &Finding, alarms: bool) {
        let has_rule = self.title(number, finding, alarms, self.plan.lines);
        let state = match finding.state {
            State::Active => String::new(),
            State::Resolved if alarms => "resolved".to_owned(),
            State::Resolved => format!("was {}", finding.severity.label()),
        };
        let when = words::when(finding, self.clock, self.diagnosis.cluster.gathered_at);
        let room = (self.page.width() - 3).saturating_mul(if self.all { WHOLE } else { 1 });
        let mut lists = [WHOLE, 5, 4, 3, 2].into_iter().map(|most| words::subjects(finding, most));
        let subjects = lists.find(|list| list.len() <= room);
        let facts = [
            (PLAIN, &*words::join([state, when, advice::confidence(finding)], ", ")),
            (PLAIN, &subjects.unwrap_or_else(|| words::subjects(finding, 1))),
            (DIM, if finding.scope == Scope::Workload { "(not the platform)" } else { "" }),
            (DIM, if has_rule { "" } else { &finding.rule }),
        ];
        self.page.facts("   ", &facts, self.plan.lines);
    }

    /// At most `most` pieces, none of which only repeats the first.
    fn best_evidence(&mut self, finding: &Finding, most: usize) {
        let Some((first, rest)) = finding.evidence.split_first() else { return };
        let repeats = |other: &Evidence| {
            other.note == first.note
                && (other.text == first.text || first.matched.is_some() && other.path == first.path)
        };
        let best = std::iter::once(first).chain(rest.iter().filter(|other| !repeats(other)));
        let lines = self.plan.lines.min(if self.page.width() < 100 { 3 } else { 2 });
        for evidence in best.take(most.min(self.plan.evidence)) {
            self.page.evidence("     ", evidence, self.clock, lines);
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

    /// The link on which the rest of a chain hangs. `--all` has the others.
    fn first_reason(&mut self, chain: &Chain) {
        let steps = chain.distinct_steps();
        let first = steps.first().map(|step| advice::reason(&chain.root.id, step[0]));
        self.detail("because", first.unwrap_or_default());
    }

    fn known_issues(&mut self, finding: &Finding, most: usize) {
        for issue in finding.known_issues.iter().take(most) {
            let url = if self.all { &*issue.url } else { "" };
            let text = format!("{}: {} {url}", issue.id, advice::known_issue(issue));
            self.detail("known issue", &text);
        }
    }

    fn next_steps(&mut self, finding: &Finding, most: usize) {
        for step in advice::next_steps(finding).iter().take(most) {
            self.detail(&words::join(["next", step.runs_on], ", on the "), &step.text);
        }
    }
}
