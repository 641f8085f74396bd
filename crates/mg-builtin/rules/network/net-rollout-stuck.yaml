id: net-rollout-stuck
severity: warning
role: symptom
title: The rollout of {workload|the network's pods} makes no progress
brief: a stuck network rollout
component: Networking / cluster-network-operator
match:
  # The operator has already waited ten minutes.
  in: conditions/ClusterOperator/network
  any: ['"<workload>" rollout is not making progress', "is in CrashLoopBackOff State"]
  capture: ['DaemonSet "<workload>"', 'Deployment "<workload>"']
  set: {via: pod network}
needs: network-rollout
causes:
  - {rule: generic-connect-failure, same: via}
explanation: >-
  A pod of the cluster network has not become ready on at least one node. A single node that is down
  is enough for that, so check the nodes before the network.
next_steps:
  - "Look for a node that is not Ready: `oc get nodes`"
  - "Find the pod that is not: `oc get pods -A -o wide | grep -e ovn-kubernetes -e openshift-sdn -e multus`"
settled_by: The Nodes, and the logs of the network pods that are not ready.
sources:
  - https://github.com/openshift/cluster-network-operator/tree/master/pkg/controller/statusmanager
known_issues:
  - id: MultiNetworkAttachmentsWhereaboutsVersion
    url: https://access.redhat.com/solutions/7024726
    summary: The update can stop on a cluster with additional networks.
    fixed_in: [4.12.26, 4.13.5]
    affects_from: [4.12.18, 4.13.0]
    mentions: ["whereabouts", "multus"]
    during: update
  - id: SDN-4196
    url: https://issues.redhat.com/browse/SDN-4196
    summary: The update can stop on an OVN cluster that was installed with 4.10 or earlier.
    fixed_in: [4.12.48, 4.13.30]
    affects_from: [4.12.41, 4.13.16]
    mentions: ["ovnkube-master"]
    during: update
  - id: CORENET-5832
    url: https://issues.redhat.com/browse/CORENET-5832
    summary: OVN-Kubernetes fails with several cluster networks of one address family.
    fixed_in: [4.18.9]
    affects_from: [4.18.1]
    mentions: ["ovnkube"]
    during: update
tests:
  fires:
    - condition: ClusterOperator/network Degraded=True
      reason: RolloutHung
      text: 'DaemonSet "openshift-ovn-kubernetes/ovnkube-node" rollout is not making progress - last change 2025-03-05T09:01:33Z'
      title: The rollout of openshift-ovn-kubernetes/ovnkube-node makes no progress
    - {condition: ClusterOperator/network Degraded=True, text: 'DaemonSet "openshift-sdn/sdn" rollout is not making progress - pod sdn-x2x9q is in CrashLoopBackOff State'}
  quiet:
    - {condition: ClusterOperator/network Progressing=True, text: 'DaemonSet "openshift-multus/network-metrics-daemon" is waiting for other operators to become ready'}
