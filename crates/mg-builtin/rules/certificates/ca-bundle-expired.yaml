id: ca-bundle-expired
severity: warning
title: "The authority {authority} in ConfigMap {namespace}/{name} {problem}"
brief: a trusted authority out of date
component: Unknown
match:
  - {analyzer: custom-authority-expiry, where: last >= 1}
  - {analyzer: custom-authority-expiry, where: days < 90}
  # One that expired a season ago, beside others that last longer, probably signs nothing in use.
  - {analyzer: custom-authority-expiry, severity: info}
group_by: [subject]
breaks: api-access
explanation: >-
  The cluster's configuration names this bundle for its proxy, a registry, an identity provider or
  client certificates, and it holds no successor of this authority. Nothing that an expired authority
  signed is trusted, and the cluster does not renew the bundle.
next_steps:
  - "See its dates, its issuer and who renews it: `mg-analyze certs --expiring 30d --from INPUT`"
  - "Read the bundle: `oc get configmap -n {namespace} {name} -o yaml`"
  - "Changes the cluster: add the renewed authority to it. For the proxy's bundle, older releases then reboot each node."
sources:
  - https://docs.okd.io/latest/security/certificates/updating-ca-bundle.html
tests:
  fires:
    - objects:
        - &proxy {kind: Proxy, metadata: {name: cluster}, spec: {trustedCA: {name: user-ca-bundle}}}
        - &expired
          kind: ConfigMap
          metadata: &bundle {namespace: openshift-config, name: user-ca-bundle}
          data:
            ca-bundle.crt: |
              -----BEGIN CERTIFICATE-----
              MIHQMIGDoAMCAQICAQEwBQYDK2VwMBIxEDAOBgNVBAMMB0RlbW8gQ0EwHhcNMjAw
              MzAxMDAwMDAwWhcNMjUwMzAxMDAwMDAwWjASMRAwDgYDVQQDDAdEZW1vIENBMCow
              BQYDK2VwAyEA7oG45Kh9vOJEavHtx40BAhKXt9fJz9e5PUxQmZyghfgwBQYDK2Vw
              A0EAYpYNjeFURgZlUOHa0ip9PmwLcL/n+65IWJJwPyM8WHbGtgOf1dOi5JSz2mBR
              mSfb0Yu2Jx8juAj+e0esq0IvDQ==
              -----END CERTIFICATE-----
      title: The authority Demo CA in ConfigMap openshift-config/user-ca-bundle expired on 2025-03-01 00:00 UTC
  quiet:
    - {name: nothing names the bundle, objects: [*expired]}
    - name: its successor is there
      objects:
        - *proxy
        - kind: ConfigMap
          metadata: *bundle
          data:
            ca-bundle.crt: |
              -----BEGIN CERTIFICATE-----
              MIHQMIGDoAMCAQICAQEwBQYDK2VwMBIxEDAOBgNVBAMMB0RlbW8gQ0EwHhcNMjAw
              MzAxMDAwMDAwWhcNMjUwMzAxMDAwMDAwWjASMRAwDgYDVQQDDAdEZW1vIENBMCow
              BQYDK2VwAyEA7oG45Kh9vOJEavHtx40BAhKXt9fJz9e5PUxQmZyghfgwBQYDK2Vw
              A0EAYpYNjeFURgZlUOHa0ip9PmwLcL/n+65IWJJwPyM8WHbGtgOf1dOi5JSz2mBR
              mSfb0Yu2Jx8juAj+e0esq0IvDQ==
              -----END CERTIFICATE-----
              -----BEGIN CERTIFICATE-----
              MIHQMIGDoAMCAQICAQEwBQYDK2VwMBIxEDAOBgNVBAMMB0RlbW8gQ0EwHhcNMjUw
              MTAxMDAwMDAwWhcNMzAwMTAxMDAwMDAwWjASMRAwDgYDVQQDDAdEZW1vIENBMCow
              BQYDK2VwAyEAMNMu/1Ag8ZIjvC9G1GG+OoopfSxSd9JCiL/P/9HETyIwBQYDK2Vw
              A0EAu6VmMgardBnNaEUQbon+SxCcukMlsdpX6VajtQ6EfIrHOOq0NrEyIZTG1bzZ
              HMnfMqFMfh5roNQ3N5yk77QQDQ==
              -----END CERTIFICATE-----
