use mg_diagnosis::Diagnosis;
use mg_redact::redact;
use mg_report::render;

use crate::samples::*;

fn redacted(text: &str) -> String {
    let mut diagnosis = Diagnosis { summary: text.into(), ..starved_master() };
    diagnosis.names.cluster = vec!["demo".into(), "azure".into()];
    diagnosis.names.hosts.push("ip-10-0-1-5.ec2.internal".into());
    diagnosis.names.hosts.extend(["a", "b"].map(|zone| format!("{STARVED}.{zone}.c.x.internal")));
    diagnosis.names.accounts.push("blue-finch-42".into());
    let once = redact(&diagnosis);
    assert_eq!(redact(&once), once);
    once.summary
}

#[test]
fn each_form_of_a_private_value_gets_its_placeholder() {
    let cases = [
        ("demo-x7k2p-master-1.b.c.x.internal", "HOST_2"),
        (
            "etcd-demo-x7k2p-master-1 demo-x7k2p-master-1.demo.acme.example.yaml",
            "etcd-HOST_2 HOST_2.yaml",
        ),
        ("10.0.0.6:53 is ip-10-0-0-6", "HOST_2_IP:53 is HOST_2"),
        (
            "ip-10-0-1-5.ec2.internal ip-10-0-1-5 10-0-1-5 10.0.1.5",
            "HOST_4 HOST_4 HOST_4 HOST_4_IP",
        ),
        ("ip-10-0-1-50 ip-10-0-1-50.us-east-2.compute.internal", "HOST_5 HOST_5"),
        (r"10.9.8.7/24,10.9.8.70 \n10.9.8.7 %2F10.9.8.7", r"IP_1/24,IP_2 \nIP_1 %2FIP_1"),
        (
            "[fd00::1]:6443 node:FD00:0::1: down, fe80::a%eth0",
            "[IP_1]:6443 node:IP_1: down, IP_2%eth0",
        ),
        ("0a:58:0a:80:00:05 0A-58-0A-80-00-05", "MAC_1 MAC_1"),
        ("mail jo.doe+x@acme.example.", "mail EMAIL_1."),
        (
            "https://api-int.demo.acme.example:6443 *.apps.demo.acme.example",
            "https://api-int.DOMAIN_1:6443 *.apps.DOMAIN_1",
        ),
        (
            "vcenter.acme.example registry.other.com/x https://git.corp.zz",
            "HOST_5 HOST_6/x https://HOST_7",
        ),
        ("a1b2.elb.us-east-1.amazonaws.com shop.blob.core.windows.net", "HOST_5 HOST_6"),
        (
            "demo-x7k2p-rg of Demo, 7C0F3B52-91DE-4A66-8D27-5BE1A4C9F013",
            "CLUSTER_1-rg of CLUSTER_2, CLUSTER_ID_1",
        ),
        (
            "blue-finch-42 arn:aws:iam::123456789012:user/x 123456789012",
            "ACCOUNT_1 arn:aws:iam::ACCOUNT_2:user/x ACCOUNT_2",
        ),
        (
            "/subscriptions/0b5c1f0e-7a52-4c1d-9e3b-5d2f8a6c4e10/resourceGroups/sales/",
            "/subscriptions/ACCOUNT_2/resourceGroups/ACCOUNT_3/",
        ),
        ("projects/red-fox-7/zones/us-east1-b", "projects/ACCOUNT_2/zones/us-east1-b"),
        ("VC.OTHER.COM db.firma.pl shop.acme.co.in vault.acme.bank", "HOST_5 HOST_6 HOST_7 HOST_8"),
        ("conversion 10.9.8.7", "conversion IP_1"),
        ("as CN=Jo Doe,OU=Sales,DC=acme,DC=com: no (uid=jdoe)", "as LDAP_1: no LDAP_2"),
        (
            "Account ID: 123456789012, projects/9876543210",
            "Account ID: ACCOUNT_2, projects/ACCOUNT_3",
        ),
        ("quay.io/acme-ai/app:1 acme-ai/app", "quay.io/PROJECT_1/app:1 PROJECT_1/app"),
        ("reg.other.com:5000/sales/app:1.2", "HOST_5:5000/PROJECT_1/app:1.2"),
        ("open /home/jdoe/x", "open FOLDER_1/x"),
        (
            "got Zq9xK2mPv7RtL4wYb8Nc3Hs6 and 9f86d081884c7d659a2feaa0c55ad015",
            "got [masked] and [masked]",
        ),
        ("IP_4 was there before 10.9.8.7", "IP_4 was there before IP_5"),
    ];
    let wrong = cases.iter().map(|&(text, expected)| (redacted(text), expected));
    assert_eq!(wrong.filter(|(got, expected)| got != expected).collect::<Vec<_>>(), []);
}

