id: auth-router-certs-invalid
severity: critical
title: "The ingress certificate is not fit for the OAuth route: {error}"
brief: a bad ingress certificate
component: apiserver-auth
match:
  - in: conditions/ClusterOperator/authentication
    any:
      - "certificate could not validate route hostname <host>: <error>"
      - "no root CA certificates found in the CM or system"
  - in: conditions/ClusterOperator/authentication
    any: ["certificates could not be parsed", "no server certificates found"]
    with: ["RouterCertsDegraded: "]
breaks: routes
causes:
  - {rule: "generic-x509-*", in: [authentication, console, ingress, openshift-authentication*, openshift-console*]}
explanation: >-
  The default ingress certificate cannot be read, lacks its chain, or does not cover the name of the
  OAuth route. Sign-in and the console fail with it. This usually follows a replacement of that
  certificate.
next_steps:
  - "Find its secret, and check the names, dates and chain in it: `oc get ingresscontroller default -n openshift-ingress-operator -o jsonpath='{.spec.defaultCertificate}'`"
  - "Check that its CA is in the cluster's trusted bundle: `oc get proxy cluster -o jsonpath='{.spec.trustedCA}'`"
sources:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/routercerts/controller.go
  - https://github.com/okd-project/okd/issues/1106
tests:
  fires:
    - condition: ClusterOperator/authentication Degraded=True
      reason: RouterCerts_InvalidServerCertRouterCerts
      text: "RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.demo.example.test] -n openshift-authentication: certificate could not validate route hostname oauth-openshift.apps.demo.example.test: x509: certificate signed by unknown authority"
      title: "The ingress certificate is not fit for the OAuth route: x509: certificate signed by unknown authority"
    - {condition: ClusterOperator/authentication Degraded=True, text: "RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.demo.example.test] -n openshift-authentication: certificates could not be parsed"}
    - {condition: ClusterOperator/authentication Degraded=True, text: "RouterCertsDegraded: secret/v4-0-config-system-router-certs.spec.data[apps.demo.example.test] -n openshift-authentication: no server certificates found"}
    - {condition: ClusterOperator/authentication Degraded=True, text: "RouterCertsDegraded: no root CA certificates found in the CM or system"}
  quiet:
    - {name: not copied yet, condition: ClusterOperator/authentication Degraded=True, text: 'RouterCertsDegraded: secret/v4-0-config-system-router-certs -n openshift-authentication: could not be retrieved: secret "v4-0-config-system-router-certs" not found'}
