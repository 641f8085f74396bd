//! The columns of each table, and what their cells look like.

use crate::loose::text::is_age;

/// What a cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell {
    Name,
    /// `True`, `False` or `Unknown`.
    Truth,
    Age,
    Count,
    /// `1/2`
    Ratio,
    /// `3`, or `3 (5m ago)`.
    Restarts,
    Version,
    /// One of these, perhaps with more after a comma.
    OneOf(&'static [&'static str]),
    /// A word that starts with a capital.
    Reason,
    /// An age, or `<none>`.
    Lifetime,
    /// The name of a rendered MachineConfig.
    Config,
    /// The name of a node, and not the state or provider id that may stand in its place.
    Host,
    /// `kubernetes.io/kubelet-serving`
    Signer,
    /// A provider's id for an instance.
    Url,
    /// Any word but an age.
    Word,
    /// The rest of the line.
    Text,
}

impl Cell {
    pub(super) fn fits(self, word: &str) -> bool {
        let is_count = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        match self {
            Cell::Name => is_name(word.rsplit('/').next().unwrap_or(word)),
            Cell::Truth => matches!(word, "True" | "False" | "Unknown"),
            Cell::Age => is_age(word),
            Cell::Count => is_count(word),
            Cell::Ratio => word.split_once('/').is_some_and(|(a, b)| is_count(a) && is_count(b)),
            Cell::Restarts => word.split(' ').next().is_some_and(is_count),
            Cell::Version => {
                word.trim_start_matches('v')
                    .split_once('.')
                    .is_some_and(|(major, _)| is_count(major))
                    && !word.contains(' ')
            }
            Cell::OneOf(words) => {
                word.split(',').next().is_some_and(|first| words.contains(&first))
            }
            Cell::Reason => {
                word.starts_with(|c: char| c.is_ascii_uppercase()) && !word.contains(' ')
            }
            Cell::Lifetime => is_age(word) || word == "<none>",
            Cell::Config => is_name(word) && word.contains('-'),
            Cell::Host => is_name(word) && word.contains(|c: char| !c.is_alphabetic()),
            Cell::Signer => word.contains('/') || word == "<none>",
            Cell::Url => word.contains("://"),
            Cell::Word => !is_age(word) && !word.contains(' '),
            Cell::Text => true,
        }
    }
}

/// People put `<name>` or `***` where they would rather not say. A CSR may have a user's name.
fn is_name(word: &str) -> bool {
    let is_plain = |c: char| {
        c.is_ascii_alphanumeric() || "-._<>*".contains(c) || c == ':' && word.starts_with("system:")
    };
    word.chars().all(is_plain) && word.contains(|c: char| c.is_ascii_lowercase())
}

/// Whether a row is a row without this cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Need {
    /// Every such table has the column, and every row a value.
    Always,
    /// Every such table has the column, and a row may leave it blank.
    Blankable,
    /// Only some releases or `-o wide` print the column.
    Extra,
}

