id: net-ovn-db-cluster-broken
severity: critical
title: An OVN database member on {nodes|a node} is outside its cluster
brief: a broken OVN database
component: Networking / ovn-kubernetes
match:
  - {in: openshift-ovn-kubernetes/*, any: ["shows that the server left the cluster"], at_least: 2}
  # Members come and go during a rollout.
  - in: openshift-ovn-kubernetes/*
    any:
      - "Unable to get cluster status for: <database>, stderr: "
      - "clustered database server is disconnected from cluster; trying another server"
    at_least: 8
    for: 9m
    severity: warning
resolved_when: {quiet_for: 6m}
breaks: network-rollout
caused_by:
  - {rule: kcm-node-status-unknown, in: [control-plane]}
causes:
  - {rule: net-ovn-port-binding-timeout}
  - {rule: net-ovn-annotation-timeout}
explanation: >-
  Before 4.14, OVN keeps its two databases in a Raft cluster on the control-plane nodes. With a
  majority of members gone, no new pod gets a network. A member that has left, as after the
  replacement of a node, does not rejoin by itself.
next_steps:
  - "Compare the members with the control-plane nodes, and likewise for the southbound database: `oc exec -n openshift-ovn-kubernetes ds/ovnkube-master -c nbdb -- ovn-appctl -t /var/run/ovn/ovnnb_db.ctl cluster/status OVN_Northbound`"
sources:
  - https://github.com/okd-project/okd/issues/367
  - https://github.com/openshift/cluster-network-operator/pull/896
tests:
  fires:
    - {log: openshift-ovn-kubernetes/nbdb, text: "ovsdb-server: ovsdb error: /etc/ovn/ovnnb_db.db: log shows that the server left the cluster"}
    - {log: openshift-ovn-kubernetes/ovn-dbchecker, text: "W0305 10:20:07.482139       1 ovndbmanager.go:100] Unable to get cluster status for: /etc/ovn/ovnnb_db.db, stderr: cannot connect to /var/run/ovn/ovnnb_db.ctl"}
    - {log: openshift-ovn-kubernetes/ovn-controller, text: &client "2025-03-05T10:20:07.482Z|00412|ovsdb_cs|INFO|ssl:10.0.0.5:9642: clustered database server is disconnected from cluster; trying another server"}
  quiet:
    - {name: a rollout, log: openshift-ovn-kubernetes/ovn-controller, text: *client, from: 3m}
