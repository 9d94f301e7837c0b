(** A well-known circuit, which checks only each unit's sum and product, and a forgery for it.
    Its inputs, givens and wires are laid out as in ours. *)
Require Import Statement Lists Forms.

Definition given (cell : Z) := wire (4 + cell).
Definition entry (cell : Z) := wire (85 + cell).

(** The product of a unit's first i + 1 cells. Each of the 27 units has eight helper wires. *)
Definition running (u i : Z) (unit : list Z) : form :=
  if i =? 0 then entry (hd 0 unit) else wire (165 + 8 * u + i).

Definition unit_constraints '((u, unit) : Z * list Z) : list (form * form * form) :=
  (total (map (Z.add 85) unit), constant 1, constant 45)
  :: (running u 8 unit, constant 1, constant 362880)
  :: map (fun i => (running u (i - 1) unit, entry (nth (Z.to_nat i) unit 0), running u i unit))
         (one_to 8).

Definition packed : list Z -> form := fold_right (fun cell f => add (given cell) (scale 10 f)) [].

Definition matrices : r1cs := Build_r1cs p 3 (
  flat_map unit_constraints (combine (upto 27) (units 3 3))
  ++ map (fun cell => (subtract (given cell) (entry cell), given cell, [])) (cells 3 3)
  ++ [(packed (firstn 76 (cells 3 3)), constant 1, wire 1);
      (add (packed (skipn 76 (cells 3 3))) (constant (9 * 2 ^ 224)), constant 1, wire 2)]).

(** A valid grid with 3 and 6 turned into 4, and 8 into 9. Its 1s, 2s and 7s are the givens. *)
Definition grid (cell : Z) : Z :=
  let r := cell / 9 in nth (Z.to_nat ((3 * r + r / 3 + cell) mod 9)) [1; 2; 4; 4; 5; 4; 7; 9; 9] 0.
Definition puzzle (cell : Z) : Z := if among [1; 2; 7] (grid cell) then grid cell else 0.

Definition forgery : list Z :=
  let product unit i := fold_right Z.mul 1 (map grid (firstn (Z.to_nat (i + 1)) unit)) in
  1 :: packing 3 3 puzzle ++ [0] ++ map puzzle (cells 3 3) ++ map grid (cells 3 3)
  ++ flat_map (fun unit => map (product unit) (one_to 8)) (units 3 3).
