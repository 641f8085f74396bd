id: mco-on-disk-drift
severity: warning
title: "On {nodes|a node}, {path|the operating system} differs from the machine config"
brief: drift on a node's disk
component: Machine Config Operator
match:
  - in: [conditions/Node, conditions/MachineConfigPool]
    any: &wordings
      - 'content mismatch for file "<path>"'
      - 'mode mismatch for file: "<path>"'
      - 'expected target osImageURL "<expected>", have "<actual>"'
      - "unexpected on-disk state validating against "
    capture: ["Node <node> is reporting: "]
    subject: node
  - {in: machine-config-daemon, any: *wordings, subject: node}
resolved_when: {seen: ["Validated on-disk state", "Skipping on-disk validation"]}
breaks: node-config
explanation: >-
  A file that the machine config owns was changed on the node, or the node booted another image than
  it was given. The daemon will not overwrite what it did not write, so the node takes no further
  update until someone settles the difference.
next_steps:
  - "Read the difference in the log of the node's daemon: `oc get pods -n openshift-machine-config-operator -l k8s-app=machine-config-daemon --field-selector spec.nodeName={node}`"
  - "Changes the cluster: restore the file, or have everything rewritten, with a reboot: `oc debug node/{node} -- touch /host/run/machine-config-daemon-force`"
sources:
  - https://github.com/openshift/machine-config-operator/blob/main/pkg/daemon/on_disk_validation.go
tests:
  fires:
    - log: machine-config-daemon
      text: 'E0305 10:20:07.482139    2210 writer.go:226] Marking Degraded due to: unexpected on-disk state validating against rendered-worker-3f1c: content mismatch for file "/etc/chrony.conf"'
      title: On demo-master-0, /etc/chrony.conf differs from the machine config
    - condition: MachineConfigPool/worker NodeDegraded=True
      text: 'Node demo-worker-0 is reporting: "mode mismatch for file: \"/etc/chrony.conf\"; expected: -rw-r--r--/420/0644; received: -rwxr-xr-x/493/0755"'
      title: On demo-worker-0, /etc/chrony.conf differs from the machine config
    - objects:
        - kind: Node
          metadata:
            name: demo-worker-0
            annotations:
              machineconfiguration.openshift.io/state: Degraded
              machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating against rendered-worker-3f1c: expected target osImageURL "registry.example.test/os@sha256:3f1c", have "registry.example.test/os@sha256:9a2e"'
      title: On demo-worker-0, the operating system differs from the machine config
  quiet:
    - {log: machine-config-daemon, text: "I0305 10:20:07.482139    2210 daemon.go:1502] Validated on-disk state"}
