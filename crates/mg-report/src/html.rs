//! The HTML report: one file that needs no network, and no script to be read.

pub(crate) mod findings;
mod picture;
mod tables;

use std::collections::HashSet;

use askama::Template;
use base64::Engine;
use mg_diagnosis::{Diagnosis, Finding};
use sha2::{Digest, Sha256};

use self::findings::{Card, Proof};
use self::picture::Picture;
use crate::bug::{self, markup::Markup};
use crate::printable::{clip, lines};
use crate::story::{Chain, Story};
use crate::table::Table;
use crate::words::{self, Clock, Label};

/// The bytes that a report may take, without and with `all`.
const LIMITS: [usize; 2] = [1_500_000, 5_000_000];

/// The length of the longest lists, without and with `all`. It shrinks until the report fits.
const ROWS: [usize; 2] = [1000, 4000];

/// The items of a list on the first screen.
const FIRST_SCREEN: usize = 4;

/// The style sheet and the script of a page.
pub(crate) struct Assets {
    pub(crate) style: &'static str,
    pub(crate) script: String,
    /// Lets this script run, and no other.
    pub(crate) script_hash: String,
}

impl Assets {
    pub(crate) fn new() -> Self {
        let script = lines(include_str!("../templates/report.js"));
        let script_hash = base64::prelude::BASE64_STANDARD.encode(Sha256::digest(&script));
        Self { style: include_str!("../templates/report.css"), script, script_hash }
    }
}

/// The template escapes markup. This spells out control characters, wherever they stand.
pub(crate) fn page(template: &impl Template) -> String {
    lines(&crate::fill(template)) + "\n"
}

/// What every part of the page needs to know.
struct Context<'a> {
    diagnosis: &'a Diagnosis,
    story: &'a Story<'a>,
    clock: Clock,
    /// The length of the longest lists.
    rows: usize,
    /// The ids of the findings that have a card to link to.
    carded: HashSet<&'a str>,
}

impl Context<'_> {
    fn anchor(&self, id: &str) -> String {
        if self.carded.contains(id) { id.to_owned() } else { "findings".to_owned() }
    }

    fn link(&self, finding: &Finding, text: &str) -> Link {
        let text = clip(text, 160).into_owned();
        Link { anchor: self.anchor(&finding.id), class: finding.severity.label(), text }
    }
}

struct Link {
    anchor: String,
    class: &'static str,
    text: String,
}

#[derive(Template)]
#[template(path = "report.html", whitespace = "minimize")]
struct Report<'a> {
    diagnosis: &'a Diagnosis,
    assets: &'a Assets,
    facts: Vec<String>,
    headline: Option<Headline<'a>>,
    other_causes: Vec<Link>,
    more_causes: usize,
    history: Vec<(Link, String)>,
    picture: Option<Picture>,
    cards: Vec<Card<'a>>,
    tables: Vec<Table>,
    markdown: &'a str,
    jira: &'a str,
}

/// The first screen.
struct Headline<'a> {
    card: Card<'a>,
    /// The root, then its effects, and how many more each step has.
    steps: Vec<(Vec<Link>, usize)>,
    proof: Option<Proof>,
}

impl<'a> Headline<'a> {
    fn of(chain: &Chain<'a>, context: &Context) -> Self {
        const PER_STEP: usize = 4;
        let steps = std::iter::once(vec![chain.root]).chain(chain.distinct_steps()).take(12);
        let steps = steps.map(|step| {
            let links = step.iter().take(PER_STEP).map(|f| context.link(f, words::brief(f)));
            (links.collect(), step.len().saturating_sub(PER_STEP))
        });
        Self {
            card: Card::of(chain.root, &[], 0, context),
            steps: steps.collect(),
            proof: chain.root.evidence.first().map(|seen| Proof::brief(seen, context.clock)),
        }
    }
}

pub(crate) fn render(diagnosis: &Diagnosis, all: bool) -> String {
    let (story, assets) = (Story::of(diagnosis), Assets::new());
    let [markdown, jira] =
        [Markup::Markdown, Markup::Jira].map(|m| bug::render(diagnosis, m, false));
    let clock = Clock::of(&diagnosis.cluster);
    let mut rows = ROWS[usize::from(all)];
    loop {
        let carded = diagnosis.findings.iter().take(rows).map(|f| f.id.as_str()).collect();
        let context = Context { diagnosis, story: &story, clock, rows, carded };
        let others = story.told.iter().skip(1).take(FIRST_SCREEN);
        let history = story.history.iter().take(FIRST_SCREEN);
        let html = page(&Report {
            diagnosis,
            assets: &assets,
            facts: words::cluster_facts(&diagnosis.cluster),
            headline: story.told.first().map(|chain| Headline::of(chain, &context)),
            other_causes: others.map(|chain| context.link(chain.root, &chain.root.title)).collect(),
            more_causes: story.told.len().saturating_sub(1 + FIRST_SCREEN),
            history: history.map(|h| (context.link(h.best, h.name()), h.when(clock))).collect(),
            picture: Picture::of(&context),
            cards: findings::cards(&context),
            tables: tables::all(&context),
            markdown: &markdown,
            jira: &jira,
        });
        if html.len() <= LIMITS[usize::from(all)] || rows <= 10 {
            return html;
        }
        rows = rows * 2 / 3;
    }
}
