//! The command above a section, which says what the section is and whose.

use super::entry::EntryStyle;
use crate::attribution::Attribution;

/// The clients of a cluster, which people type also without a prompt.
const CLIENTS: [&str; 6] = ["oc", "kubectl", "omc", "omg", "openshift-install", "journalctl"];

/// Behind `#` only these are commands, because headings and comments start with it too.
const OTHER_PROGRAMS: [&str; 17] = [
    "cat",
    "crictl",
    "curl",
    "dig",
    "dmesg",
    "docker",
    "grep",
    "head",
    "less",
    "ls",
    "podman",
    "rpm-ostree",
    "ssh",
    "stern",
    "sudo",
    "systemctl",
    "tail",
];

/// The flags of `oc` and `journalctl` whose value is the next word.
const FLAGS_WITH_VALUE: [&str; 17] = [
    "-c",
    "-l",
    "-n",
    "-o",
    "-u",
    "--container",
    "--context",
    "--field-selector",
    "--kubeconfig",
    "--namespace",
    "--output",
    "--role",
    "--selector",
    "--since",
    "--sort-by",
    "--tail",
    "--unit",
];

const SIGNS: [char; 7] = ['$', '#', '%', '>', '❯', '➜', '▶'];
const LONGEST_PROMPT: usize = 100;
/// Every line of a section refers to its command, so a longer one would cost too much.
const LONGEST_COMMAND: usize = 2000;

/// The command on a line, without the prompt before it.
pub(crate) fn command(line: &str) -> Option<&str> {
    if line.len() > LONGEST_COMMAND {
        return None;
    }
    if runs(line, &CLIENTS) && !is_sentence(line) {
        return Some(line);
    }
    let (at, sign) = line.char_indices().take(LONGEST_PROMPT).find(|(_, c)| SIGNS.contains(c))?;
    let (prompt, rest) = (&line[..at], &line[at + sign.len_utf8()..]);
    let typed = match rest.trim().split_once(' ') {
        // This prompt has the directory behind its sign.
        Some((_, behind)) if sign == '➜' && runs(behind.trim(), &CLIENTS) => behind.trim(),
        _ => rest.trim(),
    };
    let is_known = (runs(typed, &CLIENTS) || runs(typed, &OTHER_PROGRAMS))
        && !is_sentence(typed)
        && EntryStyle::of(line).is_none();
    let user = prompt.split(' ').next().unwrap_or_default();
    let is_usual_prompt = prompt.is_empty() && !"#>".contains(sign)
        || (user.starts_with('~') || user.find('@') > Some(0)) && !user.contains(['"', '='])
        || ["sh-", "bash-", "PS ", "C:\\"].iter().any(|start| prompt.starts_with(start));
    let ends_prompt = rest.is_empty() || rest.starts_with(' ') || sign == '>';
    (is_known || is_usual_prompt && ends_prompt).then_some(typed)
}

/// Whether a text starts with one of these programs, from whatever directory, and has arguments.
fn runs(text: &str, programs: &[&str]) -> bool {
    let path = text.strip_prefix("sudo ").unwrap_or(text).split_once(' ');
    path.and_then(|(path, _)| path.rsplit('/').next()).is_some_and(|name| programs.contains(&name))
}

/// A sentence may start with a command too.
fn is_sentence(text: &str) -> bool {
    [": ", " shows ", " says ", " is ", " fails", " failed "].iter().any(|part| text.contains(part))
        && !text.contains(['|', '\''])
}

/// A command line, taken apart.
#[derive(Clone, Debug, Default)]
pub(crate) struct Command {
    /// The program and its operands, without `sudo`.
    words: Vec<String>,
    flags: Vec<(String, String)>,
    /// Whether its output went through a filter.
    pub(crate) is_filtered: bool,
}

impl Command {
    pub(super) fn parse(typed: &str) -> Command {
        let (own, filters) = typed.split_once('|').unwrap_or((typed, ""));
        let is_filtered = !filters.is_empty() || own.contains("grep ");
        let mut command = Command { is_filtered, ..Command::default() };
        let words = own.split_whitespace().map(|word| word.trim_matches(['"', '\'', '`', ':']));
        let mut words = words.skip_while(|word| *word == "sudo");
        while let Some(word) = words.next() {
            let (flag, value) = match word.split_once('=') {
                _ if !word.starts_with('-') => {
                    command.words.push(word.to_owned());
                    continue;
                }
                Some(pair) => pair,
                None if FLAGS_WITH_VALUE.contains(&word) => {
                    (word, words.next().unwrap_or_default())
                }
                // `-fu kubelet`
                None if word.len() <= 4 && word.ends_with('u') => {
                    ("-u", words.next().unwrap_or_default())
                }
                None => (word, ""),
            };
            command.flags.push((flag.to_owned(), value.to_owned()));
        }
        command
    }

    /// The command that a sentence names in a code span: "This is `oc get pods`:".
    pub(super) fn mentioned_in(sentence: &str) -> Option<Command> {
        sentence.split('`').skip(1).step_by(2).filter_map(command).last().map(Command::parse)
    }

    fn values(&self, names: [&str; 2]) -> Vec<&str> {
        let named = self.flags.iter().filter(|(flag, _)| names.contains(&flag.as_str()));
        named.map(|(_, value)| value.as_str()).collect()
    }

    pub(crate) fn namespace(&self) -> &str {
        let is_journal = self.words.first().is_some_and(|program| program == "journalctl");
        self.values(["-n", "--namespace"]).pop().filter(|_| !is_journal).unwrap_or_default()
    }

    /// The operands behind one of these verbs.
    fn operands(&self, verbs: &[&str]) -> &[String] {
        let verb = self.words.iter().take(3).position(|word| verbs.contains(&word.as_str()));
        verb.map_or(&[], |at| &self.words[at + 1..])
    }

    /// The resource that it gets or describes, as it was typed, and the name if it has one.
    pub(crate) fn target(&self) -> Option<(&str, &str)> {
        let (first, rest) = self.operands(&["get", "describe"]).split_first()?;
        let name = rest.first().filter(|_| rest.len() == 1).map_or("", String::as_str);
        Some(first.split_once('/').unwrap_or((first, name)))
    }

    /// Whose log it prints.
    pub(crate) fn writer(&self) -> Attribution {
        let mut writer = Attribution::default();
        if let [unit] = self.values(["-u", "--unit"])[..] {
            writer.component = unit.trim_end_matches(".service").to_owned();
        }
        if let Some(node) = self.operands(&["node-logs"]).first() {
            writer.node = node.trim_start_matches("node/").to_owned();
        }
        let is_client = runs(&self.words.join(" "), &CLIENTS);
        if let Some((name, rest)) = self.operands(&["logs"]).split_first().filter(|_| is_client) {
            let pod = name.trim_start_matches("pod/").trim_start_matches("pods/");
            writer.pod = if pod.contains(['/', '$']) { String::new() } else { pod.to_owned() };
            writer.namespace = self.namespace().to_owned();
            let container = self.values(["-c", "--container"]).pop();
            writer.component =
                container.or(rest.first().map(String::as_str)).unwrap_or_default().to_owned();
        }
        writer
    }
}
