//! A MachineConfig as a list of files, units and settings.

use std::hash::{DefaultHasher, Hash, Hasher};

use mg_cluster::{Citation, Cluster};
use mg_diagnosis::mask_secrets;
use mg_diagnosis::wording::{counted, safe};
use mg_index::Object;
use mg_sort::Order;
use mg_yaml::Value;
use serde::Serialize;

use super::data_url;

/// The ends of the paths of files that hold nothing but credentials.
const CREDENTIALS: [&str; 7] = [
    "/kubelet/config.json",
    "pull-secret.json",
    "/auth.json",
    "kubeconfig",
    ".key",
    ".keys",
    "/shadow",
];
const LONGEST_BRIEF: usize = 100;
/// Compressed files can each be large, so their sum is bounded too.
const MOST_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum PartKind {
    Setting,
    File,
    Unit,
}

impl PartKind {
    pub(super) fn label(self) -> &'static str {
        match self {
            PartKind::Setting => "setting",
            PartKind::File => "file",
            PartKind::Unit => "unit",
        }
    }
}

#[derive(Serialize)]
pub(super) struct Part {
    pub kind: PartKind,
    /// A path, a unit, `UNIT.d/DROP-IN`, or a field such as `kernelArguments`.
    pub name: String,
    /// Such as `mode 0644` or `enabled`.
    attributes: String,
    /// With its secrets masked, or in brackets why it is not shown.
    pub text: String,
    #[serde(flatten)]
    pub citation: Citation,
    /// Of the contents before masking, so that a changed secret still shows as a change.
    #[serde(skip)]
    digest: u64,
}

impl Part {
    pub(super) fn key(&self) -> (PartKind, &str) {
        (self.kind, &self.name)
    }

    pub(super) fn is_same_as(&self, other: &Part) -> bool {
        (self.digest, &self.attributes) == (other.digest, &other.attributes)
    }

    /// What a list says of it.
    pub(super) fn brief(&self) -> String {
        let lines = counted(self.text.lines().count(), "line");
        match self.kind {
            PartKind::Setting => safe(self.text.replace('\n', " ").trim(), LONGEST_BRIEF),
            _ if self.attributes.is_empty() => lines,
            _ => format!("{}, {lines}", self.attributes),
        }
    }

    /// What a diff compares.
    pub(super) fn in_full(&self) -> String {
        match &*self.attributes {
            "" => self.text.clone(),
            attributes => format!("[{attributes}]\n{}", self.text),
        }
    }
}

/// The parts, sorted by [`Part::key`]. Of two with one name the later wins, as on a node.
pub(super) fn of(cluster: &Cluster, config: &Object) -> Vec<Part> {
    let part = |kind, name: &str, attributes, at: Value, text: &str, raw: &[u8]| {
        let mut digest = DefaultHasher::new();
        raw.hash(&mut digest);
        let (name, text) = (name.to_owned(), mask_secrets(text).into_owned());
        Part {
            kind,
            name,
            attributes,
            text,
            citation: cluster.cite(config, at),
            digest: digest.finish(),
        }
    };
    let plain = |kind, name: &str, attributes, at, text: &str| {
        part(kind, name, attributes, at, text, text.as_bytes())
    };
    let mut parts = Vec::new();
    let mut room = MOST_BYTES;
    for file in config.get("spec.config.storage.files").items() {
        let (path, source) = (file.get("path"), file.path("contents.source").str());
        let bytes = match room {
            0 => Err("too large to show".to_owned()),
            _ => data_url::decode(source, file.path("contents.compression").str()),
        };
        let raw = bytes.as_deref().unwrap_or(source.as_bytes());
        room = room.saturating_sub(raw.len());
        let mode = file.get("mode").as_u64().map(|mode| format!("mode {mode:04o}"));
        let text = file_text(path.str(), &bytes);
        parts.push(part(PartKind::File, path.str(), mode.unwrap_or_default(), path, &text, raw));
    }
    for unit in config.get("spec.config.systemd.units").items() {
        let (name, text) = (unit.get("name"), unit.get("contents").str());
        parts.push(plain(PartKind::Unit, name.str(), unit_state(unit).to_owned(), name, text));
        parts.extend(unit.get("dropins").items().map(|own| {
            let path = format!("{}.d/{}", name.str(), own.get("name").str());
            plain(PartKind::Unit, &path, String::new(), own.get("name"), own.get("contents").str())
        }));
    }
    for user in config.get("spec.config.passwd.users").items() {
        let keys = counted(user.get("sshAuthorizedKeys").len(), "SSH key");
        let password = if user.get("passwordHash").exists() { " and a password" } else { "" };
        let (name, text) =
            (format!("user {}", user.get("name").str()), format!("{keys}{password}"));
        let raw = mg_yaml::to_yaml(user);
        parts.push(part(PartKind::Setting, &name, String::new(), user, &text, raw.as_bytes()));
    }
    let under = |path, known: &'static [&str]| {
        config.get(path).entries().filter(move |(key, _)| !known.contains(key))
    };
    let others = under("spec", &["config"])
        .chain(under("spec.config", &["ignition", "passwd", "storage", "systemd"]))
        .chain(under("spec.config.storage", &["files"]));
    for (name, value) in others.filter(|(_, value)| !value.is_empty() || !value.str().is_empty()) {
        let text = if value.is_empty() { value.str().to_owned() } else { mg_yaml::to_yaml(value) };
        parts.push(plain(PartKind::Setting, name, String::new(), value, &text));
    }
    parts.reverse();
    parts.order_by(|a, b| a.key().cmp(&b.key()));
    parts.dedup_by(|a, b| a.key() == b.key());
    parts
}

fn file_text(path: &str, bytes: &Result<Vec<u8>, String>) -> String {
    match bytes.as_deref().map(|bytes| (str::from_utf8(bytes), bytes.len())) {
        _ if CREDENTIALS.iter().any(|end| path.ends_with(end)) => "[credentials, withheld]".into(),
        Ok((Ok(text), _)) => text.to_owned(),
        Ok((Err(_), length)) => format!("[{length} bytes that are not text]"),
        Err(why) => format!("[{why}]"),
    }
}

fn unit_state(unit: Value) -> &'static str {
    match (unit.get("mask").as_bool(), unit.get("enabled").as_bool()) {
        (Some(true), _) => "masked",
        (_, Some(true)) => "enabled",
        (_, Some(false)) => "disabled",
        _ => "",
    }
}
