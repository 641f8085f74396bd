//! Links among the findings about operators.

use mg_cluster::{ClusterPhase, OPERATORS};
use mg_diagnosis::{Scope, Severity};
use mg_rules::Role;
use mg_sort::Order;

use crate::cause::link::{Basis, Link};
use crate::cause::operator_order::{is_operator_status, parts_down};
use crate::context::Context;
use crate::episode::Fault;

/// An operator's trouble follows from that of an operator or a part that it needs.
pub(super) fn by_order(context: &Context, faults: &[Fault]) -> Vec<Link> {
    let serious = || {
        faults.iter().enumerate().filter(|(_, fault)| {
            fault.is_active()
                && fault.is_shown()
                && fault.full_severity > Severity::Info
                && fault.scope == Scope::Platform
        })
    };
    let needs = |operator: &str, part: &str| match context.phase() {
        ClusterPhase::Installing => OPERATORS.needs_to_install(operator, part),
        _ => OPERATORS.needs(operator, part),
    };
    // For each cause, the parts that it says are down, and the operator whose status it is.
    let causes = serious().map(|(index, fault)| {
        let reporting = is_operator_status(context, fault).then(|| fault.subjects[0].name.as_str());
        (index, parts_down(context, fault), reporting)
    });
    let causes: Vec<_> =
        causes.filter(|(_, down, reporting)| !down.is_empty() || reporting.is_some()).collect();
    let mut links = Vec::new();
    for (effect, fault) in serious().filter(|(_, fault)| fault.role == Role::Symptom) {
        let mut own: Vec<&str> =
            fault.subjects.iter().flat_map(|own| context.operators_of(own)).collect();
        own.order();
        own.dedup();
        for (cause, down, reporting) in &causes {
            let needed_by = |operator: &str| {
                let mut parts = down.iter().chain(reporting);
                parts
                    .find(|part| needs(operator, part))
                    .or(down.iter().find(|part| **part == operator))
                    .copied()
            };
            let parts: Option<Vec<&str>> = own.iter().map(|operator| needed_by(operator)).collect();
            if let Some((operator, part)) =
                own.first().zip(parts.as_ref().and_then(|parts| parts.first()))
            {
                links.push(Link::new(
                    *cause,
                    effect,
                    Basis::OperatorOrder(operator.to_string(), part.to_string()),
                ));
            }
        }
    }
    links
}

/// Ties an operator's status to the findings about single lines of its message. A line that no rule
/// knows is the likelier cause of the known symptoms beside it; otherwise those say more than
/// "degraded" does.
pub(super) fn within_one(context: &Context, faults: &[Fault]) -> Vec<Link> {
    let is_status = |fault: &Fault| is_operator_status(context, fault);
    let parts: Vec<(usize, &Fault)> = faults
        .iter()
        .enumerate()
        .filter(|(_, part)| part.is_active() && part.is_current && !is_status(part))
        .collect();
    let mut links = Vec::new();
    for (status, whole) in faults.iter().enumerate().filter(|(_, fault)| is_status(fault)) {
        let operator = || whole.subjects[0].name.clone();
        let row = whole.quotes.first().filter(|quote| !quote.is_message);
        let is_in_row = |part: &Fault| {
            row.is_some_and(|row| {
                part.sites
                    .iter()
                    .any(|(path, line, _)| *path == row.path && *line == row.line.number)
            })
        };
        for &(line, part) in
            parts.iter().filter(|(_, part)| part.shares_a_line_with(whole) || is_in_row(part))
        {
            if part.role == Role::Symptom && whole.has_hard_error() {
                links.push(Link::new(status, line, Basis::OperatorsError(operator())));
            }
            links.push(Link::new(line, status, Basis::SameOperator(operator())));
        }
    }
    links
}
