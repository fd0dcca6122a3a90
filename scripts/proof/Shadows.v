(** The manual's theorem: the values with the shadow a are the pairs of a down-set of the cell of
    a and a down-set of the cell of −a. *)

From mathcomp Require Import all_ssreflect.
From Daybook Require Import Statements Forms Counting Days Pairs.
Set Implicit Arguments.
Unset Strict Implicit.

Section Day.
Variable n : nat.

(** * The shadow *)

Definition has_shadow a G :=
  all (fun y => ((y ≤ G) == (y ≤ a)) && ((G ≤ y) == (a ≤ y))) (values_before n).

Lemma has_shadowP a G : reflect (alike n G a) (has_shadow a G).
Proof.
apply: (iffP allP) => [agree y | agree y /values_born/agree[-> ->]]; last by rewrite !eqxx.
case/values_complete=> z /agree/andP[/eqP below /eqP above] yz.
by rewrite !(same_lower yz) !(same_upper yz).
Qed.

Lemma has_shadow_neg a G : has_shadow a G -> has_shadow (neg a) (neg G).
Proof.
move/has_shadowP=> Ga; apply/has_shadowP => y /born_neg/Ga[below above].
by rewrite !(le_negr y) !(le_negl _ y).
Qed.

Lemma has_shadow_same a b G H : a ≡ b -> G ≡ H -> has_shadow a G = has_shadow b H.
Proof.
move=> ab GH; apply: eq_all => y.
by rewrite (same_lower ab) (same_upper ab) (same_lower GH) (same_upper GH).
Qed.

Lemma shadow_unique a b G :
  born_by n a -> born_by n b -> has_shadow a G -> has_shadow b G -> a ≡ b.
Proof.
move=> ba bb /has_shadowP Ga /has_shadowP Gb; apply: (lemma_2_injective ba bb) => y old.
by have [<- <-] := Ga y old; apply: Gb.
Qed.

Lemma one_shadow G : count (has_shadow^~ G) (day n) = 1.
Proof.
pose a := form_of n (fun x => x ≤ G) (fun x => G ≤ x).
have ba : born_by n a by apply: form_of_born.
have Ga : has_shadow a G.
  by apply/has_shadowP => y old; rewrite (lemma_2_lower (pair_of G)) ?(lemma_2_upper (pair_of G)).
rewrite -(value_once ba); apply: eq_in_count => b /values_born bb.
apply/idP/idP => [|ab]; first exact: shadow_unique.
by rewrite -(has_shadow_same ab (same_refl G)).
Qed.

Lemma sum_by_shadow s (f : form -> nat) :
  \sum_(G <- s) f G = \sum_(a <- day n) \sum_(G <- filter (has_shadow a) s) f G.
Proof.
under [RHS]eq_bigr do rewrite big_filter big_mkcond.
rewrite exchange_big; apply: eq_bigr => G _.
by rewrite -big_mkcond big_const_seq one_shadow /= addn0.
Qed.

(** * The values below G are the floor and a down-set of the cell *)

Lemma cell_no_repeats a : no_repeats (cell n a).
Proof. exact/no_repeats_filter/values_no_repeats. Qed.

Lemma in_cell a x : (x \in cell n a) = [&& x ≤ a, ~~ in_floor n a x & x \in day n].
Proof. by rewrite mem_filter andbA. Qed.

Lemma floor_down a x y : x ≤ y -> in_floor n a y -> in_floor n a x.
Proof. by move=> xy; apply: sub_has => z /andP[/(le_trans xy)-> ->]. Qed.

Definition part a G := [seq x <- cell n a | x ≤ G].

Lemma part_same a b G H : a ≡ b -> G ≡ H -> part a G = part b H.
Proof.
move=> ab GH; rewrite /part /cell -!filter_predI; apply: eq_filter => x /=.
rewrite (same_upper GH) (same_upper ab); congr [&& _, _ & ~~ _].
by apply: eq_has => y; rewrite (same_upper ab).
Qed.

Lemma below_by_part a G x : born_by n a -> has_shadow a G -> born_by n x ->
  (x ≤ G) = in_floor n a x || (x ∈ part a G).
Proof.
move=> ba /has_shadowP Ga bx; apply/idP/idP => [xG | /orP[] /hasP[y]].
- have xa : x ≤ a.
    apply: (lemma_1 bx ba) => y /Ga[below above]; last by rewrite -above; apply: le_trans.
    by rewrite -below => /le_trans; apply.
  case: (boolP (in_floor n a x)) => //= high; have [y yin xy] := values_complete bx.
  apply/hasP; exists y; rewrite // mem_filter in_cell -!(same_lower xy) xG xa yin andbT /=.
  by apply: contra high; apply: floor_down; case/andP: xy.
