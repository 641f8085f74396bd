id: kcm-permission-denied
severity: critical
title: "RBAC does not let {user} {verb} {resource}"
brief: missing permissions
component: kube-apiserver
match:
  # An API server that has just started refuses everything for some seconds, watches above all.
  - &denied
    in: kube-controller-manager
    any: ['is forbidden: User "<user>" cannot <verb> resource "<resource>"']
    with: ['User "system:serviceaccount:kube-system:']
    unless:
      - reflector.go
      - 'resource "events"'
      # These visit every kind, and an add-on's API server may refuse them.
      - generic-garbage-collector
      - namespace-controller
      - resourcequota-controller
      - horizontal-pod-autoscaler
    distinct: {of: minute, at_least: 3}
    within: 4m
    for: 2m
    # In an install or update, a program can be ahead of its roles.
    only_if: "!cluster.installing && !cluster.updating"
  - {<<: *denied, for: 15m, only_if: null}
  # These two try for their lease every few seconds.
  - {<<: *denied, in: [kube-controller-manager, kube-scheduler], with: [leaderelection.go], at_least: 20, only_if: null}
group_by: [user]
# Retries back off.
resolved_when: {quiet_for: 3m}
causes:
  - {rule: workload-replica-failure}
  - {rule: workload-short}
explanation: >-
  {reporter} is refused a permission that it has on every working cluster, so one of the default
  roles or bindings was changed or deleted. What that controller should do is not being done.
next_steps:
  - "See what it may still do: `oc auth can-i --list --as {user}`"
  - "Changes the cluster: restore the role or binding. An API server does that when it starts, unless the annotation rbac.authorization.kubernetes.io/autoupdate is false."
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/staging/src/k8s.io/apiserver/pkg/endpoints/handlers/responsewriters/errors.go
  - https://kubernetes.io/docs/reference/access-authn-authz/rbac/#auto-reconciliation
tests:
  fires:
    - &denied-pods
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 replica_set.go:587] "Unhandled Error" err="sync \"shop/web-5bf8c\" failed with pods is forbidden: User \"system:serviceaccount:kube-system:replicaset-controller\" cannot create resource \"pods\" in API group \"\" in the namespace \"shop\""'
      title: "RBAC does not let system:serviceaccount:kube-system:replicaset-controller create pods"
    - log: kube-scheduler
      text: 'E0305 10:20:07.482139       1 leaderelection.go:448] error retrieving resource lock kube-system/kube-scheduler: leases.coordination.k8s.io "kube-scheduler" is forbidden: User "system:kube-scheduler" cannot get resource "leases" in API group "coordination.k8s.io" in the namespace "kube-system"'
      every: 3s
  quiet:
    - {<<: *denied-pods, name: an API server starts, from: 30s, every: 1s}
    - name: API servers keep starting
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 reflector.go:205] "Failed to watch" err="storageclasses.storage.k8s.io is forbidden: User \"system:kube-controller-manager\" cannot watch resource \"storageclasses\" in API group \"storage.k8s.io\" at the cluster scope"'
