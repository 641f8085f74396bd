//! Why a finding stands where it does, or what happened to an object.

use mg_diagnosis::{Diagnosis, Finding};
use serde::Serialize;

use super::{EVERYTHING, Report};
use crate::advice;
use crate::format::Style;
use crate::shown::Shown;
use crate::story::Story;
use crate::text::page::{BOLD, DIM, PLAIN, Page, WHOLE};
use crate::words::{self, Clock};

/// The answer of `mg-analyze why`. As JSON, it is these fields.
#[derive(Serialize)]
pub struct Why<'a> {
    /// The object's life, if one was asked about.
    #[serde(skip_serializing_if = "Option::is_none")]
    story: Option<&'a mg_diagnosis::Story>,
    /// The finding that was asked about, or those about the object.
    findings: Vec<&'a Finding>,
    /// Their causes, and the causes of those, the nearest first.
    causes: Vec<&'a Finding>,
    #[serde(skip)]
    diagnosis: &'a Diagnosis,
}

impl<'a> Why<'a> {
    /// About the findings with these ids, and the diagnosis's story if it has one.
    pub fn new(diagnosis: &'a Diagnosis, ids: &[String]) -> Why<'a> {
        let findings: Vec<&Finding> = ids.iter().filter_map(|id| diagnosis.finding(id)).collect();
        let causes = ancestors(diagnosis, &findings);
        Why { story: diagnosis.story.as_ref(), findings, causes, diagnosis }
    }

    /// For a terminal.
    pub fn text(&self, style: &Style) -> String {
        let shown = Shown::of(Diagnosis { window: None, ..self.diagnosis.clone() });
        let (diagnosis, story) = (&shown.diagnosis, &Story::of(&shown.diagnosis));
        let (page, clock) = (Page::new(style), Clock::of(&diagnosis.cluster));
        let mut report =
            Report { page, shown: &shown, diagnosis, story, clock, plan: EVERYTHING, all: true };
        let findings = self.findings.iter().filter_map(|finding| diagnosis.finding(&finding.id));
        match &diagnosis.story {
            Some(story) => report.life(story, &Vec::from_iter(findings), style.all),
            None => findings.for_each(|finding| report.reasons(finding)),
        }
        report.page.blank();
        let foot = words::join(["Times are UTC.", &shown.short_names], " ");
        report.page.paragraph(&[], (DIM, &foot), WHOLE);
        report.page.finish()
    }
}

fn ancestors<'a>(diagnosis: &'a Diagnosis, of: &[&'a Finding]) -> Vec<&'a Finding> {
    let (mut all, mut next) = (of.to_vec(), 0);
    while let Some(&effect) = all.get(next) {
        for cause in effect.caused_by.iter().filter_map(|id| diagnosis.finding(id)) {
            if all.iter().all(|known| known.id != cause.id) {
                all.push(cause);
            }
        }
        next += 1;
    }
    all.split_off(of.len())
}

impl Report<'_> {
    fn heading(&mut self, text: &str) {
        self.page.blank();
        self.page.paragraph(&[], (BOLD, text), WHOLE);
    }

    fn sentence(&mut self, text: &str) {
        self.page.paragraph(&[(PLAIN, "   ")], (PLAIN, text), WHOLE);
    }

    /// A finding's id and title, above the reason that it is mentioned.
    fn mention(&mut self, finding: &Finding, reason: &str) {
        let id = format!("   {:<4}", finding.id);
        self.page.paragraph(&[(BOLD, &id)], (PLAIN, &finding.title), 2);
        if !reason.is_empty() {
            self.page.paragraph(&[(PLAIN, "       ")], (DIM, reason), WHOLE);
        }
    }

    fn section(&mut self, heading: &str, members: Vec<(&Finding, &str)>) {
        if !members.is_empty() {
            self.heading(heading);
            members.into_iter().for_each(|(finding, reason)| self.mention(finding, reason));
        }
    }

    fn reasons(&mut self, finding: &Finding) {
        let diagnosis = self.diagnosis;
        self.finding(&finding.id, finding, true);
        for evidence in &finding.evidence {
            self.page.evidence("     ", evidence, self.clock, WHOLE);
        }
        self.detail("why", &finding.explanation);
        self.known_issues(finding, WHOLE);
        self.next_steps(finding, WHOLE);
        let causes = finding.caused_by.iter().filter_map(|id| diagnosis.finding(id));
        let causes = causes.map(|cause| (cause, advice::reason(&cause.id, finding)));
        self.section("Likely from", causes.collect());
        self.roots(&[finding], &finding.caused_by);
        let effects = diagnosis.findings.iter().filter(|own| own.caused_by.contains(&finding.id));
        let effects = effects.map(|effect| (effect, advice::reason(&finding.id, effect)));
        self.section("Likely led to", effects.collect());
        let rivals = finding.rivals.iter();
        let rivals =
            rivals.filter_map(|own| Some((diagnosis.finding(&own.finding)?, &*own.reason)));
        self.section("Refused as its cause", rivals.collect());
        if !finding.rank_reason.is_empty() {
            self.heading("Rank");
            self.sentence(&finding.rank_reason);
        }
    }

    /// The root causes of these findings, but for those that were `told` already.
    fn roots(&mut self, findings: &[&Finding], told: &[String]) {
        let roots = ancestors(self.diagnosis, findings).into_iter();
        let roots = roots.filter(|root| root.caused_by.is_empty() && !told.contains(&root.id));
        self.section("At the root", roots.map(|root| (root, "")).collect());
    }

    fn life(&mut self, story: &mg_diagnosis::Story, findings: &[&Finding], cites: bool) {
        let subject = &story.subject;
        let name = words::join([&subject.namespace, &subject.name], "/");
        self.heading(&format!("{} {name}", subject.kind));
        if story.is_gone {
            self.sentence("The input does not hold this object, and only mentions it.");
        }
        let times = story.steps.iter().map(|step| step.time.map(|time| self.clock.time(time)));
        let times: Vec<String> = times.map(|time| time.unwrap_or_else(|| "now".into())).collect();
        let width = times.iter().map(String::len).max().unwrap_or(0);
        for (step, time) in story.steps.iter().zip(times) {
            let time = format!("   {time:>width$}  ");
            self.page.paragraph(
                &[(DIM, &time)],
                (PLAIN, &step.text),
                if cites { WHOLE } else { 3 },
            );
            if cites {
                self.page.place("       ", &step.path, step.line);
            }
        }
        self.heading("Findings");
        if findings.is_empty() {
            self.sentence("No finding is about it.");
        }
        for finding in findings {
            let mut reasons =
                Vec::from_iter(advice::causes(finding).map(|own| format!("From {own}")));
            if reasons.is_empty() {
                reasons.push("Nothing was found to cause it.".to_owned());
            }
            let when = words::when(finding, self.clock, self.diagnosis.cluster.gathered_at);
            self.mention(finding, &words::join([when, reasons.join(" ")], ". "));
        }
        self.roots(findings, &[]);
    }
}
