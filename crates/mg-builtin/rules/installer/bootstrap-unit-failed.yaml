id: bootstrap-unit-failed
severity: warning
role: symptom
title: "{unit} has failed on host {host}"
brief: a failed unit
component: Installer / openshift-installer
match:
  kind: FailedUnit
  evidence: row
  set: {unit: object.unit, host: object.host}
group_by: [unit]
breaks: bootstrap
explanation: >-
  systemd listed this unit as failed when the bootstrap bundle was collected. Not every unit matters
  to the install, but one that fetches images, sets up the network or starts the kubelet does.
next_steps:
  - "Read its status and journal under unit-status/ in the bundle, or on the host: `journalctl -b -u {unit}`"
settled_by: The unit's journal.
sources:
  - https://github.com/openshift/installer/blob/main/docs/user/troubleshootingbootstrap.md
tests:
  fires:
    - title: "ovs-configuration.service has failed on host 10.0.0.5"
      files:
        control-plane/10.0.0.5/failed-units.txt: |
          UNIT LOAD ACTIVE SUB DESCRIPTION
          * ovs-configuration.service loaded failed failed Configures OVS
  quiet:
    - name: "none failed"
      files:
        control-plane/10.0.0.5/failed-units.txt: |
          UNIT LOAD ACTIVE SUB DESCRIPTION
          0 loaded units listed.
      log: bootkube
      text: Starting temporary bootstrap control plane...
