id: auth-well-known-not-ready
severity: warning
role: symptom
title: An API server does not serve the OAuth metadata yet
brief: OAuth metadata missing
component: kube-apiserver
match:
  - in: conditions/ClusterOperator/authentication
    any: &wordings
      - "is not yet served and authentication operator keeps waiting"
      - "status while trying to GET the OAuth well-known"
    # It takes a whole rollout of the API servers.
    for: 30m
  - {in: authentication-operator, any: *wordings, subject: {kind: ClusterOperator, name: authentication}, supporting: true}
caused_by:
  - {rule: operator-master-not-ready}
explanation: >-
  Clients find the sign-in service through a document that every API server must serve. One of them
  still runs a revision without it, so the rollout of the API servers is what is stuck.
next_steps:
  - "See which node is behind: `oc get kubeapiserver cluster -o jsonpath='{.status.nodeStatuses}'`"
settled_by: The conditions of the kube-apiserver operator, and its installer pods.
sources:
  - https://github.com/openshift/cluster-authentication-operator/blob/master/pkg/controllers/readiness/wellknown_ready_controller.go
  - https://github.com/openshift/cluster-authentication-operator/issues/223
tests:
  fires:
    - condition: ClusterOperator/authentication Available=False
      reason: WellKnown_NotReady
      text: &waiting "WellKnownAvailable: The well-known endpoint is not yet available: kube-apiserver oauth endpoint https://10.0.0.6:6443/.well-known/oauth-authorization-server is not yet served and authentication operator keeps waiting (check kube-apiserver operator, and check that instances roll out successfully, which can take several minutes per instance)"
    - {condition: ClusterOperator/authentication Progressing=True, text: "Progressing: got '404 Not Found' status while trying to GET the OAuth well-known https://10.0.0.6:6443/.well-known/oauth-authorization-server endpoint data"}
  quiet:
    - {name: late in an install, condition: ClusterOperator/authentication Available=False, text: *waiting, from: 12m}
