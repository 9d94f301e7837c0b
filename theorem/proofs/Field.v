(** The integers modulo p are a field: p is prime. *)
From Coq Require Import Lia Znumtheory.
From Coq Require Export Morphisms Setoid.
From Coqprime Require PocklingtonCertificat.
Require Import Statement.

Section Certificate.
  Import PocklingtonCertificat.
  Open Scope positive_scope.

  (** Pocklington's test: a prime N, a base, a part of N - 1 in factors, and a square root. *)
  Theorem p_is_prime : prime p.
  Proof.
    apply (Pocklington_refl
      (Pock_certif (Z.to_pos p) 5 [(11003, 1); (237073, 1); (405928799, 1); (2, 28)]
                   319116960892944463036268642)
      [Pock_certif 405928799 22 [(3691, 1); (11, 1); (2, 1)] 1;
       Pock_certif 237073 15 [(3, 1); (2, 4)] 37;
       Pock_certif 11003 2 [(5501, 1); (2, 1)] 1;
       Pock_certif 5501 2 [(5, 3); (2, 2)] 1;
       Pock_certif 3691 2 [(3, 2); (2, 1)] 24;
       Pock_certif 11 2 [(2, 1)] 1;
       Pock_certif 5 2 [(2, 2)] 1;
       Pock_certif 3 2 [(2, 1)] 1;
       Proof_certif 2 prime_2]).
    vm_cast_no_check (eq_refl true).
  Qed.
End Certificate.

(** A record, so that no tactic unfolds it. *)
Record congruent (a b : Z) : Prop := { same_residue : a mod p = b mod p }.
Infix "==" := congruent (at level 70).

#[global] Instance congruent_equivalence : Equivalence congruent.
Proof. split; [now constructor|intros a b []|intros a b c [] []]; constructor; congruence. Qed.

#[global] Instance add_congruent : Proper (congruent ==> congruent ==> congruent) Z.add.
Proof. intros a b [H] c d [K]; constructor; now rewrite Zplus_mod, H, K, <- Zplus_mod. Qed.

#[global] Instance sub_congruent : Proper (congruent ==> congruent ==> congruent) Z.sub.
Proof. intros a b [H] c d [K]; constructor; now rewrite Zminus_mod, H, K, <- Zminus_mod. Qed.

#[global] Instance mul_congruent : Proper (congruent ==> congruent ==> congruent) Z.mul.
Proof. intros a b [H] c d [K]; constructor; now rewrite Zmult_mod, H, K, <- Zmult_mod. Qed.

Lemma equal_congruent a b : a = b -> a == b.
Proof. now intros ->. Qed.

Lemma small_congruent a b : a == b -> 0 <= a < p -> 0 <= b < p -> a = b.
Proof. intros [H] A B; now rewrite !Z.mod_small in H. Qed.

Lemma p_is_positive : 0 < p.
Proof. reflexivity. Qed.

Lemma p_is_zero : p == 0.
Proof. constructor; apply Z_mod_same_full. Qed.

Lemma one_is_not_zero : ~ 1 == 0.
Proof. now intros [H]. Qed.

Lemma no_zero_divisors a b : a * b == 0 -> a == 0 \/ b == 0.
Proof.
  intros [H]; apply Zmod_divide in H; [|easy].
  destruct (prime_mult p p_is_prime _ _ H); [left|right]; constructor; now apply Zdivide_mod.
Qed.

#[global] Opaque p.
