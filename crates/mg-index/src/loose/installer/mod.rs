//! The installer's log or console output, which may hold many runs. Only one of them is judged.

mod entry;
mod objects;
mod retries;

use mg_logs::Time;
use mg_yaml::ValueBuilder;

use self::entry::{Entry, Level};
use super::{command, plain};

const BANNER: &str = "OpenShift Installer ";
const CREATING: &str = "Creating infrastructure resources";
const COMPLETE: &str = "Install complete!";
const NOT_INITIALIZED: &str = "failed to initialize the cluster";
const STILL_INITIALIZING: &str = "Still waiting for the cluster to initialize";

/// What only the installer starts a message with.
const TELLTALES: [&str; 23] = [
    BANNER,
    CREATING,
    COMPLETE,
    NOT_INITIALIZED,
    "Waiting up to ",
    "Bootstrap failed to complete",
    "Failed waiting for Kubernetes API",
    "Consuming Install Config",
    "Credentials loaded from ",
    "Still waiting for the ",
    "These cluster operators were not stable",
    "failed to create install config",
    "failed waiting for Kubernetes API",
    "waiting for Kubernetes API",
    "Failed to wait for bootstrapping",
    "Attempted to gather ",
    "The bootstrap machine ",
    "Cluster validation: ",
    "Agent Rest API ",
    "Cluster installation in progress",
    "Cluster has hosts in error",
    "Error: Error applying plan",
    "Error: Error refreshing state",
];

/// What only its chains of errors hold.
const ASSET_ERRORS: [&str; 3] =
    ["failed to generate asset", "failed to fetch dependency of", "failed to load asset"];

/// Terraform's errors name the directory that the installer runs it in, or a line of its files.
const TERRAFORM_PLACES: [&str; 2] = ["/openshift-install-", ".tf line "];

const SUCCESSES: [&str; 8] = [
    COMPLETE,
    "It is now safe to remove the bootstrap resources",
    "cluster bootstrap is complete",
    "Bootstrap is complete",
    "Install-Config created in",
    "Generated ISO at",
    "Manifests created in",
    "Ignition-Configs created in",
];

/// The first things that a run says on the console.
const OPENINGS: [&str; 4] = ["Credentials loaded from ", "Consuming ", CREATING, "Waiting up to "];

/// What `gather` and `destroy` say, in lower case.
const ASIDES: [&str; 9] = [
    "pulling debug logs",
    "pulling vm console logs",
    "gather logs captured",
    "bootstrap host address",
    "host addresses",
    "bootstrap ssh key pair",
    "uninstallation complete",
    "purging asset \"metadata\"",
    "destroy",
];

/// Whether these lines are the installer's.
pub(crate) fn recognises<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut was_called = false;
    lines.enumerate().any(|(index, line)| {
        was_called |= called(line).is_some();
        Entry::read(index, line).is_some_and(|entry| {
            was_called
                || entry.opens_with(&TELLTALES)
                || objects::reported(&entry).is_some()
                || entry.mentions(&ASSET_ERRORS)
                || entry.level > Level::Routine && entry.mentions(&TERRAFORM_PLACES)
        })
    })
}

/// Whether a file has the name that the installer gives its log.
pub(crate) fn is_its_log(path: &str) -> bool {
    crate::layout::split_last(path).1.contains("openshift_install")
}

/// The arguments of the installer on a line with a prompt.
fn called(line: &str) -> Option<String> {
    if !line.contains("openshift-") {
        return None;
    }
    let line = plain(line);
    let (program, arguments) = command(&line)?.split_once("install ")?;
    program.contains("openshift-").then(|| arguments.to_owned())
}

/// How far a run came.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    #[default]
    Nothing,
    Assets,
    Infrastructure,
    WaitingForApi,
    Bootstrap,
    Operators,
}

impl Stage {
    fn of(entry: &Entry) -> Stage {
        let waits_for =
            |what| entry.opens_with(&["Waiting up to "]) && entry.message.contains(what);
        if entry.opens_with(&[
            COMPLETE,
            NOT_INITIALIZED,
            STILL_INITIALIZING,
            "These cluster operators were not stable",
        ]) || waits_for("to initialize")
        {
            Stage::Operators
        } else if entry.opens_with(&["API v", "Failed to wait for bootstrapping"])
            || waits_for("bootstrap")
            || objects::reported(entry).is_some()
        {
            Stage::Bootstrap
        } else if entry.opens_with(&["Bootstrap failed to complete"]) || waits_for("Kubernetes API")
        {
            Stage::WaitingForApi
        } else if entry.opens_with(&[CREATING]) {
            Stage::Infrastructure
        } else if entry.opens_with(&["Consuming "]) || entry.opens_with(&SUCCESSES) {
            Stage::Assets
        } else {
            Stage::Nothing
        }
    }
}

/// One call of the installer.
#[derive(Default)]
struct Run {
    /// The index of its first line.
    start: usize,
    arguments: String,
    entries: Vec<Entry>,
    stage: Stage,
    has_given_up: bool,
    is_complete: bool,
}

