//! What can be told without a browser. The command's tests open the report in one.

use mg_report::{Format, render};

use crate::samples::*;

fn attributes<'a>(html: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    html.split(start).skip(1).map(|rest| rest.split('"').next().unwrap())
}

#[test]
fn every_link_within_the_page_leads_somewhere() {
    for diagnosis in [starved_master(), huge()] {
        let html = report(&diagnosis, Format::Html);
        let ids: std::collections::HashSet<_> = attributes(&html, " id=\"").collect();
        assert!(ids.contains("F1") && ids.contains("gap-0"));
        for anchor in attributes(&html, " href=\"#") {
            assert!(ids.contains(anchor), "{anchor}");
        }
    }
}

#[test]
fn archive_text_opens_no_tag_and_ends_no_attribute() {
    let count = |html: String| ['<', '"'].map(|c| html.matches(c).count());
    let [hostile, harmless] = ["</textarea></title>\"><img src=x>", "harmless"].map(planted);
    assert_eq!(count(report(&hostile, Format::Html)), count(report(&harmless, Format::Html)));
}

#[test]
fn the_match_is_marked_among_its_context() {
    let html = report(&starved_master(), Format::Html);
    assert!(
        html.contains("10.0.0.6:53: <mark>i/o timeout</mark></span></pre><pre data-line=\"213\">")
    );
}

#[test]
fn a_huge_cluster_stays_small_and_shows_the_starved_node_first() {
    let diagnosis = huge();
    let html = report(&diagnosis, Format::Html);
    assert!(html.len() <= 1_500_000 && html.contains("The JSON report has them all"));
    assert!(html.contains(&format!("{STARVED}\">master-1</span><b>3 stalls</b>")));
    let seconds = |name| attributes(&html, name).next().unwrap().parse::<i64>().unwrap();
    assert!(seconds("data-length=\"") > 29 * 86_400);
    assert!(seconds("data-end=\"") - seconds("data-start=\"") < 2 * 3600);
    assert!((html.len()..=5_000_000).contains(&render(&diagnosis, Format::Html, &ALL).len()));
}
