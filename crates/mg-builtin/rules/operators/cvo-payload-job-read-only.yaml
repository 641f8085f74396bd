id: cvo-payload-job-read-only
severity: warning
title: The pod that unpacks the release has a read-only root filesystem
brief: a read-only release pod
component: Cluster Version Operator
match:
  in: [openshift-cluster-version/*, containers]
  any: ["mv: cannot remove '/manifests/<file>': Read-only file system"]
# The job is tried again only every few minutes.
resolved_when: {quiet_for: 1h, healthy: true}
causes:
  - {rule: cvo-update-blocked}
explanation: >-
  A security context constraint that is not OpenShift's own was chosen for this pod, and it forbids
  writes. The release is never unpacked, so the update does not begin. The disk is not at fault.
next_steps:
  - "See which constraint was chosen: `oc get pod -n {namespace} {pod} -o yaml | grep openshift.io/scc`"
  - "Changes the cluster: lower that constraint's priority, or set its readOnlyRootFilesystem to false."
sources:
  - https://github.com/okd-project/okd/issues/1680
  - https://github.com/openshift/cluster-version-operator/pull/807
tests:
  fires:
    - {log: openshift-cluster-version/version-4.11.0-x2x9q/payload, text: "mv: cannot remove '/manifests/0000_00_cluster-version-operator_00_namespace.yaml': Read-only file system"}
  quiet:
    - {log: openshift-cluster-version/version-4.11.0-x2x9q/payload, text: "mv: cannot remove '/tmp/scratch': Read-only file system"}
