id: net-ovnkube-node-start-failed
severity: critical
role: wrapper
title: "The network agent on {nodes|a node} exits at its start: {error}"
brief: ovnkube-node not starting
component: Networking / ovn-kubernetes
match:
  in: [openshift-ovn-kubernetes/*, containers]
  any:
    - "failed to start node network manager: <error>"
    - "failed to start node network controller: <error>"
    - "failed to create node network controller: <error>"
    - "unknown pid for ovn-controller process"
# A gather holds only the last two runs, so one line may stand for many. Once after a boot is harmless.
resolved_when: {healthy: true}
breaks: [network-rollout, pod-network]
caused_by:
  - {rule: net-gateway-setup-failed, same: node}
  - {rule: net-ovn-db-cluster-broken}
causes:
  - {rule: kubelet-crashloop, same: subject}
explanation: >-
  ovnkube-node cannot start, so its node has no pod network. The end of its error names the step
  that failed. If it cannot find ovn-controller's process, a webhook may have altered the pod.
next_steps:
  - "Read the logs of its containers: `oc logs -n {namespace} {pod} --all-containers --tail 40`"
  - "Compare the pod with the template of its DaemonSet: `oc get pod -n {namespace} {pod} -o yaml`"
sources:
  - https://github.com/okd-project/okd/issues/1724
  - https://github.com/ovn-kubernetes/ovn-kubernetes/issues/4654
tests:
  fires:
    - log: &agent openshift-ovn-kubernetes/ovnkube-node-x2x9q/ovnkube-controller
      text: &pid "F0305 10:20:07.482139    2210 ovnkube.go:137] failed to start node network manager: unknown pid for ovn-controller process"
      title: "The network agent on demo-master-0 exits at its start: unknown pid for ovn-controller process"
    - {log: *agent, text: "F0305 10:20:07.482139    2210 ovnkube.go:137] failed to start node network controller: error waiting for node readiness: context deadline exceeded"}
    - name: once after a boot
      log: *agent
      text: *pid
      previous: true
      from: 3m
      until: 3m
      objects:
        - kind: Pod
          metadata: {namespace: openshift-ovn-kubernetes, name: ovnkube-node-x2x9q}
          status: {phase: Running, conditions: [{type: Ready, status: "True"}]}
      state: resolved
    - {log: *agent, text: "F0305 10:20:07.482139    2210 ovnkube.go:137] failed to run ovnkube: failed to create node network controller: no node name"}
  quiet:
    - {log: *agent, text: "I0305 10:20:07.482139    2210 ovnkube.go:137] Starting the node network controller manager, Mode: full"}
