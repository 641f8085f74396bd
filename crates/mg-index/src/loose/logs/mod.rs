//! Sorts the lines that describe no object into logs, one for each program.

mod output;
mod pasted_log;

use foldhash::HashMap;
use mg_logs::Framing;

use self::output::Stretch;
pub(super) use self::pasted_log::PastedLog;
use super::installer;
use super::objects::Found;
use super::recognise::Recogniser;
use super::text::{Line, Section};
use crate::attribution::Attribution;
use crate::log::INSTALLER;

/// Each log has a fixed cost, so those beyond this many are read as one.
const MOST_LOGS: usize = 200;

/// The logs of one text, in the making.
pub(super) struct Logs {
    /// Whether the text is too long to have been put together by hand.
    is_saved: bool,
    /// Whether its time stamps are a CI system's, which stamps prose and prompts too.
    is_transcript: bool,
    /// Each program's lines between two pieces of prose.
    passages: Vec<PastedLog>,
    /// Whether prose or an ellipsis shows that a person picked the lines.
    is_edited: bool,
}

impl Logs {
    pub(super) fn new(is_saved: bool, is_transcript: bool) -> Logs {
        Logs { is_saved, is_transcript, passages: Vec::new(), is_edited: false }
    }

    /// Adds the lines of a section that describe no object.
    pub(super) fn add(&mut self, section: &Section, lines: &[&Line], found: &mut Found) {
        let output = output::read(section, lines, self.is_saved, self.is_transcript, found);
        self.is_edited |= output.is_edited;
        let mut open: HashMap<(u8, Attribution), usize> = HashMap::default();
        for Stretch { mut log, follows_prose } in output.stretches {
            if follows_prose {
                open.clear();
            }
            log.prompt = section.prompt.map(|prompt| (prompt.number, prompt.text.clone()));
            log.program = program_of(&log);
            let key = (log.framing as u8, log.attribution.clone());
            match open.get(&key).map(|&index| &mut self.passages[index]) {
                Some(last) if last.may_go_on_with(&log) => last.append(log),
                _ => {
                    open.insert(key, self.passages.len());
                    self.passages.push(log);
                }
            }
        }
    }

    /// `is_alone` says that the text has nothing but these logs.
    pub(super) fn finish(mut self, is_installer_log: bool, is_alone: bool) -> Vec<PastedLog> {
        // Once the installer is known to speak here, it also wrote what has no other program's mark.
        let has_installer = self.passages.iter().any(PastedLog::is_installer);
        for passage in self.passages.iter_mut().filter(|log| log.framing == Framing::Program) {
            let is_unmarked = passage.program.is_empty()
                && passage.attribution.pod.is_empty()
                && passage.has_levels();
            if is_installer_log || has_installer && is_unmarked {
                passage.program = INSTALLER;
            }
        }
        let (mut logs, mut known): (Vec<PastedLog>, _) = (Vec::new(), HashMap::default());
        for (index, mut passage) in self.passages.into_iter().enumerate() {
            passage.drop_cut_repeat();
            passage.put_oldest_first();
            if passage.is_installer() {
                passage.attribution = Attribution::default();
            }
            let is_unknown = passage.framing == Framing::Program
                && passage.program.is_empty()
                && passage.attribution == Attribution::default();
            let writer =
                (passage.program, passage.attribution.clone(), is_unknown.then_some(index));
            let is_beyond = logs.len() >= MOST_LOGS && !passage.is_installer();
            let key = (passage.framing as u8, (!is_beyond).then_some(writer));
            let at = *known.entry(key).or_insert(logs.len());
            match logs.get_mut(at) {
                Some(log) => log.append(passage),
                None => logs.push(passage),
            }
        }
        let is_edited = self.is_edited || !is_alone || logs.len() > 1;
        for log in &mut logs {
            log.attribution.is_excerpt = is_edited || log.looks_picked();
            log.name_component();
        }
        logs
    }
}

/// The program that the lines themselves show.
fn program_of(log: &PastedLog) -> &'static str {
    if log.framing != Framing::Program {
        return "";
    }
    let prompt = log.prompt.iter().map(|(_, text)| text);
    let lines = log.lines.iter().map(|(_, text)| text);
    if log.attribution.pod.is_empty()
        && installer::recognises(prompt.chain(lines.clone()).map(String::as_str))
    {
        return INSTALLER;
    }
    let mut recogniser = Recogniser::default();
    recogniser.count(lines.fold(String::new(), |text, line| text + line + "\n").as_bytes());
    recogniser.component(&log.attribution.pod)
}
