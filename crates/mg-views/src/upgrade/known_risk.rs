//! The declared risks of a release, judged against one cluster.

use mg_cluster::{Citation, Cluster, Release};
use mg_query::Answer;
use mg_sort::Order;
use mg_yaml::Value;
use regex::Regex;
use serde::Serialize;

use super::graph_data::GraphData;
use super::promql;

/// The risks of one release.
#[derive(Serialize)]
pub(super) struct ReleaseRisks {
    pub version: String,
    risks: Vec<KnownRisk>,
}

#[derive(Serialize)]
struct KnownRisk {
    name: String,
    /// Null where the gather cannot decide it.
    applies: Option<bool>,
    /// Why it does, does not or may.
    because: String,
    message: String,
    url: String,
    fixed_in: Option<String>,
    /// Within the graph data.
    #[serde(flatten)]
    citation: Citation,
}

/// The versions from which a release is, or was, reached.
struct Origin<'a, 'c> {
    /// With the architecture after a `+`, as the declarations expect it.
    version: Option<String>,
    /// Whether the cluster comes straight from there. Otherwise another path may lead into a risk.
    is_direct: bool,
    cluster: &'a Cluster<'c>,
}

/// The risks of the release asked for, and then of the one that runs or is being rolled out.
pub(super) fn of(graph: &GraphData, cluster: &Cluster, to: Option<&str>) -> Vec<ReleaseRisks> {
    let running = cluster.version.target;
    let mut nodes = cluster.nodes().map(|node| node.0.get("status.nodeInfo.architecture"));
    let architecture = nodes.find_map(Value::as_str).unwrap_or("amd64");
    let release = |version: &str, from: Option<&str>, is_direct| {
        let from = from.map(|from| format!("{from}+{architecture}"));
        let origin = Origin { version: from, is_direct, cluster };
        let edges = graph.edges_to(version, architecture);
        let mut risks: Vec<_> = edges.map(|(path, edge)| origin.judge(path, edge)).collect();
        risks.order_by_key(|risk| (risk.applies != Some(true), risk.applies.is_some()));
        ReleaseRisks { version: version.to_owned(), risks }
    };
    let ahead = to.filter(|&to| to != running).map(|to| {
        let next = Release::parse(running).map(|running| running.next_minor().minor);
        release(to, Some(running), Release::parse(to).map(|to| to.minor) <= next)
    });
    let history = cluster.version.object.map(|own| own.get("status.history")).unwrap_or_default();
    let previous = history.items().nth(1).map(|entry| entry.get("version").str());
    // A bug of the running release is there however the cluster came to it.
    ahead.into_iter().chain([release(running, previous, cluster.version.updating)]).collect()
}

impl Origin<'_, '_> {
    fn judge(&self, path: &str, edge: Value) -> KnownRisk {
        let text = |key| edge.get(key).str().trim().to_owned();
        let from = text("from");
        let is_on_path = self
            .version
            .as_ref()
            .and_then(|version| Regex::new(&from).ok().map(|pattern| pattern.is_match(version)));
        let (applies, because) = match (is_on_path, self.matches_rules(edge.get("matchingRules"))) {
            (Some(false), _) if self.is_direct => {
                (Some(false), format!("it is declared only for updates from {from}"))
            }
            (_, Some(false)) => (Some(false), "the cluster is not of the kind it hits".to_owned()),
            (Some(true), Some(true)) => {
                (Some(true), "the cluster is of the kind it hits".to_owned())
            }
            (Some(true), None) => (None, "the gather cannot answer its PromQL".to_owned()),
            _ => (None, format!("it is declared for updates from {from}")),
        };
        // The oldest declarations only withdraw an update, and do not say why.
        let or =
            |text: String, otherwise: &str| if text.is_empty() { otherwise.into() } else { text };
        KnownRisk {
            name: or(text("name"), "Withdrawn"),
            applies,
            because,
            message: or(text("message"), "The update service does not offer this update."),
            url: text("url"),
            fixed_in: edge.get("fixedIn").exists().then(|| text("fixedIn")),
            citation: Citation { path: path.to_owned(), line: edge.get("to").line().into() },
        }
    }

    /// The first rule decides, as the others are only for clusters that cannot evaluate it. Without rules, every cluster is meant.
    fn matches_rules(&self, rules: Value) -> Option<bool> {
        let Some(first) = rules.items().next() else { return Some(true) };
        match first.get("type").str() {
            "Always" => Some(true),
            "PromQL" => promql::decide(first.path("promql.promql").str(), self.cluster),
            _ => None,
        }
    }
}

impl ReleaseRisks {
    /// How many of them apply, or may.
    pub(super) fn not_ruled_out(&self) -> usize {
        self.risks.iter().filter(|risk| risk.applies != Some(false)).count()
    }

    pub(super) fn write(&self, answer: &mut Answer) {
        answer.heading(format!("Known risks of {}", self.version));
        if self.risks.is_empty() {
            answer.line("The graph data declares none for exactly this version.");
        }
        for risk in &self.risks {
            let verdict = match risk.applies {
                Some(true) => "applies",
                Some(false) => "does not apply",
                None => "may apply",
            };
            answer.line(format!("{} {verdict}: {}", risk.name, risk.because));
            answer.detail(&risk.message);
            let fix = risk.fixed_in.as_ref().map(|version| format!("fixed in {version}"));
            let url = Some(risk.url.clone()).filter(|url| !url.is_empty());
            let facts = fix.into_iter().chain(url).chain([risk.citation.to_string()]);
            answer.detail(facts.collect::<Vec<_>>().join("  "));
        }
    }
}
