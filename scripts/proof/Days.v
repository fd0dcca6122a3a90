(** The list of a day holds each value once, and its down-sets are what their name says. *)

From mathcomp Require Import all_ssreflect.
From Daybook Require Import Statements Forms Counting.
Set Implicit Arguments.
Unset Strict Implicit.

(** * Birthdays *)

Lemma born_byP n G :
  reflect ({in lefts G, forall x, born_before n x} /\ {in rights G, forall x, born_before n x})
          (born_before n.+1 G).
Proof. by rewrite /= all_cat; apply: (iffP andP) => -[/allP ? /allP]. Qed.

Lemma born_later n G : born_before n G -> born_before n.+1 G.
Proof.
elim: n G => // n IH G /born_byP[inL inR].
by apply/born_byP; split=> x => [/inL | /inR] /IH.
Qed.

Lemma born_neg n G : born_before n G -> born_before n (neg G).
Proof.
elim: n G => // n IH G /born_byP[inL inR]; apply/born_byP; rewrite lefts_neg rights_neg.
by split=> _ /mapP[x + ->] => [/inR | /inL] /IH.
Qed.

(** * Subsets *)

Lemma filter_in_subsets p s : filter p s \in subsets s.
Proof. by elim: s => //= x s IH; rewrite mem_cat; case: (p x); rewrite ?IH ?map_f ?orbT. Qed.

Lemma subsets_subseq s t : t \in subsets s -> subseq t s.
Proof.
elim: s t => [|x s IH] t; first by rewrite inE => /eqP->.
rewrite mem_cat => /orP[/mapP[u /IH us ->] | /IH ts]; first by rewrite /= eqxx.
exact: subseq_trans ts (subseq_cons s x).
Qed.

Lemma subsets_sub s t : t \in subsets s -> {subset t <= s}.
Proof. by move/subsets_subseq/mem_subseq. Qed.

Lemma subsets_uniq s : uniq s -> uniq (subsets s).
Proof.
elim: s => //= x s IH /andP[new /IH once].
rewrite cat_uniq map_inj_uniq ?once ?andbT /=; last by move=> ? ? [].
apply/hasPn => t /subsets_sub ts; apply: contra new => /mapP[u _ tu].
by apply: ts; rewrite tu mem_head.
Qed.

(** * Lists of distinct values *)

Lemma member_has_value x s : x \in s -> x ∈ s.
Proof. by move=> xs; apply/hasP; exists x; rewrite ?le_refl. Qed.

Definition no_repeats s := uniq s /\ {in s &, forall x y, x ≡ y -> x = y}.

Lemma no_repeats_filter p s : no_repeats s -> no_repeats (filter p s).
Proof.
case=> once only; split=> [|x y]; first exact: filter_uniq.
by rewrite !mem_filter => /andP[_ xs] /andP[_ ys]; apply: only.
Qed.

