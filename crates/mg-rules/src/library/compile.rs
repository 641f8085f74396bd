//! Turns rule files into probes, expressions and analyzers.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::collections::BTreeMap;

use mg_logs::{Claim, Comparison, Matcher, Pattern, Probe, quantity};

use super::{Block, Library, ObjectTest, Place, Purpose, Rule, RuleError, Source, Test, suggest};
use crate::analyzers;
use crate::expression::Expression;
use crate::format::{BlockFile, Captured, NoiseFile, Role, RuleFile, SubjectFile};
use crate::wording::placeholders;

#[derive(Default)]
struct Probes {
    probes: Vec<Probe>,
    purposes: Vec<Purpose>,
    places: BTreeMap<Place, Vec<usize>>,
}

impl Probes {
    fn add(&mut self, probe: Probe, purpose: Purpose, places: &[Place]) -> usize {
        let index = self.probes.len();
        self.probes.push(probe);
        self.purposes.push(purpose);
        places.iter().for_each(|place| self.places.entry(place.clone()).or_default().push(index));
        index
    }
}

pub(super) fn library(files: Vec<(Source, RuleFile)>) -> Result<Library, RuleError> {
    let mut probes = Probes::default();
    let mut rules = Vec::new();
    for (index, (source, mut file)) in files.into_iter().enumerate() {
        let block_files = std::mem::take(&mut file.blocks).0;
        let mut compiler =
            Compiler { source: &source, file: &file, rule: index, probes: &mut probes };
        let blocks =
            block_files.into_iter().enumerate().map(|(index, block)| compiler.block(index, block));
        let blocks = blocks.collect::<Result<_, _>>()?;
        compiler.signals()?;
        rules.push(Rule { source, file, blocks, selected: true });
    }
    noise(&mut probes)?;
    let operators =
        knowledge("operators", include_str!(concat!(env!("OUT_DIR"), "/operators.json")))?;
    let Probes { probes, purposes, places } = probes;
    Ok(Library {
        rules,
        matcher: Matcher::new(probes),
        purposes,
        places,
        operators,
        is_narrowed: false,
    })
}

fn knowledge<T: serde::de::DeserializeOwned>(name: &str, json: &str) -> Result<T, RuleError> {
    serde_json::from_str(json)
        .map_err(|error| RuleError::new(format!("knowledge/{name}.yaml: {error}")))
}

fn noise(probes: &mut Probes) -> Result<(), RuleError> {
    let entries: BTreeMap<String, NoiseFile> =
        knowledge("noise", include_str!(concat!(env!("OUT_DIR"), "/noise.json")))?;
    let source = Source { path: "knowledge/noise.yaml".into(), text: "".into(), built_in: true };
    let anywhere = places(&source, &["anywhere".to_owned()])?;
    for entry in entries.values() {
        let probe = Probe {
            any: patterns(&source, &entry.any)?,
            with: patterns(&source, &entry.with)?,
            unless: patterns(&source, &entry.unless)?,
            claim: if entry.echo { Claim::Echo } else { Claim::Noise },
            ..Probe::default()
        };
        probes.add(probe, Purpose::Noise, &anywhere);
    }
    Ok(())
}

struct Compiler<'a> {
    source: &'a Source,
    file: &'a RuleFile,
    rule: usize,
    probes: &'a mut Probes,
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
                    let names = analyzers::ALL.iter().map(|analyzer| analyzer.name);
                    let unknown = || {
                        self.source.error(
                            name,
                            format_args!("unknown analyzer `{name}`{}", suggest(name, names)),
                        )
                    };
                    Test::Analyzer(
                        analyzers::ALL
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
            let probe =
                Probe { any, capture, key: key.clone(), claim: Claim::Count, ..Probe::default() };
            self.probes.add(probe, Purpose::Recovery { rule, block }, &places);
        }
        let probe = Probe {
            any: patterns(source, &file.any)?,
            with: patterns(source, &file.with)?,
            unless: patterns(source, &file.unless)?,
            comparisons: comparisons.to_vec(),
            measure: file.measure.clone(),
            capture,
            key,
            claim: match self.file.role {
                Role::Cause if !file.supporting => Claim::Specific,
                Role::Generic => Claim::Fallback,
                _ => Claim::Wrapper,
            },
        };
        let probe = self.probes.add(probe, Purpose::Fault { rule, block }, &places);
        Ok(Test::Text { places, probe })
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
            let probe = Probe { any, unless, claim: Claim::Mark, ..Probe::default() };
            self.probes.add(
                probe,
                Purpose::Signal(name.clone()),
                &places(self.source, &lines.places.0)?,
            );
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
        Captured::Machine => {
            (&["machine"], &["^<machine>: ", " name=\"<machine>\"", "\"name\"=\"<machine>\""])
        }
    }
}

fn patterns(source: &Source, texts: &[String]) -> Result<Vec<Pattern>, RuleError> {
    let parse = |text: &String| {
        Pattern::parse(text)
            .map_err(|error| source.error(text, format_args!("bad pattern `{text}`: {error}")))
    };
    texts.iter().map(parse).collect()
}

fn places(source: &Source, texts: &[String]) -> Result<Vec<Place>, RuleError> {
    let mut places = Vec::new();
    for text in texts {
        places.extend(Place::parse(text).map_err(|message| source.error(text, message))?);
    }
    Ok(places)
}

fn comparison(source: &Source, text: &str) -> Result<Comparison, RuleError> {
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
