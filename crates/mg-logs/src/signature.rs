//! What to look for in a record, and the set of all such things.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use foldhash::HashMap;
use smallvec::SmallVec;

use crate::pattern::{Captured, Pattern};
use crate::record::cut;
use crate::sieve::{self, Sieve};
use crate::time::parse_duration;

const LONGEST_CAPTURE: usize = 2000;

/// One thing to look for.
#[derive(Clone, Debug, Default)]
pub struct Signature {
    /// One of these must match.
    pub any: Vec<Pattern>,
    /// If there are any, one of these must match the same record too.
    pub with: Vec<Pattern>,
    /// None of these may match.
    pub unless: Vec<Pattern>,
    /// These only add captures, where they match.
    pub capture: Vec<Pattern>,
    /// All of these must hold.
    pub comparisons: Vec<Comparison>,
    /// Matches that differ in these captures are counted apart.
    pub key: Vec<String>,
    /// The capture whose values are kept as figures.
    pub measure: Option<String>,
    /// What a match means for the other signatures.
    pub claim: Claim,
}

impl Signature {
    fn shared_with(&self, other: &Signature) -> SharedPatterns {
        let same = |a: &[Pattern], b: &[Pattern]| {
            a.iter().map(Pattern::source).eq(b.iter().map(Pattern::source))
        };
        if !same(&self.capture, &other.capture) {
            SharedPatterns::None
        } else if same(&self.any, &other.any)
            && same(&self.with, &other.with)
            && same(&self.unless, &other.unless)
        {
            SharedPatterns::All
        } else {
            SharedPatterns::Capture
        }
    }
}

/// The blocks of a rule often have the same patterns, which then need to be tried only once.
#[derive(Clone, Copy, PartialEq, Eq)]
enum SharedPatterns {
    None,
    /// Those of [`Signature::capture`].
    Capture,
    All,
}

/// What a signature's match means for the other signatures that match the same record.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Claim {
    /// It says what the record is about, so fallbacks give way.
    #[default]
    Specific,
    /// It matches a wrapper, whose inner error a fallback may still name.
    Wrapper,
    /// It counts only where nothing specific matches and the record is no noise.
    Fallback,
    /// The record is routine. Fallbacks give way, and the match is not reported.
    Noise,
    /// The record only quotes something that happened elsewhere. No match is reported.
    Echo,
    /// Its matches are only evidence of a fault that others prove, so the record stays unexplained.
    Supporting,
    /// Its matches are counted. It explains nothing and hides nothing.
    Count,
    /// Each match is kept, in order. It explains nothing and hides nothing.
    Signal,
}

/// A bound on a captured number or duration. Durations compare in seconds.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// The capture.
    pub capture: String,
    /// The orderings of the captured value against `bound` that are accepted.
    pub accepts: &'static [std::cmp::Ordering],
    /// The bound.
    pub bound: f64,
}

impl Comparison {
    /// Whether a captured value is within the bound. One that is absent is not.
    pub fn holds(&self, value: Option<f64>) -> bool {
        value.is_some_and(|value| self.accepts.contains(&value.total_cmp(&self.bound)))
    }
}

/// Reads a captured number, or a duration as seconds.
pub fn quantity(text: &str) -> Option<f64> {
    let number = text.parse().ok().filter(|number: &f64| number.is_finite());
    number.or_else(|| Some(parse_duration(text)?.as_secs_f64()))
}

/// Names and their captured text.
pub type Captures = Vec<(Arc<str>, String)>;

/// A signature's match in one record.
#[derive(Clone, Debug)]
pub struct Match<'p> {
    /// The signature's index.
    pub signature: usize,
    /// What its `any` pattern matched.
    pub span: Range<usize>,
    captured: Vec<Captured<'p>>,
    /// Where those of [`Signature::capture`] start in `captured`.
    added_from: usize,
}

impl Match<'_> {
    /// The text of one capture. The first pattern that has it wins.
    pub fn get<'t>(&self, name: &str, text: &'t [u8]) -> Option<&'t [u8]> {
        let (_, range) = self.captured.iter().find(|(captured, _)| ***captured == *name)?;
        text.get(range.clone())
    }

    /// The number or the seconds that a capture holds.
    pub fn quantity(&self, name: &str, text: &[u8]) -> Option<f64> {
        quantity(str::from_utf8(self.get(name, text)?).ok()?)
    }

    /// Copies of all its captures.
    pub fn captures(&self, text: &[u8]) -> Captures {
        let copy = |(name, range): &Captured| {
            (Arc::clone(name), cut(&text[range.clone()], LONGEST_CAPTURE).into_owned())
        };
        self.captured.iter().map(copy).collect()
    }
}

/// What the signatures made of one record.
#[derive(Debug, Default)]
pub struct Matches<'p> {
    /// The matches that count, by signature.
    pub found: Vec<Match<'p>>,
    /// Whether any signature, noise included, accounts for the record.
    pub explained: bool,
    /// Whether the record is routine, whatever else matches it.
    pub is_noise: bool,
}

/// The signatures that apply to some text.
#[derive(Debug)]
pub struct Selection {
    enabled: Vec<bool>,
    short_literals: Vec<usize>,
}

/// All signatures, ready to be tried on a record at once.
pub struct Matcher {
    signatures: Vec<Signature>,
    /// Made on first use, so that the input is inflated meanwhile.
    index: OnceLock<SignatureIndex>,
}

