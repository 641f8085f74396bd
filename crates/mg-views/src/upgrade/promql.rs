//! Decides the queries of update risks that only ask what kind of cluster this is.
//!
//! Most have the form `metric{label="x"} or 0 * metric`, which gives 1 if such a series exists, or
//! are a product of several of those. A gather has no metrics, but a few metrics only repeat what
//! objects say. Every other query is left undecided.

use std::sync::LazyLock;

use mg_cluster::Cluster;
use regex::Regex;

/// Long enough for every declared query, and it bounds the recursion.
const LONGEST_QUERY: usize = 4000;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// These choose the labels of the result, and do not change its value.
static LABELLING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?-u)\b(?:by|on|group_left|group_right) ?\([\w, ]*\)"));
static WRAPPER: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?-u)^(?:group\(|topk\(1,|\()"));
static EXISTENCE: LazyLock<Regex> = LazyLock::new(|| {
    let series = r#"(?:group\()?([a-z_]+)(?:\{([^{}]*)\})?\)?"#;
    pattern(&format!(r"^{series}or0\*{series}$"))
});
static MATCHER: LazyLock<Regex> = LazyLock::new(|| pattern(r#"^([a-z0-9_]+)(=~?)"([^"\\]*)"$"#));

/// Whether the query gives 1 on this cluster, if that can be told.
pub(super) fn decide(query: &str, cluster: &Cluster) -> Option<bool> {
    let spaced = query.split_whitespace().collect::<Vec<_>>().join(" ");
    let bare = LABELLING.replace_all(&spaced, "").replace(' ', "");
    evaluate(Some(&bare).filter(|bare| bare.len() <= LONGEST_QUERY)?, cluster)
}

fn evaluate(query: &str, cluster: &Cluster) -> Option<bool> {
    if let Some(parts) = EXISTENCE.captures(query).filter(|parts| parts[1] == parts[3]) {
        return has_series(&parts[1], parts.get(2)?.as_str(), cluster);
    }
    let factors = factors(query)?;
    if let [only] = factors[..] {
        let inner = only[WRAPPER.find(only)?.end()..].strip_suffix(')')?;
        return evaluate(inner, cluster);
    }
    let values: Vec<_> = factors.into_iter().map(|factor| evaluate(factor, cluster)).collect();
    if values.contains(&Some(false)) { Some(false) } else { values.into_iter().min()? }
}

/// The operands of a product, each of which ends in a bracket. `None` for any other expression.
fn factors(query: &str) -> Option<Vec<&str>> {
    let (mut factors, mut start, mut depth, mut is_quoted) = (Vec::new(), 0, 0_usize, false);
    for (at, byte) in query.bytes().enumerate() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'(' if !is_quoted => depth += 1,
            b')' if !is_quoted => {
                depth = depth.checked_sub(1)?;
                if depth == 0 {
                    factors.push(&query[start..=at]);
                    match query.as_bytes().get(at + 1) {
                        None => return Some(factors),
                        Some(b'*') => start = at + 2,
                        Some(_) => return None,
                    }
                }
            }
            _ => {}
        }
    }
    None
}

fn has_series(metric: &str, matchers: &str, cluster: &Cluster) -> Option<bool> {
    let mut matchers = matchers.split(',').filter(|matcher| *matcher != r#"_id="""#);
    let matcher = MATCHER.captures(matchers.next().filter(|_| matchers.next().is_none())?)?;
    let values: Vec<&str> = match (metric, &matcher[1]) {
        ("cluster_infrastructure_provider", "type") => {
            Vec::from_iter(Some(cluster.version.platform).filter(|own| !own.is_empty()))
        }
        ("cluster_operator_conditions", "name") => {
            cluster.objects.of("ClusterOperator").iter().map(|own| &*own.name).collect()
        }
        ("cluster_installer", "invoker") if &matcher[3] == "hypershift" => {
            let topology = cluster.objects.of("Infrastructure").first()?;
            return Some(topology.get("status.controlPlaneTopology").str() == "External");
        }
        ("kube_node_labels", wanted) => {
            let wanted = wanted.strip_prefix("label_")?;
            let labels = cluster.nodes().flat_map(|node| node.0.get("metadata.labels").entries());
            let meant = labels.filter(|(key, _)| key.replace(['.', '/', '-'], "_") == wanted);
            meant.map(|(_, value)| value.str()).collect()
        }
        _ => return None,
    };
    let wanted = if &matcher[2] == "=" { regex::escape(&matcher[3]) } else { matcher[3].into() };
    let wanted = Regex::new(&format!("^(?:{wanted})$")).ok()?;
    (!values.is_empty()).then(|| values.iter().any(|value| wanted.is_match(value)))
}
