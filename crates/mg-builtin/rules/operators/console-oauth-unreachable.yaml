id: console-oauth-unreachable
severity: warning
role: symptom
title: "The console cannot reach the OAuth server: {error}"
brief: the console without sign-in
component: Management Console
match:
  in: console
  any: ["error contacting auth provider (retrying in <delay>): <error>"]
  # It tries every ten seconds, and in an install it waits some minutes for the API servers.
  at_least: 10
  for: 8m
resolved_when: {quiet_for: 6m}
needs: routes
caused_by:
  - {rule: auth-well-known-not-ready}
  - {rule: auth-route-unreachable}
  - {rule: auth-route-not-admitted}
causes:
  - {rule: kubelet-crashloop, same: subject}
explanation: >-
  The console does not start to serve until it has found the OAuth server. A failed discovery means
  that the API server has no OAuth metadata yet; a failed request to the issuer, that its route does
  not work.
next_steps:
  - "Follow the authentication operator: `oc describe clusteroperator authentication`"
settled_by: The conditions of the authentication and ingress operators.
sources:
  - https://github.com/openshift/installer/issues/4037
  - https://github.com/openshift/installer/issues/3960
tests:
  fires:
    - log: openshift-console/console
      text: &issuer 'E0305 10:20:07.482139       1 auth.go:231] error contacting auth provider (retrying in 10s): request to OAuth issuer endpoint https://oauth-openshift.apps.demo.example.test/oauth/token failed: Head "https://oauth-openshift.apps.demo.example.test": EOF'
    - log: openshift-console/console
      text: "E0305 10:20:07.482139       1 auth.go:231] error contacting auth provider (retrying in 10s): discovery through endpoint https://kubernetes.default.svc/.well-known/oauth-authorization-server failed: 404 Not Found"
  quiet:
    - {name: a start, log: openshift-console/console, text: *issuer, from: 4m}
