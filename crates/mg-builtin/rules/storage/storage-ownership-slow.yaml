id: storage-ownership-slow
severity: warning
scope: workload
title: A pod on {node} waits while the kubelet changes the owner of every file on its volume
brief: a slow change of ownership
component: Storage / Kubernetes
match:
  # The progress is reported every minute.
  - in: events/Pod
    any: ["VolumePermissionChangeInProgress: "]
    subject: pod
    for: 3m
  # The journal says only that it has taken 30 s.
  - {in: kubelet, any: ["then setting volume ownership could be slow"], severity: info}
group_by: [node]
resolved_when: {healthy: true}
breaks: volumes
explanation: >-
  A pod with an fsGroup has its whole volume walked at each mount, and cannot start before that ends.
  With millions of files this takes many minutes, and shows otherwise only as a mount that times out.
next_steps:
  - "Changes the cluster: set `fsGroupChangePolicy: OnRootMismatch` in the pod's securityContext, which skips a volume that is already right."
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/volume/volume_linux.go
tests:
  fires:
    - {name: 4.20 to 5.0, event: Pod/shop/web-0, reason: VolumePermissionChangeInProgress, text: &progress "Setting volume ownership for 3f1c/volumes/kubernetes.io~csi/pvc-3f1c/mount, processed 2400000 files.", every: 1m}
    - {name: 4.12 to 5.0, log: kubelet, text: "W0305 10:20:07.482139    2210 volume_linux.go:49] Setting volume ownership for /var/lib/kubelet/pods/3f1c/volumes/data and fsGroup set. If the volume has a lot of files then setting volume ownership could be slow", from: 1m, until: 1m, severity: info}
  quiet:
    - {name: a minute, event: Pod/shop/web-0, reason: VolumePermissionChangeInProgress, text: *progress, from: 1m}
