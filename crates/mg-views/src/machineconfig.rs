//! `machineconfig`: what a MachineConfig puts on a node, and how two of them differ.

mod data_url;
mod parts;

use std::time::Duration;

use mg_cluster::{Citation, Cluster};
use mg_diagnosis::wording::{counted, list};
use mg_index::Object;
use mg_query::{Answer, Error, Output, QueryInput, Survey, choices};
use mg_sort::SortedSet;
use serde::Serialize;
use serde_json::json;
use similar::TextDiff;

use self::parts::{Part, PartKind};

const KIND: &str = "MachineConfig";
/// After this, a diff of two huge files is still right but may not be the shortest.
const DIFF_PATIENCE: Duration = Duration::from_secs(2);

/// The question of `mg-analyze machineconfig`. A name may be cut short, or be a pool's.
#[derive(Debug)]
pub enum MachineConfig {
    /// List what one config holds, or print one of its files or units.
    Show {
        /// The config.
        name: String,
        /// A file's path or its end, or a unit's name.
        part: Option<String>,
    },
    /// Say what changes from one config to another.
    Diff {
        /// The config before.
        old: String,
        /// The config after.
        new: String,
    },
}

#[derive(Serialize)]
struct Difference<'a> {
    kind: PartKind,
    name: &'a str,
    /// `added`, `removed` or `changed`.
    change: &'static str,
    /// In the unified format.
    diff: String,
    #[serde(flatten)]
    citation: &'a Citation,
}

impl MachineConfig {
    /// Decodes the configs.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<Answer, Error> {
        let kinds = vec![(KIND, None), ("MachineConfigPool", None)];
        Survey { kinds, ..Survey::default() }.answer(source, output, |cluster| match self {
            MachineConfig::Show { name, part: None } => Ok(contents(cluster, find(cluster, name)?)),
            MachineConfig::Show { name, part: Some(part) } => {
                one_part(cluster, find(cluster, name)?, part)
            }
            MachineConfig::Diff { old, new } => {
                Ok(differences(cluster, find(cluster, old)?, find(cluster, new)?))
            }
        })
    }
}

fn find<'a>(cluster: &Cluster<'a>, name: &str) -> Result<&'a Object, Error> {
    let all = cluster.objects.of(KIND);
    if all.is_empty() {
        return Err(Error::Question("this input has no MachineConfigs".to_owned()));
    }
    let pool = cluster.objects.find("MachineConfigPool", "", name);
    let name = pool.and_then(|pool| pool.get("spec.configuration.name").as_str()).unwrap_or(name);
    pick(KIND, name, all, |config| &config.name, |own| own.starts_with(name))
}

/// The item of this name, or else the only one whose name `is_near`.
fn pick<'a, T>(
    what: &str,
    name: &str,
    items: &'a [T],
    name_of: fn(&T) -> &str,
    is_near: impl Fn(&str) -> bool,
) -> Result<&'a T, Error> {
    let near: Vec<&T> = items.iter().filter(|item| is_near(name_of(item))).collect();
    match (near.iter().find(|item| name_of(item) == name), &near[..]) {
        (Some(item), _) | (None, [item]) => Ok(item),
        (None, []) => Err(Error::missing(what, name, items.iter().map(name_of))),
        _ => {
            let names = choices(near.iter().map(|item| name_of(item)));
            Err(Error::Question(format!("\"{name}\" could be {names}")))
        }
    }
}

fn contents(cluster: &Cluster, config: &Object) -> Answer {
    let parts = parts::of(cluster, config);
    let count = |kind: PartKind| {
        counted(parts.iter().filter(|part| part.kind == kind).count(), kind.label())
    };
    let counts = list([PartKind::File, PartKind::Unit, PartKind::Setting].map(count), 3);
    let sentence = format!("MachineConfig {} has {counts}.", config.name);
    let mut answer = Answer::new(sentence, &json!({ "name": config.name, "parts": parts }));
    answer.heading("Add the name of a file or unit to print it");
    let rows = parts.iter().map(|part| {
        [part.kind.label().to_owned(), part.name.clone(), part.brief(), part.citation.to_string()]
    });
    answer.table(["KIND", "NAME", "DETAILS", "SOURCE"], rows);
    answer
}

fn one_part(cluster: &Cluster, config: &Object, name: &str) -> Result<Answer, Error> {
    let parts = parts::of(cluster, config);
    let is_near = |own: &str| own == name || own.ends_with(&format!("/{name}"));
    let part = pick("file or unit", name, &parts, |part| &part.name, is_near)?;
    // As a comment, so that the output can be saved as the file.
    let sentence =
        format!("# {} of {} ({}), {}", part.name, config.name, part.brief(), part.citation);
    let mut answer = Answer::new(sentence, &json!({ "name": config.name, "parts": [part] }));
    answer.verbatim(&part.text);
    Ok(answer)
}

fn differences(cluster: &Cluster, old: &Object, new: &Object) -> Answer {
    let (before, after) = (parts::of(cluster, old), parts::of(cluster, new));
    let keys: SortedSet<_> = before.iter().chain(&after).map(Part::key).collect();
    let differences = keys.into_iter().filter_map(|key| {
        let [old, new] = [&before, &after]
            .map(|parts| Some(&parts[parts.binary_search_by(|own| own.key().cmp(&key)).ok()?]));
        difference(old, new)
    });
    let differences: Vec<Difference> = differences.collect();
    let sentence = match differences.len() {
        0 => format!("{} and {} put the same on a node.", old.name, new.name),
        count => format!(
            "{} from {} to {}: {}.",
            counted(count, "difference"),
            old.name,
            new.name,
            list(differences.iter().map(|own| own.name), 4)
        ),
    };
    let details = json!({ "old": old.name, "new": new.name, "differences": differences });
    let mut answer = Answer::new(sentence, &details);
    for Difference { kind, name, change, diff, citation } in &differences {
        answer.heading(format!("{change} {} {name}  {citation}", kind.label()));
        answer.verbatim(diff);
    }
    answer
}

fn difference<'a>(old: Option<&'a Part>, new: Option<&'a Part>) -> Option<Difference<'a>> {
    let (part, change) = match (old, new) {
        (Some(old), Some(new)) if old.is_same_as(new) => return None,
        (Some(_), Some(new)) => (new, "changed"),
        (None, new) => (new?, "added"),
        (Some(old), None) => (old, "removed"),
    };
    let [before, after] = [old, new].map(|part| part.map(Part::in_full).unwrap_or_default());
    let diff = match before == after {
        true => "Only what is masked or withheld differs.".to_owned(),
        false => {
            let lines = TextDiff::configure().timeout(DIFF_PATIENCE).diff_lines(&before, &after);
            lines.unified_diff().missing_newline_hint(false).to_string()
        }
    };
    Some(Difference { kind: part.kind, name: &part.name, change, diff, citation: &part.citation })
}
