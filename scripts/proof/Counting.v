(** Two lists that can be matched one to one have the same sums. There are no games here. *)

From mathcomp Require Import all_ssreflect.
Set Implicit Arguments.
Unset Strict Implicit.

Lemma count_sum (X : Type) (p : pred X) s : count p s = \sum_(x <- s) p x.
Proof. by rewrite -sum1_count big_mkcond. Qed.

Lemma count_one (X : eqType) (p : pred X) s x :
  uniq s -> x \in s -> p x -> {in s, forall y, p y -> y = x} -> count p s = 1.
Proof.
move=> once xs px only; rewrite (@eq_in_count _ _ (pred1 x)) ?count_uniq_mem ?xs //.
by move=> y ys; apply/idP/eqP => [/only-> | ->].
Qed.

Section Matching.
Variables (X Y : eqType) (s : seq X) (t : seq Y) (R : X -> Y -> bool).

Record matching : Prop := Matching {
  uniq_left : uniq s;
  uniq_right : uniq t;
  some_right : forall x, x \in s -> exists2 y, y \in t & R x y;
  some_left : forall y, y \in t -> exists2 x, x \in s & R x y;
  one_right : forall x y y', x \in s -> y \in t -> y' \in t -> R x y -> R x y' -> y' = y;
  one_left : forall y x x', y \in t -> x \in s -> x' \in s -> R x y -> R x' y -> x' = x;
}.

Lemma matching_sum (f : X -> nat) (g : Y -> nat) : matching ->
  (forall x y, x \in s -> y \in t -> R x y -> f x = g y) ->
  \sum_(x <- s) f x = \sum_(y <- t) g y.
Proof.
move=> M fg; transitivity (\sum_(x <- s) \sum_(y <- t) R x y * f x).
  apply: eq_big_seq => x xs; have [y yt xy] := some_right M xs.
  rewrite -big_distrl -count_sum (count_one (uniq_right M) yt) /= ?mul1n // => y' y't.
  exact: (one_right M).
rewrite exchange_big; apply: eq_big_seq => y yt; have [x xs xy] := some_left M yt.
rewrite (eq_big_seq (fun x => R x y * g y)) => [|x' x's]; last first.
  by case: (boolP (R x' y)) => // /fg->.
rewrite -big_distrl -count_sum (count_one (uniq_left M) xs) /= ?mul1n // => x' x's.
exact: (one_left M).
Qed.

Lemma matching_size : matching -> size s = size t.
Proof. by move=> M; rewrite -!sum1_size; apply: matching_sum. Qed.

End Matching.
