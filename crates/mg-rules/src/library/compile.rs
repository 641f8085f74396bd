//! Turns rule files into signatures, expressions and analyzers.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::BTreeMap;

use foldhash::HashSet;
use mg_diagnosis::wording::suggest;
use mg_logs::{Claim, Comparison, Matcher, Pattern, Signature, quantity};

use super::{
    AnalyzerSpec, Block, Library, ObjectTest, Place, Purpose, Rule, RuleError, RuleSource, Test,
};
use crate::expression::Expression;
use crate::format::{BlockFile, Captured, NoiseFile, Role, RuleFile, SubjectFile};
use crate::placeholders::placeholders;

/// Signatures, each with what it is for and where it applies.
type Signatures = Vec<(Signature, Purpose, Vec<Place>)>;

/// A rule that is ready to join a [`Library`]. Compiling one needs no other, so threads can share the work.
pub struct CompiledRule {
    /// Its blocks count the signatures from the rule's own first.
    rule: Rule,
    signatures: Signatures,
}

impl CompiledRule {
    /// Compiles the rule that will have this index in its library.
    pub fn new(
        index: usize,
        source: RuleSource,
        mut file: Box<RuleFile>,
        analyzers: &[AnalyzerSpec],
    ) -> Result<CompiledRule, RuleError> {
        let block_files = std::mem::take(&mut file.blocks).0;
        let mut compiler = Compiler {
            source: &source,
            file: &file,
            rule: index,
            analyzers,
            signatures: Vec::new(),
        };
        // Blocks are large, and most rules have only one.
        let mut blocks = Vec::with_capacity(block_files.len());
        for (index, block) in block_files.into_iter().enumerate() {
            blocks.push(compiler.block(index, block)?);
        }
        compiler.signals()?;
        let signatures = compiler.signatures;
        Ok(CompiledRule { rule: Rule { source, file, blocks, selected: true }, signatures })
    }
}

#[derive(Default)]
struct AllSignatures {
    signatures: Vec<Signature>,
    purposes: Vec<Purpose>,
    places: BTreeMap<Place, Vec<usize>>,
}

impl AllSignatures {
    fn add(&mut self, signatures: Signatures) {
        for (signature, purpose, places) in signatures {
            for place in places {
                self.places.entry(place).or_default().push(self.signatures.len());
            }
            self.signatures.push(signature);
            self.purposes.push(purpose);
        }
    }
}

pub(super) fn library(compiled: Vec<CompiledRule>, noise_json: &str) -> Result<Library, RuleError> {
    let mut all = AllSignatures::default();
    let mut rules = Vec::with_capacity(compiled.len());
    for CompiledRule { mut rule, signatures } in compiled {
        for block in &mut rule.blocks {
            if let Test::Text { signature, .. } = &mut block.test {
                *signature += all.signatures.len();
            }
        }
        all.add(signatures);
        rules.push(rule);
    }
    all.add(noise(noise_json)?);
    let AllSignatures { signatures, purposes, places } = all;
    Ok(Library {
        fields: fields(&rules),
        rules,
        matcher: Matcher::new(signatures),
        purposes,
        places,
        is_narrowed: false,
    })
}

fn fields(rules: &[Rule]) -> Vec<String> {
    let mut words: HashSet<&str> = HashSet::default();
    for block in rules.iter().flat_map(|rule| &rule.blocks) {
        match &block.test {
            Test::Text { .. } => {}
            Test::Object(test) => words.extend(test.words().filter(|word| !word.is_empty())),
            Test::Analyzer(analyzer) => words.extend(analyzer.fields),
        }
    }
    words.into_iter().map(str::to_owned).collect()
}

