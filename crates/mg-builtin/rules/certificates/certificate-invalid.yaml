id: certificate-invalid
severity: warning
title: The certificate in Secret {namespace}/{name} {problem}
brief: a certificate out of date
component: "{operator_component}"
match:
  - {analyzer: certificate-invalid, where: custom >= 1, severity: critical}
  - {analyzer: certificate-invalid, where: days < 90}
  # One that has been expired for a season without being renewed is probably not in use.
  - {analyzer: certificate-invalid, severity: info}
group_by: [namespace]
causes:
  - {rule: generic-x509-expired}
  - {rule: auth-router-certs-invalid, in: [authentication]}
explanation: >-
  Clients refuse a certificate outside its dates. The platform renews its own while it runs, so one
  of those points to a long shutdown, a stopped operator or a wrong clock. A custom certificate is
  never renewed by the cluster.
next_steps:
  - "See its dates, its issuer and who renews it: `mg-analyze certs --from INPUT`"
  - "Changes the cluster: replace a custom certificate. For one of the platform's, repair the operator that renews it."
sources:
  - https://docs.okd.io/latest/security/certificates/replacing-default-ingress-certificate.html
tests:
  fires:
    - objects:
        - {kind: IngressController.operator.openshift.io, metadata: {namespace: openshift-ingress-operator, name: custom}, spec: {defaultCertificate: {name: apps}}}
        - &apps
          kind: Secret
          metadata: {namespace: openshift-ingress, name: apps}
          data: &expired {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSEpNSDJnQXdJQkFnSUJBVEFGQmdNclpYQXdEekVOTUFzR0ExVUVBd3dFWkdWdGJ6QWVGdzB4T1RBeE1ERXcKTURBd01EQmFGdzB5TURBeE1ERXdNREF3TURCYU1BOHhEVEFMQmdOVkJBTU1CR1JsYlc4d0tqQUZCZ01yWlhBRApJUUFBM0Uwa0lXRXI3K0cwRmlhekZWVkU5dmJsL09qSWx3YzVxSUY1Q2QzSTJqQUZCZ01yWlhBRFFRQVJKWGdJCk0vOFRUVmd5MTQ2VHo0Y3o0M1BnWm9nUkF0bmtVem9oSmcrNkpEUEYwRGlZOUx3dzZWd0VUR2tGc2o4aVhsVkYKZ2JoakxReXk2Wmd2SGRvTwotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
      title: The certificate in Secret openshift-ingress/apps expired on 2020-01-01 00:00 UTC
      severity: critical
    - objects:
        - kind: Secret
          metadata: {namespace: openshift-demo, name: serving-cert}
          data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSE9NSUdCb0FNQ0FRSUNBUUV3QlFZREsyVndNQTh4RFRBTEJnTlZCQU1NQkdSbGJXOHdJaGdQTWpBMk1EQXgKTURFd01EQXdNREJhR0E4eU1EWXhNREV3TVRBd01EQXdNRm93RHpFTk1Bc0dBMVVFQXd3RVpHVnRiekFxTUFVRwpBeXRsY0FNaEFQb0x4dUJtWVNZUW5GVXJkVGViUHIzeldjc1MwUkhUR1hnM1BkY0hETVQvTUFVR0F5dGxjQU5CCkFMQ0JRbnpQcS8xNGhpKzVHMy9Ma3JMRE9Uc21NTTZQQlZ4WkU0R2FidDhIcHFZbWpGcEY1WXV4V1VGN2FrWksKOVJVci8zLzRhZktFdnU4allyM0t6UXM9Ci0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS0K}
      title: The certificate in Secret openshift-demo/serving-cert is not valid before 2060-01-01 00:00 UTC
    - objects: [{kind: Secret, metadata: {namespace: openshift-demo, name: serving-cert}, data: *expired}]
      severity: info
  quiet:
    - {name: a custom one that was replaced, objects: [*apps]}
    - name: the copy of an old revision
      objects:
        - kind: Secret
          metadata: {namespace: openshift-kube-apiserver, name: etcd-client-3}
          data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSEpNSDJnQXdJQkFnSUJBVEFGQmdNclpYQXdEekVOTUFzR0ExVUVBd3dFWkdWdGJ6QWVGdzB5TlRBeU1ERXcKTURBd01EQmFGdzB5TlRBek1ERXdNREF3TURCYU1BOHhEVEFMQmdOVkJBTU1CR1JsYlc4d0tqQUZCZ01yWlhBRApJUUNQLzFYTmJvTlcvTDFBYXkzUHQvVXVHK09zVVNLbTlhZ3M0b2ovRWRDdXRUQUZCZ01yWlhBRFFRQnJpTGtTClEwMGFuRHE4UkliUDMxL0NpWE0xK1ZvaHBBRDcvekF0MjU0U1ppOGcxbkljZW11eFJXK0RMTEQ0dEhKTkZQUmIKSzZncytVTXRJZGJzNWtNSAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
    - name: no certificate
      objects: [{kind: Secret, metadata: {namespace: openshift-demo, name: serving-cert}, data: {tls.crt: MzIgYnl0ZXMgbG9uZw==}}]
