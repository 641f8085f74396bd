id: workers-missing
severity: warning
role: symptom
title: Only {ready} of {wanted} workers are Ready
brief: "{ready} of {wanted} workers"
component: Cloud Compute / Machine API Providers
match:
  # The routers and the monitoring stack each need two workers.
  - {analyzer: workers-missing, where: "ready < 2", for: 25m, severity: critical}
  - {analyzer: workers-missing, where: "ready >= 2", for: 25m}
breaks: [workers, room]
needs: [instances, joining]
caused_by:
  - {rule: kcm-webhook-failed, in: &machine-api [openshift-machine-api]}
  - {rule: kubelet-crashloop, in: [openshift-machine-api, openshift-cluster-machine-approver]}
  - {rule: kcm-node-status-unknown}
  - {rule: kubelet-node-not-ready}
causes:
  - {rule: ingress-unavailable}
  - {rule: machine-api-operator-degraded}
explanation: >-
  The cluster asks for {wanted} workers and has {ready}. Routers, monitoring and the registry run on
  workers, so ingress, authentication and the console fail with them, through no fault of their own.
next_steps:
  - "See how far each Machine got: `oc get machines -n openshift-machine-api -o wide`"
  - "Look for nodes that wait for approval: `oc get csr`"
settled_by: The machine-controller log, the CSRs, and the serial console of a worker that did not join.
sources:
  - https://github.com/openshift/machine-api-operator/blob/main/docs/user/TroubleShooting.md
tests:
  fires:
    - objects:
        - &master {kind: Node, metadata: {name: demo-master-0, labels: {node-role.kubernetes.io/master: ""}}}
        - &set {kind: MachineSet, metadata: {namespace: openshift-machine-api, name: demo-worker-a}, spec: {replicas: 9}}
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-50m}
          status: {phase: Provisioned}
      title: Only 0 of 9 workers are Ready
      severity: critical
  quiet:
    - name: a scale-up of a few minutes ago
      objects:
        - *master
        - *set
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-4m}
          status: {phase: Provisioned}
