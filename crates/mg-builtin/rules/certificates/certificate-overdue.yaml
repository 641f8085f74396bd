id: certificate-overdue
severity: warning
title: The certificate in Secret {namespace}/{name} is overdue for renewal, with {left} left
brief: a certificate that was not renewed
component: "{operator_component}"
match: {analyzer: certificate-renewal-overdue}
group_by: [namespace]
explanation: >-
  Operators renew their certificates when a fifth of the life is left, at the latest. This one has
  less than a tenth, so the operator that renews it has not run, or cannot write the Secret.
next_steps:
  - "See its dates, its issuer and who renews it: `mg-analyze certs --expiring 30d --from INPUT`"
  - "Look for the operator's errors: `oc get events -n {namespace}`"
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/certrotation/target.go
tests:
  fires:
    - objects:
        - kind: Secret
          metadata: &client {namespace: openshift-kube-apiserver, name: kubelet-client}
          data: &late {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSEpNSDJnQXdJQkFnSUJBVEFGQmdNclpYQXdEekVOTUFzR0ExVUVBd3dFWkdWdGJ6QWVGdzB5TlRBeU1EUXkKTVRBd01EQmFGdzB5TlRBek1EWXlNVEF3TURCYU1BOHhEVEFMQmdOVkJBTU1CR1JsYlc4d0tqQUZCZ01yWlhBRApJUUFvWjFJQU9zMzJteWxNVUJPeUp2Ny82V0Q2M0ZYbmROS1hRWFRRUUZYOUZqQUZCZ01yWlhBRFFRQ0MxSFlCCkxUTnVNMytZOGhIWXRUWUNOSHIxUFJYYXJ4UHVIWWpncUszTHExYXdqN2V3cGZ4QnF6SGxlMTY4RGdObUZqVkwKQTdEeUFCOTN1SGZSbVM0TgotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
      title: The certificate in Secret openshift-kube-apiserver/kubelet-client is overdue for renewal, with 33h left
  quiet:
    - name: it lives for a day, and is renewed in a few hours
      objects:
        - kind: Secret
          metadata: *client
          data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSEpNSDJnQXdJQkFnSUJBVEFGQmdNclpYQXdEekVOTUFzR0ExVUVBd3dFWkdWdGJ6QWVGdzB5TlRBek1EUXkKTURBd01EQmFGdzB5TlRBek1EVXlNREF3TURCYU1BOHhEVEFMQmdOVkJBTU1CR1JsYlc4d0tqQUZCZ01yWlhBRApJUUR5aUdBUVBnUXQrOW9Mb3p4QXdkdHl4emZPSlJmQkc4M1lPanFJZEhmaGZUQUZCZ01yWlhBRFFRQXhPOGxSCnVBRjFYdjFWV3dmaWphT0hlZlltenE0RVJocGxvUjhSODJLZmxQNCtmREZla0JxaTJ0bG1sN3RvZzZrN3hFbW4KVzdsdnBGdFA4UjhDdlE0RAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
    - {name: an application's own, objects: [{kind: Secret, metadata: {namespace: shop, name: web}, data: *late}]}
