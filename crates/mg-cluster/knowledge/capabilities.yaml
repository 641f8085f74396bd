# What one part of a cluster does for others. A rule says which of these its fault `breaks`, and
# which the thing that it is about `needs`.
#
# what:          how a report names it
# extent:        `node` if each node has its own, `workload` if each workload has; else the cluster has one
# needs:         others without which it does not work
# provided_by:   the workloads, as namespace/name, whose pods must run for it; `control-plane` is those nodes
# addresses:     text by which an error shows that it was this that did not answer
# noticed_within: how long after it fails the effects can begin, or before it is seen to (default 1m)

pods: {what: running pods, extent: workload}

# The control plane

etcd-members:
  what: etcd's members
  provided_by: [control-plane, openshift-etcd/etcd*]
etcd-consensus: {what: quick agreement among etcd's members}
etcd:
  what: etcd
  needs: [etcd-consensus]
  addresses: [":2379", "etcdserver: "]
api:
  what: the Kubernetes API
  needs: [etcd]
  provided_by: [openshift-kube-apiserver/kube-apiserver*]
  addresses: [":6443", "172.30.0.1:443", "kubernetes.default.svc"]
aggregated-apis:
  what: the aggregated APIs
  provided_by: [openshift-apiserver/apiserver*, openshift-oauth-apiserver/apiserver*]
  addresses: [currently unable to handle the request]
controller-manager:
  what: kube-controller-manager
  provided_by: [openshift-kube-controller-manager/kube-controller-manager*]
scheduler:
  what: the scheduler
  provided_by: [openshift-kube-scheduler/*kube-scheduler*]
service-certificates:
  what: the certificates that service-ca issues
  provided_by: [openshift-service-ca/*, openshift-service-ca-operator/*]

# The cloud, and new nodes

cloud-credentials:
  what: issued cloud credentials
  provided_by: [openshift-cloud-credential-operator/cloud-credential-operator*]
cloud-api: {what: the cloud's API}
cloud-controller:
  what: the cloud controller manager
  provided_by: [openshift-cloud-controller-manager*/*]
instances:
  what: new instances
  needs: [cloud-api]
  provided_by: [openshift-machine-api/machine-api-*]
certificate-approval:
  what: approved and signed certificate requests
  provided_by: [openshift-cluster-machine-approver/*]
joining: {what: that new hosts join as nodes}
room: {what: a node with room for pods}
bootstrap: {what: a working bootstrap host}
pool-rollout: {what: that every node takes its machine config}

# The network

egress: {what: a trusted way out of the cluster}
name-resolution: {what: name resolution}
cluster-dns:
  what: cluster DNS
  provided_by: [openshift-dns/dns-default*]
  addresses: ["172.30.0.10:53"]
network-rollout:
  what: the network's own pods
  provided_by: [openshift-ovn-kubernetes/*, openshift-sdn/*, openshift-multus/*, openshift-network-*/*]
routes:
  what: the default routers
  provided_by: [openshift-ingress/router-*]
  addresses: [".apps."]

# Each node

nodes: {what: a Ready node, extent: node, noticed_within: 3m}
host: {what: a responsive host, extent: node, noticed_within: 5m}
disk: {what: a sound disk with room, extent: node}
kubelet: {what: a kubelet that reports, extent: node}
api-access: {what: the node's access to the API, extent: node}
runtime: {what: the container runtime, extent: node, noticed_within: 3m}
pod-network:
  what: the pod network
  extent: node
  provided_by: [openshift-ovn-kubernetes/*, openshift-sdn/*, openshift-multus/*]
volumes: {what: the storage drivers, extent: node}
node-config:
  what: that the node takes its machine config
  extent: node
  provided_by: [openshift-machine-config-operator/machine-config-daemon*]
eviction: {what: that pods leave the node, extent: node}
