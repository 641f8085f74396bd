id: node-outside-no-proxy
severity: warning
title: Traffic to {nodes} goes through the proxy
brief: nodes behind the proxy
component: Networking / cluster-network-operator
match: {analyzer: node-proxied}
causes:
  - {rule: apiserver-kubelet-dial-failed, same: node}
explanation: >-
  The cluster has a proxy, and no entry of its noProxy list covers {address}. Connections to that
  node, such as those for logs and metrics, are sent to the proxy, which can rarely reach it. Usually
  the machine network of the install config was too narrow.
next_steps:
  - "Read the list in force: `oc get proxy cluster -o jsonpath='{.status.noProxy}'`"
  - "Changes the cluster: add the nodes' network to spec.noProxy with `oc edit proxy cluster`. Every node then restarts its services or reboots."
sources:
  - https://github.com/openshift/cluster-network-operator/blob/master/pkg/util/proxyconfig/no_proxy.go
tests:
  fires:
    - objects:
        - &proxy {kind: Proxy, metadata: {name: cluster}, status: {httpsProxy: "http://proxy.example.test:3128", noProxy: ".svc,10.0.0.0/17,192.0.2.7,fd00::/48"}}
        - {kind: Node, metadata: {name: demo-master-0}, status: {addresses: [{type: InternalIP, address: 10.0.128.4}]}}
      title: Traffic to demo-master-0 goes through the proxy
  quiet:
    - objects:
        - *proxy
        - {kind: Node, metadata: {name: demo-master-0}, status: {addresses: [{type: InternalIP, address: 10.0.127.4}]}}
        - {kind: Node, metadata: {name: demo-master-1}, status: {addresses: [{type: InternalIP, address: 192.0.2.7}]}}
        - {kind: Node, metadata: {name: demo-master-2}, status: {addresses: [{type: InternalIP, address: "fd00::5"}]}}
