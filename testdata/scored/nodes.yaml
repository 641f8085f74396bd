- name: kubelet-healthy
  input: [kubelet-healthy.tar.gz]
  quiet: true
  verdict: [healthy]

- name: kubelet-frozen
  input: [kubelet-frozen.tar.gz]
  title: [kubelet]
  state: resolved
  quiet: true
  hides: [no stall]

- name: runtime-frozen
  input: [runtime-frozen.tar.gz]
  rule: [kubelet-cri-timeout, kubelet-runtime-down]
  hides: [filling disk]
  state: active
  quiet: false

- name: cni-plugin-failing
  input: [cni-plugin-failing.tar.gz]
  headline: [error dialing DHCP daemon]
  state: active
  quiet: false

- name: dependency-down
  input: [dependency-down.tar.gz]
  headline: [control file has an invalid checksum]
  roots: 1
  state: active
  quiet: false

- name: kubelet-bad-config
  input: [kubelet-bad-config.tar.gz]
  title: [imageGCLowThresholdPercent]
  state: active
  quiet: false

- name: kubelet-cert-expired
  input: [kubelet-cert-expired.tar.gz]
  headline: [expired]
  state: active
  quiet: false

- name: kubelet-cert-expired-no-journal
  input: [kubelet-cert-expired-no-journal.tar.gz]
  headline: [expired, certificate request]
  answer: A silent node's journal cannot be gathered. The API server's log and the pending CSR still show the cause.
  state: active
  quiet: false

- name: oom-killed
  input: [oom-killed.tar.gz]
  headline: [OOMKilled]
  state: active
  quiet: false

- name: ip-pool-exhausted
  input: [ip-pool-exhausted.tar.gz]
  headline: [10.130.0.1-10.130.0.14]
  state: active
  quiet: false
