(** Lemmas 1 and 2 of the manual: a value is the pair of the older values below it and above it.

    Both are stated for the forms born by day n against those born before. At n = 0 nothing is
    born before, so the first day needs no case of its own. *)

From mathcomp Require Import all_ssreflect.
From Daybook Require Import Statements Forms Days.
Set Implicit Arguments.
Unset Strict Implicit.

Lemma lemma_1 n G H : born_before n.+1 G -> born_before n.+1 H ->
  (forall y, born_before n y -> y ≤ G -> y ≤ H) ->
  (forall y, born_before n y -> H ≤ y -> G ≤ y) -> G ≤ H.
Proof.
case/born_byP=> inL _ /born_byP[_ inR] below above; apply/leP; split=> y yin.
- by apply: contra (not_le_left yin); apply/above/inL.
- by apply: contra (not_right_le yin); apply/below/inR.
Qed.

(** G and H compare alike with every form born before day n. *)
Definition alike n G H :=
  forall y, born_before n y -> (y ≤ G) = (y ≤ H) /\ (G ≤ y) = (H ≤ y).

Lemma lemma_2_injective n G H :
  born_before n.+1 G -> born_before n.+1 H -> alike n G H -> G ≡ H.
Proof.
by move=> bG bH GH; apply/andP; split; apply: (@lemma_1 n) => // y /GH[below above];
  rewrite ?below ?above.
Qed.

(** A is a down-set, B is an up-set, and every member of A is ≤ every member of B. *)
Record is_pair (A B : pred form) : Prop := IsPair {
  down_closed : forall x y, x ≤ y -> A y -> A x;
  up_closed : forall x y, x ≤ y -> B x -> B y;
  ordered : forall x y, A x -> B y -> x ≤ y;
}.

Lemma pair_of G : is_pair (fun x => x ≤ G) (fun x => G ≤ x).
Proof. by split=> x y => [| xy /le_trans/(_ xy) |] //; apply: le_trans. Qed.

(** The form {D∖B | D∖A}. *)
Definition form_of n (A B : pred form) :=
  Form [seq x <- values_before n | ~~ B x] [seq x <- values_before n | ~~ A x].

Lemma form_of_born n A B : born_before n.+1 (form_of n A B).
Proof. by apply/born_byP; split=> x; rewrite mem_filter => /andP[_ /values_born]. Qed.

Section Surjective.
Variables (n : nat) (A B : pred form).
Hypothesis AB : is_pair A B.
Let G := form_of n A B.

Lemma outside_lower x : born_before n x -> ~~ A x -> ~~ (x ≤ G).
Proof.
case/values_complete=> y yin xy notA; rewrite (same_lower xy) not_right_le //.
by rewrite mem_filter yin andbT; apply: contra notA; apply: (down_closed AB); case/andP: xy.
Qed.

Lemma outside_upper x : born_before n x -> ~~ B x -> ~~ (G ≤ x).
Proof.
case/values_complete=> y yin xy notB; rewrite (same_upper xy) not_le_left //.
by rewrite mem_filter yin andbT; apply: contra notB; apply: (up_closed AB); case/andP: xy.
Qed.

Lemma lemma_2_lower x : born_before n x -> (x ≤ G) = A x.
Proof.
move=> bx; apply/idP/idP => [|Ax]; first exact/contraLR/outside_lower.
have /born_byP[inL _] := born_later bx; apply/leP; split=> y yin.
- by apply: outside_upper (inL _ yin) _; apply: contra (not_le_left yin); apply: (ordered AB).
- by move: yin; rewrite mem_filter => /andP[+ _]; apply: contra => /(down_closed AB); apply.
Qed.

Lemma lemma_2_upper x : born_before n x -> (G ≤ x) = B x.
Proof.
move=> bx; apply/idP/idP => [|Bx]; first exact/contraLR/outside_upper.
have /born_byP[_ inR] := born_later bx; apply/leP; split=> y yin.
- by move: yin; rewrite mem_filter => /andP[+ _]; apply: contra => /(up_closed AB); apply.
- apply: outside_lower (inR _ yin) _.
  by apply: contra (not_right_le yin) => /(ordered AB); apply.
Qed.

End Surjective.
