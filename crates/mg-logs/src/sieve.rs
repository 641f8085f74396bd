//! Tells which of many literals a text holds, at a cost that does not grow with their number.
//!
//! An automaton over the library's several hundred literals must step through every byte, and
//! would cost more than inflating the archive. Instead, a long literal is known by every
//! alignment of one window in it, so that looking at eight bytes in every [`STRIDE`] is enough.

use std::num::NonZeroU16;
use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use memchr::memmem::Finder;

const GRAM: usize = 8;
const STRIDE: usize = 6;
const WINDOW: usize = GRAM + STRIDE - 1;
const FILTER_BITS: u32 = 12;

/// Words of everyday log lines. A window that avoids them is rarely met by chance.
const EVERYDAY: [&str; 31] = [
    "openshift",
    "kubernetes",
    "ontainer",
    "ontroller",
    "amespace",
    "apiserver",
    "perator",
    "esource",
    "cluster",
    "volume",
    "onfig",
    "ervice",
    "request",
    "ailed to",
    "rror",
    "tatus",
    "ertificate",
    "ing for",
    "onnection",
    "achine",
    "olume",
    "pod",
    "node",
    "ed for",
    "econcil",
    "kubelet",
    "nstaller",
    "uthentica",
    "uthoriz",
    "egistry",
    "esponse",
];

pub(crate) struct Sieve {
    /// A Bloom filter of the entries' grams, small enough to stay in the fastest cache.
    /// A set bit is one that no gram has.
    unseen: Box<[u32; 1 << FILTER_BITS]>,
    /// An entry is at the place that its gram's hash chooses, or else at the next free one.
    entries: Vec<Option<Entry>>,
    literals: Vec<Vec<u8>>,
    /// The literals that have no whole window, each with its index.
    short: Vec<(usize, Finder<'static>)>,
}

/// One gram of a literal. It is small and settles most chance hits alone, because the logs
/// that stream by push it out of the cache.
#[derive(Clone, Copy)]
struct Entry {
    /// Some bits of the gram's hash.
    tag: NonZeroU16,
    literal: u32,
    /// Where the gram is in the literal.
    offset: u8,
    /// Eight bytes far from the gram, and where they are.
    other_gram: u64,
    other_offset: u8,
}

fn hash(gram: u64) -> u64 {
    gram.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

/// Where the search for a gram starts in a table whose size is a power of two, and its tag.
fn place_and_tag(gram: u64, size: usize) -> (usize, NonZeroU16) {
    let hash = hash(gram);
    ((hash >> (64 - size.ilog2())) as usize, NonZeroU16::MIN | (hash >> 32) as u16)
}

/// A word of the filter, and about a quarter of its bits.
fn filter_bits(gram: u64) -> (usize, u32) {
    let hash = hash(gram);
    ((hash >> (64 - FILTER_BITS)) as usize, (hash >> 20) as u32 & hash as u32)
}

fn gram_at(text: &[u8], at: usize) -> Option<u64> {
    Some(u64::from_le_bytes(*text.get(at..)?.first_chunk()?))
}

/// Of the literals that a pattern needs, the one that is cheapest to look for.
pub(crate) fn best<'a>(literals: &[&'a [u8]]) -> &'a [u8] {
    let rank = |literal: &[u8]| {
        (literal.len().min(WINDOW), std::cmp::Reverse(window(literal).1), literal.len())
    };
    match literals {
        [only] => only,
        _ => literals.iter().copied().max_by_key(|literal| rank(literal)).unwrap_or_default(),
    }
}

/// The offset of the least everyday window, and how many of its bytes are everyday.
fn window(literal: &[u8]) -> (usize, usize) {
    static WORDS: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| AhoCorasick::new(EVERYDAY).ok());
    let mut everyday = vec![false; literal.len()];
    for word in WORDS.iter().flat_map(|words| words.find_overlapping_iter(literal)) {
        everyday[word.range()].fill(true);
    }
    let costs = everyday.windows(WINDOW).map(|bytes| bytes.iter().filter(|&&b| b).count());
    costs.enumerate().min_by_key(|&(_, cost)| cost).unwrap_or((0, 0))
}

