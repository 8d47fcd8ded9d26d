// Needs oclc on the PATH, and its oclc.pc where pkg-config looks.

use std::process::{Command, Stdio};

fn run(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).stderr(Stdio::inherit()).output().expect(program);
    assert!(output.status.success(), "{program} failed");
    String::from_utf8(output.stdout).unwrap()
}

fn main() {
    let bundle = std::env::var("OUT_DIR").unwrap() + "/squares.oclb";
    run("oclc", &["squares.cl", "-o", &bundle]);
    println!("cargo:rerun-if-changed=squares.cl");
    print!("cargo:rustc-flags={}", run("pkg-config", &["--libs-only-L", "--libs-only-l", "oclc"]));
}
