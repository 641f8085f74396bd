id: net-nm-activation-failed
severity: warning
title: Interface {device|?} of {node|a node} gets no address
brief: an interface without an address
component: Networking / On-Prem Host Networking
match:
  in: NetworkManager
  any:
    - "state change: ip-config -> failed (reason 'ip-config-unavailable'"
    - "Activation: failed for connection '<connection>'"
  capture: ["device (<device>): "]
  # The profile that NetworkManager makes up for a spare interface fails for ever.
  unless: ["'Wired Connection'", "'Wired connection "]
  subject: node
  at_least: 3
group_by: [node]
# On a Ready node it is not the interface that matters.
resolved_when: {healthy: true}
breaks: kubelet
causes:
  - {rule: net-gateway-setup-failed, same: node}
  - {rule: kubelet-node-name-mismatch, same: node}
  - {rule: ignition-fetch-failed, same: node}
explanation: >-
  NetworkManager gave up on the interface, most often because no DHCP server answered. That is
  harmless on a spare interface, and cuts the node off if it is the one with the node's address.
next_steps:
  - "On the node's console, see which interfaces are up: `nmcli device`"
  - Check the DHCP server of that network, or that the static profile survived the last update.
sources:
  - https://github.com/coreos/fedora-coreos-tracker/issues/1246
tests:
  fires:
    - log: NetworkManager
      text: "<info>  [1741170007.4821] device (ens3): state change: ip-config -> failed (reason 'ip-config-unavailable', sys-iface-state: 'managed')"
      title: Interface ens3 of demo-master-0 gets no address
    - {log: NetworkManager, text: "<warn>  [1741170007.4821] device (br-ex): Activation: failed for connection 'ovs-if-br-ex'"}
  quiet:
    - {log: NetworkManager, text: "<warn>  [1741170007.4821] device (ens4): Activation: failed for connection 'Wired Connection'"}
