//! Finds the mistakes in a rule that would otherwise show only when it fires.

use mg_cluster::{Capability, OPERATORS};
use mg_diagnosis::wording::suggest;
use mg_index::wildcard;
use mg_sort::SortedSet;

use super::{Block, Library, Rule, RuleError, Test};
use crate::format::{LinkFile, SubjectFile};
use crate::placeholders::{BUILT_IN, placeholders};

/// What `group_by`, `distinct` and `same` can name besides captures.
const KEYS: [&str; 11] = [
    "subject",
    "kind",
    "name",
    "namespace",
    "owner",
    "node",
    "container",
    "reporter",
    "error",
    "minute",
    "registry",
];

/// Whether a text is lower-case words joined by dashes.
pub fn is_id(text: &str) -> bool {
    !text.is_empty()
        && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
}

pub(super) fn rule(rule: &Rule, library: &Library) -> Result<(), RuleError> {
    let (file, source) = (&rule.file, &rule.source);
    if !is_id(&file.id) {
        return Err(source.error("id", "an id is lower-case words joined by dashes"));
    }
    if rule.blocks.iter().all(|block| block.file.supporting) {
        return Err(source.error("match", "`match` needs a block that is not `supporting`"));
    }
    let captures: SortedSet<&str> =
        rule.blocks.iter().flat_map(|block| captures_of(block, library)).collect();
    let known = |name: &str, culprit: &str, extra: &[&'static str]| {
        let choices = || captures.iter().copied().chain(extra.iter().copied());
        if choices().any(|choice| choice == name) {
            return Ok(());
        }
        Err(source
            .error(culprit, format_args!("unknown capture `{name}`{}", suggest(name, choices()))))
    };
    let texts = [&file.title, &file.explanation, &file.component].into_iter();
    for text in texts.chain(&file.brief).chain(&file.settled_by).chain(&file.next_steps) {
        placeholders(text).try_for_each(|name| known(name, text, &BUILT_IN))?;
    }
    let distinct = rule.blocks.iter().filter_map(|block| Some(&block.file.distinct.as_ref()?.of));
    let shared = file.caused_by.iter().chain(&file.causes).filter_map(|link| link.same.as_ref());
    file.group_by
        .iter()
        .chain(distinct)
        .chain(shared)
        .try_for_each(|name| known(name, name, &KEYS))?;
    for block in &rule.blocks {
        if let Some(SubjectFile::Named { namespace, name, .. }) = &block.file.subject {
            [namespace, name].iter().try_for_each(|text| {
                placeholders(text).try_for_each(|name| known(name, text, &KEYS))
            })?;
        }
        check_block(rule, block, library)?;
    }
    file.caused_by
        .iter()
        .chain(&file.causes)
        .try_for_each(|link| check_link(rule, link, library))?;
    let capabilities = || Capability::all().iter().map(|capability| capability.name.as_str());
    let parts: Vec<&str> = capabilities().chain(OPERATORS.names()).collect();
    for (names, choices) in [(&file.breaks.0, parts), (&file.needs.0, capabilities().collect())] {
        if let Some(name) = names.iter().find(|name| !choices.contains(&name.as_str())) {
            let nearest = suggest(name, choices);
            return Err(source.error(name, format_args!("unknown capability `{name}`{nearest}")));
        }
    }
    Ok(())
}

fn captures_of<'a>(block: &'a Block, library: &'a Library) -> Vec<&'a str> {
    let mut names: Vec<&str> = block.file.set.keys().map(String::as_str).collect();
    match &block.test {
        Test::Text { signature, .. } => {
            let signature = &library.matcher.signatures()[*signature];
            names.extend(
                signature
                    .any
                    .iter()
                    .chain(&signature.with)
                    .chain(&signature.capture)
                    .flat_map(|pattern| pattern.captures()),
            );
        }
        Test::Object(_) => {}
        Test::Analyzer(analyzer) => names.extend(analyzer.captures),
    }
    names
}

fn check_block(rule: &Rule, block: &Block, library: &Library) -> Result<(), RuleError> {
    let (file, source) = (&block.file, &rule.source);
    let for_text = [
        ("in", !file.places.0.is_empty()),
        ("with", !file.with.is_empty()),
        ("unless", !file.unless.is_empty()),
        ("capture", !file.capture.is_empty()),
        ("measure", file.measure.is_some()),
    ];
    let for_objects = [
        ("namespace", &file.namespace),
        ("condition", &file.condition),
        ("each", &file.each),
        ("when", &file.when),
        ("since", &file.since),
        ("until", &file.until),
        ("evidence", &file.evidence),
    ];
    if let Some((key, _)) =
        for_text.iter().find(|(_, used)| *used && !matches!(block.test, Test::Text { .. }))
    {
        return Err(source.error(key, format_args!("`{key}` belongs in a block with `any`")));
    }
    if let Some((key, _)) = for_objects
        .iter()
        .find(|(_, value)| value.is_some() && !matches!(block.test, Test::Object(_)))
    {
        return Err(source.error(key, format_args!("`{key}` belongs in a block with `kind`")));
    }
    let own = captures_of(block, library);
    let compared =
        block.comparisons.iter().map(|comparison| &comparison.capture).zip(&file.comparisons.0);
    let mut used = compared.chain(file.measure.iter().map(|name| (name, name)));
    if let Some((name, culprit)) = used.find(|(name, _)| !own.contains(&name.as_str())) {
        return Err(
            source.error(culprit, format_args!("unknown capture `{name}`{}", suggest(name, own)))
        );
    }
    let tested = if let Test::Object(test) = &block.test { Some(test.expressions()) } else { None };
    tested.into_iter().flatten().chain(&block.guard).try_for_each(|expression| {
        expression
            .check()
            .map_err(|message| source.error(&expression.source, format_args!("bad CEL: {message}")))
    })
}

fn check_link(rule: &Rule, link: &LinkFile, library: &Library) -> Result<(), RuleError> {
    if library.ids().any(|id| wildcard(&link.rule, id)) {
        return Ok(());
    }
    Err(rule.source.error(
        &link.rule,
        format_args!("link to no rule: `{}`{}", link.rule, suggest(&link.rule, library.ids())),
    ))
}
