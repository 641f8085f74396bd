//! What was made of a record, remembered for the next one that differs only in its time.
//!
//! A third of a gather's log lines repeat a recent one, and a failing program's errors nearly all do.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use crate::header::Level;
use crate::record::Record;
use crate::signature::Matches;

const SLOTS: usize = 512;
/// A log is given the slots after this many records, since most logs are short.
const FEW_RECORDS: u32 = 100;

/// What a record is, and what matches it.
#[derive(Default)]
pub(crate) struct Verdict<'p> {
    /// The record's length and the hash of its text without the time.
    key: Option<(usize, u64)>,
    pub(crate) level: Level,
    pub(crate) matches: Matches<'p>,
    pub(crate) template: Option<u64>,
}

/// The verdicts on recent records, each in the slot that its hash chooses.
#[derive(Default)]
pub(crate) struct Verdicts<'p> {
    slots: Vec<Verdict<'p>>,
    records: u32,
}

impl<'p> Verdicts<'p> {
    /// The slot with the verdict on a record. `find` is asked for its matches unless they are known.
    pub(crate) fn of(&mut self, record: &Record, find: impl FnOnce(&mut Matches<'p>)) -> usize {
        if self.records <= FEW_RECORDS {
            let slots = if self.records == FEW_RECORDS { 1 + SLOTS } else { 1 };
            self.slots.resize_with(slots, Verdict::default);
            self.records += 1;
        }
        let key = (self.records > FEW_RECORDS).then(|| key(record)).flatten();
        let slot = key.map_or(0, |(_, hash)| 1 + hash as usize % SLOTS);
        let verdict = &mut self.slots[slot];
        if key.is_none() || verdict.key != key {
            (verdict.key, verdict.level, verdict.template) = (key, record.level(), None);
            find(&mut verdict.matches);
        }
        slot
    }

    pub(crate) fn at(&mut self, slot: usize) -> &mut Verdict<'p> {
        &mut self.slots[slot]
    }
}

/// With equal lengths, the places of the captures are the same too.
fn key(record: &Record) -> Option<(usize, u64)> {
    let text = &record.text[..];
    let start = record.header.map_or(Some(0), |header| header.end_of_leading_time(text))?;
    // klog's level is the letter before its time.
    let seed = text.first().copied().unwrap_or_default();
    Some((text.len(), FixedState::with_seed(seed.into()).hash_one(text.get(start..)?)))
}