#[test]
fn versions_times_and_public_hosts_stay() {
    for text in [
        "4.18.0-0.ci-2024-12-01-123456 v1.21.1+9807387 version 1.2.3.4 4.18.0-305.19.1.el8_4.x86_64",
        "2020-09-07T21:34:00.123Z 21:34:00 20-09-07-21-34-00 std::vec reflector.go:443",
        "quay.io/openshift/x@sha256:0a1b oauth2.googleapis.com management.azure.com ec2.us-east-1.amazonaws.com",
        "cluster-scoped-resources/config.openshift.io/clusteroperators.yaml current.log api.openshift.com",
        "https://etcd.openshift-etcd.svc:2379 kubernetes.default.svc.cluster.local getty@tty1.service",
        "127.0.0.1 0.0.0.0 [::1]:80 169.254.169.254 a demonstration",
        "run.sh main.py libc.so spec.template.metadata.name System.IO network-online.target",
        "CN=kube-apiserver-lb-signer,OU=openshift NetworkPluginNotReady AWSEBSCSIDriverOperatorCRAvailable",
        "rendered-worker-9f86d081884c7d659a2feaa0c55ad015 containerID=9f86d081884c7d659a2feaa0c55ad015",
        "etcd_openshift-etcd(9f86d081884c7d659a2feaa0c55ad015)",
        "ovnkube-master-x7k2p 99-worker-ssh node-role.kubernetes.io/master the node is not-ready /home/core/x",
    ] {
        assert_eq!(redacted(text), text);
    }
}

#[test]
fn names_are_found_in_the_text_when_no_object_lists_them() {
    let cases = [
        (r#"node "tulip" not found; tulip is gone"#, r#"node "HOST_1" not found; HOST_1 is gone"#),
        ("Missing operand on node rack2-b7", "Missing operand on node HOST_1"),
        ("pod/etcd-rack7 and installer-3-rack7", "pod/etcd-HOST_1 and installer-3-HOST_1"),
        (
            "etcd-shop-x7k2p-master-0 in shop-x7k2p-rg of shop",
            "etcd-HOST_1 in CLUSTER_2-rg of CLUSTER_1",
        ),
        ("oauth-openshift.apps.shop.acme.zz of shop", "oauth-openshift.apps.DOMAIN_1 of CLUSTER_1"),
        ("api-int.dev.acme.zz: /dev/sdb is full", "api-int.DOMAIN_1: /dev/sdb is full"),
        ("api-int.boot.acme.zz: /boot/efi of boot", "api-int.DOMAIN_1: /boot/efi of CLUSTER_1"),
    ];
    let redacted = cases.map(|(text, _)| {
        redact(&Diagnosis { summary: text.into(), ..Diagnosis::default() }).summary
    });
    assert_eq!(redacted, cases.map(|(_, expected)| expected));
}

#[test]
fn no_name_remains_in_any_string_of_any_format() {
    let private = ["demo-x7k2p", "acme.example", "10.0.0.6", "7c0f3b52"];
    let mut diagnosis = planted(&format!("{STARVED} api.demo.acme.example 10.0.0.6"));
    let plain = starved_master();
    (diagnosis.names, diagnosis.cluster) = (plain.names, plain.cluster);
    let diagnosis = redact(&diagnosis);
    for out in FORMATS.map(|format| render(&diagnosis, format, &ALL)) {
        assert!(!private.iter().any(|name| out.contains(name)), "{out}");
        assert!(out.contains("host-stalled") && out.contains("4.6.0"));
    }
}
