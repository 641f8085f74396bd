id: gather-volume-full
severity: info
title: The gather was stopped when its volume was {percent}% full
component: oc
match:
  in: must-gather
  any: ["Disk usage exceeds the volume percentage of <percent>% for", "Disk usage exceeds the volume percentage of <percent> for"]
resolved_when: {never_by_quiet: true}
explanation: >-
  The collecting scripts were killed to protect the node's disk. Files are missing or end early, so
  the absence of a finding proves less than usual.
next_steps:
  - "Gather again with more room or less history: `oc adm must-gather --volume-percentage 90 --since 6h`"
sources:
  - https://github.com/openshift/oc/blob/main/pkg/cli/admin/mustgather/mustgather.go
tests:
  fires:
    - log: must-gather
      text: "[disk usage checker] Disk usage exceeds the volume percentage of 70 for mounted directory, terminating..."
      from: 0s
      title: The gather was stopped when its volume was 70% full
    - log: must-gather
      text: Disk usage exceeds the volume percentage of 30% for mounted directory. Exiting...
      from: 0s
      title: The gather was stopped when its volume was 30% full
  quiet:
    - {log: must-gather, text: volume usage percentage 12, from: 0s, objects: [{kind: Node, metadata: {name: demo-master-0}}]}
