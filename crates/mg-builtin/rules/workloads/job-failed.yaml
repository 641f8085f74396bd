id: job-failed
severity: warning
role: wrapper
title: "Job {namespace}/{name} failed: {error}"
brief: "Job {owner} failing"
component: "{operator_component}"
match:
  - {analyzer: failed-jobs, where: hours < 48}
  # Nothing removes an old failed Job, and by now somebody has done without it.
  - {analyzer: failed-jobs, where: hours >= 48, severity: info}
group_by: [owner]
caused_by:
  - {rule: kubelet-image-pull-backoff, same: owner}
  - {rule: scheduler-unschedulable, same: owner}
explanation: >-
  The Job ran out of retries or time, and no later run has succeeded, so its work is not done.
next_steps:
  - "Read its last pod's log: `oc logs -n {namespace} job/{name}`"
  - "See how it ended: `oc describe job -n {namespace} {name}`"
settled_by: The log of the Job's last pod.
sources:
  - https://kubernetes.io/docs/concepts/workloads/controllers/job/#job-termination-and-cleanup
tests:
  fires:
    - log: openshift-demo/sweep-1-x2x9q/sweep
      text: "error: the broom cupboard is locked"
      from: 21m
      until: 21m
      objects:
        - &failed
          kind: Job
          metadata: {namespace: openshift-demo, name: sweep-1, creationTimestamp: $now-30m, ownerReferences: &cron [{kind: CronJob, name: sweep}]}
          status:
            conditions: [{type: Failed, status: "True", reason: BackoffLimitExceeded, message: Job has reached the specified backoff limit, lastTransitionTime: $now-20m}]
        - kind: Pod
          metadata: {namespace: openshift-demo, name: sweep-1-x2x9q, ownerReferences: [{kind: Job, name: sweep-1}]}
          status: {phase: Failed, containerStatuses: [{name: sweep, state: {terminated: {exitCode: 1}}}]}
    - objects: [*failed]
      title: "Job openshift-demo/sweep-1 failed: Job has reached the specified backoff limit"
  quiet:
    - name: a later run succeeded
      objects:
        - *failed
        - kind: Job
          metadata: {namespace: openshift-demo, name: sweep-2, creationTimestamp: $now-15m, ownerReferences: *cron}
          status: {conditions: [{type: Complete, status: "True"}]}
