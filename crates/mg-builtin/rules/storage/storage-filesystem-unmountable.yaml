id: storage-filesystem-unmountable
severity: warning
title: The filesystem on {volume|a volume} is damaged, or not of the type that its volume names
brief: an unmountable filesystem
component: Storage / Kubernetes External Components
match:
  - &events
    in: events/Pod
    any: ["but could not correct them", "wrong fs type, bad option, bad superblock", "Structure needs cleaning"]
    with: ['failed for volume "<volume>"']
    subject: pod
    at_least: 2
    for: 1m
  # The journal does not give the pod's namespace.
  - {<<: *events, in: kubelet, subject: {kind: Volume, namespace: NAMESPACE, name: "{volume}"}}
group_by: [volume]
resolved_when: {healthy: true}
breaks: volumes
explanation: >-
  The disk is attached, but the check or the mount of its filesystem fails, and will on any node. This
  follows a forced detach or two nodes writing at once. A wrong fsType or mount option, and a clone of
  an XFS volume beside its original, give the same error without any damage.
next_steps:
  - "Read the kernel's reason: `oc adm node-logs {node} --grep 'XFS|EXT4'`"
  - "Check the type and the options: `oc get pv {volume} -o yaml`"
  - Take a snapshot of the disk before any repair.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/mount-utils/mount_linux.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: &fsck "MountVolume.MountDevice failed for volume \"pvc-3f1c\" : rpc error: code = Internal desc = 'fsck' found errors on device /dev/sdb but could not correct them"}
    - {event: Pod/openshift-demo/widget-0, reason: FailedMount, text: 'MountVolume.MountDevice failed for volume "pvc-3f1c" : mount: wrong fs type, bad option, bad superblock on /dev/sdb'}
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: MountVolume.MountDevice failed for volume "pvc-3f1c" : mount(2) system call failed: Structure needs cleaning.'}
  quiet:
    - {name: once, event: Pod/openshift-demo/widget-0, reason: FailedMount, text: *fsck, from: 0s}
