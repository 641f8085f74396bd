id: leader-lease-stale
severity: critical
role: symptom
title: No {name} is leading
brief: no {name} leading
component: "{name}"
match:
  # A leader renews every few seconds. OpenShift's scheduler has its lease in its own namespace.
  kind: Lease
  when: >-
    (object.metadata.name == 'kube-controller-manager' && object.metadata.namespace == 'kube-system'
      || object.metadata.name == 'kube-scheduler'
        && object.metadata.namespace == (cluster.version == '' ? 'kube-system' : 'openshift-kube-scheduler'))
    && has(object.spec.renewTime) && now - timestamp(object.spec.renewTime) > duration('150s')
  since: object.spec.renewTime
  evidence: spec.renewTime
group_by: [subject]
needs: [api, controller-manager, scheduler]
caused_by:
  - {rule: kcm-lease-lock-error}
  - {rule: kcm-credentials-refused}
  - {rule: kcm-permission-denied}
  - {rule: kcm-node-status-unknown, in: [control-plane]}
causes:
  - {rule: node-lease-stale}
  - {rule: pod-never-scheduled}
  - {rule: workload-short}
explanation: >-
  Nobody has renewed or taken its lease for {duration}, so every replica is down, frozen or unable
  to write. Statuses that it keeps up to date may be stale in this gather.
next_steps:
  - "Check its pods: `oc get pods -n openshift-{name} -o wide`"
  - "On the cluster, see whether the lease moves now: `oc get lease -n {namespace} {name} -o yaml`"
settled_by: The state of the {name} processes on the control-plane nodes.
sources:
  - https://kubernetes.io/docs/concepts/architecture/leases/#leader-election
tests:
  fires:
    - objects: [{kind: Lease, metadata: &lease {namespace: kube-system, name: kube-controller-manager}, spec: {renewTime: $now-5m}}]
      title: No kube-controller-manager is leading
  quiet:
    - {name: renewed, objects: [{kind: Lease, metadata: *lease, spec: {renewTime: $now-3s}}]}
    - {name: left by a removed program, objects: [{kind: Lease, metadata: {namespace: kube-system, name: widget}, spec: {renewTime: $now-5m}}]}
