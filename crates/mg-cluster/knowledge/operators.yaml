# What each cluster operator needs at run time, the namespaces that it runs, and its bug component.
# The order is reasoned from how the parts work; it is no upstream specification. It must have no cycle.
# `nodes` and `workers` are no operators: rules name them in `breaks`.
# `needs_to_install` is needed only to come up, and `on_every_node` marks an operator with a DaemonSet.

nodes: {component: Node / Kubelet}
etcd:
  needs: [nodes]
  namespaces: [openshift-etcd, openshift-etcd-operator]
  component: Etcd
kube-apiserver:
  needs: [etcd]
  namespaces: [openshift-kube-apiserver, openshift-kube-apiserver-operator]
  component: kube-apiserver
kube-controller-manager:
  needs: [kube-apiserver]
  namespaces: [openshift-kube-controller-manager, openshift-kube-controller-manager-operator]
  component: kube-controller-manager
kube-scheduler:
  needs: [kube-apiserver]
  namespaces: [openshift-kube-scheduler, openshift-kube-scheduler-operator]
  component: kube-scheduler
cloud-controller-manager:
  needs: [kube-apiserver]
  namespaces: [openshift-cloud-controller-manager, openshift-cloud-controller-manager-operator]
  component: Cloud Compute / Cloud Controller Manager
network:
  on_every_node: true
  needs: [kube-controller-manager, kube-scheduler, cloud-controller-manager]
  namespaces:
    [openshift-network-*, openshift-ovn-kubernetes, openshift-sdn, openshift-multus, openshift-kuryr,
     openshift-kube-proxy, openshift-cloud-network-config-controller]
  component: Networking / cluster-network-operator
dns:
  on_every_node: true
  needs: [network]
  namespaces: [openshift-dns, openshift-dns-operator]
  component: Networking / DNS
service-ca:
  needs: [network]
  namespaces: [openshift-service-ca, openshift-service-ca-operator]
  component: service-ca
cloud-credential:
  needs: [network]
  namespaces: [openshift-cloud-credential-operator]
  component: Cloud Credential Operator
config-operator:
  needs: [network]
  namespaces: [openshift-config-operator]
  component: config-operator
machine-approver:
  needs: [kube-controller-manager, kube-scheduler]
  namespaces: [openshift-cluster-machine-approver]
  component: Cloud Compute / Machine CSR Approver
machine-config:
  on_every_node: true
  needs: [network]
  namespaces: [openshift-machine-config-operator]
  component: Machine Config Operator
openshift-apiserver:
  needs: [service-ca]
  namespaces: [openshift-apiserver, openshift-apiserver-operator]
  component: openshift-apiserver
machine-api:
  needs: [dns, cloud-credential, service-ca]
  namespaces: [openshift-machine-api]
  component: Cloud Compute / Machine API Providers
baremetal: {needs: [service-ca], component: Bare Metal Hardware Provisioning}
cluster-autoscaler: {needs: [machine-api], component: Cluster Autoscaler}
control-plane-machine-set: {needs: [machine-api], component: Cloud Compute / ControlPlaneMachineSet}
storage:
  on_every_node: true
  needs: [dns, cloud-credential, service-ca]
  namespaces: [openshift-cluster-storage-operator, openshift-cluster-csi-drivers, openshift-manila-csi-driver]
  component: Storage
csi-snapshot-controller:
  needs: [service-ca, workers]
  namespaces: [openshift-cluster-storage-operator]
  component: Storage
operator-lifecycle-manager:
  needs: [service-ca]
  namespaces: [openshift-operator-lifecycle-manager]
  component: OLM
operator-lifecycle-manager-catalog:
  needs: [operator-lifecycle-manager]
  namespaces: [openshift-operator-lifecycle-manager]
  component: OLM
operator-lifecycle-manager-packageserver:
  needs: [operator-lifecycle-manager]
  namespaces: [openshift-operator-lifecycle-manager]
  component: OLM
olm:
  needs: [service-ca]
  namespaces: [openshift-cluster-olm-operator, openshift-catalogd, openshift-operator-controller]
  component: OLM
marketplace:
  needs: [operator-lifecycle-manager]
  namespaces: [openshift-marketplace]
  component: OLM / OperatorHub
node-tuning:
  on_every_node: true
  needs: [service-ca]
  namespaces: [openshift-cluster-node-tuning-operator]
  component: Node Tuning Operator
insights:
  needs: [dns, service-ca]
  namespaces: [openshift-insights]
  component: Insights Operator
# Workers that run need nothing from the operators that made them, so only `nodes` is beneath them.
workers: {needs: [nodes], needs_to_install: [machine-api], component: Cloud Compute / Machine API Providers}
kube-storage-version-migrator:
  needs: [network, workers]
  namespaces: [openshift-kube-storage-version-migrator, openshift-kube-storage-version-migrator-operator]
  component: kube-storage-version-migrator
openshift-controller-manager:
  needs: [openshift-apiserver]
  namespaces: [openshift-controller-manager, openshift-controller-manager-operator, openshift-route-controller-manager]
  component: openshift-controller-manager / controller-manager
openshift-samples:
  needs: [openshift-apiserver, dns]
  namespaces: [openshift-cluster-samples-operator]
  component: Samples Operator
ingress:
  needs: [openshift-apiserver, dns, cloud-credential, workers]
  namespaces: [openshift-ingress, openshift-ingress-operator, openshift-ingress-canary]
  component: Networking / router
image-registry:
  on_every_node: true
  needs: [openshift-apiserver, storage, workers]
  namespaces: [openshift-image-registry]
  component: Image Registry
monitoring:
  on_every_node: true
  needs: [openshift-apiserver, storage, ingress, workers]
  namespaces: [openshift-monitoring, openshift-user-workload-monitoring]
  component: Monitoring
authentication:
  needs: [ingress]
  namespaces: [openshift-authentication, openshift-authentication-operator, openshift-oauth-apiserver]
  component: apiserver-auth
console:
  needs: [authentication]
  namespaces: [openshift-console, openshift-console-operator]
  component: Management Console
