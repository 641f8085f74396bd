id: crio-storage-corrupt
severity: warning
title: The container storage of {node} is damaged
brief: damaged container storage
component: Node / CRI-O
match:
  # One can be a race with the removal of a container.
  - {in: [events/Pod, containers, kubelet, crio], any: ["layer not known"], at_least: 5, within: 15m, for: 5m}
  # Alone, these mean that CRI-O has repaired it.
  - {in: crio, any: ["because of suspected unclean shutdown", "Attempting to repair storage directory"], supporting: true}
group_by: [node]
breaks: runtime
needs: disk
caused_by:
  - {rule: generic-no-space, same: node, outlasts: true}
causes:
  - {rule: systemd-unit-failed, same: node}
explanation: >-
  CRI-O's records name image layers that are not on the disk, usually after a power loss or a full disk.
  Pods that need those layers cannot start on this node, and retrying does not help.
next_steps:
  - "Changes the cluster: empty the node with `oc adm drain {node} --ignore-daemonsets --delete-emptydir-data`"
  - "Changes the cluster: on the node, stop kubelet and crio, run `crio wipe -f`, and reboot. Every image is pulled again."
sources:
  - https://github.com/cri-o/cri-o/blob/main/internal/criocli/wipe.go
  - https://github.com/cri-o/cri-o/blob/main/internal/lib/container_server.go
tests:
  fires:
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: &layer 'Failed to create pod sandbox: rpc error: code = Unknown desc = error creating pod sandbox with name "k8s_widget-0_openshift-demo_3f1c_0": layer not known'}
    - {waiting: openshift-demo/widget-0/widget, reason: CreateContainerError, text: layer not known}
    - {name: 4.12 to 5.0, log: crio, text: 'time="2025-03-05T10:20:07Z" level=warning msg="Failed to unmount container 9be2: layer not known"'}
  quiet:
    - {name: once, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: *layer, from: 0s}
    - {log: crio, text: 'time="2025-03-05T10:20:07Z" level=warning msg="Attempting to repair storage directory /var/lib/containers/storage because of unclean shutdown"'}
