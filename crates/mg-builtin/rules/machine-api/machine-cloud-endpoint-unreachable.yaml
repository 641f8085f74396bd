id: machine-cloud-endpoint-unreachable
severity: critical
title: machine-controller cannot reach {host|the cloud's API}
brief: "{host|the cloud} unreachable"
component: Cloud Compute / Machine API Providers
match:
  in: [machine-controller, events/Machine, conditions/Machine]
  any:
    - "adal: Failed to execute the refresh request"
    - "Failed to refresh the Token for request to "
    - "send request failed"
    - "oauth2: cannot fetch token: "
    - "error setting up new vSphere SOAP client"
    - "SDK.TimeoutError"
  with:
    - "lookup <host> on <resolver>: <error>"
    - "lookup <host>: <error>"
    - "dial tcp"
    - "proxyconnect tcp"
    - "net/http: TLS handshake timeout"
  capture: ["https://<host>/"]
  subject: machine
  at_least: 3
  within: 5m
group_by: [host]
caused_by:
  - {rule: dns-upstream-failure}
  - {rule: net-rollout-stuck}
  - {rule: generic-proxy-failure}
causes:
  - {rule: machine-exists-check-failed}
  - {rule: machine-no-node}
explanation: >-
  The requests never reached the cloud, so the credentials were not tested and are not the problem.
  No Machine is created or deleted meanwhile. A resolver in the service network points to cluster
  DNS or the pod network; early in an install, the DNS pods may not exist yet.
next_steps:
  - "Resolve the name from the controller's pod: `oc exec -n openshift-machine-api deploy/machine-api-controllers -c machine-controller -- getent hosts {host}`"
  - "Check the DNS pods: `oc get pods -n openshift-dns -o wide`"
sources:
  - https://github.com/openshift/openshift-docs/issues/32901
  - https://github.com/kubernetes-sigs/cluster-api-provider-azure/pull/1044
tests:
  fires:
    - name: Azure
      log: machine-controller
      text: &azure >-
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists:
        azure.BearerAuthorizer#WithAuthorization: Failed to refresh the Token for request to https://management.azure.com/subscriptions/0/vm:
        StatusCode=0 -- Original Error: adal: Failed to execute the refresh request. Error = 'Post "https://login.microsoftonline.com/t/oauth2/token":
        dial tcp: lookup login.microsoftonline.com on 172.30.0.10:53: read udp 10.128.0.9:41234->172.30.0.10:53: i/o timeout'
      title: machine-controller cannot reach login.microsoftonline.com
    - name: GCP
      event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedUpdate
      text: 'oauth2: cannot fetch token: Post "https://oauth2.googleapis.com/token": dial tcp: lookup oauth2.googleapis.com: i/o timeout'
      title: machine-controller cannot reach oauth2.googleapis.com
    - name: AWS, on two lines
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 reconciler.go:236] demo-worker-a-7k2pq: error getting existing instances: RequestError: send request failed
        caused by: Post "https://ec2.us-east-1.amazonaws.com/": dial tcp 198.51.100.7:443: i/o timeout
      title: machine-controller cannot reach ec2.us-east-1.amazonaws.com
    - name: vSphere
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 actuator.go:57] demo-worker-a-7k2pq error: error setting up new vSphere SOAP client: Post "https://vcenter.example.test/sdk": dial tcp: lookup vcenter.example.test on 172.30.0.10:53: no such host'
    - name: Alibaba
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 reconciler.go:301] demo-worker-a-7k2pq: [SDK.TimeoutError] Connect timeout. Please check your network.
        caused by: Post "https://ecs.aliyuncs.com/": dial tcp: i/o timeout
  quiet:
    - name: the cloud answered and refused
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: oauth2: cannot fetch token: 400 Bad Request"
    - {name: twice, log: machine-controller, text: *azure, from: 20s}
