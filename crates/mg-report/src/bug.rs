//! A diagnosis as the text of a bug report.

mod comment;
mod jira;
pub(crate) mod markup;

use std::collections::HashSet;

use mg_diagnosis::wording::abridge;
use mg_diagnosis::{Diagnosis, Evidence, Finding, GapClass, Scope, Verdict};

use self::comment::{Comment, Rank};
use self::markup::Markup;
use crate::printable::{excerpt, one_line};
use crate::shown::Shown;
use crate::story::{Chain, Story};
use crate::words::{self, Clock, Label, count};
use crate::{advice, unread};

const LONGEST_TITLE: usize = 120;

pub(crate) fn render(shown: &Shown, markup: Markup, all: bool) -> String {
    let (diagnosis, story) = (&shown.diagnosis, Story::of(&shown.diagnosis));
    let clock = Clock::of(&diagnosis.cluster);
    let mut bug = Bug { out: Comment::new(markup), markup, diagnosis, clock, all };
    let title = title(diagnosis, story.told.first());
    bug.summary(&title);
    bug.facts(story.told.first(), &shown.window);
    if let Some(chain) = story.told.first() {
        bug.headline(chain, &title);
    }
    bug.other_chains(&story);
    bug.background(&story);
    bug.coverage();
    if all {
        bug.other_findings(&story);
    }
    bug.out.finish(&shown.footer())
}

/// One clause: the fault that the report is about, or else how the summary starts.
fn title(diagnosis: &Diagnosis, headline: Option<&Chain>) -> String {
    let fault = headline.filter(|chain| chain.is_active() || diagnosis.window.is_some());
    let ends = ["; ", ", but ", ". "].into_iter().filter_map(|end| diagnosis.summary.find(end));
    let opening = &diagnosis.summary[..ends.min().unwrap_or(diagnosis.summary.len())];
    let title = one_line(fault.map_or(opening, |chain| &chain.root.title));
    abridge(title.trim_end_matches('.'), LONGEST_TITLE)
}

struct Bug<'a> {
    out: Comment,
    markup: Markup,
    diagnosis: &'a Diagnosis,
    clock: Clock,
    all: bool,
}