- by case/values_born/Ga=> <- _ /andP[]; apply: le_trans.
- by rewrite mem_filter => /andP[yG _] /same_lower->.
Qed.

Lemma parts_injective a G H : born_by n a -> born_by n.+1 G -> born_by n.+1 H ->
  has_shadow a G -> has_shadow a H ->
  part a G = part a H -> part (neg a) (neg G) = part (neg a) (neg H) -> G ≡ H.
Proof.
move=> ba bG bH Ga Ha lower upper; apply: (lemma_2_injective bG bH) => x bx; split.
  by rewrite (below_by_part ba Ga bx) (below_by_part ba Ha bx) lower.
rewrite -(le_neg x G) -(le_neg x H).
rewrite (below_by_part (born_neg ba) (has_shadow_neg Ga) (born_neg bx)).
by rewrite (below_by_part (born_neg ba) (has_shadow_neg Ha) (born_neg bx)) upper.
Qed.

(** * Any two down-sets of the cells make a value *)

(** The set A that a down-set S of the cell of a stands for. *)
Definition with_floor a S x := in_floor n a x || has (fun y => x ≤ y) S.

Lemma with_floor_down a S x y : x ≤ y -> with_floor a S y -> with_floor a S x.
Proof.
move=> xy /orP[/(floor_down xy) low | under]; apply/orP; [by left | right].
by apply: sub_has under => z; apply: le_trans.
Qed.

Lemma with_floor_le a S x : S \in down_sets (cell n a) -> with_floor a S x -> x ≤ a.
Proof.
move=> Sin /orP[/hasP[y _ /andP[]] | /hasP[y /(down_sets_sub Sin)]]; first exact: le_trans.
by rewrite in_cell => /andP[ya _] /le_trans; apply.
Qed.

Lemma with_floor_old a S y :
  S \in down_sets (cell n a) -> born_before n y -> with_floor a S y = (y ≤ a).
Proof.
move=> Sin /values_complete[z zin yz]; apply/idP/idP => [|ya]; first exact: with_floor_le.
by apply/orP; left; apply/hasP; exists z; rewrite // -(same_lower yz) ya -(same_upper yz) le_refl.
Qed.

Lemma with_floor_part a S G : S \in down_sets (cell n a) ->
  (forall x, born_by n x -> (x ≤ G) = with_floor a S x) -> part a G = S.
Proof.
move=> Sin below; rewrite -(down_setE (cell_no_repeats a) Sin); apply: eq_in_filter => x.
by rewrite in_cell => /and3P[_ /negbTE high /values_born/below->]; rewrite /with_floor high.
Qed.

Definition with_shadow a := filter (has_shadow a) (day n.+1).

Lemma parts_surjective a S T :
  S \in down_sets (cell n a) -> T \in down_sets (cell n (neg a)) ->
  exists2 G, G \in with_shadow a & part a G = S /\ part (neg a) (neg G) = T.
Proof.
move=> Sin Tin; pose B x := with_floor (neg a) T (neg x).
have AB : is_pair (with_floor a S) B.
  split=> x y; [exact: with_floor_down | by rewrite -le_neg; apply: with_floor_down |].
  by move=> /(with_floor_le Sin) xa /(with_floor_le Tin); rewrite le_neg; apply: le_trans.
have [G Gin same] := values_complete (form_of_born n.+1 (with_floor a S) B).
have below x : born_by n x -> (x ≤ G) = with_floor a S x.
  by rewrite -(same_upper same); apply: lemma_2_lower.
have above x : born_by n x -> (G ≤ x) = B x.
  by rewrite -(same_lower same); apply: lemma_2_upper.
exists G.
  rewrite mem_filter Gin andbT; apply/has_shadowP => y old; have by_n := born_later old.
  by rewrite below // above // /B !with_floor_old ?le_neg ?born_neg.
split; apply: with_floor_part => // x /born_neg bx.
by rewrite le_negr above // /B negK.
Qed.

(** * The sums *)

Lemma with_shadowP a G :
  G \in with_shadow a -> [/\ has_shadow a G, G \in day n.+1 & born_by n.+1 G].
Proof. by rewrite mem_filter => /andP[Ga Gin]; split=> //; apply: values_born. Qed.

Definition cell_pairs a :=
  [seq (S, T) | S <- down_sets (cell n a), T <- down_sets (cell n (neg a))].

Lemma shadow_matching a : born_by n a ->
  matching (with_shadow a) (cell_pairs a) (fun G p => p == (part a G, part (neg a) (neg G))).
