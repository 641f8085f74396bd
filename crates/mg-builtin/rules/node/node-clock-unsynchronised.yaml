id: node-clock-unsynchronised
severity: warning
title: The clock of {nodes} {problem}
brief: an unsynchronised clock
component: RHCOS
match:
  - in: chronyd
    any: ["Can't synchronise: no selectable sources", "Can't synchronise: no majority"]
    set: {problem: has no usable time source}
  # One correction is usual at boot.
  - in: chronyd
    any: ["System clock wrong by -<seconds> seconds", "System clock wrong by <seconds> seconds"]
    where: seconds > 1
    set: {problem: keeps going wrong}
    at_least: 3
    within: 6h
group_by: [problem]
# chronyd reports a lost source only once.
resolved_when: {quiet_for: 24h, seen: ["Selected source "]}
causes:
  - {rule: etcd-clock-drift}
  - {rule: generic-x509-expired, same: node}
  - {rule: apiserver-authn-failed, same: node}
explanation: >-
  Without a steady time source, the clocks of the nodes drift apart. Then etcd complains, and new
  certificates and tokens are refused as not yet valid.
next_steps:
  - "See which servers it tries and whether they answer: `oc debug node/{node} -- chroot /host chronyc -n sources`"
  - Check that UDP port 123 is open to them, and that the hypervisor does not set the clock as well.
sources:
  - https://github.com/NethServer/dev/issues/5062
tests:
  fires:
    - {log: chronyd, text: &lost "Can't synchronise: no selectable sources", until: 90m}
    - {log: chronyd, text: "Can't synchronise: no majority"}
    - {log: chronyd, text: &wrong "System clock wrong by -4.218334 seconds", every: 20m}
    - {log: chronyd, text: "System clock wrong by 4.218334 seconds", every: 20m}
    - {name: a source came back, log: chronyd, text: *lost, until: 90m, and: [{log: chronyd, text: Selected source 192.0.2.123, from: 89m, until: 89m}], state: resolved}
  quiet:
    - {name: once at boot, log: chronyd, text: *wrong, until: 90m}
