id: kernel-conntrack-full
severity: warning
title: "{nodes} dropped connections because the connection table is full"
brief: a full conntrack table
component: Networking / ovn-kubernetes
match:
  in: kernel
  any: ["nf_conntrack: table full, dropping packet"]
causes:
  - {rule: generic-dns-failure, same: node}
  - {rule: generic-connect-failure, same: node}
  - {rule: kubelet-probe-timeout, same: node}
explanation: >-
  The kernel tracks every connection, and has no room for new ones. They fail at random for all pods of
  the node, which shows as DNS and probe timeouts. The kernel logs only a few of the drops.
next_steps:
  - "Compare use with the limit: `oc debug node/{node} -- chroot /host sysctl net.netfilter.nf_conntrack_count net.netfilter.nf_conntrack_max`"
  - "Changes the cluster: curb the workload that opens them, or raise `nf_conntrack_max` in a Tuned profile."
sources:
  - https://github.com/kubernetes/kubernetes/issues/71261
tests:
  fires:
    - {log: kernel, text: "nf_conntrack: nf_conntrack: table full, dropping packet"}
  quiet:
    - {log: kernel, text: "nf_conntrack: default automatic helper assignment has been turned off for security reasons"}
