apiVersion: v1
items:
- apiVersion: config.openshift.io/v1
  kind: ClusterOperator
  metadata:
    creationTimestamp: "2026-12-25T17:11:59Z"
    generation: 2
    name: authentication
    resourceVersion: "383"
    uid: 657b1eb3-af9d-4c3e-9e64-d8bccdc91896
  spec: {}
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:12:26Z"
      message: |-
        OAuthServerRouteEndpointAccessibleControllerDegraded: Get "https://oauth-openshift.apps.oak.example.test/healthz": dial tcp: lookup oauth-openshift.apps.oak.example.test on 172.30.0.10:53: no such host
        RouterCertsDegraded: secret/v4-0-config-system-router-certs -n openshift-authentication: could not be retrieved
      reason: OAuthServerRouteEndpointAccessibleController_SyncError::RouterCerts_NoRouterCertSecret
      status: "True"
      type: Degraded
    - lastTransitionTime: "2026-12-25T17:12:26Z"
      reason: AsExpected
      status: "False"
      type: Progressing
    - lastTransitionTime: "2026-12-25T17:12:26Z"
      message: 'WellKnownAvailable: The well-known endpoint is not yet available'
      reason: WellKnown_NotReady
      status: "False"
      type: Available
    versions:
    - name: operator
      version: 4.18.1
kind: List
metadata:
  resourceVersion: ""
