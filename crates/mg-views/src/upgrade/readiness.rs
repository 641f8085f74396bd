//! The answer before an update.

use std::collections::BTreeMap;

use mg_cluster::{Cluster, Concern, Effect, Offer, OfferedRisk, Release};
use mg_diagnosis::wording::{counted, list};
use mg_query::Answer;
use mg_sort::Order;
use serde::Serialize;

use super::evidence::{gist, write_concerns};
use super::known_risk::ReleaseRisks;

const SECTIONS: [(Effect, &str); 4] = [
    (Effect::Blocks, "Blocks every update"),
    (Effect::BlocksMinor, "Blocks an update to a new minor version"),
    (Effect::Stalls, "Will stall it"),
    (Effect::Risk, "At risk"),
];

#[derive(Serialize)]
struct Details<'a> {
    /// `blocked`, `will-stall`, `at-risk`, `unknown` or `ready`.
    state: &'static str,
    version: &'a str,
    to: Option<&'a str>,
    concerns: &'a [Concern],
    offers: &'a [Offer],
    known_risks: &'a [ReleaseRisks],
}

pub(super) fn answer(
    cluster: &Cluster,
    to: Option<&str>,
    known_risks: &[ReleaseRisks],
    lacking: &[&str],
) -> Answer {
    let (version, target) = (cluster.version.target, to.and_then(Release::parse));
    let running = Release::parse(version);
    let mut offers = cluster.update_offers();
    let of_path = path_concern(cluster, to, &offers);
    offers.retain(|offer| to.is_none_or(|to| is_meant(to, &offer.version)));
    let mut concerns = cluster.update_blockers(target);
    concerns.extend(of_path);
    concerns.extend(cluster.update_obstacles());
    concerns.extend(conditional_risks(&offers));
    concerns.extend(removed_apis(cluster, target));
    concerns.order_by_key(|concern| concern.effect);

    let is_patch = target.zip(running).is_some_and(|(to, from)| to.minor == from.minor);
    let counts = |concern: &&Concern| !is_patch || concern.effect != Effect::BlocksMinor;
    let counted_concerns: Vec<&Concern> = concerns.iter().filter(counts).collect();
    let of_target = known_risks.iter().filter(|release| Some(&*release.version) == to);
    let known: usize = of_target.map(ReleaseRisks::not_ruled_out).sum();
    let (state, verdict) = verdict(&counted_concerns, known, to, lacking);
    let details = Details { state, version, to, concerns: &concerns, offers: &offers, known_risks };
    let doing = match () {
        _ if cluster.version.installing => "still installing",
        _ if cluster.update().is_some() => "still updating to",
        _ => "not updating, on",
    };
    let release = match version {
        "" if cluster.version.installing => "",
        "" => " a release that the input does not name",
        _ => &format!(" {version}"),
    };
    let mut answer = Answer::new(format!("The cluster is {doing}{release}. {verdict}"), &details);
    write_concerns(&mut answer, &concerns, &SECTIONS);
    write_offers(&mut answer, cluster, &offers);
    answer
}

/// `4.18` stands for each of its releases.
pub(super) fn is_meant(to: &str, version: &str) -> bool {
    version.strip_prefix(to).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}

fn verdict(
    concerns: &[&Concern],
    known_risks: usize,
    to: Option<&str>,
    lacking: &[&str],
) -> (&'static str, String) {
    let update = to.map_or("an update".to_owned(), |to| format!("an update to {to}"));
    let count =
        |effects: &[Effect]| concerns.iter().filter(|c| effects.contains(&c.effect)).count();
    let things = |count: usize| counted(count, "thing");
    let unchecked = match lacking {
        [] => String::new(),
        _ => format!(" Not checked: {}.", list(lacking, usize::MAX)),
    };
    let risks = count(&[Effect::Risk]) + known_risks;
    match concerns.first().map(|first| (first.effect, gist(first))) {
        Some((effect @ (Effect::Blocks | Effect::BlocksMinor), first)) => {
            let is_any = to.is_some() || effect == Effect::Blocks;
            let what = if is_any { &update } else { "an update to the next minor version" };
            let blockers = counted(count(&[Effect::Blocks, Effect::BlocksMinor]), "blocker");
            ("blocked", format!("It refuses {what}, with {blockers}. First: {first}"))
        }
        Some((Effect::Stalls, first)) => {
            let stalls = things(count(&[Effect::Stalls]));
            (
                "will-stall",
                format!("Nothing blocks {update}, but {stalls} will stall it. First: {first}"),
            )
        }
        _ if risks > 0 => {
            let risks = counted(risks, "risk");
            ("at-risk", format!("Nothing blocks or will stall {update}; weigh {risks}.{unchecked}"))
        }
        _ => {
            let state = if lacking.is_empty() { "ready" } else { "unknown" };
            (state, format!("Nothing in this input stands in the way of {update}.{unchecked}"))
        }
    }
}

