apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2024-03-01T08:12:00Z"
    name: kube-controller-manager-larch-master-0
    namespace: openshift-kube-controller-manager
    resourceVersion: "4711"
  spec:
    containers:
    - name: kube-controller-manager
    nodeName: larch-master-0
  status:
    conditions:
    - status: "True"
      type: Ready
    phase: Running
kind: PodList
