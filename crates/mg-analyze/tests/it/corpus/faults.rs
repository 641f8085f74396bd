//! The usual symptoms of a failed install, for tests that plant a cause beneath them.

use mg_logs::Time;
use serde_json::{Value, json};

use crate::gather::{Gather, minutes, name, set_condition};

pub(super) const MACHINE_API: &str = "openshift-machine-api";

impl Gather {
    pub(super) fn install_began(&self) -> Time {
        let version = &self.objects("ClusterVersion", "")[0];
        Time::parse(version["status"]["history"][0]["startedTime"].as_str().unwrap()).unwrap()
    }

    pub(super) fn nodes(&self, role: &str) -> Vec<String> {
        let has_role = |node: &&Value| {
            !node["metadata"]["labels"][format!("node-role.kubernetes.io/{role}")].is_null()
        };
        self.objects("Node", "").iter().filter(has_role).map(|node| name(node).to_owned()).collect()
    }

    pub(super) fn controller_node(&self) -> String {
        let pods = self.objects("Pod", MACHINE_API);
        let pod = pods.iter().find(|pod| name(pod).starts_with("machine-api-controllers")).unwrap();
        pod["spec"]["nodeName"].as_str().unwrap().to_owned()
    }

    pub(super) fn controller_logs(&self) -> Vec<String> {
        self.paths(&["/machine-controller/machine-controller/logs/"])
    }

    /// Removes all that a node would have contributed through its kubelet.
    pub(super) fn silence(&mut self, node: &str) {
        for path in self.logs_of(node) {
            self.cut(&path, node, |_| true);
        }
        self.files.retain(|path, _| !path.starts_with(&format!("nodes/{node}/")));
    }

    pub(super) fn fail_operator(
        &mut self,
        operator: &str,
        available: bool,
        message: &str,
        since: Time,
    ) {
        self.edit("ClusterOperator", "", |operators| {
            let operator = operators.iter_mut().find(|other| name(other) == operator).unwrap();
            set_condition(operator, "Degraded=True SyncError", message, since + minutes(2));
            if !available {
                set_condition(
                    operator,
                    "Available=False SyncError",
                    &message.replace("Degraded: ", "Available: "),
                    since,
                );
            }
        });
        self.change("ClusterVersion", "", "version", |version| {
            set_condition(
                version,
                "Failing=True ClusterOperatorDegraded",
                &format!("Cluster operator {operator} is degraded"),
                since + minutes(3),
            );
        });
    }

    /// Ingress and all above it are down, and the install never completed.
    pub(super) fn leave_unfinished(&mut self) {
        let began = self.install_began();
        let routers = "One or more other status conditions indicate a degraded state: PodsScheduled=False (PodsNotScheduled: \
                       Some pods are not scheduled: Pod \"router-default-5f7c9d8b6-q8z2m\" cannot be scheduled: 0/3 nodes are available)";
        self.fail_operator("ingress", false, routers, began + minutes(12));
        self.fail_operator("authentication", false, "RouteDegraded: Route is not available at canonical host oauth-openshift.apps.example.test", began + minutes(6));
        self.fail_operator(
            "console",
            false,
            "RouteHealthDegraded: console route is not admitted",
            began + minutes(14),
        );
        self.change("ClusterVersion", "", "version", |version| {
            version["status"]["history"][0]["state"] = json!("Partial");
            version["status"]["history"][0]["completionTime"] = Value::Null;
            set_condition(version, "Available=False Installing", "", began);
            set_condition(
                version,
                "Progressing=True ClusterOperatorsNotAvailable",
                "Unable to apply: some cluster operators have not yet rolled out",
                began,
            );
        });
    }

    /// No worker ever joined. Their Machines stay in `phase`.
    pub(super) fn remove_workers(&mut self, phase: &str) {
        let workers = self.nodes("worker");
        workers.iter().for_each(|worker| self.silence(worker));
        self.edit("Node", "", |nodes| {
            nodes.retain(|node| !workers.iter().any(|worker| worker == name(node)))
        });
        self.change("MachineSet", MACHINE_API, "", |set| {
            set["status"] = json!({"replicas": set["spec"]["replicas"]})
        });
        self.edit("Machine", MACHINE_API, |machines| {
            for machine in machines.iter_mut().filter(|machine| name(machine).contains("-worker-"))
            {
                machine["status"]["phase"] = json!(phase);
                machine["status"]["nodeRef"] = Value::Null;
            }
        });
    }
}