Proof.
move=> ba; split.
- exact/filter_uniq/values_uniq.
- by apply: allpairs_uniq => [||[? ?] [? ?]] //; apply/down_sets_uniq/cell_no_repeats.
- move=> G _; exists (part a G, part (neg a) (neg G)) => //.
  by apply: allpairs_f; apply: below_in_down_sets.
- move=> _ /allpairsP[[S T] [/= Sin Tin ->]].
  by have [G Gin [<- <-]] := parts_surjective Sin Tin; exists G.
- by move=> G p p' _ _ _ /eqP-> /eqP.
- move=> p G H _ /with_shadowP[Ga Gin bG] /with_shadowP[Ha Hin bH] /eqP-> /eqP[lower upper].
  exact/esym/(values_same Gin Hin)/(parts_injective ba).
Qed.

(** The theorem, with any weight that depends on A alone. *)
Lemma weighted_values (f : form -> nat) (weight : form -> seq form -> nat) :
  (forall a G, born_by n a -> has_shadow a G -> f G = weight a (part a G)) ->
  \sum_(G <- day n.+1) f G =
  \sum_(a <- day n) (\sum_(S <- down_sets (cell n a)) weight a S) * e n (neg a).
Proof.
move=> fE; rewrite sum_by_shadow; apply: eq_big_seq => a /values_born ba.
rewrite (matching_sum (g := fun p => weight a p.1) (shadow_matching ba)); last first.
  by move=> G p /with_shadowP[Ga _ _] _ /eqP->; apply: fE.
rewrite big_allpairs big_distrl; apply: eq_bigr => S _ /=.
by rewrite big_const_seq count_predT iter_addn_0.
Qed.

Lemma self_negative_shadow a G : born_by n a -> has_shadow a G -> G ≡ neg G -> a ≡ neg a.
Proof.
move=> ba Ga GG; apply: (shadow_unique ba (born_neg ba) Ga).
by rewrite (has_shadow_same (same_refl _) GG) has_shadow_neg.
Qed.

(** G = −G just when B = −A, that is, when its two parts are the same down-set. *)
Lemma self_negative_matching a : born_by n a -> a ≡ neg a ->
  matching [seq G <- with_shadow a | G ≡ neg G] (down_sets (cell n a)) (fun G S => S == part a G).
Proof.
move=> ba aa; split.
- exact/filter_uniq/filter_uniq/values_uniq.
- exact/down_sets_uniq/cell_no_repeats.
- by move=> G _; exists (part a G); rewrite ?below_in_down_sets.
- move=> S Sin; have Tin : S \in down_sets (cell n (neg a)).
    congr (S \in down_sets _): Sin; apply: eq_filter => x; rewrite (same_upper aa).
    by congr (_ && ~~ _); apply: eq_has => y; rewrite (same_upper aa).
  have [G Gin [lower upper]] := parts_surjective Sin Tin; exists G; rewrite ?lower //.
  rewrite mem_filter Gin andbT; have [Ga _ bG] := with_shadowP Gin.
  apply: (parts_injective ba bG (born_neg bG) Ga).
  + by rewrite (has_shadow_same aa (same_refl _)) has_shadow_neg.
  + by rewrite (part_same aa (same_refl (neg G))) lower.
  + by rewrite negK -(part_same aa (same_refl G)) lower.
- by move=> G S S' _ _ _ /eqP-> /eqP.
- move=> S G H _; rewrite !(mem_filter _ _ (with_shadow a)).
  move=> /andP[GG /with_shadowP[Ga Gin bG]] /andP[HH /with_shadowP[Ha Hin bH]] /eqP-> /eqP same.
  apply/esym/(values_same Gin Hin)/(parts_injective ba) => //.
  by rewrite -(part_same aa GG) -(part_same aa HH).
Qed.

End Day.

Theorem values_formula_holds : values_formula.
Proof.
move=> n; rewrite -sum1_size (@weighted_values n _ (fun _ _ => 1)) //.
by apply: eq_bigr => a _; rewrite sum1_size.
Qed.

Theorem self_negatives_formula_holds : self_negatives_formula.
Proof.
move=> n; rewrite /self_negatives count_sum (sum_by_shadow n) [RHS]big_mkcond.
apply: eq_big_seq => a /values_born ba; rewrite -count_sum; case: ifPn => aa.
  by rewrite -size_filter (matching_size (self_negative_matching ba aa)).
apply/eqP; rewrite eqn0Ngt -has_count; apply: contra aa => /hasP[G /with_shadowP[Ga _ _]].
exact: self_negative_shadow ba Ga.
Qed.
