id: scc-captures-platform-pods
severity: info
scope: platform
title: Security context constraint {scc} has priority {priority}, and can capture platform pods
brief: a custom SCC with a priority
component: apiserver-auth
match:
  - {analyzer: custom-scc, where: failing >= 1, severity: warning}
  - {analyzer: custom-scc, where: failing < 1}
group_by: [scc]
causes:
  - {rule: kubelet-container-config-error, same: subject}
explanation: >-
  Admission tries constraints in order of priority, and many platform pods may use any. Such a pod
  then gets this one's user id or read-only root file system when it is next created, and can fail
  with permission errors.
next_steps:
  - "See which pods run under it: `oc get pods -A -o custom-columns='Namespace:.metadata.namespace,Pod:.metadata.name,SCC:.metadata.annotations.openshift\\.io/scc'`"
  - "Changes the cluster: remove its priority with `oc edit scc {scc}`, then delete the platform pods that it captured."
sources:
  - https://github.com/openshift/apiserver-library-go/blob/master/pkg/securitycontextconstraints/sccmatching/matcher.go
tests:
  fires:
    - objects:
        - &custom {kind: SecurityContextConstraints.security.openshift.io, metadata: {name: scanner}, priority: 100}
        - {kind: Pod, metadata: {namespace: openshift-dns, name: dns-0, annotations: {openshift.io/scc: scanner}}}
      waiting: openshift-dns/dns-0/dns
      reason: CreateContainerConfigError
      text: container has runAsNonRoot and image will run as root
      severity: warning
    - {objects: [*custom], severity: info}
  quiet:
    - objects:
        - {<<: *custom, priority: null}
        - {<<: *custom, metadata: {name: anyuid}, priority: 10}
