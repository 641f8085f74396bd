id: installer-pod-failed
severity: warning
role: wrapper
title: "The installer of {operand} revision {revision} failed on {node|a node}: {error}"
brief: failed installer pods
component: "{operator_component}"
match:
  - {analyzer: installer-pods, where: replaced >= 1}
  # The operator tries again after some minutes.
  - {analyzer: installer-pods, where: replaced < 1, for: 15m}
resolved_when: {quiet_for: 3m}
needs: [api, nodes]
caused_by:
  - {rule: kubelet-sandbox-failed, same: subject}
causes:
  - {rule: operator-installer-pod-failed, same: node}
explanation: >-
  An installer pod copies a new revision of a control-plane pod onto its node, and needs the API to
  do so. Failed ones are kept for a long time. Once a retry or a later revision has followed, they
  are only history.
next_steps:
  - "Read its log: `oc logs -n {namespace} {pod}`"
  - "On the cluster, see whether the node has moved on: `oc get pods -n {namespace} -o wide -L revision`"
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/installerpod/cmd.go
tests:
  fires:
    - objects:
        - &failed
          kind: Pod
          metadata: {namespace: openshift-kube-scheduler, name: installer-97-demo-master-0}
          spec: &node {nodeName: demo-master-0}
          status:
            phase: Failed
            containerStatuses:
              - name: installer
                state: {terminated: {exitCode: 1, finishedAt: $now-40m, message: "F0305 10:20:07.482139       1 cmd.go:109] timed out waiting for the condition"}}
      title: "The installer of kube-scheduler revision 97 failed on demo-master-0: timed out waiting for the condition"
    - name: a later revision replaced it
      objects: [*failed, &later {kind: Pod, metadata: {namespace: openshift-kube-scheduler, name: installer-98-demo-master-0}, spec: *node, status: {phase: Succeeded}}]
      state: resolved
  quiet:
    - objects: [*later]
