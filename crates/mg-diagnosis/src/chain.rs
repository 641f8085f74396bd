//! One finding with its chain, as a diagnosis of its own.

use std::collections::BTreeSet;

use crate::{Coverage, Diagnosis, Finding};

impl Diagnosis {
    /// Only the finding with this id, what led to it and what it led to. Ids, the verdict and what
    /// is missing from the input stay as they are. `None` if there is no such finding.
    pub fn chain_of(&self, id: &str) -> Option<Diagnosis> {
        let chosen = self.findings.iter().find(|finding| finding.id.eq_ignore_ascii_case(id))?;
        let leads_to = |cause: &Finding, effect: &Finding| effect.caused_by.contains(&cause.id);
        let mut ids = self.reached_from(chosen, leads_to);
        ids.extend(self.reached_from(chosen, |effect, cause| leads_to(cause, effect)));
        let is_kept = |id: &String| ids.contains(id);

        let mut findings: Vec<Finding> =
            self.findings.iter().filter(|own| is_kept(&own.id)).cloned().collect();
        for finding in &mut findings {
            finding.caused_by.retain(is_kept);
            finding.links.retain(|link| is_kept(&link.cause));
        }
        let is_headline = chosen.id == self.findings[0].id;
        let timeline =
            self.timeline.iter().filter(|entry| entry.finding.as_ref().is_some_and(is_kept));
        Some(Diagnosis {
            schema: self.schema,
            tool_version: self.tool_version.clone(),
            verdict: self.verdict,
            summary: if is_headline {
                self.summary.clone()
            } else {
                format!("{}: {}", chosen.id, chosen.title)
            },
            undetermined: self.undetermined.clone().filter(|_| is_kept(&self.findings[0].id)),
            cluster: self.cluster.clone(),
            window: self.window,
            findings,
            coverage: Coverage {
                checked: Vec::new(),
                not_checked: Vec::new(),
                ..self.coverage.clone()
            },
            timeline: timeline.cloned().collect(),
            names: self.names.clone(),
            redacted: self.redacted,
            ..Diagnosis::default()
        })
    }

    /// The ids of `start` and of all that any number of steps lead to from it.
    fn reached_from<'a>(
        &'a self,
        start: &'a Finding,
        is_step: impl Fn(&Finding, &Finding) -> bool,
    ) -> BTreeSet<&'a String> {
        let (mut reached, mut pending) = (BTreeSet::from([&start.id]), vec![start]);
        while let Some(from) = pending.pop() {
            pending.extend(
                self.findings.iter().filter(|to| is_step(from, to) && reached.insert(&to.id)),
            );
        }
        reached
    }
}
