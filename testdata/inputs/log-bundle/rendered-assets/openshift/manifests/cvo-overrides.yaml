apiVersion: config.openshift.io/v1
kind: ClusterVersion
metadata:
  name: version
spec:
  clusterID: 0b7e2c1a-55aa-4e0f-9c3d-1f2e3d4c5b6a
