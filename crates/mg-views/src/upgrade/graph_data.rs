//! Reads the declared risks of releases from openshift/cincinnati-graph-data.

use std::path::Path;

use mg_archive::{Input, Member, Select};
use mg_query::{Error, Output, QueryInput};
use mg_yaml::{Filter, Tree, Value};

const DIRECTORY: &str = "blocked-edges/";

/// The files of `blocked-edges/`. Each declares one risk of updating to one release.
pub(super) struct GraphData(Vec<(String, Tree)>);

struct BlockedEdges;

impl Select for BlockedEdges {
    fn file(&self, path: &str) -> bool {
        path.ends_with(".yaml") && (path.contains(DIRECTORY) || !path.contains('/'))
    }

    fn directory(&self, path: &str) -> bool {
        !path.trim_end_matches('/').ends_with(".git")
    }
}

impl GraphData {
    pub(super) fn read(
        path: &Path,
        source: &QueryInput,
        output: &mut Output,
    ) -> Result<GraphData, Error> {
        let everything = Filter::all();
        let parse = |member: &mut Member| {
            let parsed = mg_yaml::parse(member.whole()?, &everything, &source.settings.yaml);
            if let Some(error) = parsed.error {
                member.report(error.to_string());
            }
            let tree = parsed.documents.into_iter().find(|tree| tree.root().get("to").exists())?;
            let path = member.path();
            Some((path[path.rfind(DIRECTORY).unwrap_or(0)..].to_owned(), tree))
        };
        let input = [Input::Path(path.to_owned())];
        let walk = mg_archive::read(&input, &source.settings.archive, &BlockedEdges, parse)?;
        output.warn_of(&walk.problems);
        let edges: Vec<_> = walk.results.into_iter().flatten().collect();
        let fault = match () {
            _ if edges.is_empty() => "has no blocked-edges/ of openshift/cincinnati-graph-data",
            _ if !walk.complete => "cannot be read to its end, so risks would be missed",
            _ => return Ok(GraphData(edges)),
        };
        Err(Error::Question(format!("--graph-data {} {fault}", path.display())))
    }

    /// The declarations about a release on this architecture, each with its path.
    pub(super) fn edges_to<'a>(
        &'a self,
        version: &'a str,
        architecture: &'a str,
    ) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let edges = self.0.iter().map(|(path, tree)| (path.as_str(), tree.root()));
        edges.filter(move |(_, edge)| {
            let to = edge.get("to").str();
            to == version || to.split_once('+') == Some((version, architecture))
        })
    }
}