/// The signatures by their literals.
struct SignatureIndex {
    sieve: Sieve,
    /// For each literal of the sieve, the signatures and `any` patterns that need it.
    needed_by: Vec<Vec<(usize, usize)>>,
    /// For each signature, what it shares with the one before.
    shared: Vec<SharedPatterns>,
}

impl SignatureIndex {
    fn new(signatures: &[Signature]) -> SignatureIndex {
        let mut known: HashMap<&[u8], usize> = HashMap::default();
        let (mut literals, mut needed_by) = (Vec::new(), Vec::<Vec<_>>::new());
        for (signature_index, signature) in signatures.iter().enumerate() {
            for (pattern_index, pattern) in signature.any.iter().enumerate() {
                let literal = sieve::best(&pattern.literals());
                let index = *known.entry(literal).or_insert_with(|| {
                    literals.push(literal.to_vec());
                    needed_by.push(Vec::new());
                    literals.len() - 1
                });
                needed_by[index].push((signature_index, pattern_index));
            }
        }
        let later = signatures.windows(2).map(|pair| pair[1].shared_with(&pair[0]));
        let shared = [SharedPatterns::None].into_iter().chain(later).collect();
        SignatureIndex { sieve: Sieve::new(literals), needed_by, shared }
    }
}

impl Matcher {
    /// Takes the signatures in the order of their indexes.
    pub fn new(signatures: Vec<Signature>) -> Matcher {
        Matcher { signatures, index: OnceLock::new() }
    }

    fn index(&self) -> &SignatureIndex {
        self.index.get_or_init(|| SignatureIndex::new(&self.signatures))
    }

    /// The signatures, in the order given.
    pub fn signatures(&self) -> &[Signature] {
        &self.signatures
    }

    /// `enabled` says for each signature whether it applies.
    pub fn select(&self, enabled: Vec<bool>) -> Selection {
        let SignatureIndex { sieve, needed_by, .. } = self.index();
        let is_needed =
            |literal: usize| needed_by[literal].iter().any(|&(signature, _)| enabled[signature]);
        Selection { short_literals: sieve.short(is_needed), enabled }
    }

    /// Tries the selected signatures on a record whose message starts at `body`.
    pub fn find<'p>(
        &'p self,
        text: &[u8],
        body: usize,
        selection: &Selection,
        matches: &mut Matches<'p>,
    ) {
        let SignatureIndex { sieve, needed_by, shared } = self.index();
        let Matches { found, explained, is_noise } = matches;
        let mut candidates = SmallVec::<[(usize, usize); 32]>::new();
        found.clear();
        (*explained, *is_noise) = (false, false);
        sieve.sift(text, &selection.short_literals, |literal| {
            for &(signature, pattern) in &needed_by[literal] {
                if selection.enabled[signature] {
                    candidates.push((signature, pattern));
                }
            }
        });
        if candidates.is_empty() {
            return;
        }
        candidates.sort_unstable();
        candidates.dedup();
        let mut tried = None;
        for patterns in candidates.chunk_by(|a, b| a.0 == b.0) {
            let signature = patterns[0].0;
            let shared = shared[signature];
            let twin = found
                .last()
                .filter(|found| shared != SharedPatterns::None && found.signature + 1 == signature);
            if shared == SharedPatterns::All && tried == Some(signature - 1) {
                found.extend(twin.map(|twin| Match { signature, ..twin.clone() }));
            } else {
                found.extend(self.confirm(patterns, text, body, twin));
            }
            tried = Some(signature);
        }
        found.retain(|found| {
            let holds = |bound: &Comparison| bound.holds(found.quantity(&bound.capture, text));
            self.signatures[found.signature].comparisons.iter().all(holds)
        });
        let claim = |found: &Match| self.signatures[found.signature].claim;
        let any = |claims: &[Claim]| found.iter().any(|found| claims.contains(&claim(found)));
        let (echo, named) = (any(&[Claim::Echo]), any(&[Claim::Specific, Claim::Noise]));
        *is_noise = any(&[Claim::Noise, Claim::Echo]);
        *explained = echo || named || any(&[Claim::Wrapper, Claim::Fallback]);
        found.retain(|found| match claim(found) {
            Claim::Signal => true,
            Claim::Specific | Claim::Wrapper | Claim::Supporting | Claim::Count => !echo,
            Claim::Fallback => !echo && !named,
            Claim::Noise | Claim::Echo => false,
        });
    }

    /// `twin` is the match of a signature with the same `capture`.
    fn confirm<'p>(
        &'p self,
        patterns: &[(usize, usize)],
        text: &[u8],
        body: usize,
        twin: Option<&Match<'p>>,
    ) -> Option<Match<'p>> {
        let index = patterns[0].0;
        let signature = &self.signatures[index];
        let (mut captured, mut beside) = (Vec::new(), Vec::new());
        // The sieve has all but settled `any`, so the others are likelier to end the search.
        let mut finds = |patterns: &'p [Pattern]| {
            patterns.iter().any(|p| p.find(text, body, &mut beside).is_some())
        };
        if !signature.with.is_empty() && !finds(&signature.with) || finds(&signature.unless) {
            return None;
        }
        let span = patterns
            .iter()
            .find_map(|&(_, pattern)| signature.any[pattern].find(text, body, &mut captured))?;
        captured.append(&mut beside);
        let added_from = captured.len();
        if let Some(twin) = twin {
            captured.extend_from_slice(&twin.captured[twin.added_from..]);
        } else {
            for pattern in &signature.capture {
                pattern.find(text, body, &mut captured);
            }
        }
        Some(Match { signature: index, span, captured, added_from })
    }
}
