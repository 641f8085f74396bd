//! Describes rules to people: lists, explanations, the generated catalogue, and a first draft.

use std::collections::BTreeMap;
use std::fmt::Write;

use mg_diagnosis::Severity;
use mg_rules::format::{LinkFile, Role, RuleFile};
use mg_rules::{Library, Rule, RuleError, Test};
use serde::Serialize;

/// What there is to say about one rule.
#[derive(Debug, Serialize)]
pub struct RuleInfo {
    /// Its id.
    pub id: String,
    /// How much its fault matters.
    pub severity: Severity,
    /// How near to a root cause it is.
    pub role: Role,
    /// Its title, with placeholders.
    pub title: String,
    /// The likely bug component.
    pub component: String,
    /// What happened and why it matters.
    pub explanation: String,
    /// What to do.
    pub next_steps: Vec<String>,
    /// Where it looks.
    pub looks_in: Vec<String>,
    /// The patterns that it looks for.
    pub patterns: Vec<String>,
    /// The rules that can cause it, whichever file says so.
    pub caused_by: Vec<String>,
    /// The rules that it can cause.
    pub causes: Vec<String>,
    /// Where its knowledge comes from.
    pub sources: Vec<String>,
    /// Its file.
    pub path: String,
    /// Whether it is compiled into the binary.
    pub built_in: bool,
}

/// The selected rules, by id.
pub fn list(library: &Library) -> Vec<RuleInfo> {
    library.rules.iter().filter(|rule| rule.selected).map(|rule| info(library, rule)).collect()
}

/// One rule, and the text of its file.
pub fn explain<'a>(library: &'a Library, id: &str) -> Result<(RuleInfo, &'a str), RuleError> {
    let rule = &library.rules[library.index_of(id)?];
    Ok((info(library, rule), &rule.source.text))
}

/// The page `docs/rule-catalogue.md`.
pub fn catalogue(library: &Library) -> String {
    let mut families: BTreeMap<&str, Vec<&Rule>> = BTreeMap::new();
    for rule in &library.rules {
        families.entry(rule.source.path.rsplit('/').nth(1).unwrap_or("")).or_default().push(rule);
    }
    let mut page = format!(
        "# Rule catalogue\n\nThe {} built-in rules. `mg-analyze rules explain ID` shows one in full.\n\
             `just generate` writes this page from the rule files.\n",
        library.rules.len()
    );
    for (family, rules) in families {
        let _ = write!(
            page,
            "\n## {family}\n\n| Rule | Severity | Role | Finding |\n|---|---|---|---|\n"
        );
        for Rule { file, source, .. } in rules {
            let title = file.title.trim().replace('|', "\\|").replace('<', "\\<");
            let kinds = format!("{:?} | {:?}", file.severity, file.role).to_lowercase();
            let _ = writeln!(
                page,
                "| [{}](../crates/mg-builtin/{}) | {kinds} | {title} |",
                file.id, source.path
            );
        }
    }
    page
}

fn info(library: &Library, rule: &Rule) -> RuleInfo {
    let file = &rule.file;
    let linked = |own: &[LinkFile], leads: &dyn Fn(&RuleFile) -> bool| {
        let others = library.rules.iter().map(|other| &other.file);
        let others = others.filter(|other| other.id != file.id && leads(other));
        sorted(own.iter().map(|link| link.rule.clone()).chain(others.map(|o| o.id.clone())))
    };
    let names = |links: &[LinkFile]| links.iter().any(|link| link.rule == file.id);
    let breaks_need = |cause: &RuleFile, effect: &RuleFile| {
        cause.breaks.0.iter().any(|broken| effect.needs.0.contains(broken))
    };
    let places = rule.blocks.iter().flat_map(|block| match &block.test {
        Test::Text { places, .. } => places.iter().map(|place| place.describe()).collect(),
        Test::Object(test) => vec![format!("{} objects", test.kind)],
        Test::Analyzer(analyzer) => vec![format!("the {} analyzer", analyzer.name)],
    });
    RuleInfo {
        id: file.id.clone(),
        severity: file.severity,
        role: file.role,
        title: file.title.trim().to_owned(),
        component: file.component.clone(),
        explanation: file.explanation.trim().to_owned(),
        next_steps: file.next_steps.iter().map(|step| step.trim().to_owned()).collect(),
        looks_in: sorted(places),
        patterns: sorted(rule.blocks.iter().flat_map(|block| block.file.any.iter().cloned())),
        caused_by: linked(&file.caused_by, &|other| {
            names(&other.causes) || breaks_need(other, file)
        }),
        causes: linked(&file.causes, &|other| names(&other.caused_by) || breaks_need(file, other)),
        sources: file.sources.clone(),
        path: rule.source.path.to_string(),
        built_in: rule.source.built_in,
    }
}

fn sorted(items: impl Iterator<Item = String>) -> Vec<String> {
    items.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// A working rule to start from.
pub fn new_rule(id: &str) -> Result<String, RuleError> {
    if !mg_rules::is_id(id) {
        return Err(RuleError::new(format!(
            "`{id}` is not an id: write lower-case words joined by dashes"
        )));
    }
    Ok(include_str!("new-rule.yaml").replace("new-rule", id))
}
