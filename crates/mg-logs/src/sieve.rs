//! Tells which of many literals a text holds, at a cost that does not grow with their number.
//!
//! An automaton over the library's several hundred literals must step through every byte, and
//! would cost more than inflating the archive. Instead, a long literal is known by every
//! alignment of one window in it, so that looking at eight bytes in every [`STRIDE`] is enough.

use std::sync::LazyLock;

use aho_corasick::AhoCorasick;
use memchr::memmem::Finder;

const GRAM: usize = 8;
const STRIDE: usize = 6;
const WINDOW: usize = GRAM + STRIDE - 1;
const BITS: u32 = 14;
const FILTER_BITS: u32 = 11;

/// Words of everyday log lines. A window that avoids them is rarely met by chance.
const EVERYDAY: [&str; 24] = [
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
];

pub(crate) struct Sieve {
    /// For each hash of eight bytes, the first of its entries plus one, or zero.
    slots: Box<[u32; 1 << BITS]>,
    /// A Bloom filter of the entries' grams: small enough to stay in the fastest cache.
    seen: Box<[u64; 1 << FILTER_BITS]>,
    entries: Vec<Entry>,
    literals: Vec<Vec<u8>>,
    /// The literals that have no whole window, each with its index.
    short: Vec<(usize, Finder<'static>)>,
}

struct Entry {
    gram: u64,
    /// The literal's first bytes, which settle most chance hits without a call.
    head: u64,
    literal: u32,
    offset: u32,
    next: u32,
}

fn hash(gram: u64) -> u64 {
    gram.wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

fn slot(gram: u64) -> usize {
    (hash(gram) >> (64 - BITS)) as usize
}

/// A word of the filter, and two bits in it.
fn filter_bits(gram: u64) -> (usize, u64) {
    let hash = hash(gram);
    let bit = |shift: u32| 1 << ((hash >> (64 - FILTER_BITS - shift)) % 64);
    ((hash >> (64 - FILTER_BITS)) as usize, bit(6) | bit(12))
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

fn zeroed<T: Copy + Default, const N: usize>() -> Box<[T; N]> {
    let slice = vec![T::default(); N].into_boxed_slice();
    slice.try_into().unwrap_or_else(|_| unreachable!("the slice has N items"))
}

impl Sieve {
    pub(crate) fn new(literals: Vec<Vec<u8>>) -> Sieve {
        let (mut slots, mut seen) = (zeroed::<u32, _>(), zeroed::<u64, _>());
        let (mut entries, mut short) = (Vec::new(), Vec::new());
        for (index, literal) in literals.iter().enumerate() {
            if literal.len() < WINDOW {
                short.push((index, Finder::new(literal).into_owned()));
                continue;
            }
            let (start, head) = (window(literal).0, gram_at(literal, 0).unwrap_or(0));
            for (offset, gram) in
                (start..start + STRIDE).filter_map(|at| Some((at, gram_at(literal, at)?)))
            {
                let slot = slot(gram);
                entries.push(Entry {
                    gram,
                    head,
                    literal: index as u32,
                    offset: offset as u32,
                    next: slots[slot],
                });
                slots[slot] = entries.len() as u32;
                let (word, bits) = filter_bits(gram);
                seen[word] |= bits;
            }
        }
        Sieve { slots, seen, entries, literals, short }
    }

    /// The short literals among those that are `wanted`. Each costs a search of its own.
    pub(crate) fn short(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.short.len()).filter(|&short| wanted(self.short[short].0)).collect()
    }

    /// Calls `hit` at least once with the index of each long literal in `text`, and of each of `short`.
    pub(crate) fn sift(&self, text: &[u8], short: &[usize], mut hit: impl FnMut(usize)) {
        let mut rest = text;
        while let Some(gram) = rest.first_chunk().map(|&bytes| u64::from_le_bytes(bytes)) {
            let (word, bits) = filter_bits(gram);
            if self.seen[word] & bits == bits {
                self.confirm(text, text.len() - rest.len(), gram, &mut hit);
            }
            rest = &rest[STRIDE..];
        }
        for (index, finder) in short.iter().map(|&short| &self.short[short]) {
            if finder.find(text).is_some() {
                hit(*index);
            }
        }
    }

    #[inline(never)]
    fn confirm(&self, text: &[u8], at: usize, gram: u64, hit: &mut impl FnMut(usize)) {
        let mut link = self.slots[slot(gram)];
        while let Some(entry) = link.checked_sub(1).map(|index| &self.entries[index as usize]) {
            if entry.gram == gram
                && let Some(start) = at.checked_sub(entry.offset as usize)
                && gram_at(text, start) == Some(entry.head)
                && text[start..].starts_with(&self.literals[entry.literal as usize])
            {
                hit(entry.literal as usize);
            }
            link = entry.next;
        }
    }
}