fn noise(json: &str) -> Result<Signatures, RuleError> {
    let entries: BTreeMap<String, NoiseFile> = serde_json::from_str(json)
        .map_err(|error| RuleError::new(format!("knowledge/noise.yaml: {error}")))?;
    let source =
        RuleSource { path: "knowledge/noise.yaml".into(), text: "".into(), built_in: true };
    let anywhere = places(&source, &["anywhere".to_owned()])?;
    let mut signatures = Signatures::new();
    for entry in entries.values() {
        let signature = Signature {
            any: patterns(&source, &entry.any)?,
            with: patterns(&source, &entry.with)?,
            unless: patterns(&source, &entry.unless)?,
            claim: if entry.echo { Claim::Echo } else { Claim::Noise },
            ..Signature::default()
        };
        signatures.push((signature, Purpose::Noise, anywhere.clone()));
    }
    Ok(signatures)
}

struct Compiler<'a> {
    source: &'a RuleSource,
    file: &'a RuleFile,
    rule: usize,
    analyzers: &'a [AnalyzerSpec],
    signatures: Signatures,
}

impl Compiler<'_> {
    fn block(&mut self, index: usize, file: BlockFile) -> Result<Block, RuleError> {
        let comparisons = file.comparisons.0.iter().map(|text| comparison(self.source, text));
        let comparisons: Vec<Comparison> = comparisons.collect::<Result<_, _>>()?;
        let test =
            match (&file.kind, &file.analyzer) {
                (None, None) if !file.any.is_empty() && !file.places.0.is_empty() => {
                    self.text(index, &file, &comparisons)?
                }
                (Some(kind), None) if file.any.is_empty() => {
                    Test::Object(Box::new(self.object(kind, &file)?))
                }
                (None, Some(name)) if file.any.is_empty() => {
                    let names = self.analyzers.iter().map(|analyzer| analyzer.name);
                    let unknown = || {
                        self.source.error(
                            name,
                            format_args!("unknown analyzer `{name}`{}", suggest(name, names)),
                        )
                    };
                    Test::Analyzer(
                        *self
                            .analyzers
                            .iter()
                            .find(|analyzer| analyzer.name == name)
                            .ok_or_else(unknown)?,
                    )
                }
                _ => return Err(self.source.error(
                    "match",
                    "each block of `match` needs either `in` and `any`, or `kind`, or `analyzer`",
                )),
            };
        Ok(Block { guard: file.only_if.as_deref().map(Expression::new), file, test, comparisons })
    }

    fn text(
        &mut self,
        block: usize,
        file: &BlockFile,
        comparisons: &[Comparison],
    ) -> Result<Test, RuleError> {
        let (source, rule) = (self.source, self.rule);
        let places = places(source, &file.places.0)?;
        let mut capture = patterns(source, &file.capture)?;
        let mut key: Vec<String> =
            self.file.group_by.iter().chain(file.distinct.iter().map(|d| &d.of)).cloned().collect();
        let mut subject_key = Vec::new();
        match &file.subject {
            Some(SubjectFile::Captured(captured)) => {
                let (names, usual) = usual_captures(*captured);
                subject_key.extend(names.iter().map(|name| name.to_string()));
                capture.extend(usual.iter().filter_map(|text| Pattern::parse(text).ok()));
            }
            Some(SubjectFile::Named { namespace, name, .. }) => {
                subject_key
                    .extend(placeholders(namespace).chain(placeholders(name)).map(str::to_owned));
            }
            None => {}
        }
        key.extend_from_slice(&subject_key);
        let seen = &self.file.resolved_when.seen;
        if !seen.is_empty() {
            let (any, capture) = (patterns(source, seen)?, capture.clone());
            let signature = Signature {
                any,
                capture,
                key: key.clone(),
                claim: Claim::Count,
                ..Signature::default()
            };
            self.signatures.push((signature, Purpose::Recovery { rule, block }, places.clone()));
        }
        let signature = Signature {
            any: patterns(source, &file.any)?,
            with: patterns(source, &file.with)?,
            unless: patterns(source, &file.unless)?,
            comparisons: comparisons.to_vec(),
            measure: file.measure.clone(),
            capture,
            key,
            claim: match self.file.role {
                Role::Generic => Claim::Fallback,
                _ if file.supporting => Claim::Supporting,
                Role::Cause => Claim::Specific,
                _ => Claim::Wrapper,
            },
        };
        self.signatures.push((signature, Purpose::Fault { rule, block }, places.clone()));
        Ok(Test::Text { places, signature: self.signatures.len() - 1 })
    }

    fn object(&self, kind: &str, file: &BlockFile) -> Result<ObjectTest, RuleError> {
        let condition = file.condition.as_ref().map(|text| match text.split_once('=') {
            Some((kind, status @ ("True" | "False" | "Unknown"))) => {
                Ok((kind.to_owned(), status.to_owned()))
            }
            _ => Err(self.source.error(
                text,
                format_args!("`{text}` is not a condition; write it like `Ready=False`"),
            )),
        });
        let expression = |source: &Option<String>| source.as_deref().map(Expression::new);
        Ok(ObjectTest {
            kind: kind.to_owned(),
            namespace: file.namespace.clone(),
            condition: condition.transpose()?,
            each: file.each.clone(),
            evidence: file.evidence.clone(),
            when: expression(&file.when),
            since: expression(&file.since),
            until: expression(&file.until),
            captures: file
                .set
                .iter()
                .map(|(name, source)| (name.clone(), Expression::new(source)))
                .collect(),
        })
    }

    fn signals(&mut self) -> Result<(), RuleError> {
        for (name, lines) in &self.file.signals {
            let (any, unless) =
                (patterns(self.source, &lines.any)?, patterns(self.source, &lines.unless)?);
            let signature = Signature { any, unless, claim: Claim::Signal, ..Signature::default() };
            let places = places(self.source, &lines.places.0)?;
            self.signatures.push((signature, Purpose::Signal(name.clone()), places));
        }
        Ok(())
    }
}