Lemma distinct_sub s : {subset distinct s <= s}.
Proof.
elim: s => //= G s IH x; rewrite inE; case: ifP => _; first by move/IH->; rewrite orbT.
by rewrite inE => /orP[-> // | /IH->]; rewrite orbT.
Qed.

Lemma distinct_has s x : x ∈ s -> x ∈ distinct s.
Proof.
elim: s => //= G s IH /orP[xG | /IH xs]; case: ifP => //=; rewrite ?xG ?xs ?orbT //.
by case/hasP=> y ys Gy; apply/IH/hasP; exists y; last apply: same_trans Gy.
Qed.

Lemma distinct_no_repeats s : no_repeats (distinct s).
Proof.
elim: s => //= G s [once only]; case: ifPn => // /hasPn new.
have {}new y : y \in distinct s -> ~ G ≡ y by move/distinct_sub/new/negP.
split=> [|x y]; first by rewrite /= once andbT; apply/negP => /new; rewrite le_refl.
case/predU1P=> [-> | xs] /predU1P[-> | ys] //; last exact: only.
- by move/new: ys.
- by move/same_sym/(new _ xs).
Qed.

(** * The values born before a day *)

Lemma forms_born n G : G \in forms_before n -> born_before n G.
Proof.
elim: n G => // n IH _ /allpairsP[[L R] [/subsets_sub inL /subsets_sub inR ->]].
by apply/born_byP; split=> x => [/inL | /inR] /IH.
Qed.

Lemma forms_complete n G : born_before n G -> G ∈ forms_before n.
Proof.
elim: n G => // n IH G /born_byP[inL inR].
pose listed s := [seq y <- forms_before n | y ∈ s].
have from_listed s : {in listed s, forall y, y ∈ s} by move=> y; rewrite mem_filter => /andP[].
have to_listed (s : seq form) x : born_before n x -> x \in s -> x ∈ listed s.
  case/IH/hasP=> y yin xy xs; apply/hasP; exists y; rewrite // mem_filter yin andbT.
  by apply/hasP; exists x; last apply: same_sym.
apply/hasP; exists (Form (listed (lefts G)) (listed (rights G))).
  by apply: allpairs_f; apply: filter_in_subsets.
by apply/andP; split; apply: le_by_options => //= x xin; apply: to_listed; auto.
Qed.

Lemma values_born n G : G \in values_before n -> born_before n G.
Proof. by move/distinct_sub/forms_born. Qed.

Lemma values_complete n G : born_before n G -> exists2 x, x \in values_before n & G ≡ x.
Proof. by move/forms_complete/distinct_has/hasP. Qed.

Lemma values_no_repeats n : no_repeats (values_before n).
Proof. exact: distinct_no_repeats. Qed.

Lemma values_uniq n : uniq (values_before n).
Proof. by case: (values_no_repeats n). Qed.

Lemma values_same n : {in values_before n &, forall x y, x ≡ y -> x = y}.
Proof. by case: (values_no_repeats n). Qed.

Lemma value_once n G : born_before n G -> count (fun x => G ≡ x) (values_before n) = 1.
Proof.
case/values_complete=> x xin Gx; apply: (count_one (values_uniq n) xin) => // y yin Gy.
exact: values_same yin xin (same_trans (same_sym Gy) Gx).
Qed.

Theorem day_lists_each_value_once_holds : day_lists_each_value_once.
Proof. by move=> n; split=> [|G /value_once //]; apply/allP => G /values_born. Qed.

(** Negation permutes the values of a day. *)
Lemma sum_neg n (f : form -> nat) : (forall x y, x ≡ y -> f x = f y) ->
  \sum_(x <- values_before n) f (neg x) = \sum_(x <- values_before n) f x.
Proof.
move=> of_value; apply: (matching_sum (R := fun x y => neg x ≡ y)) => [|x y _ _ /of_value //].
split; try exact: values_uniq.
- by move=> x /values_born/born_neg/values_complete.
- move=> y /values_born/born_neg/values_complete[x xin /same_neg/same_sym].
  by rewrite negK; exists x.
- by move=> x y y' _ yin y'in xy /same_sym/same_trans/(_ xy); apply: values_same y'in yin.
- move=> y x x' _ xin x'in /same_sym yx /same_trans/(_ yx)/same_neg; rewrite !negK.
  exact: values_same x'in xin.
Qed.

(** * Down-sets *)

Lemma down_sets_uniq P : no_repeats P -> uniq (down_sets P).
Proof. by case=> /subsets_uniq once _; apply: filter_uniq. Qed.

Lemma down_sets_sub P S : S \in down_sets P -> {subset S <= P}.
Proof. by rewrite mem_filter => /andP[_ /subsets_sub]. Qed.

Lemma below_in_down_sets P G : [seq x <- P | x ≤ G] \in down_sets P.
Proof.
rewrite mem_filter filter_in_subsets andbT; apply/allP => x; rewrite mem_filter => /andP[xG _].
apply/allP => y yP; apply/implyP => yx.
by rewrite member_has_value // mem_filter (le_trans yx).
Qed.

(** A down-set is all of P that lies below its members. *)
Lemma down_setE P S :
  no_repeats P -> S \in down_sets P -> [seq x <- P | has (fun y => x ≤ y) S] = S.
Proof.
case=> once only; rewrite mem_filter => /andP[/allP closed SP].
rewrite [RHS](subseq_uniqP once (subsets_subseq SP)); apply: eq_in_filter => x xP /=.
apply/hasP/idP => [[y /closed/allP/(_ x xP)/implyP down /down/hasP[z zS xz]] | xS].
  by rewrite (only x z) // (subsets_sub SP).
by exists x.
Qed.

Global Opaque values_before born_before.
