id: kcm-zone-disruption
severity: warning
role: symptom
title: Most nodes of a zone are NotReady, so evictions are held back (PartialDisruption)
brief: evictions held back
component: Node / Kubelet
match:
  # FullDisruption is left out: it evicts as usual, and a zone's only node causes it with each reboot.
  in: kube-controller-manager
  any: [" is now in state PartialDisruption", 'newState="PartialDisruption"', "newState=PartialDisruption"]
  only_if: "!cluster.installing"
# Logged once. A restarted controller manager, which seeks the lease anew, would log it again.
resolved_when:
  never_by_quiet: true
  seen: [" is now in state Normal", 'newState="Normal"', "newState=Normal", "Exiting master disruption mode", "ttempting to acquire leader lease"]
explanation: >-
  At least three nodes, and 55% of those in one zone, are not Ready. The controller takes that for a
  fault of the network or the zone and stops evicting their pods, or slows down if the zone has over
  50 nodes. So those pods do not move to healthy nodes by themselves.
next_steps:
  - "See which zone they share: `oc get nodes -L topology.kubernetes.io/zone`"
  - Check that zone's power, hypervisors and route to the internal API address.
settled_by: The conditions and kubelet journals of the nodes that are not Ready.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/nodelifecycle/node_lifecycle_controller.go
  - https://kubernetes.io/docs/concepts/architecture/nodes/#rate-limits-on-eviction
tests:
  fires:
    - name: 4.12 and 4.13
      log: kube-controller-manager
      text: "I0305 10:20:07.482139       1 node_lifecycle_controller.go:1215] Controller detected that zone  is now in state PartialDisruption."
    - name: logged once, from 4.14
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:1063] "Controller detected that zone is now in new state" logger="node-lifecycle-controller" zone="" newState="PartialDisruption"'
      from: 40m
      until: 40m
    - name: the nodes came back
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:1063] "Controller detected that zone is now in new state" logger="node-lifecycle-controller" zone="" newState="PartialDisruption"'
      from: 40m
      until: 40m
      state: resolved
      and: [{log: kube-controller-manager, from: 30m, until: 30m, text: 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:1063] "Controller detected that zone is now in new state" logger="node-lifecycle-controller" zone="" newState="Normal"'}]
  quiet:
    - name: a zone's only node reboots
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 node_lifecycle_controller.go:1063] "Controller detected that zone is now in new state" logger="node-lifecycle-controller" zone="" newState="FullDisruption"'
