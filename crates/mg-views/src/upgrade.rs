//! `upgrade`: how far an update is, or what stands in the way of the next.

mod evidence;
mod graph_data;
mod known_risk;
mod progress;
mod promql;
mod readiness;

use std::path::PathBuf;

use mg_cluster::Release;
use mg_query::{Answer, Error, Output, QueryInput};

use self::graph_data::GraphData;

/// The question of `mg-analyze upgrade`.
#[derive(Debug, Default)]
pub struct Upgrade {
    /// The version to update to.
    pub to: Option<String>,
    /// A checkout or an archive of openshift/cincinnati-graph-data.
    pub graph_data: Option<PathBuf>,
}

impl Upgrade {
    /// Says how far the update is if one is under way, and else whether one can begin.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<Answer, Error> {
        let to = self.to.as_deref().map(|to| to.trim_start_matches('v'));
        if let Some(to) = to.filter(|to| Release::parse(to).is_none()) {
            let wrong = format!("--to takes a version such as 4.18.9 or 4.18, not \"{to}\"");
            return Err(Error::Question(wrong));
        }
        let graph = self.graph_data.as_deref().map(|path| GraphData::read(path, source, output));
        let graph = graph.transpose()?;
        evidence::survey().answer(source, output, |cluster| {
            if cluster.version.object.is_none() {
                let lack = "this input has no ClusterVersion, so nothing is known of its updates";
                return Err(Error::Question(lack.to_owned()));
            }
            let known = graph.as_ref().map(|graph| known_risk::of(graph, cluster, to));
            let known = known.unwrap_or_default();
            // Whoever names another version asks about the update after this one.
            let update = cluster
                .update()
                .filter(|update| to.is_none_or(|to| readiness::is_meant(to, &update.to)));
            let lacking = evidence::lacking(cluster, update.is_some());
            let mut answer = match &update {
                Some(update) => progress::answer(cluster, update, &known),
                None => readiness::answer(cluster, to, &known, &lacking),
            };
            known.iter().for_each(|release| release.write(&mut answer));
            answer.not_checked(&Vec::from_iter(
                lacking.iter().map(|what| format!("{what}: not in this input")),
            ));
            Ok(answer)
        })
    }
}
