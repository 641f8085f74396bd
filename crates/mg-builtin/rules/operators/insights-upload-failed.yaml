id: insights-upload-failed
severity: warning
role: wrapper
title: "Insights cannot reach Red Hat's service: {error}"
brief: Insights cut off
component: Insights Operator
match:
  - in: conditions/ClusterOperator/insights
    any: &wordings ["Unable to report: <error>", "Failed to pull SCA certs from <url>: <error>"]
    with: ["^Degraded=True "]
  # Disconnected clusters, and those without entitlements, say so in conditions of their own.
  - {in: conditions/ClusterOperator/insights, any: *wordings, unless: ["token is not configured", "404"], severity: info}
needs: [egress, name-resolution]
caused_by:
  - {rule: generic-x509-name-mismatch}
explanation: >-
  Health reports are not sent, or entitlement certificates not fetched; workloads are not affected.
  A status of 500 or more is the service's own fault. If the error shows the cluster's wildcard
  certificate, a DNS search domain is sending outside names to the routers.
next_steps:
  - "Check the proxy settings: `oc get proxy cluster -o yaml`"
  - "Changes the cluster: if it is disconnected on purpose, remove cloud.openshift.com from its pull secret."
sources:
  - https://github.com/openshift/insights-operator/issues/74
  - https://github.com/openshift/origin/issues/26928
tests:
  fires:
    - condition: ClusterOperator/insights Degraded=True
      reason: UploadFailed
      text: "Unable to report: gateway server reported unexpected error code: 503"
      title: "Insights cannot reach Red Hat's service: gateway server reported unexpected error code: 503"
      severity: warning
    - {condition: ClusterOperator/insights SCAAvailable=False, text: "Failed to pull SCA certs from https://api.openshift.com/api/accounts_mgmt/v1/certificates: context deadline exceeded", severity: info}
  quiet:
    - {condition: ClusterOperator/insights SCAAvailable=False, text: "Failed to pull SCA certs from https://api.openshift.com/api/accounts_mgmt/v1/certificates: cluster authorization token is not configured"}
