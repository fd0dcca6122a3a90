(** Days 2 and 3, computed by the formulas, and then all the statements together. *)

From mathcomp Require Import all_ssreflect.
From Daybook Require Import Statements Forms Days Shadows Covers Lattice.

(** [all], but Coq's evaluator leaves it at the first member that fails. *)
Definition every (p : pred form) :=
  fix from s := if s is x :: rest then (if p x then from rest else false) else true.

Definition quick_down_sets P :=
  [seq S <- subsets P | every (fun x => every (fun y => if y ≤ x then y ∈ S else true) P) S].

(** The three formulas as Coq can evaluate them: each sum is over a list, and D is made once. *)
Definition figures n :=
  let D := day n in
  let choices a := quick_down_sets [seq x <- D | (x ≤ a) && ~~ in_floor n a x] in
  let e a := size (choices a) in
  let m a :=
    sumn [seq maximal_members [seq x <- D | in_floor n a x || (x ∈ S)] | S <- choices a] in
  (sumn [seq e a * e (neg a) | a <- D],
   sumn [seq e a | a <- D & a ≡ neg a],
   2 * sumn [seq m a * e (neg a) | a <- D]).

Lemma figures_correct n v s c : figures n = (v, s, c) ->
  size (day n.+1) = v /\ self_negatives (day n.+1) = s /\ covers (day n.+1) = c.
Proof.
rewrite values_formula_holds self_negatives_formula_holds covers_formula_holds.
case=> <- <- <-; rewrite !sumnE !big_map big_filter; do 2!split=> //.
by congr (2 * _); apply: eq_bigr => a _; rewrite sumnE big_map.
Qed.

Theorem day_two_holds : day_two.
Proof. by apply: (figures_correct 1); vm_compute. Qed.

Theorem day_three_holds : day_three.
Proof. by apply: (figures_correct 2); vm_compute. Qed.

Theorem all_statements_hold : all_statements.
Proof.
exact: (conj order_rule_holds (conj day_lists_each_value_once_holds
       (conj values_formula_holds (conj self_negatives_formula_holds (conj covers_formula_holds
       (conj distributive_lattice_holds (conj covers_rise_one_level_holds
       (conj levels_formula_holds (conj day_two_holds day_three_holds))))))))).
Qed.
