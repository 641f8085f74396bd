id: net-cni-plugin-missing
severity: warning
title: The network plugin {plugin} is not installed on {nodes|a node}
brief: a missing network plugin
component: Networking / multus
match:
  in: [events/Pod, kubelet, crio]
  any: ['failed to find plugin "<plugin>" in path']
  subject: node
  # The programs are copied there when the network pods of a new node start.
  at_least: 3
  for: 2m
group_by: [plugin]
resolved_when: {quiet_for: 6m}
breaks: pod-network
explanation: >-
  A network's configuration names a program that is not in the node's folder of CNI plugins. Its `type`
  is misspelt, or the pod that copies the program there has not run on this node.
next_steps:
  - "List the programs: `oc debug node/{node} -- chroot /host ls -l /var/lib/cni/bin`"
  - "Check the pods that install them: `oc get pods -n openshift-multus --field-selector spec.nodeName={node}`"
sources:
  - https://github.com/containernetworking/cni/blob/main/pkg/invoke/find.go
tests:
  fires:
    - name: 4.12 to 5.0
      event: Pod/openshift-demo/widget-0
      reason: FailedCreatePodSandBox
      text: &absent 'Failed to create pod sandbox: error adding container to network "fast": failed to find plugin "sriov" in path [/var/lib/cni/bin /usr/libexec/cni]'
      title: The network plugin sriov is not installed on demo-master-0
  quiet:
    - {name: a new node, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: *absent, from: 1m}
