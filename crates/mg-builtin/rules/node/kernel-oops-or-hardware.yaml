id: kernel-oops-or-hardware
severity: critical
title: The kernel on {node} reports {fault}
brief: a kernel or hardware fault
component: RHCOS
match:
  - in: kernel
    any: ["BUG: unable to handle kernel NULL pointer dereference", "BUG: kernel NULL pointer dereference"]
    set: {fault: a bug of its own}
  - {in: kernel, any: ["[Hardware Error]: event severity: fatal"], set: {fault: a fatal hardware error}}
  # Now and then, these two are harmless.
  - {in: kernel, any: ["CE memory read error"], set: {fault: many corrected memory errors}, at_least: 10, within: 1h, severity: warning}
  - in: kernel
    any: ["unregister_netdevice: waiting for <device> to become free"]
    set: {fault: a network device that it cannot release}
    at_least: 10
    within: 10m
    for: 2m
    severity: warning
group_by: [node, fault]
resolved_when: {quiet_for: 30m}
causes:
  - {rule: kcm-node-status-unknown, same: node, within: 5m, outlasts: true}
explanation: >-
  The fault is beneath OpenShift, in the kernel, a driver or the machine. The node can crash or hang
  without any warning from the kubelet.
next_steps:
  - "Save the lines around it and any crash dump: `ssh core@{node} 'journalctl -k; ls /var/crash'`"
  - Read the event log of the machine's management controller or hypervisor.
sources:
  - https://github.com/kubernetes/node-problem-detector/blob/master/config/kernel-monitor.json
known_issues:
  - id: COS-2781
    url: https://issues.redhat.com/browse/COS-2781
    summary: The CephFS client can panic the kernel.
    fixed_in: [4.12.57, 4.13.42, 4.14.25, 4.15.13]
    affects_from: [4.12.54, 4.13.36, 4.14.14, 4.15.0]
    mentions: ["ceph"]
  - id: COS-3700
    url: https://issues.redhat.com/browse/COS-3700
    summary: Loading a third-party module panics the kernel at every boot.
    fixed_in: [4.16.51, 4.17.43, 4.18.27]
    affects_from: [4.16.47, 4.17.40, 4.18.24]
tests:
  fires:
    - {log: kernel, text: "BUG: unable to handle kernel NULL pointer dereference at 0000000000000010"}
    - {log: kernel, text: "BUG: kernel NULL pointer dereference, address: 0000000000000010"}
    - {log: kernel, text: "{1}[Hardware Error]: event severity: fatal"}
    - {log: kernel, text: &corrected "EDAC MC0: 1 CE memory read error on CPU_SrcID#0_Ha#0_Chan#1_DIMM#0 (channel:1 slot:0)"}
    - {log: kernel, text: &device "unregister_netdevice: waiting for eth0 to become free. Usage count = 1"}
  quiet:
    - {log: kernel, text: *corrected, every: 30m}
    - {log: kernel, text: *device, from: 20s}
