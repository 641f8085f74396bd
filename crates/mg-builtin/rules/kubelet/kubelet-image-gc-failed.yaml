id: kubelet-image-gc-failed
severity: warning
title: Removing unused images frees too little disk on {nodes}
brief: a filling disk
component: Node / Kubelet
match:
  in: [kubelet, events/Node]
  any:
    - "ailed to garbage collect required amount of images"
    - "Failed to free sufficient space by deleting unused images"
    # Clean-up also fails when the runtime is down or has no statistics, which says nothing of the disk.
    - " bytes space with errors in image deletion"
# It is tried every five minutes.
resolved_when: {quiet_for: 11m}
needs: [runtime, disk]
causes:
  - {rule: kubelet-disk-pressure, same: node}
  - {rule: generic-no-space, same: node}
explanation: >-
  The disk is past the level at which the kubelet removes unused images, and that did not bring it
  back. Something other than images fills it, and evictions come next.
next_steps:
  - "Find what fills it: `oc debug node/{node} -- chroot /host du -xh -d 3 -t 1G /var`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/images/image_gc_manager.go
tests:
  fires:
    - {name: 4.13 to 4.21, event: Node/demo-master-0, reason: FreeDiskSpaceFailed, text: "Failed to garbage collect required amount of images. Attempted to free 9126805504 bytes, but only found 0 bytes eligible to free.", every: 5m}
    - {name: "4.12", event: Node/demo-master-0, reason: ImageGCFailed, text: "failed to garbage collect required amount of images. Wanted to free 9126805504 bytes, but freed 0 bytes", every: 5m}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:1476] "Image garbage collection failed multiple times in a row" err="wanted to free 9126805504 bytes, but freed 0 bytes space with errors in image deletion"', every: 5m}
    - {name: 4.22 and 5.0, event: Node/demo-master-0, reason: FreeDiskSpaceFailed, text: 'Insufficient free disk space on the node''s image filesystem (91% of 119.4 GiB used). Failed to free sufficient space by deleting unused images (freed 0 bytes). Investigate disk usage, as it could be used by active images, logs, volumes, or other data.', every: 5m}
  quiet:
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:1478] "Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"'}
    - {name: the runtime hangs, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet.go:1611] "Image garbage collection failed multiple times in a row" err="rpc error: code = DeadlineExceeded desc = context deadline exceeded"', every: 5m}
