apiVersion: v1
items:
- action: Binding
  apiVersion: v1
  eventTime: "2026-12-25T17:11:53.665722Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: cart-6f74db7c74-j4zxv
    namespace: shop
    resourceVersion: "325"
    uid: 9a121037-f3e6-4fa4-81c1-8b901a4f3ebb
  kind: Event
  lastTimestamp: null
  message: Successfully assigned shop/cart-6f74db7c74-j4zxv to oak-worker-0
  metadata:
    creationTimestamp: "2026-12-25T17:11:53Z"
    name: cart-6f74db7c74-j4zxv.18f48e648882d896
    namespace: shop
    resourceVersion: "331"
    uid: 1c08fcc0-6cc4-4c73-9c1a-4507e34f677e
  reason: Scheduled
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-oak-master-0
  source: {}
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:11:53Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: cart-6f74db7c74
    namespace: shop
    resourceVersion: "322"
    uid: a732d9e4-9067-48da-9e77-b74eca9b7269
  kind: Event
  lastTimestamp: "2026-12-25T17:11:53Z"
  message: 'Created pod: cart-6f74db7c74-j4zxv'
  metadata:
    creationTimestamp: "2026-12-25T17:11:53Z"
    name: cart-6f74db7c74.18f48e648611f21f
    namespace: shop
    resourceVersion: "326"
    uid: 54f43940-2c57-454f-a14c-a5087978c2fd
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:11:53Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: cart
    namespace: shop
    resourceVersion: "316"
    uid: bb5849f8-c2c5-4e62-bc7b-4b396d3536d6
  kind: Event
  lastTimestamp: "2026-12-25T17:11:53Z"
  message: Scaled up replica set cart-6f74db7c74 from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T17:11:53Z"
    name: cart.18f48e64838b2276
    namespace: shop
    resourceVersion: "324"
    uid: d785a15f-95fb-47d4-978c-b4c9331ece45
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-25T17:12:26.876708Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ledger-58b66c458b-bvdmm
    namespace: shop
    resourceVersion: "389"
    uid: b7b8968c-30b7-44cc-aa3d-77b0103f9990
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 2 Insufficient cpu, 3 node(s) had untolerated
    taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5
    Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-25T17:12:26Z"
    name: ledger-58b66c458b-bvdmm.18f48e6c4408e0b4
    namespace: shop
    resourceVersion: "392"
    uid: c927fc47-94db-407f-b852-da5f1b2a1b92
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-oak-master-0
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-25T17:13:14.293194Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ledger-58b66c458b-bvdmm
    namespace: shop
    resourceVersion: "396"
    uid: b7b8968c-30b7-44cc-aa3d-77b0103f9990
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 Insufficient cpu, 4 node(s) had untolerated
    taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5
    Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-25T17:13:14Z"
    name: ledger-58b66c458b-bvdmm.18f48e774e470f10
    namespace: shop
    resourceVersion: "496"
    uid: ee58fa16-bb35-47b8-ab23-a3a6751fc81c
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-oak-master-0
  source: {}
  type: Warning
