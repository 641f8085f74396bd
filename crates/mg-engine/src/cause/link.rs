//! A possible link from a cause to an effect, with what speaks for it.

use std::time::Duration;

use mg_cluster::{Capability, Extent, Relation};
use mg_diagnosis::Subject;

/// Clocks differ, and a cause is often logged a little after its first effect.
pub(super) const SLACK: Duration = Duration::from_secs(60);

#[derive(Clone, Debug)]
pub(super) struct Link {
    /// An index of the faults.
    pub cause: usize,
    pub effect: usize,
    pub basis: Basis,
    /// How far apart in time the two may be.
    pub slack: Duration,
    /// Whether the effect can go on after the cause has ended.
    pub outlasts: bool,
}

/// Why one fault may have led to another.
#[derive(Clone, Debug)]
pub(super) enum Basis {
    /// Two rules match one line, and one of them is nearer to a cause.
    SameRecord,
    /// A rule file names the other rule. With what they share, such as "node worker-0".
    Declared(Option<String>),
    /// Both are about this entity.
    SameEntity(Subject),
    /// The effect is about an entity that depends on the cause's.
    Dependent { from: Subject, to: Subject, relation: Relation, distance: u8 },
    /// The effect's error names this entity, which the cause has brought down.
    Named(Subject),
    /// The cause breaks what the effect needs, on this node if each has its own.
    Needs { capability: &'static Capability, node: Option<String>, is_direct: bool },
    /// The effect is only on this node, where the cause is.
    RunsOn(String),
    /// A rule file declares it with a `*`.
    DeclaredForAny,
    /// The effect is an operator's own account of the state that the cause describes.
    SameOperator(String),
    /// The cause is an operator's own error, and the effect a bare symptom of what it runs.
    OperatorsError(String),
    /// The cause explains an error that the effect has too.
    SameError,
    /// The first operator needs the second, or that part of the cluster.
    OperatorOrder(String, String),
    /// Someone pasted the two together.
    PastedTogether,
}

impl Link {
    pub(super) fn new(cause: usize, effect: usize, basis: Basis) -> Link {
        Link { cause, effect, basis, slack: SLACK, outlasts: false }
    }
}

impl Basis {
    /// The surer kinds come first, since a later link cannot close a cycle.
    pub(super) fn precedence(&self) -> u8 {
        match self {
            Basis::SameRecord => 0,
            Basis::Declared(_) => 1,
            Basis::SameEntity(_) | Basis::Dependent { .. } | Basis::Named(_) => 2,
            Basis::Needs { .. } => 3,
            Basis::SameError => 4,
            Basis::RunsOn(_) | Basis::DeclaredForAny => 5,
            Basis::OperatorOrder(..) => 6,
            Basis::OperatorsError(_) => 7,
            Basis::SameOperator(_) => 8,
            Basis::PastedTogether => 9,
        }
    }

    /// Whether it is only a guess, to be made where nothing else explains the effect.
    pub(super) fn is_last_resort(&self) -> bool {
        matches!(
            self,
            Basis::SameError
                | Basis::OperatorOrder(..)
                | Basis::OperatorsError(_)
                | Basis::PastedTogether
        )
    }

    /// How many steps of the cluster's structure lie between the two. `None` if no path does.
    pub(super) fn distance(&self) -> Option<u8> {
        match self {
            Basis::SameRecord | Basis::SameEntity(_) | Basis::SameOperator(_) => Some(0),
            Basis::Dependent { distance, .. } => Some(*distance),
            Basis::Declared(Some(_)) | Basis::Named(_) | Basis::OperatorsError(_) => Some(1),
            Basis::Needs { capability, .. } if capability.extent != Extent::Cluster => Some(2),
            Basis::RunsOn(_) => Some(4),
            _ => None,
        }
    }

    /// As the JSON report names it.
    pub(super) fn name(&self) -> &'static str {
        match self {
            Basis::SameRecord => "same-record",
            Basis::Declared(_) | Basis::DeclaredForAny => "declared",
            Basis::SameEntity(_) | Basis::SameOperator(_) => "same-entity",
            Basis::Dependent { relation, .. } => match relation {
                Relation::Owns => "owns",
                Relation::Selects => "selects",
                Relation::Mounts => "mounts",
                Relation::RefersTo => "refers-to",
                Relation::ServedBy => "serves",
                Relation::RunsOnMachine => "runs-on",
                Relation::Configures => "pool",
                Relation::Operates => "operates",
                Relation::Awaits => "awaits",
            },
            Basis::Named(_) => "names",
            Basis::Needs { .. } | Basis::OperatorOrder(..) => "needs",
            Basis::RunsOn(_) => "runs-on",
            Basis::OperatorsError(_) => "operates",
            Basis::SameError => "same-error",
            Basis::PastedTogether => "pasted-together",
        }
    }

    /// One sentence that a person can check.
    pub(super) fn reason(&self, cause_rule: &str, effect_rule: &str) -> String {
        let name = |entity: &Subject| format!("{} {}", entity.kind, entity.name);
        match self {
            Basis::SameRecord => {
                "The same line shows both, and the cause is the deeper reading of it.".into()
            }
            Basis::Declared(Some(shared)) => {
                format!(
                    "{cause_rule} is known to lead to {effect_rule}, and both concern {shared}."
                )
            }
            Basis::Declared(None) | Basis::DeclaredForAny => {
                format!("{cause_rule} is known to lead to {effect_rule}, and their times agree.")
            }
            Basis::SameEntity(entity) => format!("Both are about {}.", name(entity)),
            Basis::Dependent { from, to, relation, .. } => {
                let verb = match relation {
                    Relation::Owns => "owns",
                    Relation::Selects => "sends its requests to",
                    Relation::Mounts => "takes its storage from",
                    Relation::RefersTo => "refers to",
                    Relation::ServedBy => "is served by",
                    Relation::RunsOnMachine => "runs on",
                    Relation::Configures => "includes",
                    Relation::Operates => "is responsible for",
                    Relation::Awaits => "waits for",
                };
                format!("{} {verb} {}.", name(to), name(from))
            }
            Basis::Named(entity) => {
                format!("Its error names {}, which the cause harms.", name(entity))
            }
            Basis::Needs { capability, node, .. } => {
                let place = node.as_ref().map(|node| format!(" on {node}")).unwrap_or_default();
                format!("It needs {}{place}, which the cause breaks.", capability.what)
            }
            Basis::RunsOn(node) => format!("It shows only on {node}, where the cause is."),
            Basis::SameOperator(operator) => {
                format!("Both are in what operator {operator} says of itself.")
            }
            Basis::OperatorsError(operator) => {
                format!("Operator {operator} is responsible for it, and has an error of its own.")
            }
            Basis::SameError => "It has the error that the cause explains.".into(),
            Basis::OperatorOrder(operator, part) if operator == part => {
                format!("The cause brings down {part}.")
            }
            Basis::OperatorOrder(operator, part) => {
                format!("Operator {operator} needs {part}, which the cause shows to be failing.")
            }
            Basis::PastedTogether => {
                "They were pasted together, and only the cause says what is wrong.".into()
            }
        }
    }
}
