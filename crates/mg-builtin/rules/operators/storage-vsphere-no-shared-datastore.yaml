id: storage-vsphere-no-shared-datastore
severity: warning
title: The vSphere driver finds no datastore that all nodes share
brief: no shared datastore
component: Storage / Kubernetes External Components
match:
  in: [events/PersistentVolumeClaim, csi-driver, csi-provisioner, vsphere-csi-controller]
  any: ["ailed to get shared datastores in kubernetes cluster", "Empty List of Node VMs returned from nodeManager"]
  at_least: 3
  for: 5m
needs: cloud-api
caused_by:
  - {rule: kubelet-cloud-uninitialized}
causes:
  - {rule: storage-provisioning-failed}
explanation: >-
  A volume is created only on a datastore that the virtual machine of every node can reach, and the
  driver found none. If it reports an empty list of node VMs, it could not match any node to its VM.
next_steps:
  - "Check that every node has a provider ID: `oc get nodes -o custom-columns=Name:.metadata.name,ID:.spec.providerID`"
  - In vCenter, check that every host that runs a node mounts the datastore.
sources:
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/issues/548
tests:
  fires:
    - event: PersistentVolumeClaim/openshift-demo/widget-data
      reason: ProvisioningFailed
      text: &none 'failed to provision volume with StorageClass "thin-csi": rpc error: code = Internal desc = Failed to get shared datastores in kubernetes cluster. Error: Empty List of Node VMs returned from nodeManager'
    - log: openshift-cluster-csi-drivers/csi-driver
      text: '{"level":"error","caller":"vanilla/controller.go:442","msg":"failed to get shared datastores in kubernetes cluster. Error: no shared datastores found for nodeVm"}'
  quiet:
    - {name: while a node joins, event: PersistentVolumeClaim/shop/data, reason: ProvisioningFailed, text: *none, from: 1m}
