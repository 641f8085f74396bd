id: generic-no-space
severity: warning
role: generic
title: "A program on {node|a node} is out of {resource}: {error}"
brief: "no {resource} left"
component: Node / Kubelet
match:
  - {in: anywhere, any: &full ["no space left on device", "No space left on device"], unless: &watch ["inotify", "watch"], set: {resource: disk space}}
  # A kernel limit gives the same error as a full disk.
  - {in: anywhere, any: *full, with: *watch, set: {resource: inotify watches}, at_least: 5, within: 10m}
  - {in: anywhere, any: ["too many open files"], set: {resource: file handles}, at_least: 5, within: 10m}
group_by: [node, resource]
breaks: disk
needs: disk
explanation: >-
  A filesystem has run out of blocks or inodes, or a kernel limit on watches or open files has been
  reached. The path in the error tells whether it is the node's own disk or a pod's volume.
next_steps:
  - "Check blocks and inodes: `oc debug node/{node} -- chroot /host df --output=target,pcent,ipcent`"
  - "For watches and files, check the limits: `oc debug node/{node} -- chroot /host sysctl fs.inotify fs.file-nr`"
sources:
  - https://github.com/golang/sys/blob/master/unix/zerrors_linux_amd64.go
tests:
  fires:
    - log: crio
      text: 'time="2025-03-05 10:20:07.482139000Z" level=error msg="write /var/lib/containers/storage/overlay/3f1c/link: no space left on device"'
      title: "A program on demo-master-0 is out of disk space: write /var/lib/containers/storage/overlay/3f1c/link: no space left on device"
    - {name: once, event: Pod/openshift-demo/widget-0, reason: Failed, text: "Error: mkdir /var/log/pods/widget-0: no space left on device", from: 2m, until: 2m}
    - {log: kubelet, text: 'E0305 10:20:07.482139    2210 raw.go:146] inotify_add_watch /sys/fs/cgroup/kubepods.slice: no space left on device'}
    - {log: openshift-demo/widget, text: &files "E0305 10:20:07.482139       1 server.go:52] accept tcp [::]:8443: accept4: too many open files"}
  quiet:
    - {name: one spike, log: openshift-demo/widget, text: *files, from: 1m, until: 1m}
