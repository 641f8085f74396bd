id: kcm-multi-attach
severity: warning
title: Volume {volume} is still held by another node or pod
brief: a volume held elsewhere
component: Storage
match:
  # After six minutes the controller detaches by force.
  - &held
    in: events/Pod
    any: ['Multi-Attach error for volume "<volume>"']
    for: 6m
  # It may be reported only once, and one report cannot be told from a pod that is just moving.
  - {<<: *held, for: 0s, severity: info}
  - {<<: *held, in: kube-controller-manager, subject: &volume {kind: Volume, name: "{volume}"}}
  - &logged
    in: kube-controller-manager
    any: ["Multi-Attach error: volume is already "]
    capture: &named ['"VolumeName":"<volume>"', "VolumeName:<volume> ", 'volumeName="<volume>"', 'for volume "<volume>"']
    subject: *volume
    for: 6m
  - {<<: *logged, for: 0s, severity: info}
  - {in: kube-controller-manager, any: ["force detaching"], capture: *named, subject: *volume, supporting: true}
resolved_when:
  healthy: true
  quiet_for: 30m
  seen: ['AttachVolume.Attach succeeded for volume "<volume>"']
caused_by:
  - {rule: kcm-node-status-unknown, within: 10m}
explanation: >-
  This volume can be attached to one node at a time, and its last user has not let go. Either that
  node is down and cannot confirm the unmount, or two pods on different nodes share the claim.
next_steps:
  - "Find the node that holds it: `oc get volumeattachments | grep {volume}`"
  - Make sure that node is really off before you release the volume. Two writers can corrupt it.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/volume/attachdetach/reconciler/reconciler.go
tests:
  fires:
    - &event
      event: Pod/openshift-demo/widget-0
      reason: FailedAttachVolume
      text: Multi-Attach error for volume "pvc-3f1c" Volume is already exclusively attached to one node and can't be attached to another
      title: Volume pvc-3f1c is still held by another node or pod
      severity: warning
    - {<<: *event, text: Multi-Attach error for volume "pvc-3f1c" Volume is already used by pod(s) widget-1, from: 0s, severity: info}
    - &log
      name: before 4.12
      log: kube-controller-manager
      text: 'W0305 10:20:07.482139       1 reconciler.go:344] Multi-Attach error for volume "pvc-3f1c" (UniqueName: "kubernetes.io/csi/disk.example.test^7a2e") from node "demo-worker-1" Volume is already exclusively attached to node demo-worker-0 and can''t be attached to another'
    - name: "4.12"
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 reconciler.go:391] "Multi-Attach error: volume is already used by pods" pods=[shop/db-0] attachedTo=[demo-worker-0] volume={VolumeToAttach:{MultiAttachErrorReported:false VolumeName:kubernetes.io/csi/disk.example.test^7a2e VolumeSpec:0xc00 NodeName:demo-worker-1}}'
      title: "Volume kubernetes.io/csi/disk.example.test^7a2e is still held by another node or pod"
    - name: "5.0"
      log: kube-controller-manager
      text: 'I0305 10:20:07.482139       1 reconciler.go:401] "Multi-Attach error: volume is already exclusively attached and can''t be attached to another node" logger="persistentvolume-attach-detach-controller" attachedTo=["demo-worker-0"] volume={"MultiAttachErrorReported":false,"VolumeName":"kubernetes.io/csi/disk.example.test^7a2e","NodeName":"demo-worker-1"}'
      title: "Volume kubernetes.io/csi/disk.example.test^7a2e is still held by another node or pod"
  quiet:
    - {<<: *log, name: a pod that moves, from: 1m}