impl Run {
    fn says(&self, phrases: &[&str]) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.opens_with(phrases))
    }

    fn has_failed(&self) -> bool {
        let last = self.entries.last().filter(|last| !last.is_interruption());
        self.has_given_up || last.is_some_and(|last| last.level > Level::Routine)
    }

    /// Whether it did no installing: `gather`, `destroy`, `version`, or one that was left at a prompt.
    fn is_aside(&self) -> bool {
        let is_called_so =
            self.arguments.split(' ').any(|word| matches!(word, "gather" | "destroy"));
        let says_so = |entry: &Entry| {
            let message = entry.message.to_ascii_lowercase();
            ASIDES.iter().any(|phrase| message.contains(phrase))
        };
        let builds = |entry: &Entry| entry.mentions(&ASSET_ERRORS);
        is_called_so
            || self.stage <= Stage::Assets
                && self.entries.last().is_some_and(Entry::is_interruption)
            || self.stage == Stage::Nothing
                && !self.entries.iter().any(builds)
                && (!self.has_failed() || self.entries.iter().any(says_so))
    }

    /// Whether it only waited again for what `earlier` had finished or given up on, and came to no end.
    fn only_repeats(&self, earlier: &Run) -> bool {
        !self.has_failed()
            && self.says(&SUCCESSES).or(self.says(&["Consuming ", CREATING])).is_none()
            && self.stage <= earlier.stage
    }
}

fn is_failure(entry: &Entry) -> bool {
    let endings = [NOT_INITIALIZED, "Bootstrap failed to complete", "failed to fetch "];
    let ends =
        entry.level == Level::Fatal || entry.level == Level::Error && entry.opens_with(&endings);
    ends && !entry.is_interruption()
}

fn runs(lines: &[&str]) -> Vec<Run> {
    let (mut runs, mut run) = (Vec::new(), Run::default());
    for (index, line) in lines.iter().enumerate() {
        let entry = Entry::read(index, line).or_else(|| run.entries.last()?.continued(index, line));
        let arguments = if entry.is_none() { called(line) } else { None };
        let opens = |entry: &Entry| {
            let has_stopped = run.has_given_up
                || run.entries.last().is_some_and(|last| last.level == Level::Fatal);
            entry.opens_with(&[BANNER])
                || (has_stopped || run.is_complete) && entry.opens_with(&OPENINGS)
                || run.has_failed() && entry.opens_with(&SUCCESSES)
        };
        if !run.entries.is_empty() && (arguments.is_some() || entry.as_ref().is_some_and(opens)) {
            runs.push(std::mem::replace(&mut run, Run { start: index, ..Run::default() }));
        }
        if let Some(arguments) = arguments {
            run.arguments = arguments;
        }
        if let Some(entry) = entry {
            run.stage = run.stage.max(Stage::of(&entry));
            run.has_given_up |= is_failure(&entry);
            run.is_complete |= entry.opens_with(&[COMPLETE]);
            run.entries.push(entry);
        }
    }
    runs.push(run);
    runs
}

/// The run that tells how the install stands.
pub(crate) struct LastRun {
    /// The indexes of its lines, in order, without those of retries that it got past.
    pub(crate) lines: Vec<usize>,
    /// The cluster as that run describes it.
    pub(crate) objects: Vec<ValueBuilder>,
}

pub(crate) fn last_run(lines: &[&str]) -> LastRun {
    let runs = runs(lines);
    let mut judged: Option<usize> = None;
    for (index, run) in runs.iter().enumerate().filter(|(_, run)| !run.is_aside()) {
        let has_ended = |earlier: &&Run| earlier.has_failed() || earlier.is_complete;
        let earlier = judged.map(|earlier| &runs[earlier]).filter(has_ended);
        if !earlier.is_some_and(|earlier| run.only_repeats(earlier)) {
            judged = Some(index);
        }
    }
    let judged = judged.unwrap_or(runs.len() - 1);
    let run = &runs[judged];
    let end = runs.get(judged + 1).map_or(lines.len(), |next| next.start);
    let objects = match run.stage {
        Stage::Nothing | Stage::Assets | Stage::Infrastructure => Vec::new(),
        _ => objects::of(run, started(&runs[..=judged])),
    };
    let outdated = retries::outdated(&run.entries);
    LastRun { lines: (run.start..end).filter(|index| !outdated.contains(index)).collect(), objects }
}

/// When the last of these runs began, or the `create cluster` whose work it waits for.
fn started(runs: &[Run]) -> Option<Time> {
    let last = runs.last()?;
    let creator = runs.iter().rfind(|run| run.says(&["Consuming ", CREATING]).is_some());
    let created = creator.and_then(|run| run.says(&[CREATING])?.time);
    created
        .or_else(|| last.entries.iter().find_map(|entry| entry.time))
        .filter(|time| time.has_year())
}
