id: apiserver-ungraceful-exit
severity: warning
title: "{subjects} was killed instead of shut down"
brief: a killed API server
component: kube-apiserver
match:
  in: [events, kube-apiserver]
  any: ["Previous pod <previous> started at <started> did not terminate gracefully"]
# It is reported once, by the server that has already taken its place.
resolved_when: {quiet_for: 5m}
caused_by:
  - {rule: kubelet-system-oom, same: node, within: 10m, outlasts: true}
  - {rule: kernel-oom-kill, same: node, within: 10m, outlasts: true}
causes:
  - {rule: kubelet-api-unreachable, within: 5m}
explanation: >-
  An API server normally takes over a minute to hand its clients to the others. This one ended at
  once, so their requests failed. A hard reboot, a memory kill or a crash does that.
next_steps:
  - "See whether its node rebooted: `oc debug node/{node} -- chroot /host journalctl --list-boots`"
  - "If not, look for a memory kill: `oc adm node-logs {node} --grep 'oom-kill'`"
sources:
  - https://github.com/openshift/kubernetes/blob/master/cmd/watch-termination/main.go
tests:
  fires:
    - event: Pod/openshift-kube-apiserver/kube-apiserver-demo-master-0
      reason: NonGracefulTermination
      text: &killed Previous pod kube-apiserver-demo-master-0 started at 2025-03-05 08:00:00 +0000 UTC did not terminate gracefully
      title: kube-apiserver-demo-master-0 was killed instead of shut down
    - {log: kube-apiserver, text: *killed, from: 1h, until: 1h, state: resolved}
  quiet:
    - {event: Pod/openshift-kube-apiserver/kube-apiserver-demo-master-0, reason: TerminationGracefulTerminationFinished, text: All pending requests processed}