- action: Scheduling
  apiVersion: v1
  eventTime: "2026-12-25T17:13:14.390159Z"
  firstTimestamp: null
  involvedObject:
    apiVersion: v1
    kind: Pod
    name: ledger-58b66c458b-bvdmm
    namespace: shop
    resourceVersion: "497"
    uid: b7b8968c-30b7-44cc-aa3d-77b0103f9990
  kind: Event
  lastTimestamp: null
  message: '0/5 nodes are available: 1 Insufficient cpu, 4 node(s) had untolerated
    taint(s). no new claims to deallocate, preemption: 0/5 nodes are available: 5
    Preemption is not helpful for scheduling.'
  metadata:
    creationTimestamp: "2026-12-25T17:13:14Z"
    name: ledger-58b66c458b-bvdmm.18f48e77540ea81e
    namespace: shop
    resourceVersion: "499"
    uid: 8ad53927-c12b-4abf-a7a7-2a42fd6f828a
  reason: FailedScheduling
  reportingComponent: default-scheduler
  reportingInstance: default-scheduler-oak-master-0
  source: {}
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: ledger-58b66c458b
    namespace: shop
    resourceVersion: "387"
    uid: 0cd3b37f-c084-4783-a970-b2883a13f4d2
  kind: Event
  lastTimestamp: "2026-12-25T17:12:26Z"
  message: 'Created pod: ledger-58b66c458b-bvdmm'
  metadata:
    creationTimestamp: "2026-12-25T17:12:26Z"
    name: ledger-58b66c458b.18f48e6c44cc3d45
    namespace: shop
    resourceVersion: "395"
    uid: 12c3f967-ee46-48eb-8f23-ccec679b0c6b
  reason: SuccessfulCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:26Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: ledger
    namespace: shop
    resourceVersion: "385"
    uid: 10ad3323-081b-4438-a02e-65d0a24f40e4
  kind: Event
  lastTimestamp: "2026-12-25T17:12:26Z"
  message: Scaled up replica set ledger-58b66c458b from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T17:12:26Z"
    name: ledger.18f48e6c40ab87be
    namespace: shop
    resourceVersion: "391"
    uid: 12a10226-529c-462c-83f6-71a057cbe8d6
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: refunds-7ff8b5cbf
    namespace: shop
    resourceVersion: "423"
    uid: 4c08153c-2235-4323-9ac9-ff3e651f78ce
  kind: Event
  lastTimestamp: "2026-12-25T17:12:37Z"
  message: 'Error creating: pods "refunds-7ff8b5cbf-qscjm" is forbidden: exceeded
    quota: pods, requested: pods=1, used: pods=2, limited: pods=2'
  metadata:
    creationTimestamp: "2026-12-25T17:12:37Z"
    name: refunds-7ff8b5cbf.18f48e6ea10f7686
    namespace: shop
    resourceVersion: "427"
    uid: 7077412a-bc18-4d15-8ef0-aa9f47ae7115
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: refunds-7ff8b5cbf
    namespace: shop
    resourceVersion: "424"
    uid: 4c08153c-2235-4323-9ac9-ff3e651f78ce
  kind: Event
  lastTimestamp: "2026-12-25T17:12:37Z"
  message: 'Error creating: pods "refunds-7ff8b5cbf-np72x" is forbidden: exceeded
    quota: pods, requested: pods=1, used: pods=2, limited: pods=2'
  metadata:
    creationTimestamp: "2026-12-25T17:12:37Z"
    name: refunds-7ff8b5cbf.18f48e6ea3b1a513
    namespace: shop
    resourceVersion: "428"
    uid: c484788c-4909-40e6-bdb3-7a8a28adaa5f
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: refunds-7ff8b5cbf
    namespace: shop
    resourceVersion: "424"
    uid: 4c08153c-2235-4323-9ac9-ff3e651f78ce
  kind: Event
  lastTimestamp: "2026-12-25T17:12:37Z"
  message: 'Error creating: pods "refunds-7ff8b5cbf-f55fm" is forbidden: exceeded
    quota: pods, requested: pods=1, used: pods=2, limited: pods=2'
  metadata:
    creationTimestamp: "2026-12-25T17:12:37Z"
    name: refunds-7ff8b5cbf.18f48e6ea4b587db
    namespace: shop
    resourceVersion: "429"
    uid: 4f280dd2-aadd-44e5-9fbd-6f7c89e65099
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: refunds-7ff8b5cbf
    namespace: shop
    resourceVersion: "424"
    uid: 4c08153c-2235-4323-9ac9-ff3e651f78ce
  kind: Event
  lastTimestamp: "2026-12-25T17:12:37Z"
  message: 'Error creating: pods "refunds-7ff8b5cbf-zm9d8" is forbidden: exceeded
    quota: pods, requested: pods=1, used: pods=2, limited: pods=2'
  metadata:
    creationTimestamp: "2026-12-25T17:12:37Z"
    name: refunds-7ff8b5cbf.18f48e6ea5978e25
    namespace: shop
    resourceVersion: "431"
    uid: 79e77a58-328e-4f1c-9661-cbb31907be04
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: refunds-7ff8b5cbf
    namespace: shop
    resourceVersion: "424"
    uid: 4c08153c-2235-4323-9ac9-ff3e651f78ce
  kind: Event
  lastTimestamp: "2026-12-25T17:12:37Z"
  message: 'Error creating: pods "refunds-7ff8b5cbf-6qjhn" is forbidden: exceeded
    quota: pods, requested: pods=1, used: pods=2, limited: pods=2'
  metadata:
    creationTimestamp: "2026-12-25T17:12:37Z"
    name: refunds-7ff8b5cbf.18f48e6ea6a5a445
    namespace: shop
    resourceVersion: "432"
    uid: 8406eb98-83c8-4b65-b429-4b5f0e43fabb
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: refunds-7ff8b5cbf
    namespace: shop
    resourceVersion: "424"
    uid: 4c08153c-2235-4323-9ac9-ff3e651f78ce
  kind: Event
  lastTimestamp: "2026-12-25T17:12:37Z"
  message: 'Error creating: pods "refunds-7ff8b5cbf-z6t5f" is forbidden: exceeded
    quota: pods, requested: pods=1, used: pods=2, limited: pods=2'
  metadata:
    creationTimestamp: "2026-12-25T17:12:37Z"
    name: refunds-7ff8b5cbf.18f48e6eabdae864
    namespace: shop
    resourceVersion: "433"
    uid: e1f88141-e6f5-4887-8709-5c57ebc51cc3
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: refunds-7ff8b5cbf
    namespace: shop
    resourceVersion: "424"
    uid: 4c08153c-2235-4323-9ac9-ff3e651f78ce
  kind: Event
  lastTimestamp: "2026-12-25T17:12:37Z"
  message: 'Error creating: pods "refunds-7ff8b5cbf-rhdzb" is forbidden: exceeded
    quota: pods, requested: pods=1, used: pods=2, limited: pods=2'
  metadata:
    creationTimestamp: "2026-12-25T17:12:37Z"
    name: refunds-7ff8b5cbf.18f48e6eb5b28e56
    namespace: shop
    resourceVersion: "434"
    uid: cf397a4d-175b-409e-b286-68425a8afde9
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: refunds-7ff8b5cbf
    namespace: shop
    resourceVersion: "424"
    uid: 4c08153c-2235-4323-9ac9-ff3e651f78ce
  kind: Event
  lastTimestamp: "2026-12-25T17:12:37Z"
  message: 'Error creating: pods "refunds-7ff8b5cbf-5jjfh" is forbidden: exceeded
    quota: pods, requested: pods=1, used: pods=2, limited: pods=2'
  metadata:
    creationTimestamp: "2026-12-25T17:12:37Z"
    name: refunds-7ff8b5cbf.18f48e6ec93be9a3
    namespace: shop
    resourceVersion: "435"
    uid: 345a75c6-71b7-4aae-bdb6-4d6f64a2562f
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:38Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: refunds-7ff8b5cbf
    namespace: shop
    resourceVersion: "424"
    uid: 4c08153c-2235-4323-9ac9-ff3e651f78ce
  kind: Event
  lastTimestamp: "2026-12-25T17:12:38Z"
  message: 'Error creating: pods "refunds-7ff8b5cbf-dtfdz" is forbidden: exceeded
    quota: pods, requested: pods=1, used: pods=2, limited: pods=2'
  metadata:
    creationTimestamp: "2026-12-25T17:12:38Z"
    name: refunds-7ff8b5cbf.18f48e6eefdd4e44
    namespace: shop
    resourceVersion: "436"
    uid: a68a6856-1b9d-4204-97d1-6a41b2025cc7
  reason: FailedCreate
  reportingComponent: replicaset-controller
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 6
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:39Z"
  involvedObject:
    apiVersion: apps/v1
    kind: ReplicaSet
    name: refunds-7ff8b5cbf
    namespace: shop
    resourceVersion: "424"
    uid: 4c08153c-2235-4323-9ac9-ff3e651f78ce
  kind: Event
  lastTimestamp: "2026-12-25T17:13:59Z"
  message: '(combined from similar events): Error creating: pods "refunds-7ff8b5cbf-pgqgt"
    is forbidden: exceeded quota: pods, requested: pods=1, used: pods=2, limited:
    pods=2'
  metadata:
    creationTimestamp: "2026-12-25T17:12:39Z"
    name: refunds-7ff8b5cbf.18f48e6f3cd2ca4d
    namespace: shop
    resourceVersion: "562"
    uid: 17d6a1da-4423-461a-94ce-2d5d4690ca05
  reason: FailedCreate
  reportingComponent: ""
  reportingInstance: ""
  source:
    component: replicaset-controller
  type: Warning
