id: kcm-uid-range-missing
severity: critical
title: "No UID range was allocated for {lacking|new namespaces}"
brief: a missing UID range
component: kube-controller-manager
match:
  # A new namespace lacks its range for some seconds, and for minutes early in an install.
  - &refused
    in: [conditions, events]
    any: &missing
      - "unable to find annotation openshift.io/sa.scc.uid-range"
      - "unable to find annotation openshift.io/sa.scc.mcs"
      - "unable to find pre-allocated uid annotation for namespace <lacking>"
    for: 8m
  - &logged
    in: kube-controller-manager
    any: *missing
    with: ['ync "<namespace>/<workload>" failed with']
    capture: ['re:(?:ync \\?"|err="|\] |StatefulSet |key=")(?<lacking>[\w-]+)/']
    subject: {kind: ReplicaSet, namespace: "{namespace}", name: "{workload}"}
    for: 8m
  - <<: *logged
    with: ['err="<namespace>/<workload> failed with : ', '^<namespace>/<workload> failed with : ']
    subject: {kind: DaemonSet, namespace: "{namespace}", name: "{workload}"}
  - <<: *logged
    with: ["syncing StatefulSet <namespace>/<workload>, requeuing", 'syncing StatefulSet, requeuing"<fields> key="<namespace>/<workload>"']
    subject: {kind: StatefulSet, namespace: "{namespace}", name: "{workload}"}
  # The allocator's own errors are never routine. Its pod stays Ready through them.
  - in: cluster-policy-controller
    any: ["uid range exceeded", "is full; you must widen the range in order to allocate more UIDs", "conflicting UID range"]
    subject: {kind: Controller, namespace: openshift-kube-controller-manager, name: namespace-security-allocation}
# Retries back off to almost 17 minutes.
resolved_when: {healthy: true, quiet_for: 20m}
breaks: pods
needs: controller-manager
caused_by:
  - {rule: kcm-leader-lost, in: &policy [openshift-kube-controller-manager]}
explanation: >-
  cluster-policy-controller gives each namespace a range of user ids, in an annotation. Without one
  the usual security context constraints cannot be applied, and pods there are refused.
next_steps:
  - "Look for the openshift.io/sa.scc annotations: `oc get namespace {namespace} -o yaml`"
  - "Check that the allocator runs and leads: `oc logs -n openshift-kube-controller-manager -l app=kube-controller-manager -c cluster-policy-controller --tail 50`"
sources:
  - https://github.com/openshift/apiserver-library-go/blob/master/pkg/securitycontextconstraints/sccmatching/matcher.go
  - https://github.com/openshift/cluster-policy-controller/blob/master/pkg/security/controller/namespace_scc_allocation_controller.go
tests:
  fires:
    - &event
      event: ReplicaSet/openshift-machine-api/machine-api-operator-6d9f7c8b5
      reason: FailedCreate
      text: 'Error creating: pods "machine-api-operator-6d9f7c8b5-" is forbidden: error fetching namespace "openshift-machine-api": unable to find annotation openshift.io/sa.scc.uid-range'
    - condition: Deployment/shop/web ReplicaFailure=True
      reason: FailedCreate
      text: 'pods "web-5d8f7c9b6-" is forbidden: unable to find pre-allocated uid annotation for namespace shop while trying to configure SCC restricted'
      title: No UID range was allocated for shop
    - log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 replica_set.go:532] sync "shop/web-5d8f7c9b6" failed with pods "web-5d8f7c9b6-" is forbidden: unable to find annotation openshift.io/sa.scc.uid-range'
      title: No UID range was allocated for shop
    - {log: cluster-policy-controller, text: "E0305 10:20:07.482139       1 base_controller.go:268] namespace-security-allocation-controller reconciliation failed: uid range exceeded"}
    - {log: cluster-policy-controller, text: "E0305 10:20:07.482139       1 base_controller.go:268] namespace-security-allocation-controller reconciliation failed: the UID range 1000000000-1999999999/10000 is full; you must widen the range in order to allocate more UIDs"}
    - {log: cluster-policy-controller, text: 'E0305 10:20:07.482139       1 base_controller.go:268] namespace-security-allocation-controller reconciliation failed: conflicting UID range; expected "1000000000-1999999999/10000", got "1000-1999/10"'}
    - name: a DaemonSet, 4.12
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:311] shop/agent failed with : pods "agent-" is forbidden: unable to find annotation openshift.io/sa.scc.uid-range'
      title: No UID range was allocated for shop
    - name: a DaemonSet, 4.18 to 5.0
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 daemon_controller.go:422] "Unhandled Error" err="shop/agent failed with : pods \"agent-\" is forbidden: unable to find annotation openshift.io/sa.scc.uid-range" logger="UnhandledError"'
      title: No UID range was allocated for shop
    - name: a StatefulSet, 4.12 to 4.21
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:438] error syncing StatefulSet shop/db, requeuing: pods "db-0" is forbidden: unable to find annotation openshift.io/sa.scc.uid-range'
      title: No UID range was allocated for shop
    - name: a StatefulSet, from 4.22
      log: kube-controller-manager
      text: 'E0305 10:20:07.482139       1 stateful_set.go:509] "Error syncing StatefulSet, requeuing" err="pods \"db-0\" is forbidden: unable to find annotation openshift.io/sa.scc.uid-range" logger="statefulset-controller.UnhandledError" key="shop/db"'
      title: No UID range was allocated for shop
    - name: the SELinux label is missing, 4.12 to 5.0
      event: ReplicaSet/shop/web-5d8f7c9b6
      reason: FailedCreate
      text: 'Error creating: pods "web-5d8f7c9b6-" is forbidden: unable to find annotation openshift.io/sa.scc.mcs'
  quiet:
    - {<<: *event, name: a namespace of a moment ago, from: 40s}
