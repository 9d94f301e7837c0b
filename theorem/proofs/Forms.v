(** Arithmetic on linear forms. Each operation keeps a form sorted by wire and free of zero
    coefficients, so that equal forms compare equal. No proof relies on that. *)
Require Import Statement Lists.

Definition term (i k : Z) : form := if k =? 0 then [] else [(i, k)].
Definition wire (i : Z) : form := [(i, 1)].
Definition constant : Z -> form := term 0.

Fixpoint add (f : form) : form -> form :=
  match f with
  | [] => fun g => g
  | (i, k) :: f' => fix add_f g :=
      match g with
      | [] => f
      | (j, l) :: g' =>
          match i ?= j with
          | Lt => (i, k) :: add f' g
          | Eq => term i (k + l) ++ add f' g'
          | Gt => (j, l) :: add_f g'
          end
      end
  end.

Definition scale (k : Z) (f : form) : form :=
  if k =? 0 then [] else map (fun '(i, l) => (i, k * l)) f.
Definition subtract (f g : form) : form := add f (scale (-1) g).
Definition weighted (weight : Z -> Z) : list Z -> form :=
  fold_right (fun i => add (term i (weight i))) [].
Definition total : list Z -> form := weighted (fun _ => 1).

Fixpoint equal (f g : form) : bool :=
  match f, g with
  | [], [] => true
  | (i, k) :: f', (j, l) :: g' => (i =? j) &&& (k =? l) &&& equal f' g'
  | _, _ => false
  end.

Lemma equal_eq f g : equal f g = true -> f = g.
Proof.
  revert g; induction f as [|[i k] f IH]; intros [|[j l] g]; try easy.
  now intros [[->%Z.eqb_eq ->%Z.eqb_eq]%both ->%IH]%both.
Qed.

Section Values.
  Variable w : Z -> Z.

  Lemma value_nil : value w [] = 0.
  Proof. reflexivity. Qed.

  Lemma value_cons i k f : value w ((i, k) :: f) = k * w i + value w f.
  Proof. reflexivity. Qed.

  Lemma value_app f g : value w (f ++ g) = value w f + value w g.
  Proof. induction f as [|[i k] f IH]; cbn [app]; rewrite ?value_cons, ?value_nil; lia. Qed.

  Lemma value_term i k : value w (term i k) = k * w i.
  Proof. unfold term; destruct (Z.eqb_spec k 0) as [->|]; cbn; lia. Qed.

  Lemma value_wire i : value w (wire i) = w i.
  Proof. unfold wire; rewrite value_cons, value_nil; lia. Qed.

  Lemma value_constant k : value w (constant k) = k * w 0.
  Proof. apply value_term. Qed.

  Lemma value_add f g : value w (add f g) = value w f + value w g.
  Proof.
    revert g; induction f as [|[i k] f IHf]; [easy|].
    induction g as [|[j l] g IHg]; [cbn; lia|].
    cbn [add] in *; destruct (Z.compare_spec i j) as [->| |].
    - rewrite value_app, value_term, IHf, !value_cons; ring.
    - rewrite value_cons, IHf, !value_cons; ring.
    - rewrite value_cons, IHg, !value_cons; ring.
  Qed.

  Lemma value_scale k f : value w (scale k f) = k * value w f.
  Proof.
    unfold scale; destruct (Z.eqb_spec k 0) as [->|_]; [easy|].
    induction f as [|[i l] f IH]; cbn [map]; rewrite ?value_cons, ?value_nil; lia.
  Qed.

  Lemma value_subtract f g : value w (subtract f g) = value w f - value w g.
  Proof. unfold subtract; rewrite value_add, value_scale; ring. Qed.

  Lemma value_weighted weight l :
    value w (weighted weight l) = sum (map (fun i => weight i * w i) l).
  Proof.
    induction l as [|i l IH]; [easy|].
    unfold weighted in *; cbn [fold_right]; now rewrite value_add, value_term, IH.
  Qed.

  Lemma value_total l : value w (total l) = sum (map w l).
  Proof. unfold total; rewrite value_weighted; f_equal; apply map_ext; lia. Qed.
End Values.

#[global] Hint Rewrite value_nil value_wire value_constant value_add value_scale value_subtract
  value_total : value.