- apiVersion: v1
  count: 1
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:37Z"
  involvedObject:
    apiVersion: apps/v1
    kind: Deployment
    name: refunds
    namespace: shop
    resourceVersion: "422"
    uid: 16a4b213-4c4b-41a8-923e-e773f1605119
  kind: Event
  lastTimestamp: "2026-12-25T17:12:37Z"
  message: Scaled up replica set refunds-7ff8b5cbf from 0 to 1
  metadata:
    creationTimestamp: "2026-12-25T17:12:37Z"
    name: refunds.18f48e6ea09dd49a
    namespace: shop
    resourceVersion: "425"
    uid: 2b339552-ab88-4bcf-8286-1e62ab4f32c2
  reason: ScalingReplicaSet
  reportingComponent: deployment-controller
  reportingInstance: ""
  source:
    component: deployment-controller
  type: Normal
- apiVersion: v1
  count: 10
  eventTime: null
  firstTimestamp: "2026-12-25T17:12:26Z"
  involvedObject:
    apiVersion: v1
    kind: PersistentVolumeClaim
    name: store
    namespace: shop
    resourceVersion: "386"
    uid: 44bc6d6a-b6a2-407f-a51b-d5e01f736387
  kind: Event
  lastTimestamp: "2026-12-25T17:14:34Z"
  message: storageclass.storage.k8s.io "fast" not found
  metadata:
    creationTimestamp: "2026-12-25T17:12:27Z"
    name: store.18f48e6c41d20702
    namespace: shop
    resourceVersion: "612"
    uid: ac887fad-da6c-4375-9fa6-97ef070e70d8
  reason: ProvisioningFailed
  reportingComponent: persistentvolume-controller
  reportingInstance: ""
  source:
    component: persistentvolume-controller
  type: Warning
kind: List
metadata:
  resourceVersion: ""
