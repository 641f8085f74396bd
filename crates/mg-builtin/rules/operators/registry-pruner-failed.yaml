id: registry-pruner-failed
severity: warning
title: The last image pruning job failed
brief: failed image pruning
component: Image Registry
match:
  in: conditions/ClusterOperator/image-registry
  any: ["ImagePrunerDegraded: Job has reached the specified backoff limit", "ImagePrunerJobFailed"]
needs: aggregated-apis
explanation: >-
  The daily job that removes unused images gave up. The registry may well be working, but its
  operator stays degraded until a job succeeds, and that holds up updates.
next_steps:
  - "Read the job's log: `oc logs -n openshift-image-registry -l job-name --tail 20`"
  - "Changes the cluster: once the cause is gone, delete the failed job in openshift-image-registry."
sources:
  - https://github.com/openshift/cluster-image-registry-operator/blob/master/pkg/operator/status.go
tests:
  fires:
    - {condition: ClusterOperator/image-registry Degraded=True, reason: ImagePrunerJobFailed, text: "ImagePrunerDegraded: Job has reached the specified backoff limit"}
  quiet:
    - {condition: ClusterOperator/image-registry Available=False, text: "ImagePrunerAvailable: Pruner CronJob has been created"}
