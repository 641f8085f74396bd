id: cvo-operators-not-ready
severity: warning
role: symptom
title: "The cluster version operator is waiting for {operators|some operators}"
brief: a waiting cluster version operator
component: Cluster Version Operator
match:
  - in: conditions/ClusterVersion
    any: &wordings
      - "luster operator <operators> is degraded"
      - "luster operator <operators> is not available"
      - "luster operator <operators> is reporting a failure"
      - "luster operator <operators> is still updating"
      - "luster operator <operators> has not yet successfully rolled out"
      - "Cluster operators <operators> are not available"
      - "Cluster operators <operators> are degraded"
      - "Some cluster operators are still updating: <operators...>"
      - "some cluster operators have not yet rolled out"
      - "some cluster operators are not available"
      - "Multiple errors are preventing progress"
      - "an unknown error has occurred: MultipleErrors"
    with: ["^Failing=True ", "Unable to apply "]
    for: 10m
  # Outside an install or update it waits for nothing, and repeats only an operator's failure.
  - {in: conditions/ClusterVersion, any: *wordings, with: ["^Failing=True "], only_if: "!cluster.installing && !cluster.updating"}
  # An install waits for its operators for up to an hour, and an update for as long as it runs.
  - kind: ClusterVersion
    condition: Progressing=True
    when: cluster.installing && item.?message.orValue('').matches('complete\\)?, waiting on |still updating')
    for: 1h
    only_when_due: true
  - in: conditions/ClusterVersion
    any: ["% complete, waiting on <operators...>", "% complete), waiting on <operators...>", "Some cluster operators are still updating: <operators...>"]
    for: 1h
    only_when_due: true
    severity: info
  # Every install logs these for most of its length.
  - {in: cluster-version-operator, any: *wordings, subject: &version {kind: ClusterVersion, name: version}, at_least: 5, for: 8m, severity: info}
resolved_when: {quiet_for: 5m}
caused_by:
  - {rule: "auth-*"}
  - {rule: "registry-*"}
  - {rule: "monitoring-*"}
  - {rule: operator-master-not-ready}
  - {rule: auth-route-unreachable}
  - {rule: etcd-members-degraded}
  - {rule: ingress-unavailable}
  - {rule: mco-pool-not-ready}
causes:
  - {rule: install-init-timeout}
explanation: >-
  The cluster version operator only sums up what the other operators report, so the fault is
  elsewhere. No install or update completes until they are all available and none is degraded.
next_steps:
  - "Check the nodes first, since one that is not Ready upsets many operators: `oc get nodes`"
  - "Then read the message of each failing operator: `oc get clusteroperators`"
settled_by: The Nodes, and the conditions of the cluster operators.
sources:
  - https://github.com/openshift/cluster-version-operator/blob/main/pkg/payload/task.go
  - https://github.com/openshift/installer/issues/4936
tests:
  fires:
    - condition: ClusterVersion/version Failing=True
      reason: ClusterOperatorDegraded
      text: &degraded Cluster operator authentication is degraded
      title: The cluster version operator is waiting for authentication
    - {condition: ClusterVersion/version Failing=True, text: Cluster operator console is not available}
    - {condition: ClusterVersion/version Failing=True, text: "Cluster operators console, ingress are not available", title: "The cluster version operator is waiting for console, ingress"}
    - {condition: ClusterVersion/version Failing=True, text: "Cluster operators dns, network are degraded"}
    - {condition: ClusterVersion/version Failing=True, text: "Cluster operator monitoring is reporting a failure: Failed to rollout the stack."}
    - {condition: ClusterVersion/version Failing=True, text: Cluster operator console is still updating}
    - {condition: ClusterVersion/version Failing=True, text: "Some cluster operators are still updating: console, ingress"}
    - {condition: ClusterVersion/version Failing=True, text: "Multiple errors are preventing progress:"}
    - {condition: ClusterVersion/version Progressing=True, text: "Unable to apply 4.9.0: some cluster operators have not yet rolled out", severity: warning}
    - {condition: ClusterVersion/version Progressing=True, text: "Unable to apply 4.9.0: an unknown error has occurred: MultipleErrors"}
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history: [{state: Partial, version: 4.6.0, startedTime: $now-2h}]
            conditions: [{type: Progressing, status: "True", lastTransitionTime: $now-2h, message: "Working towards 4.6.0: 99% complete, waiting on console, ingress"}]
      severity: warning
    - name: a pasted table
      files:
        pasted.txt: |
          NAME      VERSION   AVAILABLE   PROGRESSING   SINCE   STATUS
          version             False       True          20h     Unable to apply 4.9.0: some cluster operators have not yet rolled out
      severity: warning
    - log: cluster-version-operator
      text: 'E0305 10:20:07.482139       1 task.go:112] error running apply for clusteroperator "console" (448 of 676): Cluster operator console is not available'
      severity: info
  quiet:
    - {name: a blip in an update, condition: ClusterVersion/version Failing=True, text: *degraded, from: 2m}
    - {name: an update under way, condition: ClusterVersion/version Progressing=True, text: "Working towards 4.16.3: 700 of 900 done (77% complete), waiting on network", from: 40m}
