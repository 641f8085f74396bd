//! Links that a user's rule files declare.

use super::cluster::healthy;
use crate::support::{finding, led_to};

fn rule(id: &str, role: &str, text: &str, links: &str) -> String {
    format!(
        "id: {id}\nseverity: warning\nrole: {role}\ntitle: It is {text}\ncomponent: Unknown\n\
         explanation: It is so.\nnext_steps: [Look.]\nmatch: [{{in: events, any: [is {text}]}}]\n{links}"
    )
}

#[test]
fn same_name_and_same_kind_link_only_what_shares_it() {
    for (same, kind, name, is_linked) in [
        ("name", "Drawer", "main", true),
        ("name", "Ledger", "other", false),
        ("kind", "Ledger", "other", true),
        ("kind", "Drawer", "main", false),
    ] {
        let directory = tempfile::tempdir().unwrap();
        let links = format!("causes: [{{rule: late, same: {same}}}]\n");
        std::fs::write(
            directory.path().join("sealed.yaml"),
            rule("sealed", "cause", "sealed", &links),
        )
        .unwrap();
        std::fs::write(directory.path().join("late.yaml"), rule("late", "symptom", "late", ""))
            .unwrap();
        let mut gather = healthy();
        gather.warn("Ledger", "shop", "main", "Sealed: it is sealed", 30);
        gather.warn(kind, "shop", name, "Late: it is late", 29);
        let library = mg_rule_files::load_rules(&mg_builtin::RULES, &[directory.path().to_owned()]);
        let diagnosis = gather.diagnose_with(&library.unwrap());
        let [cause, effect] = ["sealed", "late"].map(|rule| finding(&diagnosis, rule));
        assert_eq!(led_to(&diagnosis, cause, effect), is_linked, "{same} {kind}/{name}");
    }
}