impl Sieve {
    pub(crate) fn new(literals: Vec<Vec<u8>>) -> Sieve {
        let mut unseen = Box::new([u32::MAX; 1 << FILTER_BITS]);
        let mut entries = vec![None; (2 * STRIDE * (literals.len() + 1)).next_power_of_two()];
        let mut short = Vec::new();
        for (index, literal) in literals.iter().enumerate() {
            if literal.len() < WINDOW {
                short.push((index, Finder::new(literal).into_owned()));
                continue;
            }
            // An entry's offsets have one byte.
            let head = &literal[..literal.len().min(u8::MAX.into())];
            let (start, last) = (window(head).0, head.len() - GRAM);
            for offset in start..start + STRIDE {
                let other_offset = if offset * 2 < last { last } else { 0 };
                let [gram, other_gram] =
                    [offset, other_offset].map(|at| gram_at(head, at).unwrap_or_default());
                let (mut place, tag) = place_and_tag(gram, entries.len());
                while entries[place].is_some() {
                    place = (place + 1) & (entries.len() - 1);
                }
                let (literal, offset, other_offset) =
                    (index as u32, offset as u8, other_offset as u8);
                entries[place] = Some(Entry { tag, literal, offset, other_gram, other_offset });
                let (word, bits) = filter_bits(gram);
                unseen[word] &= !bits;
            }
        }
        Sieve { unseen, entries, literals, short }
    }

    /// The short literals among those that are `wanted`. Each costs a search of its own.
    pub(crate) fn short(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.short.len()).filter(|&short| wanted(self.short[short].0)).collect()
    }

    /// Calls `hit` at least once with the index of each long literal in `text`, and of each of `short`.
    pub(crate) fn sift(&self, text: &[u8], short: &[usize], mut hit: impl FnMut(usize)) {
        let mut end = 0;
        while end + GRAM <= text.len() {
            let (count, mut passed) = self.filter(&text[end..]);
            end += count * STRIDE;
            while passed != 0 {
                self.confirm(text, end - (passed.trailing_zeros() as usize + 1) * STRIDE, &mut hit);
                passed &= passed - 1;
            }
        }
        for (index, finder) in short.iter().map(|&short| &self.short[short]) {
            if finder.find(text).is_some() {
                hit(*index);
            }
        }
    }

    /// Tries up to 64 grams. Gives their number, and a bit for each that passes, the lowest for the last.
    /// No branch depends on the text, since the processor could not predict it.
    #[inline(never)]
    fn filter(&self, text: &[u8]) -> (usize, u64) {
        let count = ((text.len() - GRAM) / STRIDE + 1).min(u64::BITS as usize);
        let (mut rest, mut passed) = (&text[..(count - 1) * STRIDE + GRAM], 0);
        while let Some(gram) = rest.first_chunk() {
            let (word, bits) = filter_bits(u64::from_le_bytes(*gram));
            passed = passed << 1 | u64::from(self.unseen[word] & bits == 0);
            rest = &rest[STRIDE..];
        }
        (count, passed)
    }

    fn confirm(&self, text: &[u8], at: usize, hit: &mut impl FnMut(usize)) {
        let Some(gram) = gram_at(text, at) else { return };
        let (mut place, tag) = place_and_tag(gram, self.entries.len());
        while let Some(entry) = &self.entries[place] {
            if entry.tag == tag
                && let Some(start) = at.checked_sub(entry.offset.into())
                && gram_at(text, start + usize::from(entry.other_offset)) == Some(entry.other_gram)
                && text[start..].starts_with(&self.literals[entry.literal as usize])
            {
                hit(entry.literal as usize);
            }
            place = (place + 1) & (self.entries.len() - 1);
        }
    }
}
