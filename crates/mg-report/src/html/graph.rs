//! A chain, laid out from left to right with each effect after all its causes.
//!
//! A column is 100 units wide, whatever the page's width, and a unit of height is a pixel.

use std::collections::{BTreeMap, HashMap};

use mg_diagnosis::Finding;

use super::context::{Context, Link};
use crate::advice;
use crate::printable::clip;
use crate::story::Chain;
use crate::words;

/// A longer chain shows its start and its end, and counts what lies between.
const MOST_COLUMNS: usize = 7;
const COLUMNS_AT_END: usize = 2;
const MOST_ROWS: usize = 5;
const BOX_WIDTH: usize = 80;
const ROW_HEIGHT: usize = 54;

pub(super) struct Graph {
    pub(super) columns: usize,
    pub(super) height: usize,
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Edge>,
}

/// A finding, or a count of those that found no room.
pub(super) struct Node {
    pub(super) link: Link,
    pub(super) title: String,
    /// Why it follows from its nearest cause.
    pub(super) reason: String,
    pub(super) column: usize,
    /// The height of its middle.
    pub(super) y: usize,
}

pub(super) struct Edge {
    /// An SVG path.
    pub(super) shape: String,
    /// Whether it passes behind a column.
    pub(super) is_long: bool,
    pub(super) hint: String,
    pub(super) anchor: String,
}

/// The findings that one node stands for.
enum Group<'a> {
    One(&'a Finding),
    More(Vec<&'a Finding>),
}

impl Graph {
    pub(super) fn of(chain: &Chain, context: &Context) -> Option<Self> {
        let columns = columns(chain);
        if columns.len() < 2 {
            return None;
        }
        let height = columns.iter().map(Vec::len).max()? * ROW_HEIGHT;
        // Findings that read alike share a node.
        let (mut nodes, mut node_by_brief) = (Vec::new(), HashMap::new());
        for (column, groups) in columns.iter().enumerate() {
            for (row, group) in groups.iter().enumerate() {
                let (members, link) = match group {
                    Group::One(finding) => (
                        std::slice::from_ref(finding),
                        context.link(finding, words::brief(finding)),
                    ),
                    Group::More(findings) => {
                        let text = format!("and {} more", findings.len());
                        (&findings[..], Link { anchor: "findings".to_owned(), class: "more", text })
                    }
                };
                for member in members {
                    node_by_brief.entry(words::brief(member)).or_insert(nodes.len());
                }
                let titles = members.iter().map(|member| clip(&member.title, 200).into_owned());
                let y = (height - groups.len() * ROW_HEIGHT + (2 * row + 1) * ROW_HEIGHT) / 2;
                let title = words::some_of(titles, members.len(), 3);
                nodes.push(Node { link, title, reason: String::new(), column, y });
            }
        }
        let node_by_id: HashMap<&str, usize> = chain
            .members()
            .map(|member| (&*member.id, node_by_brief[words::brief(member)]))
            .collect();
        let mut reasons = BTreeMap::new();
        for effect in chain.effects() {
            for cause in &effect.caused_by {
                let to = node_by_id[&*effect.id];
                let from =
                    node_by_id.get(&**cause).filter(|&&from| nodes[from].column < nodes[to].column);
                if let Some(&from) = from {
                    reasons.entry((to, from)).or_insert(advice::reason(cause, effect));
                }
            }
        }
        let mut edges = Vec::new();
        for ((to, from), reason) in reasons {
            edges.push(Edge::between(&nodes[from], &nodes[to], reason));
            // The nearest cause comes last. Each edge has its own reason too.
            let cause =
                if nodes[from].link.class == "more" { "those" } else { &nodes[from].link.text };
            nodes[to].reason = words::join([&format!("From {cause}"), &*clip(reason, 300)], ": ");
        }
        Some(Self { columns: columns.len(), height, nodes, edges })
    }
}

impl Edge {
    fn between(cause: &Node, effect: &Node, reason: &str) -> Self {
        let (start, end) = (cause.column * 100 + BOX_WIDTH, effect.column * 100);
        let ends = format!("{} → {}", cause.link.text, effect.link.text);
        // The curve bends in the last gap between two columns, where it can be seen.
        let (turn, bend, from, to) =
            (end + BOX_WIDTH - 100, end + (BOX_WIDTH / 2) - 50, cause.y, effect.y);
        Self {
            shape: format!("M{start} {from}H{turn}C{bend} {from} {bend} {to} {end} {to}"),
            is_long: effect.column > cause.column + 1,
            hint: words::join([&ends, &*clip(reason, 300)], "\n"),
            anchor: effect.link.anchor.clone(),
        }
    }
}

fn columns<'a>(chain: &Chain<'a>) -> Vec<Vec<Group<'a>>> {
    let mut steps = chain.distinct_steps();
    steps.insert(0, vec![chain.root]);
    let middle = (steps.len() > MOST_COLUMNS)
        .then(|| MOST_COLUMNS - COLUMNS_AT_END - 1..steps.len() - COLUMNS_AT_END)
        .map(|middle| (middle.start, steps.drain(middle).flatten().collect()));
    let column = |mut step: Vec<&'a Finding>| {
        let more = (step.len() > MOST_ROWS).then(|| Group::More(step.split_off(MOST_ROWS - 1)));
        step.into_iter().map(Group::One).chain(more).collect()
    };
    let mut columns: Vec<Vec<Group>> = steps.into_iter().map(column).collect();
    if let Some((at, findings)) = middle {
        columns.insert(at, vec![Group::More(findings)]);
    }
    columns
}
