id: kubelet-node-ip-invalid
severity: warning
title: "The kubelet on {nodes} is set to an address that it cannot use: {error}"
brief: a wrong node address
component: Networking / On-Prem Host Networking
match:
  in: kubelet
  any: ["failed to validate nodeIP: <error>", "failed to validate secondaryNodeIP: <error>"]
  # The address is gone for a moment while it moves to br-ex.
  at_least: 5
  for: 2m
resolved_when: {quiet_for: 3m}
causes:
  - {rule: apiserver-kubelet-dial-failed, same: node}
explanation: >-
  The node's address is chosen once at boot, and the host no longer has it. Its DHCP lease has changed,
  or another interface was up first. The Node keeps the old address, so logs, exec and pod traffic to
  it fail even while it reads Ready.
next_steps:
  - "Compare the chosen address with the host's: `ssh core@{node} 'cat /etc/systemd/system/kubelet.service.d/20-nodenet.conf; ip -br address'`"
  - Give the host its old address back, with a DHCP reservation.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/nodestatus/setters.go
tests:
  fires:
    - {name: 4.12 to 5.0, log: kubelet, text: &gone 'E0305 10:20:07.482139    2210 kubelet_node_status.go:589] "Failed to set some node status fields" err="failed to validate nodeIP: node IP: \"192.0.2.9\" not found in the host''s network interfaces" node="demo-master-0"'}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kubelet_node_status.go:589] "Failed to set some node status fields" err="failed to validate secondaryNodeIP: node IP: \"2001:db8::9\" not found in the host''s network interfaces" node="demo-master-0"'}
  quiet:
    - {name: while the bridge is set up, log: kubelet, text: *gone, from: 40s}
