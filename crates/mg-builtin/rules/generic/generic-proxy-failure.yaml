id: generic-proxy-failure
severity: warning
role: generic
title: "{reporter} cannot use the proxy: {error}"
brief: an unusable proxy
component: Networking / cluster-network-operator
match:
  - {in: [logs, events, containers], any: &wordings ["proxyconnect tcp: <error>"], distinct: {of: minute, at_least: 6}, within: 10m, for: 5m}
  - {in: conditions/ClusterOperator, any: *wordings, with: ["^Degraded=True ", "^Available=False "], for: 5m}
resolved_when: {quiet_for: 6m}
breaks: egress
explanation: >-
  The request failed on its way to the proxy, so the address in the error is the proxy's and the
  real target was never tried. If that target is inside the cluster, it is missing from noProxy.
next_steps:
  - "Check the proxy's address, its noProxy list and its CA: `oc get proxy cluster -o yaml`"
sources:
  - https://github.com/openshift/hive/blob/master/config/configmaps/install-log-regexes-configmap.yaml
tests:
  fires:
    - log: openshift-demo/widget-0/widget
      text: &refused 'E0305 10:20:07.482139       1 sync.go:77] Get "https://store.example.test/v2/": proxyconnect tcp: dial tcp 10.0.0.8:3128: connect: connection refused'
      title: "widget cannot use the proxy: dial tcp 10.0.0.8:3128: connect: connection refused"
    - {condition: ClusterOperator/authentication Degraded=True, text: 'ProxyConfigControllerDegraded: Get "https://oauth-openshift.apps.demo.example.test/healthz": proxyconnect tcp: x509: certificate signed by unknown authority'}
  quiet:
    - {name: the proxy restarts, log: openshift-demo/widget, text: *refused, from: 2m}
