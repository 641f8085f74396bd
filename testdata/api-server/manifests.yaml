# What record.sh creates. Each object is here for the lines that it makes `oc describe` print.
apiVersion: v1
kind: Namespace
metadata: {name: shop}
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  labels: {node-role.kubernetes.io/worker: "", node-role.kubernetes.io/infra: "", kubernetes.io/os: linux}
  annotations: {machineconfiguration.openshift.io/state: Done}
spec:
  providerID: aws:///us-east-1a/i-0123456789abcdef0
  podCIDR: 10.128.2.0/23
  taints: [{key: dedicated, value: shop, effect: PreferNoSchedule}, {key: spot, effect: PreferNoSchedule}]
status:
  addresses: [{type: InternalIP, address: 192.0.2.10}, {type: Hostname, address: worker-0}]
  capacity: {cpu: "4", memory: 16093544Ki, ephemeral-storage: 125238252Ki, hugepages-2Mi: "0", pods: "250", example.test/gpu: "2"}
  allocatable: {cpu: 3500m, memory: 14942568Ki, ephemeral-storage: "114345831029", hugepages-2Mi: "0", pods: "250", example.test/gpu: "2"}
  nodeInfo: {machineID: ec2a, systemUUID: ec2b, bootID: 6c1d, kernelVersion: 5.14.0, osImage: CoreOS, operatingSystem: linux, architecture: amd64, containerRuntimeVersion: "cri-o://1.31.1", kubeletVersion: v1.31.1}
  conditions:
    - {type: MemoryPressure, status: "False", reason: KubeletHasSufficientMemory, message: kubelet has sufficient memory available, lastHeartbeatTime: "2026-03-05T11:58:00Z", lastTransitionTime: "2026-03-05T09:00:00Z"}
    - {type: Ready, status: "True", reason: KubeletReady, message: kubelet is posting ready status, lastHeartbeatTime: "2026-03-05T11:58:00Z", lastTransitionTime: "2026-03-05T09:01:00Z"}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {name: worker-0, namespace: kube-node-lease}
spec: {holderIdentity: worker-0, leaseDurationSeconds: 40, renewTime: "2026-03-05T11:59:51.123456Z"}
---
apiVersion: v1
kind: Pod
metadata:
  name: db
  namespace: shop
  labels: {app: db, tier: back}
  annotations:
    note: "one line\nand another"
    long: aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
    short: "yes"
