id: operator-installer-pod-failed
severity: warning
role: wrapper
title: "Revision {revision|?} of {name} cannot be installed: {error}"
brief: "a held {name} revision"
component: "{operator_component}"
match:
  - in: conditions/ClusterOperator
    any: ["nodes are failing on revision <revision>:", "NodeInstaller_InstallerPodFailed"]
    with: ["^Degraded=True "]
    for: 15m
  # The message goes on with the end of the installer's log. Only its fatal line is news.
  - {in: conditions/ClusterOperator, any: ["NodeInstallerDegraded: F<stamp>] <error>"], supporting: true}
  - in: conditions/ClusterOperator
    any: ["NodeInstallerDegraded:  ", "NodeInstallerDegraded: I", "NodeInstallerDegraded: W", "NodeInstallerDegraded: installer: "]
    supporting: true
group_by: [name]
needs: api
caused_by:
  - {rule: kubelet-sandbox-failed, in: [openshift-etcd, openshift-kube-*]}
  - {rule: generic-connect-failure}
  - {rule: kubelet-node-not-ready}
causes:
  - {rule: auth-well-known-not-ready}
explanation: >-
  An installer pod copies each new revision onto a control-plane node, and this one failed. The
  other nodes wait for it, so changes of configuration and certificates do not take effect.
next_steps:
  - "Find the failed pod and read its log: `oc get pods -n openshift-{name} -l app=installer -o wide`"
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/staticpod/controller/installer/installer_controller.go
  - https://github.com/okd-project/okd/issues/644
tests:
  fires:
    - condition: ClusterOperator/kube-scheduler Degraded=True
      reason: NodeInstaller_InstallerPodFailed
      text: &failed |
        NodeInstallerDegraded: 1 nodes are failing on revision 5:
        NodeInstallerDegraded: installer: I0305 10:19:53.605843       1 cmd.go:409] Getting controller reference for node demo-master-0
        NodeInstallerDegraded: F0305 10:20:07.482139       1 cmd.go:105] timed out waiting for the condition
      title: "Revision 5 of kube-scheduler cannot be installed: timed out waiting for the condition"
  quiet:
    - {name: about to be retried, condition: ClusterOperator/kube-scheduler Degraded=True, text: *failed, from: 3m}
