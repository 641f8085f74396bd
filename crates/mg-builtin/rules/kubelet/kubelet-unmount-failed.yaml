id: kubelet-unmount-failed
severity: warning
title: "{node} cannot unmount {volume|a volume}: {error}"
brief: volumes that stay mounted
component: Storage / Kubernetes
match:
  in: kubelet
  any:
    - 'UnmountVolume.TearDown failed for volume "<volume>"'
    - 'UnmountVolume.NewUnmounter failed for volume "<volume>"'
    - 'UnmountDevice failed for volume "<volume>"'
    - 'GetDeviceMountRefs check failed for volume "<volume>"'
    - 'UnmapVolume.UnmapBlockVolume failed for volume "<volume>"'
    - "error cleaning subPath mounts for volume"
  capture: ["Output: <error>", " : <error>"]
  # Tries come up to two minutes apart, and a CSI driver registers a little after its node boots.
  at_least: 5
  for: 2m
group_by: [node]
resolved_when: {quiet_for: 5m}
breaks: eviction
needs: volumes
causes:
  - {rule: kcm-multi-attach}
explanation: >-
  The pod has ended, but its volume is still mounted. The pod stays Terminating and holds up any drain,
  and the disk cannot move to another node. Either a process on the host still uses the mount, or the
  storage or its CSI driver does not answer.
next_steps:
  - "Find the mount: `oc debug node/{node} -- chroot /host findmnt -o TARGET,SOURCE,FSTYPE | grep {volume|kubelet}`"
  - "If it is busy, find its user: `oc debug node/{node} -- chroot /host fuser -vm PATH`"
  - "Check that the volume's driver runs there: `oc describe csinode {node}`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/util/operationexecutor/operation_generator.go
tests:
  fires:
    - name: 4.12 to 5.0
      log: kubelet
      text: &teardown 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: UnmountVolume.TearDown failed for volume "data" (UniqueName: "kubernetes.io/nfs/3f1c-data") pod "3f1c" (UID: "3f1c") : stale NFS file handle'
      every: 2m
      title: "demo-master-0 cannot unmount data: stale NFS file handle"
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 reconciler.go:156] "operationExecutor.UnmountVolume failed" err="UnmountVolume.NewUnmounter failed for volume \"data\" (UniqueName: \"kubernetes.io/csi/disk.example.test^vol-7\") pod \"3f1c\" (UID: \"3f1c\") : kubernetes.io/csi: unmounter failed to load volume data file"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: UnmountDevice failed for volume "pvc-3f1c" (UniqueName: "kubernetes.io/csi/disk.example.test^vol-7") on node "demo-master-0" : rpc error: code = DeadlineExceeded desc = context deadline exceeded'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: GetDeviceMountRefs check failed for volume "pvc-3f1c" (UniqueName: "kubernetes.io/csi/disk.example.test^vol-7") on node "demo-master-0" : the device mount path "/var/lib/kubelet/plugins/globalmount" is still mounted by other references [/var/mnt/scan]'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: UnmapVolume.UnmapBlockVolume failed for volume "pvc-3f1c" (UniqueName: "kubernetes.io/csi/disk.example.test^vol-7") pod "3f1c" (UID: "3f1c") : device or resource busy'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 nestedpendingoperations.go:348] Error: error cleaning subPath mounts for volume "data" (UniqueName: "kubernetes.io/nfs/3f1c-data") pod "3f1c" (UID: "3f1c") : stale NFS file handle'}
  quiet:
    - {name: for a moment, log: kubelet, text: *teardown, from: 1m}
