//! Links along the cluster's graph: from a fault to what depends on its subject, or names it.

use std::time::Duration;

use foldhash::HashMap;
use mg_cluster::{Capability, ClusterPhase, Dependent, Relation};
use mg_diagnosis::Subject;
use mg_logs::{ErrorClass, Level};
use mg_rules::Role;
use mg_sort::Order;

use super::join::{MOST_SUBJECTS, sharing};
use crate::cause::link::{Basis, Link};
use crate::cause::operator_order::is_operator_status;
use crate::context::Context;
use crate::episode::Fault;

/// A controller notices at its next pass what its object has suffered.
const ONE_PASS: Duration = Duration::from_secs(120);
/// A common error that more subjects have says nothing of any one of them.
const FEW_SUBJECTS: usize = 3;
const MOST_NAMED_CAUSES: usize = 24;

struct Proposer<'p, 'a> {
    context: &'p Context<'a>,
    faults: &'p [Fault],
    /// The faults about each entity.
    about: HashMap<&'p Subject, Vec<usize>>,
    /// The faults that bring down each entity.
    bringing_down: HashMap<Subject, Vec<usize>>,
    /// The nearest way from each cause to each effect.
    found: HashMap<(usize, usize), Basis>,
}

pub(super) fn links(context: &Context, faults: &[Fault]) -> Vec<Link> {
    let (about, bringing_down, found) = Default::default();
    let mut proposer = Proposer { context, faults, about, bringing_down, found };
    for (index, fault) in faults.iter().enumerate() {
        fault.subjects.iter().for_each(|own| proposer.about.entry(own).or_default().push(index));
    }
    (0..faults.len()).for_each(|cause| proposer.follow(cause));
    (0..faults.len()).for_each(|effect| proposer.follow_names(effect));
    proposer.follow_hosts();
    let link = |((cause, effect), basis): ((usize, usize), Basis)| {
        // A program that died of an error has left its damage behind.
        let outlasts = faults[cause].is_unknown && faults[cause].level() == Level::Fatal;
        Link { slack: ONE_PASS, outlasts, ..Link::new(cause, effect, basis) }
    };
    let mut links: Vec<Link> = proposer.found.into_iter().map(link).collect();
    links.order_by_key(|link| (link.cause, link.effect));
    links
}