/// What is wrong with the step from the running version to the one asked for.
fn path_concern(cluster: &Cluster, to: Option<&str>, offers: &[Offer]) -> Option<Concern> {
    let (object, version) = (cluster.version.object?, cluster.version.target);
    let concern = |effect, field, text| {
        Some(Concern { effect, text, citation: cluster.cite(object, object.get(field)) })
    };
    if cluster.version.installing {
        return concern(Effect::Stalls, "status.history", "The install has not completed".into());
    }
    let to = to?;
    let (running, target) = (Release::parse(version)?, Release::parse(to)?);
    let names_patch = to.matches('.').count() > 1;
    if offers.iter().any(|offer| is_meant(to, &offer.version)) {
        None
    } else if target.minor < running.minor || names_patch && (target < running || to == version) {
        let text = format!("{to} is not newer than {version}, and no cluster is rolled back");
        concern(Effect::Blocks, "status.desired.version", text)
    } else if target.minor.0 == running.minor.0 && target.minor > running.next_minor().minor {
        let (major, minor) = running.next_minor().minor;
        let text = format!("No update skips a minor version: it must go to {major}.{minor} first");
        concern(Effect::Blocks, "status.desired.version", text)
    } else if !offers.is_empty() {
        let channel = object.get("spec.channel").str();
        concern(Effect::Risk, "spec.channel", format!("Channel {channel} does not offer {to}"))
    } else {
        None
    }
}

/// Each risk that the cluster has not ruled out, once, with the releases that have it.
fn conditional_risks(offers: &[Offer]) -> Vec<Concern> {
    let mut risks: BTreeMap<&str, (&OfferedRisk, Vec<&Offer>)> = BTreeMap::new();
    for offer in offers {
        for risk in offer.risks.iter().filter(|risk| risk.applies != Some(false)) {
            risks.entry(&risk.name).or_insert((risk, Vec::new())).1.push(offer);
        }
    }
    let concern = |(risk, offers): (&OfferedRisk, Vec<&Offer>)| Concern {
        effect: Effect::Risk,
        text: format!(
            "{} {} to an update to {}: {} {}",
            risk.name,
            if risk.applies.is_some() { "applies" } else { "may apply" },
            list(offers.iter().map(|offer| &offer.version), 4),
            risk.message,
            risk.url
        ),
        citation: offers[0].citation.clone(),
    };
    risks.into_values().map(concern).collect()
}

fn removed_apis(cluster: &Cluster, target: Option<Release>) -> Vec<Concern> {
    let reach = target.and_then(Release::kubernetes);
    let mut apis = cluster.removed_apis_in_use();
    apis.retain(|api| {
        reach.is_none() || Release::parse(api.removed_in.str()).map(|r| r.minor) <= reach
    });
    let concerns = apis.into_iter().map(|api| Concern {
        effect: Effect::Risk,
        text: format!(
            "Kubernetes {} removes {}, which was called in the last day by {}",
            api.removed_in.str(),
            api.object.name,
            api.callers_in_words()
        ),
        citation: cluster.cite(api.object, api.removed_in),
    });
    concerns.collect()
}

fn write_offers(answer: &mut Answer, cluster: &Cluster, offers: &[Offer]) {
    let Some(object) = cluster.version.object else { return };
    let channel = object.get("spec.channel").as_str().filter(|channel| !channel.is_empty());
    answer.heading(channel.map_or("Offered".to_owned(), |own| format!("Offered in {own}")));
    let minor = |offer: &Offer| Release::parse(&offer.version).map(|release| release.minor);
    let rows = offers.chunk_by(|a, b| minor(a) == minor(b)).map(|same| {
        let (good, others): (Vec<_>, Vec<_>) = same.iter().partition(|offer| offer.recommended);
        let versions = |offers: &[&Offer]| match offers {
            [] => "none".to_owned(),
            _ => list(offers.iter().map(|offer| &offer.version), 3),
        };
        [versions(&good), versions(&others), same[0].citation.to_string()]
    });
    answer.table(["RECOMMENDED", "NOT RECOMMENDED", "SOURCE"], rows);
    match object.condition("RetrievedUpdates").filter(|own| own.status() == "False") {
        Some(failure) => {
            let text = format!("The cluster cannot list its updates: {}", failure.quotable().str());
            answer.cited(text, &cluster.cite(object, failure.quotable()));
        }
        None if offers.is_empty() => answer.line("No such update is offered."),
        None => {}
    }
}
