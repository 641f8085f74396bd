id: machine-image-not-found
severity: warning
title: "The boot image of a Machine cannot be found: {error}"
brief: a missing boot image
component: Cloud Compute / Machine API Providers
match:
  - in: conditions/Machine
    any: &words
      - "error getting AMI: "
      - "no image for given filters not found"
      - "no image for given AMI not found"
      - "template not found, specify valid value"
      - "multiple templates found, specify one in config"
      - "error getting ImageID: "
      - "InvalidAMIID.NotFound"
      - "PlatformImageNotFound"
      - "GalleryImageNotFound"
      - "unable to retrieve image <image> in project "
      - "Failed to find image with "
      - "could not retrieve image id of name: "
      - "error getting image ID: "
    capture: &capture
      - 're:[Mm]essage(?:=|": ?)"(?<error>[^"\n]+?)(?:\. |\.?")'
      - "failed to create machine: <error>"
      - "ailed to check if machine exists: <error>"
    # The lookup itself can fail, which says nothing about the image.
    unless: &unless
      - "send request failed"
      - "dial tcp"
      - "AuthFailure"
      - "UnauthorizedOperation"
      - "RequestLimitExceeded"
      - "NoCredentialProviders"
      - "WebIdentityErr"
      - "SDK.TimeoutError"
      - "Forbidden.RAM"
      - "cannot fetch token"
      - "googleapi: Error 403"
      - "Credential authentication failed"
      - "AuthorizationFailed"
      - "invalid Nutanix credentials"
      - "context deadline exceeded"
  - in: [machine-controller, events/Machine]
    any: *words
    capture: *capture
    unless: *unless
    subject: machine
resolved_when: {seen: ["created instance, requeuing", "has no node yet, requeuing"]}
breaks: instances
explanation: >-
  The image or template in the provider spec was deleted or renamed, lives in another region, or is
  not unique. No instance can be made from this spec, and a Machine that has failed on it is not
  tried again.
next_steps:
  - "Compare the provider spec with one that works: `oc get machinesets -n openshift-machine-api -o yaml`"
  - "Changes the cluster: name an image that exists: `oc edit machineset -n openshift-machine-api NAME`"
  - "Changes the cluster: once that is mended, replace each Failed Machine: `oc delete machine -n openshift-machine-api {machine|NAME}`"
sources:
  - https://github.com/openshift/machine-api-provider-aws/blob/main/pkg/actuators/machine/instances.go
  - https://github.com/openshift/machine-api-operator/blob/main/pkg/controller/vsphere/reconciler.go
tests:
  fires:
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "error getting AMI: no image for given filters not found"
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting blockDeviceMappings: no image for given AMI not found"
    - event: Machine/openshift-machine-api/demo-worker-a-7k2pq
      reason: FailedCreate
      text: "template not found, specify valid value"
    - objects:
        - kind: Machine
          metadata: {namespace: openshift-machine-api, name: demo-worker-a-7k2pq, creationTimestamp: $now-90m}
          status:
            phase: Failed
            errorReason: InvalidConfiguration
            errorMessage: "multiple templates found, specify one in config"
    - log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting ImageID: no image for given filters not found"
    - name: AWS, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting blockDeviceMappings: InvalidAMIID.NotFound: The image id '[ami-0a1b]' does not exist"
    - name: Azure, from 4.16
      log: machine-controller
      text: |
        W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: cannot create vm: PUT https://management.azure.com/subscriptions/0/vm
        --------------------
        RESPONSE 404: 404
        ERROR CODE: PlatformImageNotFound
        --------------------
        {
          "error": {
            "code": "PlatformImageNotFound",
            "message": "The platform image is not available. Verify that all fields are correct."
          }
        }
        --------------------
      title: "The boot image of a Machine cannot be found: The platform image is not available"
    - name: Azure, 4.12 to 4.15
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: Code="GalleryImageNotFound" Message="The gallery image is not available in eastus."'
    - name: GCP, from 4.13
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error fetching disk information: unable to retrieve image "rhcos-9" in project "demo": googleapi: Error 404: The resource was not found, notFound'
    - name: Nutanix, 4.12 to 5.0
      log: machine-controller
      text: 'W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: failed in validating machine providerSpec: Failed to find image with name "rhcos".'
    - name: IBM Cloud, 4.12 to 5.0
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: could not retrieve image id of name: rhcos"
    - name: Power VS, 4.12 to 4.22
      log: machine-controller
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting image ID: failed to find an image ID with name rhcos"
  quiet:
    - log: machine-controller
      name: the lookup was refused
      text: "W0305 10:20:07.482139       1 controller.go:271] demo-worker-a-7k2pq: failed to create machine: error getting AMI: error describing AMI: UnauthorizedOperation: You are not authorized to perform this operation."
