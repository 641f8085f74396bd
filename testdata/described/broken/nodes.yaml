apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T17:11:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: oak-master-0
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
      node-role.kubernetes.io/master: ""
      node.openshift.io/os_id: rhcos
      topology.kubernetes.io/region: region-1
      topology.kubernetes.io/zone: zone-a
    name: oak-master-0
    resourceVersion: "264"
    uid: 8fb50505-1aa1-477e-84ce-da220d116452
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/master
  status:
    addresses:
    - address: 127.0.0.11
      type: InternalIP
    allocatable:
      cpu: 3500m
      ephemeral-storage: 125293548Ki
      memory: 15256136Ki
      pods: "250"
    capacity:
      cpu: "4"
      ephemeral-storage: 125293548Ki
      memory: 16407112Ki
      pods: "250"
    conditions:
    - lastHeartbeatTime: "2026-12-25T17:11:42Z"
      lastTransitionTime: "2026-12-25T17:11:42Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:11:42Z"
      lastTransitionTime: "2026-12-25T17:11:42Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:11:42Z"
      lastTransitionTime: "2026-12-25T17:11:42Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:11:42Z"
      lastTransitionTime: "2026-12-25T17:11:42Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 10250
    nodeInfo:
      architecture: amd64
      bootID: e3c0a60e-c4a0-4419-940f-1bef8daaaa2b
      containerRuntimeVersion: cri-o://1.34.0
      kernelVersion: 5.14.0-570.el9.x86_64
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: 8158d98626e6cd9365a06f788dd85a21
      operatingSystem: linux
      osImage: Red Hat Enterprise Linux CoreOS 9.6 (Plow)
      systemUUID: 4df3e018-8469-4b31-a460-951d43ce1e70
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T17:11:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: oak-master-1
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
      node-role.kubernetes.io/master: ""
      node.openshift.io/os_id: rhcos
      topology.kubernetes.io/region: region-1
      topology.kubernetes.io/zone: zone-b
    name: oak-master-1
    resourceVersion: "257"
    uid: 64c232f4-600c-4588-a85c-089bb2574fbd
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/master
  status:
    addresses:
    - address: 127.0.0.12
      type: InternalIP
    allocatable:
      cpu: 3500m
      ephemeral-storage: 125293548Ki
      memory: 15256136Ki
      pods: "250"
    capacity:
      cpu: "4"
      ephemeral-storage: 125293548Ki
      memory: 16407112Ki
      pods: "250"
    conditions:
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 10250
    nodeInfo:
      architecture: amd64
      bootID: f469feff-7f7e-4ae0-8c1b-f4c6097d719e
      containerRuntimeVersion: cri-o://1.34.0
      kernelVersion: 5.14.0-570.el9.x86_64
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: 1961479a5a8c7bf1a741fa7dd108ffe3
      operatingSystem: linux
      osImage: Red Hat Enterprise Linux CoreOS 9.6 (Plow)
      systemUUID: ee424af5-773e-46ff-b116-fc5130424c46
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T17:11:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: oak-master-2
      kubernetes.io/os: linux
      node-role.kubernetes.io/control-plane: ""
      node-role.kubernetes.io/master: ""
      node.openshift.io/os_id: rhcos
      topology.kubernetes.io/region: region-1
      topology.kubernetes.io/zone: zone-c
    name: oak-master-2
    resourceVersion: "261"
    uid: 7eb56f84-4e75-401e-b035-84409bff36f1
  spec:
    taints:
    - effect: NoSchedule
      key: node-role.kubernetes.io/master
  status:
    addresses:
    - address: 127.0.0.13
      type: InternalIP
    allocatable:
      cpu: 3500m
      ephemeral-storage: 125293548Ki
      memory: 15256136Ki
      pods: "250"
    capacity:
      cpu: "4"
      ephemeral-storage: 125293548Ki
      memory: 16407112Ki
      pods: "250"
    conditions:
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 10250
    nodeInfo:
      architecture: amd64
      bootID: 07214e1f-1cf0-4f3c-889e-f90c24c38f98
      containerRuntimeVersion: cri-o://1.34.0
      kernelVersion: 5.14.0-570.el9.x86_64
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: 6b5409112d1387fec095f168245449d6
      operatingSystem: linux
      osImage: Red Hat Enterprise Linux CoreOS 9.6 (Plow)
      systemUUID: 753fd790-8c54-4f09-9b1b-1594b7be989c
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T17:11:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: oak-worker-0
      kubernetes.io/os: linux
      node-role.kubernetes.io/worker: ""
      node.openshift.io/os_id: rhcos
      topology.kubernetes.io/region: region-1
      topology.kubernetes.io/zone: zone-a
    name: oak-worker-0
    resourceVersion: "260"
    uid: bf3af0c5-836f-4a5e-83f6-3adfdb63eacf
  spec: {}
  status:
    addresses:
    - address: 127.0.0.14
      type: InternalIP
    allocatable:
      cpu: 3500m
      ephemeral-storage: 125293548Ki
      memory: 15256136Ki
      pods: "250"
    capacity:
      cpu: "4"
      ephemeral-storage: 125293548Ki
      memory: 16407112Ki
      pods: "250"
    conditions:
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet has sufficient PID available
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:11:43Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 10250
    nodeInfo:
      architecture: amd64
      bootID: a6abee02-d6b5-41b5-acc1-3c77b44b5219
      containerRuntimeVersion: cri-o://1.34.0
      kernelVersion: 5.14.0-570.el9.x86_64
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: 53c6d3400667afe40d6555729757c9bd
      operatingSystem: linux
      osImage: Red Hat Enterprise Linux CoreOS 9.6 (Plow)
      systemUUID: 7fc57b57-5e61-4157-935b-8ba71a8900c0
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2026-12-25T17:11:43Z"
    labels:
      beta.kubernetes.io/arch: amd64
      beta.kubernetes.io/os: linux
      kubernetes.io/arch: amd64
      kubernetes.io/hostname: oak-worker-1
      kubernetes.io/os: linux
      node-role.kubernetes.io/worker: ""
      node.openshift.io/os_id: rhcos
      topology.kubernetes.io/region: region-1
      topology.kubernetes.io/zone: zone-b
    name: oak-worker-1
    resourceVersion: "498"
    uid: 3baef82b-c444-4993-91f4-58cca4c5fe6b
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
      timeAdded: "2026-12-25T17:13:14Z"
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      timeAdded: "2026-12-25T17:13:14Z"
  status:
    addresses:
    - address: 127.0.0.15
      type: InternalIP
    allocatable:
      cpu: 3500m
      ephemeral-storage: 125293548Ki
      memory: 15256136Ki
      pods: "250"
    capacity:
      cpu: "4"
      ephemeral-storage: 125293548Ki
      memory: 16407112Ki
      pods: "250"
    conditions:
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:13:14Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:13:14Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:13:14Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:11:43Z"
      lastTransitionTime: "2026-12-25T17:13:14Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 10250
    nodeInfo:
      architecture: amd64
      bootID: 57a983c5-cbf7-4b8e-8171-193898847f73
      containerRuntimeVersion: cri-o://1.34.0
      kernelVersion: 5.14.0-570.el9.x86_64
      kubeProxyVersion: ""
      kubeletVersion: v1.34.3
      machineID: 1a50321beb8ae73fab229b8c53dc0b0f
      operatingSystem: linux
      osImage: Red Hat Enterprise Linux CoreOS 9.6 (Plow)
      systemUUID: 7c5737d4-c44d-422e-8dad-db838e9c05db
kind: List
metadata:
  resourceVersion: ""