pub(super) type Column = (&'static str, Cell, Need);

/// The table of one kind, after NAMESPACE and NAME.
#[derive(Debug)]
pub(super) struct Form {
    pub(super) kind: &'static str,
    pub(super) columns: &'static [Column],
    /// Whether its rows are distinct enough to be read without the header, as after `grep`.
    pub(super) is_distinct: bool,
}

use Cell::{Age, Count, OneOf, Ratio, Reason, Restarts, Text, Truth, Version, Word};
use Need::{Always, Blankable, Extra};

const MACHINE_PHASES: [&str; 5] = ["Provisioning", "Provisioned", "Running", "Deleting", "Failed"];

pub(super) static FORMS: [Form; 18] = [
    Form {
        kind: "Node",
        columns: &[
            ("STATUS", OneOf(&["Ready", "NotReady", "Unknown"]), Always),
            ("ROLES", Word, Always),
            ("AGE", Age, Always),
            ("VERSION", Version, Blankable),
            ("INTERNAL-IP", Word, Extra),
            ("EXTERNAL-IP", Word, Extra),
            ("OS-IMAGE", Text, Extra),
            ("KERNEL-VERSION", Word, Extra),
            ("CONTAINER-RUNTIME", Word, Extra),
        ],
        is_distinct: true,
    },
    Form {
        kind: "Pod",
        columns: &[
            ("READY", Ratio, Always),
            ("STATUS", Reason, Always),
            ("RESTARTS", Restarts, Always),
            ("AGE", Age, Always),
            ("IP", Word, Extra),
            ("NODE", Word, Extra),
        ],
        is_distinct: true,
    },
    Form {
        kind: "ClusterOperator",
        columns: &[
            ("VERSION", Version, Blankable),
            ("AVAILABLE", Truth, Blankable),
            ("PROGRESSING", Truth, Blankable),
            ("DEGRADED", Truth, Blankable),
            ("SINCE", Age, Extra),
            ("MESSAGE", Text, Extra),
        ],
        is_distinct: true,
    },
    Form {
        kind: "ClusterVersion",
        columns: &[
            ("VERSION", Version, Blankable),
            ("AVAILABLE", Truth, Blankable),
            ("PROGRESSING", Truth, Always),
            ("SINCE", Age, Always),
            ("STATUS", Text, Blankable),
        ],
        is_distinct: true,
    },
    Form {
        kind: "CertificateSigningRequest",
        columns: &[
            ("AGE", Age, Always),
            ("SIGNERNAME", Cell::Signer, Extra),
            ("REQUESTOR", Word, Always),
            ("REQUESTEDDURATION", Cell::Lifetime, Extra),
            ("CONDITION", OneOf(&["Pending", "Approved", "Denied"]), Always),
        ],
        is_distinct: true,
    },
    Form {
        kind: "Machine",
        columns: &[
            ("PHASE", OneOf(&MACHINE_PHASES), Blankable),
            ("TYPE", Word, Blankable),
            ("REGION", Word, Blankable),
            ("ZONE", Word, Blankable),
            ("AGE", Age, Always),
            ("NODE", Cell::Host, Extra),
            ("PROVIDERID", Cell::Url, Extra),
            ("STATE", Word, Extra),
        ],
        is_distinct: false,
    },
    Form {
        kind: "DaemonSet",
        columns: &[
            ("DESIRED", Count, Always),
            ("CURRENT", Count, Always),
            ("READY", Count, Always),
            ("UP-TO-DATE", Count, Always),
            ("AVAILABLE", Count, Always),
            ("NODE-SELECTOR", Word, Blankable),
            ("AGE", Age, Always),
        ],
        is_distinct: false,
    },
    Form {
        kind: "MachineSet",
        columns: &[
            ("DESIRED", Count, Always),
            ("CURRENT", Count, Blankable),
            ("READY", Count, Blankable),
            ("AVAILABLE", Count, Blankable),
            ("AGE", Age, Always),
        ],
        is_distinct: false,
    },
    Form {
        kind: "MachineConfigPool",
        columns: &[
            ("CONFIG", Cell::Config, Blankable),
            ("UPDATED", Truth, Blankable),
            ("UPDATING", Truth, Blankable),
            ("DEGRADED", Truth, Blankable),
            ("MACHINECOUNT", Count, Extra),
            ("READYMACHINECOUNT", Count, Extra),
            ("UPDATEDMACHINECOUNT", Count, Extra),
            ("DEGRADEDMACHINECOUNT", Count, Extra),
            ("AGE", Age, Extra),
        ],
        is_distinct: false,
    },
    Form {
        kind: "Deployment",
        columns: &[
            ("READY", Ratio, Always),
            ("UP-TO-DATE", Count, Always),
            ("AVAILABLE", Count, Always),
            ("AGE", Age, Always),
        ],
        is_distinct: false,
    },
    Form {
        kind: "ReplicaSet",
        columns: &[
            ("DESIRED", Count, Always),
            ("CURRENT", Count, Always),
            ("READY", Count, Always),
            ("AGE", Age, Always),
        ],
        is_distinct: false,
    },
    Form {
        kind: "Job",
        columns: &[
            ("STATUS", Reason, Extra),
            ("COMPLETIONS", Ratio, Always),
            ("DURATION", Age, Blankable),
            ("AGE", Age, Always),
        ],
        is_distinct: false,
    },
    Form {
        kind: "PersistentVolumeClaim",
        columns: &[
            ("STATUS", OneOf(&["Pending", "Bound", "Lost", "Terminating"]), Always),
            ("VOLUME", Word, Blankable),
            ("CAPACITY", Word, Blankable),
            ("ACCESS-MODES", Word, Blankable),
            ("STORAGECLASS", Word, Blankable),
            ("VOLUMEATTRIBUTESCLASS", Word, Extra),
            ("AGE", Age, Always),
        ],
        is_distinct: false,
    },
    Form {
        kind: "PersistentVolume",
        columns: &[
            ("CAPACITY", Word, Always),
            ("ACCESS-MODES", Word, Always),
            ("RECLAIM-POLICY", Reason, Always),
            ("STATUS", Reason, Always),
            ("CLAIM", Word, Blankable),
            ("STORAGECLASS", Word, Blankable),
            ("VOLUMEATTRIBUTESCLASS", Word, Extra),
            ("REASON", Reason, Blankable),
            ("AGE", Age, Always),
        ],
        is_distinct: false,
    },
    Form {
        kind: "ClusterServiceVersion",
        columns: &[
            ("DISPLAY", Text, Blankable),
            ("VERSION", Version, Blankable),
            ("REPLACES", Word, Blankable),
            ("PHASE", Reason, Always),
        ],
        is_distinct: false,
    },
    Form {
        kind: "BareMetalHost",
        columns: &[
            ("STATUS", Word, Extra),
            ("STATE", Text, Blankable),
            ("CONSUMER", Word, Blankable),
            ("BMC", Word, Extra),
            ("ONLINE", OneOf(&["true", "false"]), Always),
            ("ERROR", Text, Blankable),
            ("AGE", Age, Extra),
        ],
        is_distinct: false,
    },
    Form {
        kind: "APIService",
        columns: &[("SERVICE", Word, Always), ("AVAILABLE", Text, Always), ("AGE", Age, Always)],
        is_distinct: false,
    },
    Form {
        kind: "StatefulSet",
        columns: &[("READY", Ratio, Always), ("AGE", Age, Always)],
        is_distinct: false,
    },
];

impl Form {
    /// The first form whose columns these headings name.
    pub(super) fn of(headings: &[&str]) -> Option<&'static Form> {
        let has = |name: &str| headings.iter().any(|heading| heading.eq_ignore_ascii_case(name));
        let fits = |form: &&Form| {
            let has_columns =
                form.columns.iter().all(|(name, _, need)| *need == Extra || has(name));
            // Many kinds have a StatefulSet's two columns among others.
            has_columns && (form.columns.len() > 2 || headings.ends_with(&["NAME", "READY", "AGE"]))
        };
        FORMS.iter().find(fits)
    }
}
