id: crio-process-blocked
severity: warning
title: A container on {node} cannot be killed, because its process hangs in the kernel
brief: an unkillable container
component: Node / CRI-O
match:
  in: crio
  any:
    - "Detected process (<pid>) blocked in uninterruptible sleep for more than"
    - "Detected process (<pid>) in state <state> blocked for more than"
group_by: [node]
resolved_when: {quiet_for: 15m}
breaks: eviction
explanation: >-
  A process that waits for a disk or a network filesystem ignores every signal. Its pod stays
  Terminating and holds up any drain until that storage answers or the node is rebooted.
next_steps:
  - "See what it waits for: `oc debug node/{node} -- chroot /host cat /proc/{pid}/stack`"
  - "Look for storage that does not answer: `oc adm node-logs {node} --grep 'not responding|blocked for|I/O error'`"
sources:
  - https://github.com/cri-o/cri-o/blob/main/internal/oci/runtime_oci.go
tests:
  fires:
    - {name: 4.12 to 5.0, log: crio, text: 'time="2025-03-05T10:20:07Z" level=error msg="Detected process (41877) blocked in uninterruptible sleep for more than 120 seconds for container 9be2"', every: 2m}
    - {name: 4.20 to 5.0, log: crio, text: 'time="2025-03-05T10:20:07Z" level=error msg="Detected process (41877) in state S blocked for more than 120 seconds for container 9be2. One of the child processes might be in uninterruptible sleep."', every: 2m}
  quiet:
    - {name: it only ignores SIGTERM, log: crio, text: 'time="2025-03-05T10:20:07Z" level=warning msg="Stopping container 9be2 with stop signal timed out. Killing..."'}
