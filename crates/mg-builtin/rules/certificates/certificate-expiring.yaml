id: certificate-expiring
severity: warning
title: The {whose} certificate in Secret {namespace}/{name} expires in {left}
brief: a certificate about to expire
component: "{operator_component}"
match: {analyzer: custom-certificate-expiry, where: days < 30}
group_by: [subject]
explanation: >-
  The routers or the API servers present this certificate, and the cluster does not renew it. That
  holds for the routers' default one too, which lasts two years. Once it expires, logins, the console
  and other clients fail.
next_steps:
  - "See its dates, its issuer and who renews it: `mg-analyze certs --expiring 30d --from INPUT`"
  - "Changes the cluster: put a renewed one in its place: `oc set data -n {namespace} secret/{name} --from-file tls.crt --from-file tls.key`"
sources:
  - https://docs.okd.io/latest/security/certificates/api-server.html
tests:
  fires:
    - objects:
        - &server
          kind: APIServer.config.openshift.io
          metadata: {name: cluster}
          spec: {servingCerts: {namedCertificates: [{servingCertificate: {name: api}}]}}
        - kind: Secret
          metadata: &api {namespace: openshift-config, name: api}
          data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSEpNSDJnQXdJQkFnSUJBVEFGQmdNclpYQXdEekVOTUFzR0ExVUVBd3dFWkdWdGJ6QWVGdzB5TkRBek1UVXcKTURBd01EQmFGdzB5TlRBek1UVXdNREF3TURCYU1BOHhEVEFMQmdOVkJBTU1CR1JsYlc4d0tqQUZCZ01yWlhBRApJUURVNFgxSGFRQ25QQThYcStTdnhHN3NTWlByZ0ZmRmZ5a3Q4WWtMNnhXK1pUQUZCZ01yWlhBRFFRQTllQ1hlCkdXUTNsRkFsakZ0YW5jQ0s1R3dsS2FTK2ZPRkdYYS9kZTFtM3RJVkJ5YjZBb2NMa0J1NkUxK0xwVFFFV1BuNFoKQjlaWU9lakIvelpKZkZzQgotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
      title: The custom certificate in Secret openshift-config/api expires in 9d12h
    - objects:
        - &router
          kind: Secret
          metadata: {namespace: openshift-ingress, name: router-certs-default}
          data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSEpNSDJnQXdJQkFnSUJBVEFGQmdNclpYQXdEekVOTUFzR0ExVUVBd3dFWkdWdGJ6QWVGdzB5TXpBek1EY3kKTVRBd01EQmFGdzB5TlRBek1EWXlNVEF3TURCYU1BOHhEVEFMQmdOVkJBTU1CR1JsYlc4d0tqQUZCZ01yWlhBRApJUUFMZ2l0MDVwWU5kYVA2SlllVUNqeDVCY3JpWlhzaytxaFlNWEdwTUxBTDJ6QUZCZ01yWlhBRFFRRFlBVUp0Cjh0UnpZNENEb0F2K1FIYlgyYnZ5akUrNFEvWCsyNXZKZXBla3dGck5GSjdGVk14KzdzbFhGTnE1cGEya1lMQ3kKSHlDZk9uN3EwdDg3VzY4SgotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
      title: The default certificate in Secret openshift-ingress/router-certs-default expires in 33h
  quiet:
    - name: the default one after it was replaced
      objects:
        - *router
        - {kind: IngressController.operator.openshift.io, metadata: {namespace: openshift-ingress-operator, name: default}, spec: {defaultCertificate: {name: apps}}}
    - name: short-lived and fresh
      objects:
        - *server
        - kind: Secret
          metadata: *api
          data: {tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSEpNSDJnQXdJQkFnSUJBVEFGQmdNclpYQXdEekVOTUFzR0ExVUVBd3dFWkdWdGJ6QWVGdzB5TlRBek1EUXcKTURBd01EQmFGdzB5TlRBek1URXdNREF3TURCYU1BOHhEVEFMQmdOVkJBTU1CR1JsYlc4d0tqQUZCZ01yWlhBRApJUUJ4Y2Z6WHdNYUZiUjN1Zy9IU0lhTnhaUUhBcHBBVlI5eDFNck0raGJ4Zkp6QUZCZ01yWlhBRFFRQ3JzcEZtCmhLc1dqbENiZmVsMTI5dEJoc2l5TGV1bDVwZmtpRkNuOUZlSmdiQzNxaFphU01VODRYaXV6dWJrbG82SCtLdzEKcWwzemRoTEZxWEwwQW9vUAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==}
