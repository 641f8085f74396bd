//! A diagnosis as the text of a bug report.

pub(crate) mod comment;
pub(crate) mod markup;

use mg_diagnosis::{Diagnosis, Evidence, Finding, GapClass, Scope};

use self::comment::{Comment, Rank};
use self::markup::Markup;
use crate::printable::excerpt;
use crate::story::{Chain, Story};
use crate::words::{self, Clock, Label, count};

pub(crate) fn render(diagnosis: &Diagnosis, markup: Markup, all: bool) -> String {
    let story = Story::of(diagnosis);
    let clock = Clock::of(&diagnosis.cluster);
    let mut bug = Bug { out: Comment::new(markup), markup, diagnosis, clock, all };
    bug.summary(story.told.first());
    if let Some(chain) = story.told.first() {
        bug.headline(chain);
    }
    bug.other_chains(&story);
    bug.background(&story);
    bug.coverage();
    if all {
        bug.other_findings(&story);
    }
    let redacted = if diagnosis.redacted { " Names and addresses are placeholders." } else { "" };
    let (tool, volume) = (words::tool(diagnosis), words::volume(diagnosis));
    bug.out.finish(&format!("Made by {tool} from {volume}. Times are UTC.{redacted}"))
}

struct Bug<'a> {
    out: Comment,
    markup: Markup,
    diagnosis: &'a Diagnosis,
    clock: Clock,
    all: bool,
}

