(** Small facts about lists of integers. *)
From Coq Require Export Bool Lia.
From Coq Require Import FinFun.
Require Import Statement.

Definition sum : list Z -> Z := fold_right Z.add 0.

(** [a && b] computes both sides, which a search cannot afford. *)
Notation "a &&& b" := (if a then b else false) (at level 40, left associativity).
Notation "a ||| b" := (if a then true else b) (at level 50, left associativity).

Lemma both (a b : bool) : a &&& b = true -> a = true /\ b = true.
Proof. now destruct a. Qed.

Lemma either (a b : bool) : a ||| b = true -> a = true \/ b = true.
Proof. destruct a; auto. Qed.

Lemma every {A} {f : A -> bool} {l x} : forallb f l = true -> In x l -> f x = true.
Proof. intros H; now apply forallb_forall. Qed.

Definition same (xs ys : list Z) : bool := if list_eq_dec Z.eq_dec xs ys then true else false.

Lemma same_eq xs ys : same xs ys = true -> xs = ys.
Proof. unfold same; now destruct list_eq_dec. Qed.

Definition among (xs : list Z) (x : Z) : bool := existsb (Z.eqb x) xs.

Lemma among_in xs x : among xs x = true -> In x xs.
Proof. now intros (y & H & ->%Z.eqb_eq)%existsb_exists. Qed.

Lemma in_upto n i : In i (upto n) <-> 0 <= i < n.
Proof.
  unfold upto; rewrite in_map_iff; split.
  - intros (k & <- & H%in_seq); lia.
  - exists (Z.to_nat i); rewrite in_seq; lia.
Qed.

Lemma upto_succ n : 0 <= n -> upto (n + 1) = upto n ++ [n].
Proof.
  intros H; unfold upto; replace (Z.to_nat (n + 1)) with (S (Z.to_nat n)) by lia.
  rewrite seq_S, map_app; cbn; now rewrite Z2Nat.id.
Qed.

(** The digits of a grid of side n. *)
Definition one_to (n : Z) : list Z := map (fun i => i + 1) (upto n).

Lemma in_one_to n d : In d (one_to n) <-> 1 <= d <= n.
Proof.
  unfold one_to; rewrite in_map_iff; split.
  - intros (i & <- & H%in_upto); lia.
  - exists (d - 1); rewrite in_upto; lia.
Qed.

Lemma one_to_length n : length (one_to n) = Z.to_nat n.
Proof. unfold one_to, upto; now rewrite !map_length, seq_length. Qed.

Lemma one_to_distinct n : NoDup (one_to n).
Proof.
  repeat apply Injective_map_NoDup; try apply seq_NoDup; intros x y; lia.
Qed.

Lemma pigeonhole n xs :
  length xs = length (one_to n) -> incl (one_to n) xs -> Permutation xs (one_to n).
Proof.
  intros; symmetry; apply NoDup_Permutation_bis; auto using one_to_distinct; lia.
Qed.
