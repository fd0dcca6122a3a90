(** A day is a distributive lattice with 2·|D| + 1 levels. *)

From mathcomp Require Import all_ssreflect.
From Daybook Require Import Statements Forms Counting Days Pairs Covers.
Set Implicit Arguments.
Unset Strict Implicit.

Section Day.
Variable n : nat.

(** * Join and meet *)

(** The join unites the two sets A and intersects the two sets B. The meet is its mirror. *)
Definition join G H := form_of n.+1 (fun x => (x ≤ G) || (x ≤ H)) (fun x => (G ≤ x) && (H ≤ x)).
Definition meet G H := neg (join (neg G) (neg H)).

Lemma join_pair G H : is_pair (fun x => (x ≤ G) || (x ≤ H)) (fun x => (G ≤ x) && (H ≤ x)).
Proof.
split=> x y.
- by move=> xy /orP[] /(le_trans xy)->; rewrite ?orbT.
- by move=> xy /andP[Gx Hx]; rewrite !(le_trans _ xy).
- by case/orP=> below /andP[Gy Hy]; apply: le_trans below _.
Qed.

Lemma join_born G H : born_by n.+1 (join G H).
Proof. exact: form_of_born. Qed.

Lemma meet_born G H : born_by n.+1 (meet G H).
Proof. exact/born_neg/join_born. Qed.

Lemma join_lower G H x : born_by n x -> (x ≤ join G H) = (x ≤ G) || (x ≤ H).
Proof. exact: (lemma_2_lower (join_pair G H)). Qed.

Lemma join_upper G H x : born_by n x -> (join G H ≤ x) = (G ≤ x) && (H ≤ x).
Proof. exact: (lemma_2_upper (join_pair G H)). Qed.

Lemma meet_lower G H x : born_by n x -> (x ≤ meet G H) = (x ≤ G) && (x ≤ H).
Proof. by move/born_neg=> bx; rewrite le_negr join_upper // !le_neg. Qed.

Lemma meet_upper G H x : born_by n x -> (meet G H ≤ x) = (G ≤ x) || (H ≤ x).
Proof. by move/born_neg=> bx; rewrite le_negl join_lower // !le_neg. Qed.

Lemma join_least G H K : born_by n.+1 G -> born_by n.+1 H -> born_by n.+1 K ->
  (join G H ≤ K) = (G ≤ K) && (H ≤ K).
Proof.
move=> bG bH bK; apply/idP/andP => [JK | [GK HK]].
  split; apply: le_trans JK; apply: (@lemma_1 n.+1); rewrite ?form_of_born // => x bx;
    by rewrite ?join_lower ?join_upper //; (case/andP || move->); rewrite ?orbT.
apply: (lemma_1 (join_born G H) bK) => x bx.
- by rewrite join_lower // => /orP[] /le_trans; apply.
- by move=> Kx; rewrite join_upper // !(le_trans _ Kx).
Qed.

Lemma meet_greatest G H K : born_by n.+1 G -> born_by n.+1 H -> born_by n.+1 K ->
  (K ≤ meet G H) = (K ≤ G) && (K ≤ H).
Proof.
by move=> /born_neg bG /born_neg bH /born_neg bK; rewrite le_negr join_least // !le_neg.
Qed.

Lemma meet_distributes G H K : meet G (join H K) ≡ join (meet G H) (meet G K).
Proof.
apply: (lemma_2_injective (meet_born _ _) (join_born _ _)) => x bx; split.
- by rewrite meet_lower // !join_lower // !meet_lower // andb_orr.
- by rewrite meet_upper // !join_upper // !meet_upper // orb_andr.
Qed.

(** * Levels *)

Lemma level_sum G : level n G = \sum_(x <- day n) ((x ≤ G) + ~~ (G ≤ x)).
Proof. by rewrite big_split /level !count_sum. Qed.

Lemma level_neg G : level n (neg G) + level n G = 2 * size (day n).
Proof.
rewrite !level_sum -sum_neg => [|x y xy]; last by rewrite (same_lower xy) (same_upper xy).
rewrite -big_split -sum1_size big_distrr; apply: eq_bigr => x _ /=.
by rewrite !le_neg; case: (G ≤ x); case: (x ≤ G).
Qed.

