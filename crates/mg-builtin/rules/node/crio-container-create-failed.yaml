id: crio-container-create-failed
severity: warning
role: wrapper
title: "The runtime cannot create {container|a container} of {pod|a pod}: {error}"
brief: containers that cannot be created
component: Node / CRI-O
match:
  - {in: containers, any: ["CreateContainerError: <error>", "RunContainerError: <error>"], for: 3m}
  - &messages
    in: [events/Pod, kubelet]
    any:
      - "container create failed: "
      - "Container creation error: "
      - "create container timeout"
      - "relabel failed <path>: "
      - 'with CreateContainerError: "<error>"" pod'
      - 'with RunContainerError: "<error>"" pod'
    with: ["Failed: Error: ", ' pod="']
    unless: [openshift-must-gather]
    capture: ['with CreateContainerError: "<error>"" pod', "Failed: Error: <error>", "container create failed: <error>"]
    subject: pod
    at_least: 3
    for: 5m
  # CRI-O does not name the pod, and one application's wrong command is no fault of the node.
  - {<<: *messages, in: crio, with: [], severity: info}
resolved_when: {healthy: true}
breaks: pods
needs: [disk, runtime]
explanation: >-
  The image is there, but the runtime could not set the container up. If one workload fails on every
  node, its command, mounts or image are wrong. If many fail on one node, that node is.
next_steps:
  - "Compare the error with the pod's command and mounts: `oc describe pod -n {namespace} {pod}`"
  - "Read the runtime's side: `oc adm node-logs {node} -u crio --tail 200`"
sources:
  - https://github.com/cri-o/cri-o/blob/main/internal/oci/runtime_oci.go
  - https://github.com/cri-o/cri-o/blob/main/server/label_linux.go
known_issues:
  - id: COS-2437
    url: https://issues.redhat.com/browse/COS-2437
    summary: A kernel defect makes new seccomp filters fail.
    fixed_in: [4.13.10]
    affects_from: [4.13.0]
    error: ["errno 524"]
  - id: RUN-3748
    url: https://issues.redhat.com/browse/RUN-3748
    summary: runc cannot start the containers of some pods that set shareProcessNamespace.
    fixed_in: [4.12.84, 4.14.60, 4.16.54, 4.17.45, 4.18.30, 4.19.21, 4.20.8]
    affects_from: [4.12.83, 4.14.59, 4.16.53, 4.17.44, 4.18.29, 4.19.19, 4.20.4]
  - id: CORENET-6189
    url: https://issues.redhat.com/browse/CORENET-6189
    summary: The whereabouts controller cannot be created, which holds up the update.
    fixed_in: [4.18.22]
    affects_from: [4.18.1]
    mentions: ["whereabouts"]
tests:
  fires:
    - {waiting: openshift-demo/widget-0/widget, reason: CreateContainerError, text: &missing "container create failed: executable file widgetd not found in $PATH: No such file or directory"}
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: Failed, text: "Error: create container timeout", title: "The runtime cannot create a container of widget-0: create container timeout"}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with CreateContainerError: \"relabel failed /var/lib/kubelet/pods/3f1c/volumes/data: operation not supported\"" pod="openshift-demo/widget-0"'}
    - {name: 4.12 to 5.0, log: crio, text: 'time="2025-03-05T10:20:07Z" level=error msg="Container creation error: executable file widgetd not found"', severity: info}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"StartContainer\" for \"widget\" with RunContainerError: \"failed to run pre-start hook for container \\\"widget\\\": set CPU load balancing: timed out waiting for the condition\"" pod="openshift-demo/widget-0" podUID="3f1c"'}
  quiet:
    - {name: the next try may work, waiting: openshift-demo/widget-0/widget, reason: CreateContainerError, text: *missing, from: 20s}
