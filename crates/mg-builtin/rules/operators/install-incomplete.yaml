id: install-incomplete
severity: critical
role: symptom
title: The install of {version|the cluster} has not completed
brief: install incomplete
component: Installer / openshift-installer
match:
  - kind: ClusterVersion
    condition: Progressing=True
    when: cluster.installing
    since: &started object.?status.?history[?0].?startedTime.orValue('')
    set: {version: cluster.version}
    for: 40m
  - kind: ClusterVersion
    when: cluster.installing && conditions.Progressing != 'True'
    evidence: status.history
    since: *started
    set: {version: cluster.version}
    for: 40m
caused_by:
  - {rule: cvo-operators-not-ready}
  - {rule: workers-missing}
explanation: >-
  No version has ever been rolled out in full, and the installer allows about 40 minutes for that.
  The cluster keeps trying, so the install completes once whatever holds it up is repaired.
next_steps:
  - "See which operators hold it up: `oc get clusteroperators`"
  - "Once they are repaired: `openshift-install wait-for install-complete`"
settled_by: The installer's log, and the cluster operators with their pods' logs.
sources:
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshooting.md
tests:
  fires:
    - objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status:
            history: [{state: Partial, version: 4.9.0, startedTime: $now-2h}]
            conditions: [{type: Progressing, status: "True", message: "Unable to apply 4.9.0: some cluster operators have not yet rolled out"}]
      title: The install of 4.9.0 has not completed
  quiet:
    - name: still within its time
      objects:
        - {kind: ClusterVersion, metadata: {name: version}, status: {history: [{state: Partial, version: 4.9.0, startedTime: $now-15m}]}}
    - name: an update
      objects:
        - kind: ClusterVersion
          metadata: {name: version}
          status: {history: [{state: Partial, version: 4.9.1, startedTime: $now-20h}, {state: Completed, version: 4.9.0}]}
