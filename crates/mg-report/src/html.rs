//! The HTML report: one file that needs no network, and no script to be read.

mod context;
mod findings;
mod graph;
mod headline;
mod picture;
mod tables;
mod views;

use askama::Template;
use mg_diagnosis::Diagnosis;

use self::context::{Context, Link};
use self::findings::Card;
use self::headline::Headline;
use self::picture::Picture;
use crate::bug::{self, markup::Markup};
use crate::shown::Shown;
use crate::story::Story;
use crate::table::Table;
use crate::template::{Assets, page};
use crate::words::{self, Clock, Label};
use crate::{advice, unread};

/// The bytes that a report may take, without and with `all`.
const LIMITS: [usize; 2] = [1_500_000, 5_000_000];

/// The length of the longest lists, without and with `all`. It shrinks until the report fits.
const ROWS: [usize; 2] = [1000, 4000];

/// The items of a list on the first screen.
const FIRST_SCREEN: usize = 4;

#[derive(Template)]
#[template(path = "report.html", whitespace = "minimize")]
struct Report<'a> {
    shown: &'a Shown,
    diagnosis: &'a Diagnosis,
    assets: &'a Assets,
    facts: Vec<String>,
    headline: Option<Headline<'a>>,
    other_causes: Vec<Link>,
    more_causes: usize,
    history: Vec<(Link, String)>,
    unread: String,
    picture: Option<Picture>,
    cards: Vec<Card<'a>>,
    tables: Vec<Table>,
    markdown: &'a str,
    jira: &'a str,
}

pub(crate) fn render(shown: &Shown, all: bool) -> String {
    let diagnosis = &shown.diagnosis;
    let (story, assets) = (Story::of(diagnosis), Assets::new());
    let [markdown, jira] = [Markup::Markdown, Markup::Jira].map(|m| bug::render(shown, m, false));
    let (clock, unread) = (Clock::of(&diagnosis.cluster), unread::of(diagnosis));
    let mut rows = ROWS[usize::from(all)];
    loop {
        let ids_with_cards = diagnosis.findings.iter().take(rows).map(|f| &*f.id).collect();
        let context = Context {
            diagnosis,
            story: &story,
            clock,
            shared: &shown.shared,
            rows,
            ids_with_cards,
        };
        let others = story.told.iter().skip(1).take(FIRST_SCREEN);
        let history = story.history.iter().take(FIRST_SCREEN);
        let html = page(&Report {
            shown,
            diagnosis,
            assets: &assets,
            facts: words::cluster_facts(&diagnosis.cluster),
            headline: story.told.first().map(|chain| Headline::of(chain, &context)),
            other_causes: others.map(|chain| context.link(chain.root, &chain.root.title)).collect(),
            more_causes: story.told.len().saturating_sub(1 + FIRST_SCREEN),
            history: history.map(|h| (context.link(h.best, h.name()), h.when(clock))).collect(),
            unread: words::join(unread.iter().take(3).map(|group| group.line(3)), "; "),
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
