id: net-cni-plugin-failed
severity: warning
title: "The network plugin {plugin} fails on {node|a node}: {error}"
brief: a failing network plugin
component: Networking / multus
match:
  in: [events/Pod, kubelet]
  any:
    - 're:plugin type=\\*"(?<plugin>[a-z0-9-]+)\\*" failed \(add\): '
    - 're:plugin type=\\*"(?<plugin>[a-z0-9-]+)\\*" failed \(delete\): '
    - 'error adding container to network "<plugin>": '
  with: [FailedCreatePodSandBox, FailedKillPod, ' pod="']
  # These have rules of their own, as have the cluster's own networks.
  unless:
    - no IP addresses available in range
    - Could not allocate IP in range
    - failed to find plugin
    - netplugin failed with no error message
    - failed to send CNI request
    - 'to network "ovn-kubernetes"'
    - 'to network "openshift-sdn"'
    - openshift-must-gather
  capture:
    # From 4.14 Multus puts its own configuration behind the error.
    - "container to network <network>: <error>': StdinData"
    - 'container to network <network>: <error>"" pod='
    - "container to network <network>: <error>"
    - 'failed (<operation>): <error>"" pod='
    - "failed (add): <error>"
    - "failed (delete): <error>"
  subject: pod
  at_least: 3
  for: 3m
group_by: [node, plugin]
resolved_when: {healthy: true}
breaks: pod-network
explanation: >-
  The runtime calls this plugin to connect each pod and to clean up after it, and the quoted error is the
  plugin's own. Its pods stay in ContainerCreating or Terminating, while those that run are not affected.
  Its configuration names an interface, a daemon or a device that this node lacks.
next_steps:
  - "Read the definitions of the pod's networks: `oc get network-attachment-definitions -n {namespace} -o yaml`"
  - "Compare with the node's interfaces and CNI files: `oc debug node/{node} -- chroot /host sh -c 'ip -br link; ls /etc/kubernetes/cni/net.d'`"
sources:
  - https://github.com/containernetworking/cni/blob/main/libcni/api.go
  - https://github.com/openshift/multus-cni/blob/release-4.22/pkg/multus/multus.go
tests:
  fires:
    - name: 4.12 and 4.13
      event: Pod/openshift-demo/widget-0
      reason: FailedCreatePodSandBox
      text: &link 'Failed to create pod sandbox: plugin type="multus" name="multus-cni-network" failed (add): [openshift-demo/widget-0/3f1c:storage]: error adding container to network "storage": Link not found'
      title: "The network plugin storage fails on demo-master-0: Link not found"
    - name: 4.14 to 5.0
      event: Pod/openshift-demo/widget-0
      reason: FailedCreatePodSandBox
      text: |
        Failed to create pod sandbox: plugin type="multus-shim" name="multus-cni-network" failed (add): CmdAdd (shim): CNI request failed with status 400: 'ERRORED: error configuring pod [openshift-demo/widget-0] networking: [openshift-demo/widget-0/3f1c:storage]: error adding container to network "storage": Link not found
        ': StdinData: {"binDir":"/var/lib/cni/bin"}
      title: "The network plugin storage fails on demo-master-0: Link not found"
    - name: without Multus
      log: kubelet
      text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"KillPodSandbox\" for \"3f1c\" with KillPodSandboxError: \"plugin type=\\\"ptp\\\" failed (delete): could not initialize iptables\"" pod="openshift-demo/widget-0"'
      title: "The network plugin ptp fails on demo-master-0: could not initialize iptables"
    - {name: without Multus, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: 'Failed to create pod sandbox: plugin type="ptp" failed (add): could not initialize iptables'}
  quiet:
    - {name: after a boot, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: *link, from: 1m}
    - {event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: 'Failed to create pod sandbox: error adding container to network "ovn-kubernetes": timed out waiting for annotations'}
