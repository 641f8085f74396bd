id: machine-cloud-endpoint-unreachable
severity: critical
title: machine-controller cannot reach {host|the cloud's API}
brief: "{host|the cloud} unreachable"
component: Cloud Compute / Machine API Providers
match:
  - &unreached
    in: [machine-controller, events/Machine, conditions/Machine]
    any:
      - "adal: Failed to execute the refresh request"
      - "Failed to refresh the Token for request to "
      - "unable to resolve an endpoint: "
      - "server response error:"
      - "send request failed"
      - ": cannot fetch token: "
      - "unable to generate access token: "
      - "error setting up new vSphere SOAP client"
      - "Failed to authenticate provider client: "
      - "SDK.TimeoutError"
    with:
      - "lookup <host> on <resolver>: <error>"
      - "lookup <host>: <error>"
      - "dial tcp"
      - "proxyconnect tcp"
      - "net/http: TLS handshake timeout"
      - '": context deadline exceeded'
    capture: ['re:https://(?<host>[^/:"\\ ]+)[^" ]*": (?:dial|proxyconnect|net/http|context)', "https://<host>/"]
    subject: machine
    at_least: 3
    within: 5m
  # Whatever the SDK, the controller says which step failed.
  - <<: *unreached
    any: ["ailed to check if machine exists: ", "failed to create machine: ", "error updating machine: ", "failed to delete machine: "]
    # These go to the cluster's own API.
    unless: ["/api/v1/namespaces/", "/api/v1/nodes", ".openshift.io/v1"]
    for: 1m
group_by: [host]
breaks: cloud-api
needs: [egress, name-resolution]
caused_by:
  - {rule: net-rollout-stuck}
causes:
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
    - name: Azure, 4.12
      log: machine-controller
      text: &azure >-
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists:
        azure.BearerAuthorizer#WithAuthorization: Failed to refresh the Token for request to https://management.azure.com/subscriptions/0/vm:
        StatusCode=0 -- Original Error: adal: Failed to execute the refresh request. Error = 'Post "https://login.microsoftonline.com/t/oauth2/token":
        dial tcp: lookup login.microsoftonline.com on 172.30.0.10:53: read udp 10.128.0.9:41234->172.30.0.10:53: i/o timeout'
      title: machine-controller cannot reach login.microsoftonline.com
    - name: GCP, 4.12 to 4.17
      event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedUpdate
      text: 'oauth2: cannot fetch token: Post "https://oauth2.googleapis.com/token": dial tcp: lookup oauth2.googleapis.com: i/o timeout'
      title: machine-controller cannot reach oauth2.googleapis.com
    - name: AWS, on two lines, 4.12 to 5.0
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
    - name: Azure, from 4.13
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to get vm: ClientSecretCredential: unable to resolve an endpoint: server response error:
         Get "https://login.microsoftonline.com/t/v2.0/.well-known/openid-configuration": dial tcp: lookup login.microsoftonline.com on 172.30.0.10:53: no such host
      title: machine-controller cannot reach login.microsoftonline.com
    - name: Azure with workload identity, from 4.14
      log: machine-controller
      text: |
        E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to get vm: WorkloadIdentityCredential: server response error:
         Post "https://login.microsoftonline.com/t/oauth2/v2.0/token": context deadline exceeded
      title: machine-controller cannot reach login.microsoftonline.com
    - name: Azure after the sign-in, from 4.16
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: failed to get vm: Get "https://management.azure.com/subscriptions/0/vm": dial tcp 198.51.100.7:443: i/o timeout'
      title: machine-controller cannot reach management.azure.com
    - name: GCP, from 4.18
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: error getting running instances: Get "https://compute.googleapis.com/compute/v1/projects/demo": auth: cannot fetch token: Post "https://oauth2.googleapis.com/token": dial tcp: lookup oauth2.googleapis.com: i/o timeout'
      title: machine-controller cannot reach oauth2.googleapis.com
    - name: GCP with workload identity, from 4.18
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: credentials: unable to generate access token: Post "https://iamcredentials.googleapis.com/v1/token": net/http: TLS handshake timeout'
      title: machine-controller cannot reach iamcredentials.googleapis.com
    - name: OpenStack, 4.12 to 5.0
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: Failed to authenticate provider client: Get "https://keystone.example.test:13000/": dial tcp 198.51.100.7:13000: connect: no route to host'
      title: machine-controller cannot reach keystone.example.test
    - name: Nutanix, 4.12 to 5.0
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: error updating machine: Get "https://prism.example.test:9440/api/nutanix/v3/vms/7d1e": dial tcp 198.51.100.7:9440: i/o timeout, retrying in 30s seconds'
      title: machine-controller cannot reach prism.example.test
    - name: IBM Cloud, 4.12 to 5.0
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: failed to create instance via ibm vpc client: Post "https://us-south.iaas.cloud.ibm.com/v1/instances": net/http: TLS handshake timeout'
      title: machine-controller cannot reach us-south.iaas.cloud.ibm.com
    - name: a deletion
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to delete machine: Delete "https://management.azure.com/subscriptions/0/vm": dial tcp 198.51.100.7:443: i/o timeout'
  quiet:
    - name: the cloud answered and refused
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: oauth2: cannot fetch token: 400 Bad Request"
    - {name: twice, log: machine-controller, text: *azure, from: 20s}
    - name: the cluster's own API
      log: machine-controller
      text: 'E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: error updating machine: Patch "https://172.30.0.1:443/apis/machine.openshift.io/v1beta1/namespaces/openshift-machine-api/machines/m": dial tcp 172.30.0.1:443: connect: connection refused'
