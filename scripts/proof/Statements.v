(** What is proved. A referee need read no other file: the script [check] has Coq confirm that
    [all_statements], at the end, holds without any axiom. docs/day-four.md has the same
    mathematics in prose.

    How to read it:
      seq form, [::], x :: s        a list of forms, the empty list, and x followed by the list s
      s ++ t, size s                two lists joined, and the length of a list
      [seq f x | x <- s]            the list of f(x) for x in s
      [seq f x y | x <- s, y <- t]  the same for every x in s and y in t
      [seq x <- s | p x]            the list of those x in s for which p(x) holds
      has p s, all p s              p holds for some member of s; p holds for every member
      count p s                     the number of members for which p holds
      \sum_(x <- s | p x) f x       the sum of f(x) over those members
      fun x => ...                  the function, or the property, of x
      ~~, &&, ||, ==>               not, and, or, implies; an = between truths is "just when"
      /\, ->, <->                   and, implies, just when, between statements
      n.+1                          n + 1
      if n is m.+1 then ...         if n = m + 1 for some m, then ...
      Fixpoint                      a definition by recursion, which Coq has checked to end *)

From mathcomp Require Import all_ssreflect.

(** * Forms and their order *)

(** A form is its Left options and its Right options. *)
Inductive form := Form (L R : seq form).
Definition lefts G := let: Form L _ := G in L.
Definition rights G := let: Form _ R := G in R.

Fixpoint neg G := let: Form L R := G in Form [seq neg x | x <- R] [seq neg x | x <- L].

(** G ≤ H unless H ≤ some Left option of G, or some Right option of H is ≤ G. Coq wants to see
    that this recursion ends, so it is cut off after as many steps as G and H have positions.
    The statement [order_rule] says that the cut changes nothing. *)
Fixpoint positions G :=
  let: Form L R := G in 1 + sumn [seq positions x | x <- L] + sumn [seq positions x | x <- R].
Fixpoint le_within steps G H :=
  if steps is fewer.+1 then
    ~~ has (fun GL => le_within fewer H GL) (lefts G) &&
    ~~ has (fun HR => le_within fewer HR G) (rights H)
  else true.
Definition le G H := le_within (positions G + positions H) G H.

Notation "G ≤ H" := (le G H) (at level 70).
Notation "G ≡ H" := ((G ≤ H) && (H ≤ G)) (at level 70).  (* the same value *)
Notation "G ≺ H" := ((G ≤ H) && ~~ (H ≤ G)) (at level 70).  (* strictly less *)
Notation "G ∈ S" := (has (fun x => G ≡ x) S) (at level 70).  (* S holds the value of G *)

Definition order_rule := forall G H,
  (G ≤ H) = ~~ has (fun GL => H ≤ GL) (lefts G) && ~~ has (fun HR => HR ≤ G) (rights H).

(** * Days *)

(** Nothing is born before day 0, and a form is born by day n if its options are born before. *)
Fixpoint born_before n G :=
  if n is m.+1 then all (born_before m) (lefts G ++ rights G) else false.
Notation born_by n := (born_before n.+1).

Fixpoint subsets (s : seq form) : seq (seq form) :=
  if s is x :: rest then [seq x :: t | t <- subsets rest] ++ subsets rest else [:: [::]].

Fixpoint forms_before n :=
  if n is m.+1 then
    let options := subsets (forms_before m) in [seq Form L R | L <- options, R <- options]
  else [::].

(** The last form of each value in a list. *)
Fixpoint distinct s :=
  if s is G :: rest then (if G ∈ rest then distinct rest else G :: distinct rest) else [::].

(** In the manual, D is [day n] and E is [values_before n]. *)
Definition values_before n := distinct (forms_before n).
Definition day n := values_before n.+1.

(** [day n] lists each value born by day n once, and nothing else. *)
Definition day_lists_each_value_once := forall n,
  all (born_by n) (day n) /\ forall G, born_by n G -> count (fun x => G ≡ x) (day n) = 1.

(** * The values and the self-negatives *)

Definition down_sets P :=
  [seq S <- subsets P | all (fun x => all (fun y => (y ≤ x) ==> (y ∈ S)) P) S].

(** The floor of a is all that is ≤ some y ≤ a in E. The cell of a is the other x ≤ a in D. *)
Definition in_floor n a x := has (fun y => (x ≤ y) && (y ≤ a)) (values_before n).
Definition cell n a := [seq x <- day n | (x ≤ a) && ~~ in_floor n a x].
Definition e n a := size (down_sets (cell n a)).

Definition self_negatives P := count (fun G => G ≡ neg G) P.

Definition values_formula := forall n,
  size (day n.+1) = \sum_(a <- day n) e n a * e n (neg a).

Definition self_negatives_formula := forall n,
  self_negatives (day n.+1) = \sum_(a <- day n | a ≡ neg a) e n a.

(** * The covers *)

(** H covers G in P if G is less than H and nothing in P lies between them. *)
Definition is_cover P G H := (G ≺ H) && ~~ has (fun K => (G ≺ K) && (K ≺ H)) P.
Definition covers P := \sum_(H <- P) count (fun G => is_cover P G H) P.

Definition maximal_members A := count (fun x => ~~ has (fun y => x ≺ y) A) A.
Definition m n a :=
  \sum_(S <- down_sets (cell n a)) maximal_members [seq x <- day n | in_floor n a x || (x ∈ S)].

Definition covers_formula := forall n,
  covers (day n.+1) = 2 * \sum_(a <- day n) m n a * e n (neg a).

(** * The lattice *)

Definition distributive_lattice := forall n, exists join meet : form -> form -> form,
  forall G H K, born_by n.+1 G -> born_by n.+1 H -> born_by n.+1 K ->
    born_by n.+1 (join G H) /\ (join G H ≤ K) = (G ≤ K) && (H ≤ K) /\
    born_by n.+1 (meet G H) /\ (K ≤ meet G H) = (K ≤ G) && (K ≤ H) /\
    meet G (join H K) ≡ join (meet G H) (meet G K).

(** The level of a value G of day n + 1, which is |A| + |D∖B| in the manual. *)
Definition level n G := count (fun x => x ≤ G) (day n) + count (fun x => ~~ (G ≤ x)) (day n).

Definition covers_rise_one_level := forall n G H,
  born_by n.+1 G -> born_by n.+1 H -> is_cover (day n.+1) G H -> level n H = level n G + 1.

(** The levels are 0, 1, ..., 2·|D|. *)
Definition levels_formula := forall n k,
  (exists G, born_by n.+1 G /\ level n G = k) <-> k < 2 * size (day n) + 1.

(** * The known days, as a check on the definitions *)

Definition day_two := size (day 2) = 22 /\ self_negatives (day 2) = 4 /\ covers (day 2) = 36.
Definition day_three :=
  size (day 3) = 1474 /\ self_negatives (day 3) = 30 /\ covers (day 3) = 4662.

Definition all_statements :=
  order_rule /\ day_lists_each_value_once /\
  values_formula /\ self_negatives_formula /\ covers_formula /\
  distributive_lattice /\ covers_rise_one_level /\ levels_formula /\
  day_two /\ day_three.
