id: kcm-gc-sync-failed
severity: warning
role: symptom
title: Garbage collection or quota accounting cannot list {resource|some resource}
brief: stalled garbage collection
component: kube-controller-manager
match:
  # Each start, and each new CustomResourceDefinition, causes a few of these.
  - in: kube-controller-manager
    any:
      - timed out waiting for dependency graph builder sync during GC sync
      - imed out waiting for quota monitor sync
      - ailed to sync resource monitors
      - unable to sync caches for garbage collector
      - 'Unable to sync caches"<fields> controller="garbage collector"'
      - "garbage controller monitor not yet synced: <resource...>"
    for: 8m
  - {in: kube-controller-manager, any: ["not all resource monitors could be synced, proceeding anyways"], supporting: true}
  - in: conditions/ClusterOperator/kube-controller-manager
    any: ["GarbageCollectorDegraded: alerts firing: "]
resolved_when: {quiet_for: 3m}
needs: aggregated-apis
caused_by:
  - {rule: kcm-webhook-failed}
causes:
  - {rule: kcm-namespace-stuck}
explanation: >-
  The controller manager lists every type of resource to collect garbage and count quota, and one of
  those lists keeps failing. Before 4.19 that stops all garbage collection, so the pods of deleted
  workloads stay; from 4.19 only objects of that type and their dependents are affected. A custom
  resource with a dead conversion webhook is the usual reason.
next_steps:
  - "Find the list that fails: `oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager -c kube-controller-manager --tail 2000 | grep -i 'failed to list'`"
settled_by: The failing list call in the log of the leading controller manager.
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/controller/garbagecollector/garbagecollector.go
  - https://github.com/kubernetes/kubernetes/issues/98071
tests:
  fires:
    - {name: 4.12 to 4.18, log: kube-controller-manager, text: "E0305 10:20:07.482139       1 garbagecollector.go:242] timed out waiting for dependency graph builder sync during GC sync (attempt 14)"}
    - {name: 4.12 to 4.21, log: kube-controller-manager, text: "E0305 10:20:07.482139       1 resource_quota_controller.go:447] timed out waiting for quota monitor sync"}
    - &monitors
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 resource_quota_controller.go:437] failed to sync resource monitors: couldn''t start monitor for resource "example.test/v1, Resource=gadgets"'
    - {name: 4.12 to 4.19, log: kube-controller-manager, text: "E0305 10:20:07.482139       1 shared_informer.go:243] unable to sync caches for garbage collector"}
    - {log: kube-controller-manager, text: "I0305 10:20:07.482139       1 graph_builder.go:279] garbage controller monitor not yet synced: example.test/v1, Resource=gadgets"}
    - condition: ClusterOperator/kube-controller-manager Degraded=True
      reason: GarbageCollector_Error
      text: "GarbageCollectorDegraded: alerts firing: GarbageCollectorSyncFailed"
    - name: from 4.19
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 garbagecollector.go:254] "Unhandled Error" err="timed out waiting for dependency graph builder sync during GC sync" logger="UnhandledError"'
    - name: from 4.20
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 shared_informer.go:352] "Unable to sync caches" logger="UnhandledError" controller="garbage collector"'
    - name: quota, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 resource_quota_controller.go:509] "Timed out waiting for quota monitor sync" logger="resourcequota-controller.UnhandledError"'
    - name: monitors, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 resource_quota_controller.go:492] "Failed to sync resource monitors" err="no informer for example.test/v1, Resource=gadgets" logger="resourcequota-controller.UnhandledError"'
  quiet:
    - {<<: *monitors, name: just after a start, from: 1m}
