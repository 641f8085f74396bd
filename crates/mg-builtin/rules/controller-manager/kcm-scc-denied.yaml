id: kcm-scc-denied
severity: critical
title: "{owner} asks for more than its constraints allow: {detail|see the evidence}"
brief: "{owner} not admitted"
component: "{operator_component}"
match:
  # An operator often creates a workload a little before the role that lets it run.
  - &refused
    in: conditions
    any:
      - "unable to validate against any security context constraint: <list>Invalid value: "
      - "unable to validate against any security context constraint: <list>Required value"
      - "unable to validate against any security context constraint: <list>Unsupported value"
      - "unable to validate against any security context constraint: <list>Forbidden: seccomp"
    capture: ['re:(?<detail>[\w.]+(?:\[\d+\][\w.]*)*: (?:Invalid|Required|Unsupported) value(?:\[[^\]]*\]|[^,\[\]])*)']
    for: 5m
  - {<<: *refused, in: events, for: 8m}
  # In the controller manager's log, the subject is the workload that the line names.
  - <<: *refused
    in: kube-controller-manager
    with:
      - 'ync "<namespace>/<workload>" failed with'
      - 'object="<namespace>/<workload>" kind="ReplicaSet"'
      - 'object="<namespace>/<workload>" fieldPath="" kind="ReplicaSet"'
      - 'Kind:"ReplicaSet", Namespace:"<namespace>", Name:"<workload>"'
    subject: {kind: ReplicaSet, namespace: "{namespace}", name: "{workload}"}
    for: 8m
group_by: [owner]
# Retries back off to almost 17 minutes.
resolved_when: {healthy: true, quiet_for: 20m}
causes:
  - {rule: kcm-deployment-stalled, same: owner}
explanation: >-
  Every security context constraint that its service account may use rejects something in the pod,
  so no pod is created. For a part of the platform, suspect that a default constraint or its role
  binding was edited.
next_steps:
  - "See which constraint would admit it: `oc get {kind} {name} -n {namespace} -o yaml | oc adm policy scc-subject-review -f -`"
  - "Changes the cluster: remove the rejected field, or let the service account use a constraint that allows it."
sources:
  - https://github.com/openshift/apiserver-library-go/blob/master/pkg/securitycontextconstraints/sccadmission/admission.go
  - https://github.com/F5Networks/f5-ipam-controller/issues/150
tests:
  fires:
    - &condition
      condition: Deployment/openshift-demo/widget ReplicaFailure=True
      reason: FailedCreate
      text: 'pods "widget-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: [provider "anyuid": Forbidden: not usable by user or serviceaccount, spec.containers[0].securityContext.runAsUser: Invalid value: 1200: must be in the ranges: [1000650000, 1000659999]]'
    - event: DaemonSet/shop/agent
      reason: FailedCreate
      text: 'Error creating: pods "agent-" is forbidden: unable to validate against any security context constraint: [spec.volumes[0]: Invalid value: "hostPath": hostPath volumes are not allowed to be used]'
      title: 'agent asks for more than its constraints allow: spec.volumes[0]: Invalid value: "hostPath": hostPath volumes are not allowed to be used'
      severity: warning
    - log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 replica_set.go:532] sync "shop/web-5d8f7c9b6" failed with pods "web-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: [pod.metadata.annotations.seccomp.security.alpha.kubernetes.io/pod: Forbidden: seccomp may not be set]'
  quiet:
    - {<<: *condition, name: none was tried, text: 'pods "widget-5d8f7c9b6-" is forbidden: unable to validate against any security context constraint: []'}
