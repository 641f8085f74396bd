id: go-panic
severity: warning
title: "{owner} panicked{in_container|}: {error}"
brief: "a panic in {owner}"
component: "{operator_component}"
match:
  # `panic: ` alone is too short to look for in every log, so it is found by what comes with it.
  - in: logs
    any:
      - "^panic: runtime error: "
      - "^panic: interface conversion: "
      - "^panic: assignment to entry in nil map"
      - "^panic: close of "
      - "^panic: send on closed channel"
      - "goroutine 1 [running]:"
      - "/runtime/panic.go:"
      - "[signal SIGSEGV: "
    with: &message ["^panic: <error>"]
  - {in: logs, any: ["^fatal error: <error>"], with: ["goroutine ", "fatal error: concurrent map ", "fatal error: runtime: "]}
  - in: logs
    any: ["Observed a panic"]
    capture: ['Observed a panic" panic="<error>"', 'Observed a panic: "<error>"', "Observed a panic: <error>", "Observed a panic in reconciler: <error>"]
    # An API server ends a request that timed out by panicking.
    unless: ["abort Handler", "killing connection/stream because serving request timed out"]
  - {in: containers, any: ["Error: panic: <error>", "Error: fatal error: <error>"]}
group_by: [owner, container]
# The kubelet waits up to five minutes before the next run.
resolved_when: {healthy: true, quiet_for: 15m}
breaks: pods
explanation: >-
  The program met a state that its authors did not expect, which is a bug whatever set it off. The
  first frame of the stack outside the Go runtime and the Kubernetes libraries shows where.
next_steps:
  - "Read the stack: `oc logs -n {namespace} {pod} -c {container} --previous --tail 80`"
  - Search for that frame in the known bugs, or report it with the cluster's version.
sources:
  - https://github.com/kubernetes/apimachinery/blob/master/pkg/util/runtime/runtime.go
  - https://github.com/openshift/machine-config-operator/pull/4396
known_issues:
  - id: OCPBUGS-27959
    url: https://github.com/openshift/cluster-etcd-operator/pull/1190
    summary: The etcd operator panics when a health check answers after its timeout.
    fixed_in: [4.12.z, 4.13.z, 4.14.z, 4.15.z, 4.16.0]
    not_fixed_before: 2024-01-30
    error: ["send on closed channel"]
    mentions: ["etcd-operator"]
  - id: OCPBUGS-33806
    url: https://github.com/openshift/machine-api-provider-openstack/pull/111
    summary: machine-controller panics when it deletes a server that is in the ERROR state.
    fixed_in: [4.16.z, 4.17.0]
    not_fixed_before: 2024-05-21
    affects_from: [4.16.0]
    mentions: ["machine-api-controllers"]
    platform: [OpenStack]
tests:
  fires:
    - log: &widget openshift-demo/widget-0/widget
      previous: true
      text: &nil |
        panic: runtime error: invalid memory address or nil pointer dereference
        [signal SIGSEGV: segmentation violation code=0x1 addr=0x18 pc=0x1a2b3c]

        goroutine 212 [running]:
        example.test/widget/pkg/sync.(*Controller).sync(0x0)
      from: 2m
      until: 2m
      title: "widget-0 panicked in widget: runtime error: invalid memory address or nil pointer dereference"
    - log: *widget
      text: |
        I0305 10:20:07.482139       1 main.go:31] starting
        panic: the sprocket table has no row 7

        goroutine 1 [running]:
        main.main()
      title: "widget-0 panicked in widget: the sprocket table has no row 7"
    - log: *widget
      text: |
        fatal error: concurrent map writes

        goroutine 88 [running]:
      title: "widget-0 panicked in widget: concurrent map writes"
    - log: *widget
      text: 'E0305 10:20:07.482139       1 runtime.go:78] Observed a panic: "invalid memory address or nil pointer dereference" (runtime error: invalid memory address or nil pointer dereference)'
    - name: in a termination message
      objects:
        - kind: Pod
          metadata: &pod {namespace: openshift-demo, name: widget-0}
          status:
            phase: Running
            containerStatuses:
              - name: widget
                state: {waiting: {reason: CrashLoopBackOff}}
                lastState: {terminated: {exitCode: 2, reason: Error, finishedAt: $now-2m, message: "starting\npanic: no row 7\n\ngoroutine 88 [running]:"}}
      title: "widget-0 panicked in widget: no row 7"
    - name: it has run well since
      log: *widget
      previous: true
      text: *nil
      from: 2m
      until: 2m
      objects: [{kind: Pod, metadata: *pod, status: {phase: Running, conditions: [{type: Ready, status: "True"}]}}]
      state: resolved
  quiet:
    - name: a deliberate exit
      log: *widget
      text: |
        F0305 10:20:07.482139       1 server.go:217] leaderelection lost
        goroutine 1 [running]:
        k8s.io/klog/v2.stacks(0xc000132001)
    - {log: kube-apiserver, text: 'E0305 10:20:07.482139       1 runtime.go:78] Observed a panic: &errors.errorString{s:"killing connection/stream because serving request timed out and response had been started"}'}