impl Bug<'_> {
    fn summary(&mut self, title: &str) {
        let (m, summary) = (self.markup, &self.diagnosis.summary);
        self.out.add(Rank::Essential, m.heading(2, title));
        let rest = summary.strip_prefix(title).and_then(|rest| rest.strip_prefix('.'));
        self.out.add(Rank::Essential, m.paragraph(&m.prose(rest.unwrap_or(summary))));
    }

    fn facts(&mut self, headline: Option<&Chain>, window: &str) {
        let (m, Diagnosis { cluster, verdict, coverage, .. }) = (self.markup, self.diagnosis);
        let fields = [
            ("Verdict", verdict.label()),
            ("Version", &words::release(cluster)),
            ("Platform", &cluster.platform),
            ("Suggested component", headline.map_or("", |chain| &chain.root.component)),
            ("Cluster", &words::join([&cluster.name, &cluster.id], ", ")),
            ("Ready nodes", &words::nodes(cluster)),
            ("Gathered", &words::gathered(cluster)),
            ("Window", window),
            ("INCOMPLETE", if coverage.complete { "" } else { words::INCOMPLETE }),
        ];
        for (label, value) in fields {
            self.out.item(Rank::Essential, m.field(label, &m.prose(value)));
        }
    }

    fn headline(&mut self, chain: &Chain, title: &str) {
        let (m, root) = (self.markup, chain.root);
        self.out.section("What happened");
        let name = if root.title == title { "The fault" } else { &root.title };
        self.out.add(Rank::Essential, m.paragraph(&self.line(name, root)));
        let affects = m.field("Affects", &m.prose(&words::subjects(root, 5)));
        self.out.add(Rank::Main, m.paragraph(&affects));
        self.effects(chain);

        self.out.section("Evidence");
        let mut quoted = HashSet::new();
        let distinct =
            root.evidence.iter().filter(|seen| quoted.insert(words::without_header(&seen.text)));
        for (n, evidence) in distinct.enumerate().take(self.most(4)) {
            let rank = [Rank::Essential, Rank::Main].get(n).copied().unwrap_or(Rank::Background);
            self.out.add(rank, self.evidence(evidence, ""));
        }
        for effect in chain.distinct_steps().concat().into_iter().take(3) {
            let new = effect
                .evidence
                .first()
                .filter(|seen| quoted.insert(words::without_header(&seen.text)));
            let quote = new.map(|seen| self.evidence(seen, words::brief(effect)));
            self.out.add(Rank::Background, quote.unwrap_or_default());
        }

        self.out.section("Likely cause");
        let needed = words::undetermined(self.diagnosis).unwrap_or_default();
        self.out
            .add(Rank::Essential, m.paragraph(&m.field("Cause undetermined", &m.prose(&needed))));
        self.out.add(Rank::Essential, m.paragraph(&m.prose(&root.explanation)));
        if let Some(error) = root.error.as_ref().filter(|&error| !title.contains(error)) {
            self.out.add(Rank::Main, m.paragraph(&m.field("Innermost error", &m.code(error))));
        }
        for issue in self.known_issues(root) {
            self.out.add(Rank::Main, m.paragraph(&issue));
        }

        self.out.section("Next steps");
        let steps = advice::next_steps(root).into_iter().take(10);
        self.out.add(Rank::Essential, m.numbered(steps.map(|step| m.step(&step.sentence()))));
    }

    /// What a chain led to, each with the reason for its likeliest link.
    fn effects(&mut self, chain: &Chain) {
        let effects = chain.distinct_steps().concat();
        for (n, effect) in effects.iter().enumerate().take(self.most(12)) {
            let reason = effect.links.first().map(|link| self.markup.prose(&link.reason));
            let line = format!("Likely effect: {}", self.line(&effect.title, effect));
            let rank = if n < 10 { Rank::Main } else { Rank::Background };
            self.out.item(rank, words::join([line, reason.unwrap_or_default()], ". "));
        }
        self.more(effects.len(), 12, "more effect");
    }

    fn known_issues(&self, finding: &Finding) -> Vec<String> {
        let m = self.markup;
        let issues = finding.known_issues.iter().take(self.most(3)).map(|issue| {
            let (link, text) =
                (m.link(&issue.id, &issue.url), m.prose(&advice::known_issue(issue)));
            m.field("Known issue", &format!("{link}: {text}"))
        });
        issues.collect()
    }

    fn other_chains(&mut self, story: &Story) {
        self.out.section("Other root causes");
        let (m, others) = (self.markup, story.told.get(1..).unwrap_or_default());
        let parts = self.worded(others, |chain| {
            let led_to = m.paragraph(&m.field("Likely led to", &m.prose(&chain.led_to(5))));
            self.finding(chain.root, 1) + &led_to
        });
        self.out.add_all(Rank::Further, parts, others.len());
    }

    /// As many as could fit in a comment by themselves, and one more.
    fn worded<T>(&self, items: &[T], word: impl Fn(&T) -> String) -> Vec<String> {
        let mut length = 0;
        let worded = items.iter().map_while(|item| {
            (length <= self.markup.limit()).then(|| word(item)).inspect(|text| length += text.len())
        });
        worded.collect()
    }

    fn other_findings(&mut self, story: &Story) {
        self.out.section("All other findings");
        let roots: HashSet<_> = story.told.iter().map(|c| &c.root.id).collect();
        let others: Vec<&Finding> =
            self.diagnosis.findings.iter().filter(|f| !roots.contains(&f.id)).collect();
        let parts = self.worded(&others, |finding| self.finding(finding, 2));
        self.out.add_all(Rank::Detail, parts, others.len());
    }

    fn background(&mut self, story: &Story) {
        let m = self.markup;
        self.out.section("Resolved earlier");
        for (n, past) in story.history.iter().enumerate().take(self.most(5)) {
            let text = words::join([&past.best.title, &past.when(self.clock)], ", ");
            let rank = if n < 3 { Rank::Main } else { Rank::Background };
            self.out.item(rank, format!("{} ({})", m.prose(&text), m.code(&past.best.rule)));
        }
        self.more(story.history.len(), 5, "more kind");
        self.out.section("Worth knowing");
        for note in story.notes.iter().take(self.most(5)) {
            self.out.item(Rank::Background, m.prose(&note.title));
        }
        self.more(story.notes.len(), 5, "more note");
        self.out.section("Unexplained errors");
        let rank =
            if self.diagnosis.undetermined.is_some() { Rank::Main } else { Rank::Background };
        let most = if self.diagnosis.verdict == Verdict::Healthy { self.most(1) } else { 5 };
        for error in story.errors.iter().take(most) {
            let about = format!("{} in {}", count(error.count, "time"), error.source);
            let template = Evidence { text: error.template.clone(), ..Evidence::default() };
            self.out.add(rank, self.evidence(error.evidence.first().unwrap_or(&template), &about));
        }
        self.out.section("Log gaps");
        self.out.add(Rank::Main, m.paragraph(&m.prose(&words::gap_summary(self.diagnosis))));
        let stalls = self
            .diagnosis
            .gaps
            .iter()
            .filter(|gap| gap.class == GapClass::Stall && !gap.is_share());
        for gap in stalls.take(self.most(10)) {
            let (who, when) = (words::silent(gap), self.clock.range(gap.start, gap.end));
            self.out.item(Rank::Background, m.prose(&format!("{when}, {who}: {}", gap.reason)));
        }
    }

    fn coverage(&mut self) {
        let (m, coverage) = (self.markup, &self.diagnosis.coverage);
        self.out.section("Not checked");
        let unread = unread::of(self.diagnosis);
        for group in unread.iter().take(10) {
            self.out.item(Rank::Main, m.prose(&group.line(10)));
        }
        self.more(unread.len(), 10, "more absent source");
        for problem in coverage.problems.iter().take(self.most(5)) {
            self.out.item(
                Rank::Background,
                format!("{}: {}", m.code(&problem.path), m.prose(&problem.message)),
            );
        }
        self.more(coverage.problems.len(), 5, "more problem");
    }

    fn most(&self, usual: usize) -> usize {
        if self.all { usize::MAX } else { usual }
    }

    /// Says how many of `total` items the usual length of a list left out.
    fn more(&mut self, total: usize, usual: usize, noun: &str) {
        if total > self.most(usual) {
            self.out.item(Rank::Background, format!("and {}", count(total - usual, noun)));
        }
    }

    /// A finding in one line.
    fn line(&self, name: &str, finding: &Finding) -> String {
        let when = words::when(finding, self.clock, self.diagnosis.cluster.gathered_at);
        let scope = if finding.scope == Scope::Workload { "not the platform" } else { "" };
        let confidence =
            if finding.caused_by.is_empty() { advice::confidence(finding) } else { String::new() };
        let facts = [finding.severity.label(), finding.state.label(), scope, &when, &confidence];
        let facts = words::join(facts, ", ");
        let m = self.markup;
        format!("{} — {} ({})", m.prose(name), m.prose(&facts), m.code(&finding.rule))
    }

    fn finding(&self, finding: &Finding, evidence: usize) -> String {
        let m = self.markup;
        let steps = advice::next_steps(finding).into_iter().take(self.most(1));
        let fields = [
            m.field("Affects", &m.prose(&words::subjects(finding, 5))),
            m.field("Likely from", &m.prose(&words::join(advice::causes(finding), " "))),
            m.field("Why", &m.prose(&finding.explanation)),
            m.field("Suggested component", &m.prose(&finding.component)),
        ];
        let fields = fields.into_iter().chain(self.known_issues(finding));
        let fields = fields.chain(steps.map(|step| m.field("Next", &m.step(&step.sentence()))));
        let quotes: String =
            finding.evidence.iter().take(evidence).map(|e| self.evidence(e, "")).collect();
        let id = m.field(&m.prose(&finding.id), &self.line(&finding.title, finding));
        m.paragraph(&id) + &m.bullets(fields) + &quotes
    }

    fn evidence(&self, evidence: &Evidence, about: &str) -> String {
        let m = self.markup;
        let caption = m.prose(&words::join([about, &words::caption(evidence, self.clock)], ", "));
        let place = words::place(&evidence.path, evidence.line);
        let place = if place.is_empty() { place } else { m.code(&place) };
        let text = excerpt(&evidence.text, evidence.matched.as_deref(), 1000);
        m.paragraph(&words::join([caption, place], ": ")) + &m.verbatim(&text)
    }
}
