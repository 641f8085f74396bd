id: kubelet-sandbox-failed
severity: warning
role: wrapper
title: "No sandbox for {subjects}: {error}"
brief: pods that cannot start
component: Networking / multus
match:
  - &sandbox
    in: [events/Pod, containers, kubelet, crio]
    any:
      - "Failed to create pod sandbox: "
      - "Failed create pod sandbox: "
      - "failed to create pod network sandbox k8s_<pod>_<namespace>_"
      - "error adding container to network"
      - " with CreatePodSandboxError: "
    unless: [openshift-must-gather]
    capture:
      # From 4.14 Multus puts its own configuration behind the error.
      - "] networking: <error>': StdinData"
      - ' failed (<operation>): <error>"" pod='
      - ' desc = <error>"" pod='
      - 'error adding container to network <network>: <error>" pod='
      - "error adding container to network <network>: <error>"
      - ' desc = <error>" pod='
      - " desc = <error>"
      - "pod <namespace>_<pod> to CNI network"
      - "pod sandbox: <error>"
    subject: pod
    # A few failures are usual while the network pods of a node start.
    at_least: 3
    for: 5m
  # A fault of the host itself does not pass like that.
  - <<: *sandbox
    unless: [openshift-must-gather, network, CNI, Multus, DeadlineExceeded, deadline exceeded, name is reserved, "code = Unavailable", "code = Canceled"]
    for: 90s
resolved_when: {healthy: true}
needs: [runtime, pod-network]
causes:
  - {rule: kcm-deployment-stalled, same: owner}
explanation: >-
  A pod's sandbox holds its network, and no container starts without it. The quoted error is the
  runtime's or the network plugin's own. If the pods share a node, that node's network pods are suspect.
next_steps:
  - "Read the whole error: `oc describe pod -n {namespace} {pod}`"
  - "Check the network pods of its node: `oc get pods -A -o wide --field-selector spec.nodeName={node} | grep -E 'ovn|sdn|multus'`"
sources:
  - https://github.com/kubernetes/kubernetes/blob/master/pkg/kubelet/kuberuntime/kuberuntime_manager.go
  - https://github.com/cri-o/cri-o/blob/main/server/sandbox_network.go
known_issues:
  - id: CORENET-7361
    url: https://redhat.atlassian.net/browse/CORENET-7361
    summary: Multus asks for a CNI version that some third-party plugins do not support.
    fixed_in: [4.22.6]
    affects_from: [4.22.3]
    mentions: ["CNI version", "cniVersion"]
tests:
  fires:
    - event: Pod/openshift-demo/widget-0
      reason: FailedCreatePodSandBox
      text: &failed 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to create pod network sandbox k8s_widget-0_openshift-demo_3f1c_0(9be2): error adding container to network "storage": Link not found'
    - {name: 4.12 to 5.0, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: "Failed to create pod sandbox: rpc error: code = DeadlineExceeded desc = context deadline exceeded", title: "No sandbox for widget-0: context deadline exceeded"}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 kuberuntime_sandbox.go:72] "Failed to create sandbox for pod" err="rpc error: code = Unknown desc = failed to create pod network sandbox k8s_widget-0_openshift-demo_3f1c_0(9be2): Link not found" pod="openshift-demo/widget-0"'}
    - {name: 4.12 to 5.0, log: crio, text: 'time="2025-03-05T10:20:07Z" level=error msg="error adding pod openshift-demo_widget-0 to CNI network \"multus-cni-network\": error adding container to network \"storage\": Link not found"'}
    - {name: 4.14 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"CreatePodSandbox\" for \"widget\" with CreatePodSandboxError: \"rpc error: code = Unknown desc = failed to create pod network sandbox k8s_widget-0_openshift-demo_3f1c_0(9be2): error adding pod openshift-demo_widget-0 to CNI network \\\"multus-cni-network\\\": plugin type=\\\"multus-shim\\\" name=\\\"multus-cni-network\\\" failed (add): CmdAdd (shim): CNI request failed with status 400: ''ContainerID:\\\"9be2\\\" Path:\\\"\\\" ERRORED: error configuring pod [openshift-demo/widget-0] networking: error setting the networks status\\n'': StdinData: {\\\"binDir\\\":\\\"/var/lib/cni/bin\\\"}\"" pod="openshift-demo/widget-0" podUID="3f1c"', title: "No sandbox for widget-0: error setting the networks status"}
    - {name: 4.12 to 5.0, log: kubelet, text: 'E0305 10:20:07.482139    2210 pod_workers.go:1301] "Error syncing pod, skipping" err="failed to \"CreatePodSandbox\" for \"widget\" with CreatePodSandboxError: \"Failed to create sandbox for pod \\\"widget-0_openshift-demo(3f1c)\\\": rpc error: code = Unknown desc = failed to mount the shm tmpfs\"" pod="openshift-demo/widget-0" podUID="3f1c"', title: "No sandbox for widget-0: failed to mount the shm tmpfs"}
    - {name: a fault of the host, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: 'Failed to create pod sandbox: open /etc/resolv.conf: no such file or directory', from: 2m}
  quiet:
    - {name: after a reboot, event: Pod/openshift-demo/widget-0, reason: FailedCreatePodSandBox, text: *failed, from: 2m}