/// The captures that identify a subject, and the ways in which log lines usually name it.
fn usual_captures(subject: Captured) -> (&'static [&'static str], &'static [&'static str]) {
    match subject {
        Captured::Node => {
            (&["node"], &[" node=\"<node>\"", "\"node\"=\"<node>\"", "node \"<node>\""])
        }
        Captured::Pod => (
            &["pod", "namespace", "container"],
            &[" pod=\"<pod>\"", " pod=<pod>", "for pod \"<pod>\"", "pod \"<pod>\""],
        ),
        Captured::Machine => (
            &["machine"],
            &["^\"<machine>\": ", "^<machine>: ", " name=\"<machine>\"", "\"name\"=\"<machine>\""],
        ),
    }
}

fn patterns(source: &RuleSource, texts: &[String]) -> Result<Vec<Pattern>, RuleError> {
    let parse = |text: &String| {
        Pattern::parse(text)
            .map_err(|error| source.error(text, format_args!("bad pattern `{text}`: {error}")))
    };
    texts.iter().map(parse).collect()
}

fn places(source: &RuleSource, texts: &[String]) -> Result<Vec<Place>, RuleError> {
    let mut places = Vec::new();
    for text in texts {
        places.extend(Place::parse(text).map_err(|message| source.error(text, message))?);
    }
    Ok(places)
}

fn comparison(source: &RuleSource, text: &str) -> Result<Comparison, RuleError> {
    let read = || {
        let [capture, operator, bound] = text.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let accepts: &[_] = match operator {
            "<" => &[Less],
            "<=" => &[Less, Equal],
            "==" => &[Equal],
            "!=" => &[Less, Greater],
            ">=" => &[Greater, Equal],
            ">" => &[Greater],
            _ => return None,
        };
        Some(Comparison { capture: capture.to_owned(), accepts, bound: quantity(bound)? })
    };
    read().ok_or_else(|| {
        source.error(text, format_args!("`{text}` is not a comparison; write it like `took > 1s`"))
    })
}