spec:
  nodeName: worker-0
  serviceAccountName: db
  nodeSelector: {kubernetes.io/os: linux}
  securityContext: {seccompProfile: {type: RuntimeDefault}}
  readinessGates: [{conditionType: example.test/balanced}]
  tolerations: [{operator: Exists}, {key: dedicated, value: shop, effect: NoSchedule}, {key: gone, operator: Exists, effect: NoExecute, tolerationSeconds: 120}]
  topologySpreadConstraints: [{maxSkew: 1, topologyKey: zone, whenUnsatisfiable: ScheduleAnyway, labelSelector: {matchLabels: {app: db}}}]
  initContainers:
    - {name: setup, image: registry.example.test/setup:1, command: [sh, -c, "echo one\n\necho two\n"], resources: {requests: {cpu: 900m, memory: 10Mi}}}
  containers:
    - name: db
      image: registry.example.test/db:1
      args: [--port=5432]
      ports: [{name: sql, containerPort: 5432}, {containerPort: 9100, hostPort: 9100, protocol: UDP}]
      resources: {requests: {cpu: 250m, memory: 1Gi, example.test/gpu: "1"}, limits: {memory: 2Gi, example.test/gpu: "1"}}
      livenessProbe: {httpGet: {path: /healthz, port: 8443, scheme: HTTPS}, initialDelaySeconds: 5}
      readinessProbe: {exec: {command: [pg_isready, -q]}}
      startupProbe: {tcpSocket: {port: sql}, failureThreshold: 30}
      envFrom: [{configMapRef: {name: settings}, prefix: DB_}, {secretRef: {name: extra, optional: true}}]
      env:
        - {name: MODE, value: primary}
        - {name: BANNER, value: "first\nsecond"}
        - {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
        - {name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}
        - {name: MEMORY, valueFrom: {resourceFieldRef: {resource: limits.memory, divisor: 1Mi}}}
        - {name: CORES, valueFrom: {resourceFieldRef: {resource: limits.cpu}}}
        - {name: LOGIN, valueFrom: {secretKeyRef: {name: login, key: word}}}
        - {name: LEVEL, valueFrom: {configMapKeyRef: {name: settings, key: level, optional: true}}}
      volumeMounts: [{name: data, mountPath: /var/lib/db}, {name: settings, mountPath: /etc/db, readOnly: true, subPath: db.conf}]
    - {name: exporter, image: registry.example.test/exporter:1, resources: {requests: {cpu: 10m, memory: 100M}}}
  volumes:
    - {name: data, persistentVolumeClaim: {claimName: data}}
    - {name: settings, configMap: {name: settings}}
    - {name: login, secret: {secretName: login, optional: true}}
    - {name: scratch, emptyDir: {medium: Memory, sizeLimit: 64Mi}}
    - {name: host, hostPath: {path: /var/log}}
    - {name: share, nfs: {server: nfs.example.test, path: /export}}
    - {name: about, downwardAPI: {items: [{path: labels, fieldRef: {fieldPath: metadata.labels}}]}}
    - {name: driver, csi: {driver: csi.example.test, volumeAttributes: {size: small}}}
    - name: access
      projected:
        sources: [{serviceAccountToken: {path: token, expirationSeconds: 3607}}, {configMap: {name: kube-root-ca.crt}}, {secret: {name: login}}, {downwardAPI: {items: []}}]
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: volume-1}
spec: {capacity: {storage: 5Gi}, accessModes: [ReadWriteOnce], storageClassName: slow, nfs: {server: nfs.example.test, path: /one}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data, namespace: shop}
spec: {accessModes: [ReadWriteOnce], storageClassName: slow, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: waiting, namespace: shop}
spec: {accessModes: [ReadWriteMany], storageClassName: absent, resources: {requests: {storage: 1Gi}}}
---
apiVersion: v1
kind: Service
metadata: {name: db, namespace: shop}
spec: {type: LoadBalancer, selector: {app: db}, publishNotReadyAddresses: true, ports: [{name: sql, port: 5432, targetPort: sql}, {name: metrics, port: 80, targetPort: 9100}]}
---
apiVersion: v1
kind: Service
metadata: {name: web, namespace: shop}
spec: {clusterIP: None, selector: {app: web}, ports: [{port: 80}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, namespace: shop}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}, annotations: {owner: shop}}
    spec:
      serviceAccountName: web
      priorityClassName: system-cluster-critical
      containers: [{name: web, image: registry.example.test/web:1, ports: [{containerPort: 80}], env: [{name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]}]
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: agent, namespace: shop}
spec:
  selector: {matchLabels: {app: agent}}
  template:
    metadata: {labels: {app: agent}}
    spec: {nodeSelector: {kubernetes.io/os: linux}, tolerations: [{operator: Exists}], containers: [{name: agent, image: registry.example.test/agent:1}]}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: queue, namespace: shop}
spec:
  serviceName: queue
  selector: {matchExpressions: [{key: app, operator: In, values: [queue, broker]}]}
  template:
    metadata: {labels: {app: queue}}
    spec: {containers: [{name: queue, image: registry.example.test/queue:1}]}
  volumeClaimTemplates: [{metadata: {name: spool}, spec: {accessModes: [ReadWriteOnce], storageClassName: absent, resources: {requests: {storage: 2Gi}}}}]
---
apiVersion: batch/v1
kind: Job
metadata: {name: import, namespace: shop}
spec:
  activeDeadlineSeconds: 6000
  template:
    spec: {restartPolicy: Never, containers: [{name: import, image: registry.example.test/import:1}]}
---
apiVersion: batch/v1
kind: CronJob
metadata: {name: nightly, namespace: shop}
spec:
  schedule: 0 3 1 1 *
  jobTemplate: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: report, image: registry.example.test/report:1}]}}}}
---
apiVersion: v1
kind: Secret
metadata: {name: login, namespace: shop}
stringData: {word: not-a-real-one}
---
apiVersion: example.test/v1
kind: Widget
metadata: {name: gear, namespace: shop, labels: {size: "9"}}
spec:
  apiURL: https://api.example.test
  providerID: abc
  clusterIPs: [192.0.2.1, 192.0.2.2]
  empty: {}
  nothing: null
  node-role.kubernetes.io/worker: ""
  ratio: 0.5
  s3Bucket: {caBundle: none, enabled: true}
status:
  conditions:
    - {type: Ready, status: "False", message: "first line\nsecond line", lastTransitionTime: "2026-03-05T09:00:00Z"}
    - {type: Upgradeable, status: "True"}
