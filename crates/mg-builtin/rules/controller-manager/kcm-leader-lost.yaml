id: kcm-leader-lost
severity: warning
role: symptom
title: "{subjects} lost a leader lease"
brief: lost leases
component: kube-controller-manager
match:
  # One lost lease is part of any rollout.
  - in: logs
    any: &lost ["failed to renew lease <lease>: ", 'Failed to renew lease" lock="<lease>"']
    unless: &shutdown ["context canceled"]
    distinct: {of: subject, at_least: 2}
    within: 1m
  - {in: [kube-controller-manager, kube-scheduler], any: *lost, unless: *shutdown, at_least: 3, within: 1h}
  - {in: logs, any: ["eaderelection lost", "leader election lost"], supporting: true}
# A lost lease is over at once: the program exits, and it or a standby takes the lease again.
resolved_when: {quiet_for: 40s}
needs: api
caused_by:
  - {rule: kcm-lease-lock-error}
causes:
  - {rule: kubelet-crashloop, same: subject}
explanation: >-
  A leader that cannot renew its lease in time exits on purpose, and its controllers stop until
  another takes over. Several at once point to the API server or etcd, not to those programs.
next_steps:
  - "See what etcd and the API servers did in the minute before: `mg-analyze timeline INPUT`"
settled_by: The etcd and kube-apiserver logs of the minute before.
sources:
  - https://github.com/kubernetes/client-go/blob/master/tools/leaderelection/leaderelection.go
tests:
  fires:
    - name: several at once, 4.12 to 4.21
      log: openshift-demo/operator-$n/operator
      text: "I0305 10:20:07.482139       1 leaderelection.go:297] failed to renew lease openshift-demo/lock-$n: timed out waiting for the condition"
      from: 40s
    - name: again and again, from 4.22
      log: kube-controller-manager
      text: |
        I0305 10:20:07.482139       1 leaderelection.go:299] "Failed to renew lease" lock="kube-system/kube-controller-manager" err="context deadline exceeded"
        E0305 10:20:07.482301       1 controllermanager.go:343] "leaderelection lost"
      every: 15m
      from: 30m
      title: kube-controller-manager-demo-master-0 lost a leader lease
  quiet:
    - name: once, in a rollout
      log: kube-controller-manager
      text: "I0305 10:20:07.482139       1 leaderelection.go:297] failed to renew lease kube-system/kube-controller-manager: timed out waiting for the condition"
      from: 0s
