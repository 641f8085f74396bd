id: machine-ibm-cloud-auth
severity: warning
title: IBM Cloud does not know the API key
brief: a refused IBM Cloud key
component: Cloud Compute / IBM Provider
match:
  - {in: [conditions/Machine, installer], any: &words ["Provided API key could not be found"]}
  - {in: [machine-controller, events/Machine], any: *words, subject: machine, at_least: 3}
  - {in: cloud-controller-manager, any: *words, at_least: 3}
breaks: cloud-api
explanation: >-
  The API key in the credentials secret was deleted, or its service ID was. The VPC and Power VS
  providers both sign in with it. Running instances are not touched, but none can be created or
  deleted.
next_steps:
  - "Check that the key still exists: `ibmcloud iam service-api-keys SERVICE_ID`"
  - "Changes the cluster: make new keys with `ccoctl ibmcloud refresh-keys`."
sources:
  - https://github.com/openshift/machine-api-provider-ibmcloud/blob/main/pkg/actuators/client/client.go
tests:
  fires:
    - name: 4.12 to 5.0
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: error creating ibm client: Provided API key could not be found."
  quiet:
    - name: the service is down
      log: machine-controller
      text: "E0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to check if machine exists: error creating ibm client: Service Unavailable"
