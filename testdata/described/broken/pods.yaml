apiVersion: v1
items:
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:11:53Z"
    generateName: cart-6f74db7c74-
    generation: 1
    labels:
      app: cart
      pod-template-hash: 6f74db7c74
    name: cart-6f74db7c74-j4zxv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cart-6f74db7c74
      uid: a732d9e4-9067-48da-9e77-b74eca9b7269
    resourceVersion: "404"
    uid: 9a121037-f3e6-4fa4-81c1-8b901a4f3ebb
  spec:
    containers:
    - image: registry.example.test/shop/cart:1.0
      imagePullPolicy: IfNotPresent
      name: cart
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-gppxs
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: oak-worker-0
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-gppxs
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:11:55Z"
      status: "True"
      type: PodReadyToStartContainers
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:11:55Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:12:28Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:12:28Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:11:53Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - containerID: cri-o://09ec88dbd6ff1058a00ff454476870c5b526b6fd6efb30b2c1f794f2553221f1
      image: registry.example.test/shop/cart:1.0
      imageID: ""
      lastState:
        terminated:
          exitCode: 2
          finishedAt: "2026-12-25T17:12:26Z"
          message: |
            I0305 10:20:07.482139       1 main.go:31] reading the catalogue
            panic: open /etc/cart/catalogue.json: no such file or directory

            goroutine 1 [running]:
            main.main()
          reason: Error
          startedAt: "2026-12-25T17:12:26Z"
      name: cart
      ready: false
      restartCount: 7
      started: false
      state:
        waiting:
          message: back-off 5m0s restarting failed container=cart
          reason: CrashLoopBackOff
    hostIP: 127.0.0.14
    hostIPs:
    - ip: 127.0.0.14
    phase: Running
    podIP: 10.128.2.7
    podIPs:
    - ip: 10.128.2.7
    qosClass: Burstable
    startTime: "2026-12-25T17:11:55Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:12:26Z"
    generateName: ledger-58b66c458b-
    generation: 1
    labels:
      app: ledger
      pod-template-hash: 58b66c458b
    name: ledger-58b66c458b-bvdmm
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ledger-58b66c458b
      uid: 0cd3b37f-c084-4783-a970-b2883a13f4d2
    resourceVersion: "497"
    uid: b7b8968c-30b7-44cc-aa3d-77b0103f9990
  spec:
    containers:
    - image: registry.example.test/shop/ledger:1.0
      imagePullPolicy: IfNotPresent
      name: ledger
      resources:
        requests:
          cpu: "900"
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-f6msp
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 30
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-f6msp
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:12:26Z"
      message: '0/5 nodes are available: 1 Insufficient cpu, 4 node(s) had untolerated
        taint(s). no new claims to deallocate, preemption: 0/5 nodes are available:
        5 Preemption is not helpful for scheduling.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: PodScheduled
    phase: Pending
    qosClass: Burstable
kind: List
metadata:
  resourceVersion: ""
