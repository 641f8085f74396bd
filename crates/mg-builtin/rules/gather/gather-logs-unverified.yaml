id: gather-logs-unverified
severity: info
role: symptom
title: Logs of {nodes} came only with certificate checks off
component: Node / Kubelet
match: {analyzer: insecure-logs}
caused_by:
  - {rule: kubelet-no-serving-cert, same: node}
  - {rule: apiserver-kubelet-dial-failed, same: node}
explanation: >-
  The first request for these logs failed, and a second that did not verify the kubelet's certificate
  worked. For many logs of one node, that certificate is expired or wrong. For one or two it was a
  passing error.
next_steps:
  - "Look for serving certificates that wait for approval: `oc get csr`"
sources:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/inspect/pod.go
tests:
  fires:
    - objects: [&pod {kind: Pod, metadata: {namespace: openshift-demo, name: widget-0}, spec: {nodeName: demo-master-0}}]
      files:
        namespaces/openshift-demo/pods/widget-0/widget/widget/logs/current.insecure.log: "$now-1m synced\n"
      title: Logs of demo-master-0 came only with certificate checks off
  quiet:
    - objects: [*pod]
      files:
        namespaces/openshift-demo/pods/widget-0/widget/widget/logs/current.log: "$now-1m synced\n"
        namespaces/openshift-demo/pods/widget-0/widget/widget/logs/current.insecure.log: ""
