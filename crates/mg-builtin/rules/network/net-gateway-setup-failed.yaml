id: net-gateway-setup-failed
severity: critical
title: "{node|A node} cannot set up its external bridge: {error}"
brief: "no external bridge on {node}"
component: Networking / ovn-kubernetes
match:
  - in: &places [ovs-configuration, configure-ovs.sh, openshift-ovn-kubernetes/*]
    any:
      - "ERROR: Unable to find default gateway interface"
      - "ERROR: cannot find connection for interface"
      - "unable to find default gateway and none provided via config"
      - "error looking up gw interface: "
      - "is too small for specified overlay MTU"
    subject: node
  # The script only gives up here. nmcli has said why just before.
  - in: *places
    any:
      - "ERROR: Cannot bring up connection <connection> after <tries> attempts"
      - "ERROR: Cannot bring up any slave interface for master interface"
    capture: ["ERROR: <error>"]
    last_words: true
    subject: node
group_by: [node]
# The script runs once at boot, so its failure stands for as long as the node is not Ready.
resolved_when: {healthy: true, never_by_quiet: true, seen: ["Finished Configures OVS", "Started Configures OVS"]}
breaks: [network-rollout, pod-network]
causes:
  - {rule: systemd-dependency-failed, same: node}
explanation: >-
  OVN-Kubernetes moves the interface with the default route into the bridge br-ex, and that failed.
  The node has no default route, a NetworkManager profile that does not come up, or an MTU too small
  for the overlay. It gets no pod network until this is repaired.
next_steps:
  - "Check its routes, links and profiles: `ssh core@{node} 'ip route; ip link; nmcli connection'`"
  - "Read the whole attempt: `ssh core@{node} journalctl -b -u ovs-configuration`"
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/templates/common/_base/files/configure-ovs-network.yaml
  - https://github.com/ovn-kubernetes/ovn-kubernetes/blob/master/go-controller/pkg/node/gateway_init.go
tests:
  fires:
    - log: openshift-ovn-kubernetes/ovnkube-controller
      text: "F0305 10:20:07.482139    2210 ovnkube.go:137] unable to find default gateway and none provided via config"
      title: "demo-master-0 cannot set up its external bridge: unable to find default gateway and none provided via config"
    - {log: ovs-configuration, text: "ERROR: Unable to find default gateway interface", from: 50m, until: 50m}
    - log: ovs-configuration
      text: "ERROR: Cannot bring up connection ovs-if-br-ex after 10 attempts"
      from: 50m
      until: 50m
      title: "demo-master-0 cannot set up its external bridge: Cannot bring up connection ovs-if-br-ex after 10 attempts"
    - {log: openshift-ovn-kubernetes/ovnkube-node, text: 'F0305 10:20:07.482139    2210 ovnkube.go:137] error looking up gw interface: "br-ex", error: Link not found'}
    - {log: openshift-ovn-kubernetes/ovnkube-node, text: "F0305 10:20:07.482139    2210 ovnkube.go:137] MTU (1400) of network interface br-ex is too small for specified overlay MTU (1458)"}
    - {name: "4.22", log: ovs-configuration, text: "ERROR: Cannot bring up any slave interface for master interface: bond0"}
    - {name: "4.22", log: ovs-configuration, text: "ERROR: cannot find connection for interface: ens3"}
    - name: with the reason
      files:
        host_service_logs/masters/ovs-configuration_service.log: |
          Mar 05 11:10:07.000000 demo-master-0 configure-ovs.sh[1800]: Error: Connection activation failed: Carrier is not present
          Mar 05 11:10:07.100000 demo-master-0 configure-ovs.sh[1800]: + echo 'ERROR: Cannot bring up connection ovs-if-phys0 after 10 attempts'
          Mar 05 11:10:07.200000 demo-master-0 configure-ovs.sh[1800]: ERROR: Cannot bring up connection ovs-if-phys0 after 10 attempts
      title: "demo-master-0 cannot set up its external bridge: Error: Connection activation failed: Carrier is not present"
  quiet:
    - {log: ovs-configuration, text: "IPv4 Default gateway interface found: ens3"}
