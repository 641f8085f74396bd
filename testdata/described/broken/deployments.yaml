apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:11:53Z"
    generation: 1
    labels:
      app: cart
    name: cart
    namespace: shop
    resourceVersion: "406"
    uid: bb5849f8-c2c5-4e62-bc7b-4b396d3536d6
  spec:
    progressDeadlineSeconds: 90
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: cart
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: cart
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
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:11:53Z"
      lastUpdateTime: "2026-12-25T17:11:55Z"
      message: ReplicaSet "cart-6f74db7c74" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T17:12:29Z"
      lastUpdateTime: "2026-12-25T17:12:29Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:12:26Z"
    generation: 1
    labels:
      app: ledger
    name: ledger
    namespace: shop
    resourceVersion: "560"
    uid: 10ad3323-081b-4438-a02e-65d0a24f40e4
  spec:
    progressDeadlineSeconds: 90
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: ledger
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: ledger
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
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:12:27Z"
      lastUpdateTime: "2026-12-25T17:12:27Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T17:13:58Z"
      lastUpdateTime: "2026-12-25T17:13:58Z"
      message: ReplicaSet "ledger-58b66c458b" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:12:36Z"
    generation: 1
    labels:
      app: refunds
    name: refunds
    namespace: shop
    resourceVersion: "577"
    uid: 16a4b213-4c4b-41a8-923e-e773f1605119
  spec:
    progressDeadlineSeconds: 90
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: refunds
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: refunds
      spec:
        containers:
        - image: registry.example.test/shop/refunds:1.0
          imagePullPolicy: IfNotPresent
          name: refunds
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 30
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:12:37Z"
      lastUpdateTime: "2026-12-25T17:12:37Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-25T17:12:37Z"
      lastUpdateTime: "2026-12-25T17:12:37Z"
      message: 'pods "refunds-7ff8b5cbf-qscjm" is forbidden: exceeded quota: pods,
        requested: pods=1, used: pods=2, limited: pods=2'
      reason: FailedCreate
      status: "True"
      type: ReplicaFailure
    - lastTransitionTime: "2026-12-25T17:14:08Z"
      lastUpdateTime: "2026-12-25T17:14:08Z"
      message: ReplicaSet "refunds-7ff8b5cbf" has timed out progressing.
      reason: ProgressDeadlineExceeded
      status: "False"
      type: Progressing
    observedGeneration: 1
    unavailableReplicas: 1
kind: List
metadata:
  resourceVersion: ""
