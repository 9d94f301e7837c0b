(** Where the checker looks. Nothing is proved of these: a wrong hint only makes it fail. *)
Require Import Statement Products.

Fixpoint runs (fuel k : nat) (l : list Z) : list (list Z) :=
  match fuel, l with
  | S fuel, _ :: _ => firstn k l :: runs fuel k (skipn k l)
  | _, _ => []
  end.

Fixpoint balanced (fuel : nat) (ts : list tree) : tree :=
  match fuel, ts with
  | S fuel, _ :: _ :: _ =>
      let half := Nat.div2 (S (length ts)) in
      Join (balanced fuel (firstn half ts)) (balanced fuel (skipn half ts))
  | _, _ => hd (Leaf 0) ts
  end.

Definition segments (k : Z) (unit : list Z) : list tree :=
  let fuel := length unit in
  map (fun run => balanced fuel (map Leaf run)) (runs fuel (Z.to_nat k) unit).

Definition row_tree (width : Z) (unit : list Z) : tree :=
  balanced (length unit) (segments width unit).

Definition chain (k : Z) (unit : list Z) : tree :=
  match segments k unit with t :: ts => fold_left Join ts t | [] => Leaf 0 end.

(** The points at which boxes and columns are checked. *)
Definition points (n : Z) : list Z := [0; match n with 16 => 3 | 25 => 23 | _ => 1 end].