impl Bug<'_> {
    fn summary(&mut self, headline: Option<&Chain>) {
        let (m, Diagnosis { cluster, verdict, summary, coverage, .. }) =
            (self.markup, self.diagnosis);
        self.out.add(Rank::Essential, m.heading(2, summary));
        let fields = [
            ("Verdict", verdict.label()),
            ("Version", &words::release(cluster)),
            ("Platform", &cluster.platform),
            ("Suggested component", headline.map_or("", |chain| &chain.root.component)),
            ("Cluster", &words::join([&cluster.name, &cluster.id], ", ")),
            ("Ready nodes", &words::nodes(cluster)),
            ("Gathered", &words::gathered(cluster)),
            ("Window", &words::window(self.diagnosis).unwrap_or_default()),
            ("INCOMPLETE", if coverage.complete { "" } else { words::INCOMPLETE }),
        ];
        for (label, value) in fields {
            self.out.item(Rank::Essential, m.field(label, &m.prose(value)));
        }
    }

    fn headline(&mut self, chain: &Chain) {
        let (m, root) = (self.markup, chain.root);
        self.out.section("What happened");
        self.out.add(Rank::Essential, m.paragraph(&self.line(root)));
        self.out.add(
            Rank::Main,
            m.paragraph(&m.field("Affects", &m.prose(&words::subjects(root, 10)))),
        );
        for (n, effect) in chain.effects().enumerate().take(self.most(25)) {
            let rank = if n < 10 { Rank::Main } else { Rank::Background };
            self.out.item(rank, format!("Likely effect: {}", self.line(effect)));
        }
        self.more(chain.effects().count(), 25, "more effect");
        self.out.section("Evidence");
        for (n, evidence) in root.evidence.iter().enumerate().take(self.most(5)) {
            let rank = [Rank::Essential, Rank::Main].get(n).copied().unwrap_or(Rank::Background);
            self.out.add(rank, self.evidence(evidence, ""));
        }
        for effect in chain.distinct_steps().concat().into_iter().take(4) {
            let proof = effect.evidence.first().map(|e| self.evidence(e, words::brief(effect)));
            self.out.add(Rank::Background, proof.unwrap_or_default());
        }
        self.out.section("Likely cause");
        let needed = words::undetermined(self.diagnosis).unwrap_or_default();
        self.out
            .add(Rank::Essential, m.paragraph(&m.field("Cause undetermined", &m.prose(&needed))));
        self.out.add(Rank::Essential, m.paragraph(&m.prose(&root.explanation)));
        self.out.add(
            Rank::Main,
            m.paragraph(&m.field(
                "Innermost error",
                &root.error.as_ref().map(|e| m.code(e)).unwrap_or_default(),
            )),
        );
        self.out.section("Next steps");
        self.out
            .add(Rank::Essential, m.numbered(root.next_steps.iter().take(10).map(|s| m.prose(s))));
    }

    fn other_chains(&mut self, story: &Story) {
        self.out.section("Other root causes");
        let (m, others) = (self.markup, story.told.get(1..).unwrap_or_default());
        for chain in others {
            let led_to = m.paragraph(&m.field("Likely led to", &m.prose(&chain.led_to(5))));
            self.out.add(Rank::Further, self.finding(chain.root, 1) + &led_to);
        }
    }

    fn other_findings(&mut self, story: &Story) {
        self.out.section("All other findings");
        let roots: std::collections::HashSet<_> = story.told.iter().map(|c| &c.root.id).collect();
        for finding in self.diagnosis.findings.iter().filter(|f| !roots.contains(&f.id)) {
            self.out.add(Rank::Detail, self.finding(finding, 2));
        }
    }

    fn background(&mut self, story: &Story) {
        let m = self.markup;
        self.out.section("Resolved earlier");
        for (n, past) in story.history.iter().enumerate().take(self.most(10)) {
            let text = words::join([&past.best.title, &past.when(self.clock)], ", ");
            let rank = if n < 3 { Rank::Main } else { Rank::Background };
            self.out.item(rank, format!("{} ({})", m.prose(&text), m.code(&past.best.rule)));
        }
        self.more(story.history.len(), 10, "more kind");
        self.out.section("Worth knowing");
        for note in story.notes.iter().take(self.most(5)) {
            self.out.item(Rank::Background, m.prose(&note.title));
        }
        self.more(story.notes.len(), 5, "more note");
        self.out.section("Unexplained errors");
        let rank =
            if self.diagnosis.undetermined.is_some() { Rank::Main } else { Rank::Background };
        for error in story.leads.iter().take(5) {
            let about = format!("{} in {}", count(error.count, "time"), error.source);
            let template = Evidence { text: error.template.clone(), ..Evidence::default() };
            self.out.add(rank, self.evidence(error.evidence.first().unwrap_or(&template), &about));
        }
        self.out.section("Log gaps");
        self.out.add(
            Rank::Main,
            m.paragraph(&m.prose(&format!("In all: {}.", words::gap_summary(self.diagnosis)))),
        );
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
        for gone in coverage.missing.iter().take(10) {
            self.out.item(Rank::Main, m.prose(&format!("{} ({})", gone.what, gone.reason)));
        }
        self.more(coverage.missing.len(), 10, "more absent source");
        if !coverage.not_checked.is_empty() {
            let rules = count(coverage.not_checked.len(), "rule");
            self.out.item(Rank::Main, format!("{rules} had no data to judge"));
        }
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
    fn line(&self, finding: &Finding) -> String {
        let when = words::when(finding, self.clock, self.diagnosis.cluster.gathered_at);
        let scope = if finding.scope == Scope::Workload { "not the platform" } else { "" };
        let facts =
            words::join([finding.severity.label(), finding.state.label(), scope, &when], ", ");
        let m = self.markup;
        format!("{} — {} ({})", m.prose(&finding.title), m.prose(&facts), m.code(&finding.rule))
    }

    fn finding(&self, finding: &Finding, evidence: usize) -> String {
        let m = self.markup;
        let steps = finding.next_steps.iter().take(self.most(1));
        let fields = [
            m.field("Affects", &m.prose(&words::subjects(finding, 5))),
            m.field("Likely from", &m.prose(&finding.caused_by.join(", "))),
            m.field("Why", &m.prose(&finding.explanation)),
            m.field("Suggested component", &m.prose(&finding.component)),
        ];
        let fields = fields.into_iter().chain(steps.map(|step| m.field("Next", &m.prose(step))));
        let proof: String =
            finding.evidence.iter().take(evidence).map(|e| self.evidence(e, "")).collect();
        let id = m.field(&m.prose(&finding.id), &self.line(finding));
        m.paragraph(&id) + &m.bullets(fields) + &proof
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
