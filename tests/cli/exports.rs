//! Entry codes both ways, and the files that are made for a variant.

use std::fs;

use crate::support::{Sandbox, fixture};

#[test]
fn a_proof_becomes_a_code_and_the_same_proof_again() {
    let (sandbox, proof) = (Sandbox::new(), fixture("v1/proof.json"));
    let code = sandbox.run(&["export", "code", &proof]).exits(0).prints("zksudoku1").stdout;
    let chat = format!("Mine is {}, good luck!", code.trim().to_uppercase());
    let json = sandbox.pipe(chat, &["export", "proof", "-"]).exits(0).stdout;
    assert_eq!(json, fs::read_to_string(proof).unwrap());
    assert_eq!(sandbox.pipe(&code[..100], &["export", "proof", "-"]).exits(2).stdout, "");
}

#[test]
fn a_variants_keys_are_exported_as_they_were_made() {
    let (sandbox, killer) = (Sandbox::new(), fixture("variants/killer.txt"));
    sandbox.run(&["setup", "--puzzle", &killer, "-o", "."]).exits(0).says("for variant");
    sandbox.run(&["export", "proving-key", "--key", "proving.zkey", "-o", "copy"]).exits(0);
    assert!(
        fs::read(sandbox.path("copy")).unwrap() == fs::read(sandbox.path("proving.zkey")).unwrap()
    );
    let json = sandbox.run(&["export", "verification-key", "--key", "proving.zkey"]).exits(0);
    assert_eq!(json.stdout, sandbox.read("verification_key.json"));
    sandbox.run(&["export", "proving-key", "--key", "verification_key.json"]).exits(2);
    sandbox.run(&["setup", "--puzzle", &killer, "--size", "9", "-o", "both"]).exits(2);
}

#[test]
fn a_variant_whose_text_may_hold_a_rule_gets_no_keys() {
    let sandbox = Sandbox::new();
    let grid = vec![vec![serde_json::json!({}); 4]; 4];
    let variant = serde_json::json!({
        "size": 4, "grid": grid, "diagonal+": true, "ruleset": "The corners are odd.",
    });
    sandbox.write("variant.json", variant.to_string());
    for command in [&["setup"][..], &["export", "r1cs"]] {
        let arguments = [command, &["--puzzle", "variant.json", "-o", "made"]].concat();
        sandbox.run(&arguments).exits(2).says("text");
        assert!(!sandbox.path("made").exists());
    }
}