Lemma drop_level G H : born_by n.+1 G -> born_by n.+1 H ->
  is_cover (day n.+1) G H -> loses n G H -> level n H = level n G + 1.
Proof.
move=> bG bH GH /hasP[x xin lx]; have bx := values_born xin.
have <- : count (lost G H) (day n) = 1.
  apply: (count_one (values_uniq _) xin lx) => y yin ly; apply: (values_same yin xin).
  by have old := values_born yin; rewrite !(lost_once bG bH GH).
rewrite !level_sum count_sum -big_split; apply: eq_big_seq => y /values_born old /=.
have same := cover_without bG bH GH bx lx.
rewrite /lost (same_lower same) (same_upper same) without_lower // without_upper //.
by case: (y ≤ H); case: (x ≤ y); case: (H ≤ y).
Qed.

Lemma cover_level G H : born_by n.+1 G -> born_by n.+1 H ->
  is_cover (day n.+1) G H -> level n H = level n G + 1.
Proof.
move=> bG bH GH; case: (boolP (loses n G H)); first exact: drop_level.
rewrite -(cover_side bG bH GH); rewrite -cover_neg in GH.
move/(drop_level (born_neg bH) (born_neg bG) GH) => mirrored.
by apply: (@addnI (level n (neg H))); rewrite level_neg addnA addnAC -mirrored level_neg.
Qed.

(** The least value has an empty A, and all of D for its B. *)
Definition bottom := form_of n.+1 (fun _ => false) (fun _ => true).

Lemma bottom_pair : is_pair (fun _ => false) (fun _ => true).
Proof. by []. Qed.

Lemma bottom_least G : born_by n.+1 G -> bottom ≤ G.
Proof.
move=> bG; apply: (lemma_1 (form_of_born _ _ _) bG) => x bx.
- by rewrite (lemma_2_lower bottom_pair).
- by rewrite (lemma_2_upper bottom_pair).
Qed.

Lemma level_zero G : G ≤ bottom -> level n G = 0.
Proof.
move=> least; rewrite level_sum big1_seq // => x /values_born bx.
rewrite (@le_trans bottom G x) ?(lemma_2_upper bottom_pair) //.
by case: (boolP (x ≤ G)) => // /le_trans/(_ least); rewrite (lemma_2_lower bottom_pair).
Qed.

Lemma level_below H k : born_by n.+1 H -> level n H = k.+1 ->
  exists G, born_by n.+1 G /\ level n G = k.
Proof.
move=> bH Hk; have: has (fun G => G ≺ H) (day n.+1).
  have [G Gin same] := values_complete (form_of_born _ _ _ : born_by n.+1 bottom).
  apply/hasP; exists G; rewrite // -(same_lower same) -(same_upper same) bottom_least //.
  by apply/negP => /level_zero; rewrite Hk.
case/maximal_exists=> G /values_born bG [less top]; exists G; split=> //.
apply/succn_inj; rewrite -Hk -addn1; apply/esym/cover_level => //.
rewrite /is_cover less; apply/hasPn => K Kin; apply/negP => /andP[/andP[GK /negP above] KH].
exact/above/top.
Qed.

Lemma every_level k :
  k <= 2 * size (day n) -> exists G, born_by n.+1 G /\ level n G = k.
Proof.
move/subnK; move: (_ - k) => gap; elim: gap k => [|gap IH] k.
  rewrite add0n => ->; exists (neg bottom); split; first exact/born_neg/form_of_born.
  by rewrite -(level_neg bottom) (level_zero (le_refl bottom)) addn0.
by rewrite addSnnS => /IH[H [bH]]; apply: level_below.
Qed.

End Day.

Theorem distributive_lattice_holds : distributive_lattice.
Proof.
move=> n; exists (join n), (meet n) => G H K bG bH bK.
by rewrite join_born meet_born join_least // meet_greatest // meet_distributes.
Qed.

Theorem covers_rise_one_level_holds : covers_rise_one_level.
Proof. exact: cover_level. Qed.

Theorem levels_formula_holds : levels_formula.
Proof.
move=> n k; rewrite addn1 ltnS; split=> [[G [_ <-]] |]; last exact: every_level.
by rewrite -(level_neg n G) leq_addl.
Qed.
