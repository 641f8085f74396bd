id: kubelet-static-pod-invalid
severity: warning
title: The kubelet on {nodes} cannot read the static pod manifest {path}
brief: an unreadable static pod manifest
component: Node / Kubelet
match:
  in: kubelet
  any: ['"Could not process manifest file"']
  capture: [' path="<path>"']
  # The folder is read every 20 s, and a file can be caught while it is being written.
  at_least: 3
  for: 1m
group_by: [path]
resolved_when: {quiet_for: 2m}
causes:
  - {rule: operator-static-pod-degraded}
explanation: >-
  The kubelet takes every file in that folder for a pod, and does not run one that it cannot parse.
  The file was cut short, edited wrongly, or does not belong there.
next_steps:
  - "Read the file: `oc debug node/{node} -- chroot /host cat {path}`"
  - If it is an operator's, compare it with the copy in /etc/kubernetes/static-pod-resources.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/config/file.go
tests:
  fires:
    - name: 4.12 to 5.0
      log: kubelet
      text: &broken 'E0305 10:20:07.482139    2210 file.go:187] "Could not process manifest file" err="/etc/kubernetes/manifests/etcd-pod.yaml: couldn''t parse as pod(yaml: line 9: did not find expected key), please check config file" path="/etc/kubernetes/manifests/etcd-pod.yaml"'
      title: The kubelet on demo-master-0 cannot read the static pod manifest /etc/kubernetes/manifests/etcd-pod.yaml
  quiet:
    - {name: while it is written, log: kubelet, text: *broken, from: 0s}
