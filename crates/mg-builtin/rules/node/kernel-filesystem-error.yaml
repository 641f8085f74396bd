id: kernel-filesystem-error
severity: critical
title: The filesystem on {device|a disk} of {node} is failing
brief: a failing filesystem
component: RHCOS
match:
  - in: kernel
    any: ["Shutting down filesystem", "Remounting filesystem read-only"]
    capture: &device ["XFS (<device>)", "EXT4-fs (<device>)", "(device <device>)", " on dev <device>,", " on device <device>,"]
  # These also follow the forced detach of a volume.
  - {in: kernel, any: ["EXT4-fs error", "Buffer I/O error"], unless: [" dev sr0", " dev fd0"], capture: *device, severity: warning}
group_by: [node]
resolved_when: {quiet_for: 1h}
breaks: disk
causes:
  - {rule: crio-storage-corrupt, same: node, within: 10m, outlasts: true}
  - {rule: etcd-member-data-invalid, same: node, within: 10m, outlasts: true}
  - {rule: kubelet-runtime-down, same: node, within: 5m, outlasts: true}
  - {rule: kcm-node-status-unknown, same: node, within: 5m, outlasts: true}
explanation: >-
  The device returned errors, or the filesystem found itself damaged. On the root or etcd disk that takes
  the node down. On a persistent volume it harms only that volume's pod, and can follow a forced detach.
next_steps:
  - "See what the device holds: `ssh core@{node} lsblk -o NAME,SIZE,MOUNTPOINT,SERIAL`"
  - Check the disk or storage array behind it before you repair the filesystem.
sources:
  - https://github.com/kubernetes/node-problem-detector/blob/master/config/kernel-monitor.json
  - https://github.com/kubernetes/node-problem-detector/blob/master/config/readonly-monitor.json
tests:
  fires:
    - {log: kernel, text: "XFS (sda4): Log I/O Error Detected. Shutting down filesystem", title: The filesystem on sda4 of demo-master-0 is failing}
    - {log: kernel, text: "EXT4-fs (sdb): Remounting filesystem read-only"}
    - {log: kernel, text: "EXT4-fs error (device sdb): ext4_find_entry:1455: inode #2: comm widget: reading directory lblock 0"}
    - {log: kernel, text: "Buffer I/O error on dev sdb, logical block 0, lost sync page write"}
  quiet:
    - {log: kernel, text: "XFS (sda4): Ending clean mount"}
    - {name: an empty CD drive, log: kernel, text: "Buffer I/O error on dev sr0, logical block 0, async page read"}
