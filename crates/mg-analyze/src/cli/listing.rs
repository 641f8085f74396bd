//! What `gaps` and `timeline` share.

use std::collections::BTreeSet;

use mg_analyze::{Analyzer, Diagnosis, Options};

use super::analysis::{Analysis, When};
use super::inputs::Inputs;
use super::terminal::ListFormat;

#[derive(clap::Args)]
pub(super) struct Listing {
    #[command(flatten)]
    inputs: Inputs,
    /// What goes to standard output
    #[arg(short, long, value_name = "FORMAT", default_value = "text")]
    pub format: ListFormat,
    /// Only what concerns this node
    #[arg(long, value_name = "NAME")]
    node: Option<String>,
    #[command(flatten)]
    when: When,
    /// Replace addresses, host names and account ids by stable placeholders
    #[arg(long)]
    redact: bool,
}

impl Listing {
    /// The diagnosis, with only the gaps and timeline entries that were asked for.
    pub(super) fn diagnose(&self, analysis: &Analysis) -> anyhow::Result<Diagnosis> {
        self.diagnose_and(analysis, |_| Ok(()))
    }

    /// The same, narrowed further before its names are redacted.
    pub(super) fn diagnose_and(
        &self,
        analysis: &Analysis,
        narrow: impl FnOnce(&mut Diagnosis) -> anyhow::Result<()>,
    ) -> anyhow::Result<Diagnosis> {
        let mut options = analysis.options();
        options.every_gap = true;
        let mut diagnosis = analysis.run(&Analyzer::new(&options)?, &self.inputs.paths()?)?;
        let window = self
            .when
            .apply(Options::default())
            .window(diagnosis.cluster.gathered_at)?
            .unwrap_or_default();
        let node = self.node.as_deref().map(|name| find_node(&diagnosis, name)).transpose()?;
        diagnosis.gaps.retain(|gap| {
            window.overlaps(gap.start, gap.end)
                && node.as_ref().is_none_or(|node| gap.node == *node)
        });
        diagnosis.timeline.retain(|entry| {
            window.overlaps(entry.time, entry.end.unwrap_or(entry.time))
                && node.as_ref().is_none_or(|node| entry.nodes.contains(node))
        });
        narrow(&mut diagnosis)?;
        if !diagnosis.coverage.complete {
            super::terminal::complain(
                "the input could not be read to its end, so this list is incomplete",
            );
        }
        Ok(if self.redact { mg_redact::redact(&diagnosis) } else { diagnosis })
    }
}

/// The node of this name, or the only one whose name holds it.
fn find_node(diagnosis: &Diagnosis, name: &str) -> anyhow::Result<String> {
    let listed = diagnosis
        .inventory
        .nodes
        .iter()
        .map(|node| &node.name)
        .chain(diagnosis.gaps.iter().map(|gap| &gap.node));
    let known: BTreeSet<&str> = listed
        .chain(diagnosis.timeline.iter().flat_map(|entry| &entry.nodes))
        .map(String::as_str)
        .collect();
    let near: Vec<&str> = known.iter().copied().filter(|known| known.contains(name)).collect();
    let choices = |names: &mut dyn Iterator<Item = &str>| {
        names.filter(|name| !name.is_empty()).take(12).collect::<Vec<_>>().join(", ")
    };
    match near[..] {
        _ if known.contains(name) => Ok(name.to_owned()),
        [only] => Ok(only.to_owned()),
        [] if known.is_empty() => anyhow::bail!("no node `{name}`: the input names none"),
        [] => anyhow::bail!("no node `{name}`; there are {}", choices(&mut known.into_iter())),
        _ => anyhow::bail!("`{name}` fits several nodes: {}", choices(&mut near.into_iter())),
    }
}
