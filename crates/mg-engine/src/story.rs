//! The life of one object, from its creation to the end of the gather.

use mg_cluster::{Citation, Cluster, subject, subject_of};
use mg_diagnosis::wording::{counted, list, safe, suggest};
use mg_diagnosis::{Diagnosis, Entry, EntryKind, Evidence, Finding, Story, Subject};
use mg_index::catalogue::{self, Resource};
use mg_index::{Event, Index, Object, Pod, time_of};
use mg_logs::Time;
use mg_sort::{Order, SortedSet};
use mg_yaml::Value;

const LONGEST_STEP: usize = 600;

/// Tells the story of the object that `kind`, `name` and `namespace` mean, or says why there is none.
pub fn story(
    diagnosis: &Diagnosis,
    index: &Index,
    kind: &str,
    name: &str,
    namespace: Option<&str>,
) -> Result<Story, String> {
    let cluster = Cluster::new(index);
    let subject = find(&cluster, diagnosis, kind, name, namespace)?;
    let object = cluster.object(&subject);
    let mut steps = object.map(|object| in_fields(&cluster, object)).unwrap_or_default();
    let events = cluster.objects.of("Event").iter().map(Event);
    steps
        .extend(events.filter(|event| about(*event) == subject).map(|own| of_event(&cluster, own)));
    let is_node = |nodes: &[String]| subject.kind == "Node" && nodes.contains(&subject.name);
    // The object's fields and events tell the rest of the timeline better.
    let is_from_logs = |entry: &&Entry| {
        matches!(entry.kind, EntryKind::Reboot | EntryKind::Stall)
            && (entry.subjects.contains(&subject) || is_node(&entry.nodes))
    };
    steps.extend(diagnosis.timeline.iter().filter(is_from_logs).map(|entry| {
        let place = Citation { path: entry.path.clone(), line: entry.line };
        step(Some(entry.time.into()), &entry.text, place)
    }));
    steps.order_by_key(|step| (step.time.is_none(), step.time));
    // A gather holds some events twice.
    steps.dedup_by(|next, kept| next.time == kept.time && next.text == kept.text);
    let is_about_it = |finding: &&Finding| {
        let is_its_own = |own: &Subject| *own == subject || cluster.owners(own).contains(&subject);
        finding.subjects.iter().any(is_its_own) || is_node(&finding.nodes)
    };
    let findings =
        diagnosis.findings.iter().filter(is_about_it).map(|own| own.id.clone()).collect();
    Ok(Story { is_gone: object.is_none(), subject, steps, findings })
}

fn about(event: Event) -> Subject {
    let (kind, namespace, name) = event.about();
    subject(kind, if kind == "Node" { "" } else { namespace }, name)
}

/// An object that is gone can still be asked about, if events or findings name it.
fn find(
    cluster: &Cluster,
    diagnosis: &Diagnosis,
    word: &str,
    name: &str,
    namespace: Option<&str>,
) -> Result<Subject, String> {
    let mentioned = cluster.objects.of("Event").iter().map(|event| about(Event(event)));
    let found = diagnosis.findings.iter().flat_map(|finding| finding.subjects.clone());
    let known = catalogue::find(word);
    let is_of_kind = |own: &Subject| match known {
        Some(known) => known.kind == own.kind,
        None => Resource::of_kind(&own.kind, "").answers_to(word),
    };
    let is_there = |own: &Subject| {
        own.namespace.is_empty() || namespace.is_none_or(|namespace| own.namespace == namespace)
    };
    let all = cluster.objects.iter().map(subject_of).chain(mentioned).chain(found);
    let all: SortedSet<Subject> = all.filter(is_of_kind).filter(is_there).collect();
    let is_whole = all.iter().any(|own| own.name == name);
    let is_meant = |own: &&Subject| own.name == name || !is_whole && own.name.starts_with(name);
    let meant: Vec<&Subject> = all.iter().filter(is_meant).collect();
    let held: Vec<&Subject> =
        meant.iter().copied().filter(|own| cluster.object(own).is_some()).collect();
    match (&meant[..], &held[..]) {
        ([only], _) | (_, [only]) => Ok((*only).clone()),
        ([], _) => {
            let names = all.iter().map(|own| own.name.as_str());
            Err(format!("the input has no {word} `{name}`{}", suggest(name, names)))
        }
        (several, _) => {
            let whole = several.iter().map(|own| match &*own.namespace {
                "" => own.name.clone(),
                namespace => format!("{} -n {namespace}", own.name),
            });
            Err(format!("`{name}` fits several: {}", list(Vec::from_iter(whole), 8)))
        }
    }
}

fn step(time: Option<Time>, text: &str, Citation { path, line }: Citation) -> Evidence {
    let time = time.filter(|time| time.is_dated()).map(Time::timestamp);
    let text = safe(text.trim_end_matches([':', ' ']), LONGEST_STEP);
    Evidence { path, line, time, text, matched: None, note: None, context: Vec::new() }
}

fn of_event(cluster: &Cluster, event: Event) -> Evidence {
    let kind = if event.is_warning() { "Warning" } else { "Event" };
    let repeats = match event.count() {
        0 | 1 => String::new(),
        count => format!(" ({})", counted(count as usize, "time")),
    };
    let text = format!("{kind} {}{repeats}: {}", event.reason(), event.message().str());
    step(event.first().or(event.last()), &text, cluster.cite(event.0, event.message()))
}

/// What the object's own fields put a time to.
fn in_fields(cluster: &Cluster, object: &Object) -> Vec<Evidence> {
    let at = |time: Value, text: &str| {
        time_of(time).map(|dated| step(Some(dated), text, cluster.cite(object, time)))
    };
    let owner = object.owner().map(|(kind, name)| format!(" by {kind} {name}"));
    let created = format!("Created{}", owner.unwrap_or_default());
    let mut steps = Vec::from_iter(at(object.get("metadata.creationTimestamp"), &created));
    for condition in object.conditions() {
        let state = format!("{}={} {}", condition.kind(), condition.status(), condition.reason());
        let text = format!("{}: {}", state.trim_end(), condition.message());
        steps.push(step(condition.since(), &text, cluster.cite(object, condition.quotable())));
    }
    for container in Pod(object).containers() {
        let name = container.path("name").str();
        for state in ["lastState.terminated", "state.terminated", "state.running"] {
            let state = container.path(state);
            let [reason, code] = ["reason", "exitCode"].map(|field| state.path(field).str());
            steps.extend(at(state.path("startedAt"), &format!("Container {name} started")));
            let ended = format!("Container {name} ended: {reason}, exit code {code}");
            steps.extend(at(state.path("finishedAt"), &ended));
        }
        let waiting = container.path("state.waiting");
        if waiting.exists() {
            let [reason, message] = ["reason", "message"].map(|field| waiting.path(field).str());
            let text = format!("Container {name} is waiting, {reason}: {message}");
            steps.push(step(None, &text, cluster.cite(object, waiting)));
        }
    }
    steps.extend(at(object.get("metadata.deletionTimestamp"), "Due to be deleted"));
    steps
}
