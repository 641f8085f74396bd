id: net-ovs-stalled
severity: warning
title: Open vSwitch or OVN stalls on {node|a node}
brief: a stalling Open vSwitch
component: Networking / ovn-kubernetes
match:
  # Busy, healthy nodes pause for a second or two.
  - in: &places [ovs-vswitchd, ovsdb-server, openvswitch, ovn-controller, northd, nbdb, sbdb]
    any: ["Unreasonably long <pause>ms poll interval"]
    where: pause > 5000
    subject: node
    at_least: 3
    within: 10m
  - {in: *places, any: ["no response to inactivity probe after "], subject: node, at_least: 5, within: 10m, for: 3m}
group_by: [node]
needs: host
causes:
  - {rule: kubelet-probe-timeout, same: node}
explanation: >-
  The programs that switch this node's pod traffic stop for seconds at a time, or lose their
  database for want of an answer. If a long pause shows little user and system time, the program
  was waiting for a CPU rather than working.
next_steps:
  - "Check the node's load: `oc adm top node {node}`"
  - If it has a performance profile, check that enough CPUs are reserved for the system.
sources:
  - https://github.com/ovn-org/ovn/issues/261
  - https://github.com/openshift/cluster-network-operator/pull/2904
tests:
  fires:
    - log: openshift-ovn-kubernetes/ovn-controller
      text: "2025-03-05T10:20:07.482Z|00412|timeval|WARN|Unreasonably long 12840ms poll interval (31ms user, 12ms system)"
      title: Open vSwitch or OVN stalls on demo-master-0
    - {log: ovs-vswitchd, text: "ovs|00412|timeval|WARN|Unreasonably long 7311ms poll interval (2ms user, 40ms system)"}
    - {log: openshift-ovn-kubernetes/sbdb, text: "2025-03-05T10:20:07.482Z|00412|reconnect|ERR|ssl:10.0.0.9:41234: no response to inactivity probe after 60 seconds, disconnecting"}
  quiet:
    - {log: ovs-vswitchd, text: "ovs|00412|timeval|WARN|Unreasonably long 1420ms poll interval (900ms user, 310ms system)"}
