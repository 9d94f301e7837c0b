import assert from "node:assert/strict";
import { test } from "node:test";

import { Folder, root } from "./support.js";

const folder = new Folder();
folder.run(`
  cp ${root}/fixtures/variants/killer.txt .
  zk-sudoku setup --puzzle killer.txt -o .
  zk-sudoku export r1cs --puzzle killer.txt -o circuit.r1cs
  zk-sudoku export witness killer.txt --context alice -o witness.wtns`);
const verify = (proof, flags, code) => folder.run(`zk-sudoku verify ${proof} --puzzle killer.txt ${flags}`, code);

test("a variant: snarkjs checks our witness and our proof, and names the wires", () => {
  assert.match(folder.run("snarkjs wtns check circuit.r1cs witness.wtns"), /WITNESS IS CORRECT/);
  folder.run(`
    zk-sudoku prove killer.txt --key proving.zkey --context alice -o ours.json
    zk-sudoku export public ours.json > ours-public.json
    zk-sudoku export sym --puzzle killer.txt -o circuit.sym`);
  assert.match(folder.run("snarkjs groth16 verify verification_key.json ours-public.json ours.json"), /OK!/);
  const printed = folder.run("snarkjs r1cs print circuit.r1cs circuit.sym > printed; grep -c r9c9 printed");
  assert.ok(Number(printed) > 0 && !folder.read("printed").includes("undefined"));
});

test("a variant: we accept snarkjs's proof, in its own context only", () => {
  folder.run("snarkjs groth16 prove proving.zkey witness.wtns bare.json public.json");
  assert.deepEqual(folder.json("public.json"), folder.json("ours-public.json"));
  assert.match(verify("bare.json", "--key verification_key.json --context alice"), /: valid/);
  assert.match(verify("bare.json", "--key verification_key.json --context bob", 1), /does not hold/);
});

test("a variant: a ceremony's key works", () => {
  folder.run(`
    snarkjs powersoftau new bn128 10 0.ptau
    snarkjs powersoftau contribute 0.ptau 1.ptau -e=entropy
    snarkjs powersoftau prepare phase2 1.ptau final.ptau
    snarkjs groth16 setup circuit.r1cs final.ptau 0.zkey
    snarkjs zkey contribute 0.zkey 1.zkey -e=first
    snarkjs zkey export verificationkey 1.zkey 1.json
    zk-sudoku prove killer.txt --key 1.zkey -o entry.json`);
  for (const key of ["1.zkey", "1.json"]) assert.match(verify("entry.json", `--key ${key}`), /: valid/);
  verify("entry.json", "--key verification_key.json", 1);
});
