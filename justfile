# Recipes that use real gathers find them through MG_CORPUS: see docs/contributing.md.

# List the recipes
default:
    @just --list

# The tests that need nothing but Rust
test:
    cargo test --workspace

# Every test, those that need the corpus or the programs that .ci/run installs too
test-all:
    cargo test --workspace -- --include-ignored

# Formatting, lints and API docs
lint:
    cargo fmt --all --check
    cargo clippy --workspace --all-targets -- -D warnings
    RUSTDOCFLAGS="-D warnings" cargo doc --workspace --no-deps --lib

# Rewrite the rule catalogue and the JSON Schemas
generate:
    MG_GENERATE=1 cargo test --test it generated_files_are_current

# One line for each finding in testdata and the corpus; diff it before and after a rule change
findings:
    @cargo run --quiet --example findings -- testdata/cases testdata/cases/*/ testdata/lab ${MG_CORPUS:+"$MG_CORPUS"}

# Time and memory beside their targets; words select rows
bench *words:
    cargo bench --bench targets -- {{ words }}

# Fuzz one parser: yaml, log_lines, patterns or pastes
fuzz target seconds="300":
    cd crates/mg-analyze && cargo fuzz run --sanitizer none {{ target }} -- -max_total_time={{ seconds }} -timeout=20

# An archive with the binary, the manual page, completions and the licence
dist:
    #!/bin/sh
    set -eu
    cargo build --profile dist --locked
    binary="${CARGO_TARGET_DIR:-target}/dist/mg-analyze"
    name="$("$binary" --version | tr ' ' -)-$(rustc --print host-tuple)"
    rm -rf "dist/$name"
    mkdir -p "dist/$name/completions"
    cp "$binary" LICENSE README.md "dist/$name"
    "$binary" man > "dist/$name/mg-analyze.1"
    "$binary" completions bash > "dist/$name/completions/mg-analyze.bash"
    "$binary" completions zsh > "dist/$name/completions/_mg-analyze"
    "$binary" completions fish > "dist/$name/completions/mg-analyze.fish"
    "$binary" completions powershell > "dist/$name/completions/_mg-analyze.ps1"
    tar -czf "dist/$name.tar.gz" -C dist "$name"
    echo "dist/$name.tar.gz"