impl<'p> Proposer<'p, '_> {
    fn add(&mut self, cause: usize, effect: usize, basis: Basis) {
        let known = self.found.entry((cause, effect)).or_insert_with(|| basis.clone());
        if basis.distance() < known.distance() {
            *known = basis;
        }
    }

    fn effects_on(&self, entity: &Subject) -> Vec<usize> {
        self.about.get(entity).cloned().unwrap_or_default()
    }

    fn follow(&mut self, cause: usize) {
        let (context, fault) = (self.context, &self.faults[cause]);
        let is_common = fault.subjects.len() > FEW_SUBJECTS
            && fault.role != Role::Cause
            && !(fault.role == Role::Wrapper && fault.names_a_cause(context))
            && (fault.role == Role::Generic || !fault.is_current)
            && !fault.rule(context).breaks(Capability::PODS);
        for from in fault.subjects.iter().take(if is_common { 1 } else { MOST_SUBJECTS }) {
            for effect in self.effects_on(from) {
                if self.explains_on_same_entity(fault, &self.faults[effect], from) {
                    self.add(cause, effect, Basis::SameEntity(from.clone()));
                }
            }
            let part = if from.kind == "Node" { Capability::NODES } else { Capability::PODS };
            let brings_down = fault.rule(context).breaks(part);
            if brings_down {
                self.bringing_down.entry(from.clone()).or_default().push(cause);
            }
            if is_common {
                continue;
            }
            for dependent in context.dependents(from) {
                self.reach(cause, from, &dependent);
                if brings_down && matches!(dependent.relation, Relation::Owns | Relation::Selects) {
                    self.bringing_down.entry(dependent.subject).or_default().push(cause);
                }
            }
        }
    }

    /// A node, an operator or the cluster as a whole has many unrelated faults at once.
    fn explains_on_same_entity(&self, cause: &Fault, effect: &Fault, entity: &Subject) -> bool {
        let is_open = || !effect.is_unknown && !effect.names_a_cause(self.context);
        let has_reason = || effect.error.as_ref().is_some_and(|own| own.telling.contains(": "));
        match &*entity.kind {
            // The installer's rule has already picked, of its many lines, the one with a reason.
            "ClusterVersion" if effect.role == Role::Wrapper && has_reason() => false,
            _ if cause.is_unknown => {
                let says_more = cause.class() < effect.class()
                    || cause.class() == effect.class()
                        && !matches!(cause.class(), ErrorClass::Vague | ErrorClass::Waiting);
                is_open() && says_more
            }
            "Node" | "ClusterVersion" => false,
            "Log" => cause.role < effect.role && is_open(),
            "ClusterOperator" => {
                cause.role < effect.role && effect.role == Role::Symptom && is_open()
            }
            _ => cause.role < effect.role && effect.role >= Role::Wrapper,
        }
    }

    fn reach(&mut self, cause: usize, from: &Subject, dependent: &Dependent) {
        let (context, fault) = (self.context, &self.faults[cause]);
        let Dependent { subject: to, relation, distance } = dependent;
        for index in self.effects_on(to) {
            let effect = &self.faults[index];
            let holds = match relation {
                Relation::Awaits => {
                    *distance == 1
                        && effect.role >= Role::Wrapper
                        && !effect.has_hard_error()
                        && self.is_awaited(from)
                }
                // What a node's fault does to others is for its rule to say.
                _ if from.kind == "Node" => false,
                Relation::RunsOnMachine | Relation::Configures => false,
                // An outage is told under its operator's name, but is no word of that operator's.
                Relation::Operates if !effect.periods.is_empty() => false,
                Relation::Selects if effect.role == Role::Cause => {
                    fault.role != Role::Symptom && fault.rule(context).breaks(Capability::PODS)
                }
                Relation::Mounts | Relation::RefersTo => effect.role != Role::Generic,
                _ => effect.role >= Role::Wrapper,
            };
            if !holds {
                continue;
            }
            let (from, to) = (from.clone(), to.clone());
            // An operator's own error says more than that its pods are short.
            if is_operator_status(context, effect)
                && effect.has_hard_error()
                && fault.role == Role::Symptom
            {
                self.add(index, cause, Basis::OperatorsError(to.name.clone()));
            }
            self.add(
                cause,
                index,
                Basis::Dependent { from, to, relation: *relation, distance: *distance },
            );
        }
    }

    /// Outside an install, the ClusterVersion suffers only from the operators that it names, if it names any.
    fn is_awaited(&self, entity: &Subject) -> bool {
        let context = self.context;
        let names_none = || {
            !context.objects.of("ClusterOperator").iter().any(|own| context.is_awaited(&own.name))
        };
        context.phase() == ClusterPhase::Installing
            || context.is_awaited(&entity.name)
            || names_none()
    }

    /// An error that names an object or an address leads there.
    fn follow_names(&mut self, effect: usize) {
        let fault = &self.faults[effect];
        if fault.role == Role::Cause || self.bringing_down.is_empty() {
            return;
        }
        let lead = &fault.subjects[0];
        for quote in fault.quotes.iter().take(2) {
            for named in self.context.named_in(&quote.line.text, &lead.namespace) {
                // An own error can mention any pod or node. A Service is mentioned by its clients.
                let leads_there = named.kind == "Service"
                    || !matches!(fault.class(), ErrorClass::Own | ErrorClass::Vague)
                    || fault.role == Role::Symptom;
                if !leads_there
                    || fault.subjects.contains(&named)
                    || fault.node.as_ref() == Some(&named.name)
                {
                    continue;
                }
                let causes = self.bringing_down.get(&named).into_iter().flatten().copied();
                let causes = causes.filter(|&cause| self.faults[cause].subjects[0] != *lead);
                for cause in causes.take(MOST_NAMED_CAUSES).collect::<Vec<_>>() {
                    self.add(cause, effect, Basis::Named(named.clone()));
                }
            }
        }
    }

    /// An unknown error of a host may explain what fails only there.
    fn follow_hosts(&mut self) {
        let faults = self.faults;
        let with = |test: &dyn Fn(&Fault) -> bool| -> Vec<usize> {
            (0..faults.len()).filter(|&index| test(&faults[index])).collect()
        };
        let causes = with(&|fault| fault.is_unknown && fault.subjects[0].kind == "Node");
        let effects = with(&|fault| fault.nodes.len() == 1 && fault.role >= Role::Wrapper);
        let nodes = |fault: usize| faults[fault].nodes.iter().collect();
        for (cause, effect, node) in sharing(faults, &causes, &effects, nodes) {
            self.add(cause, effect, Basis::RunsOn(String::clone(node)));
        }
    }
}
