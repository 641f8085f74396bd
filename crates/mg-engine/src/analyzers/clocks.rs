//! Nodes whose clocks disagree with the gather's.

use mg_cluster::subject;
use mg_diagnosis::wording::whole_length;
use mg_index::{Skew, SkewedClock};

use super::analyzer::{Analyzer, Outcome};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote, Weight};

pub(super) const SKEWED: Analyzer = Analyzer::new("clock-skew", &["offset", "direction"], skewed);

fn skewed(context: &Context) -> Outcome {
    context.index.bundle.stamps.first().ok_or("time of the gather")?;
    let observation = |SkewedClock { node, skew, path, line }: &SkewedClock| {
        let (offset, direction) = match *skew {
            Skew::Ahead(offset) => (offset, "ahead"),
            Skew::Behind(offset) => (offset, "behind"),
        };
        let note =
            format!("the node's latest time in a gather that ended at {}", context.end.clock());
        Observation::new(subject("Node", "", node), Presence::since(None))
            .capture("offset", whole_length(offset))
            .capture("direction", direction)
            .quoting([Quote::new(path, line.clone(), Weight::State).noted(note)])
    };
    Ok(context.index.skewed_clocks.iter().map(observation).collect())
}
