//! Finding objects by the name of their kind.

use mg_index::Object;

use crate::support::*;

#[test]
fn a_bare_kind_means_its_usual_group_or_else_every_group() {
    let objects = [
        ("v1", "Service", "shop", "core"),
        ("serving.example/v1", "Service", "shop", "namesake"),
        ("a.example/v1", "Widget", "", "unscoped"),
        ("a.example/v1", "Widget", "shop", "first"),
        ("b.example/v1", "Widget", "shop", "second"),
    ];
    let documents = objects.map(|(version, kind, namespace, name)| {
        format!(
            "apiVersion: {version}\nkind: {kind}\nmetadata:\n  name: {name}\n  \
             namespace: '{namespace}'\n  resourceVersion: '1'\n"
        )
    });
    let all = given(&documents.join("---\n")).objects;
    let names = |found: &[Object]| Vec::from_iter(found.iter().map(|own| &*own.name)).join(" ");
    assert_eq!(names(all.of("Service")), "core");
    assert_eq!(names(all.of("Service.")), "core");
    assert_eq!(names(all.of("Service.serving.example")), "namesake");
    assert_eq!(names(all.of("Widget")), "unscoped first second");
    assert_eq!(names(all.within("Widget", "")), "unscoped");
    assert_eq!(names(all.within("Widget.b.example", "shop")), "second");
    assert_eq!(names(all.within("Widget.b.example", "")), "");
    assert_eq!(names(all.of("Widget.c.example")), "");
}
