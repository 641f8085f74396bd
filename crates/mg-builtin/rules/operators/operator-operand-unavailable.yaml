id: operator-operand-unavailable
severity: warning
role: symptom
title: "Operator {name} is not ready: {error}"
brief: "{name} not ready"
component: "{operator_component}"
# Only lines that say that something is missing or not ready belong here. A line that names an error
# must stay unknown, so that the operator's finding quotes it as the likely cause.
match:
  - &stock
    in: conditions/ClusterOperator
    any:
      - "requested instances are unavailable for "
      - " pods available on any node"
      - ": 0 nodes are active"
      - "PreconditionNotReady"
      - "eployment does not have available replicas"
      - "does not have available replicas"
      - "Available: Waiting for Deployment"
      - "Available: Waiting for the DaemonSet to deploy"
      - "Waiting for a validating webhook Deployment pod to start"
      - "no replicas are available"
      - "The deployment does not exist"
      - "Registry deployment has timed out progressing"
      - "The network is starting up"
      - " available for console deployment"
      - "route not yet available, "
      - "oauth service endpoints are not ready"
      - 'endpoints "oauth-openshift" not found'
      - "No subsets found for the endpoints of oauth-server"
      - "No endpoints found for oauth-server"
      - "endpoints for oauth-server are reporting 'not ready'"
      - 'OAuthServerServiceEndpointAccessibleController<state>: Get "<url>": dial tcp'
      - 'OAuthServerServiceEndpointAccessibleController<state>: Get "<url>": context '
      - 'OAuthServiceCheckEndpointAccessibleController<state>: Get "<url>": dial tcp'
      - 'route.route.openshift.io "oauth-openshift" not found'
      - 'configmap "oauth-openshift" not found'
      - 'secret "v4-0-config-system-router-certs" not found'
      - "kube-apiservers, got "
      - "is not ready: an attempt failed with statusCode = "
      - "APIServicesAvailable: apiservices.apiregistration.k8s.io/<service>: not available: "
      - "waiting for observed configuration to have mandatory "
      - "no etcd endpoint addresses found"
      - "no etcd members are present"
      - "packageserver observed in phase "
    with: ["^Available=False ", "^Degraded=True "]
    for: 5m
  - <<: *stock
    in: conditions/ClusterOperator/dns
    any: ['DNS "default" is unavailable', "DNS default is degraded", "No DNS pods are available"]
    set: {via: cluster DNS}
  # Lines that report no fault, but stand in a message beside those that do.
  - in: conditions/ClusterOperator
    any:
      - "Pruner CronJob has been created"
      - "The daemon set node-ca has available replicas"
      - "All master nodes are ready"
      - "No unhealthy members found"
      - "Degraded: All is well"
      - "Available: All is well"
      - " nodes are active; "
    with: ["^Available=False ", "^Degraded=True "]
    supporting: true
group_by: [name]
causes:
  - {rule: generic-dns-failure, same: via}
explanation: >-
  The {name} operator reports that pods which it runs or waits for are missing or not ready, but not
  why. The cause lies with those pods, their nodes, or an operator that it needs.
next_steps:
  - "Find the pods that are not running: `oc get pods -A -o wide | grep -v -e Running -e Completed`"
  - "Collect its pods and logs: `oc adm inspect clusteroperator/{name}`"
settled_by: The Nodes, and the pods of the {name} operator with their events and logs.
sources:
  - https://github.com/openshift/library-go/blob/master/pkg/operator/apiserver/controller/workload/workload.go
  - https://github.com/openshift/cluster-image-registry-operator/blob/master/pkg/operator/status.go
  - https://github.com/openshift/installer/issues/5412
tests:
  fires:
    - condition: ClusterOperator/openshift-apiserver Degraded=True
      reason: APIServerDeployment_UnavailablePod
      text: &short "APIServerDeploymentDegraded: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()"
      title: "Operator openshift-apiserver is not ready: 1 of 3 requested instances are unavailable for apiserver.openshift-apiserver ()"
    - {condition: ClusterOperator/openshift-controller-manager Available=False, text: "Available: no daemon pods available on any node."}
    - {condition: ClusterOperator/etcd Available=False, text: "StaticPodsAvailable: 0 nodes are active; 3 nodes are at revision 0"}
    - {condition: ClusterOperator/openshift-apiserver Available=False, text: "APIServicesAvailable: PreconditionNotReady"}
    - {condition: ClusterOperator/image-registry Available=False, text: "Available: The deployment does not have available replicas"}
    - {condition: ClusterOperator/csi-snapshot-controller Available=False, text: "CSISnapshotControllerAvailable: Waiting for Deployment"}
    - {condition: ClusterOperator/network Available=False, text: The network is starting up}
    - {condition: ClusterOperator/dns Available=False, text: DNS "default" is unavailable.}
    - {condition: ClusterOperator/console Available=False, text: "DeploymentAvailable: 0 replicas available for console deployment"}
    - {condition: ClusterOperator/authentication Degraded=True, text: "OAuthServerServiceEndpointsEndpointAccessibleControllerDegraded: oauth service endpoints are not ready"}
    - {condition: ClusterOperator/authentication Available=False, text: 'OAuthServerServiceEndpointAccessibleControllerAvailable: Get "https://172.30.7.9:443/healthz": dial tcp 172.30.7.9:443: connect: connection refused'}
  quiet:
    - {name: a rollout, condition: ClusterOperator/storage Progressing=True, text: "WidgetProgressing: Waiting for Deployment to deploy pods"}
    - {name: a real error, condition: ClusterOperator/authentication Degraded=True, text: 'OAuthServerServiceEndpointAccessibleControllerDegraded: Get "https://172.30.7.9:443/healthz": x509: certificate signed by unknown authority'}
    - {name: not degraded by it, condition: ClusterOperator/openshift-apiserver Degraded=False, text: *short}
