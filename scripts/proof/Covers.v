(** The manual's formula for the covers: a cover drops a maximal member of A, or is the negative
    of a cover that does. *)

From mathcomp Require Import all_ssreflect.
From Daybook Require Import Statements Forms Counting Days Pairs Shadows.
Set Implicit Arguments.
Unset Strict Implicit.

Section Day.
Variable n : nat.
Notation cover := (is_cover (day n.+1)).

Lemma coverP G H :
  reflect (G ≺ H /\ forall K, born_by n.+1 K -> G ≤ K -> K ≺ H -> K ≤ G) (cover G H).
Proof.
apply: (iffP andP) => -[less tight]; split=> //.
- move=> K /values_complete[J /(hasPn tight) + KJ].
  by rewrite -!(same_lower KJ) -!(same_upper KJ) => + GK KH; rewrite GK KH andbT negbK.
- apply/hasPn => K /values_born bK; apply/negP => /andP[/andP[GK /negP above] KH].
  exact/above/tight.
Qed.

Lemma cover_same G G' H H' : G ≡ G' -> H ≡ H' -> cover G H = cover G' H'.
Proof.
move=> GG HH; rewrite /is_cover !(same_lower GG) !(same_upper GG) (same_lower HH) (same_upper HH).
congr (_ && ~~ _); apply: eq_has => K.
by rewrite (same_lower GG) (same_upper GG) (same_lower HH) (same_upper HH).
Qed.

Lemma cover_neg G H : cover (neg H) (neg G) = cover G H.
Proof.
suff flip J K : cover J K -> cover (neg K) (neg J).
  by apply/idP/idP => /flip; rewrite ?negK.
case/coverP=> less tight; apply/coverP; rewrite !le_neg; split=> // L /born_neg/tight.
rewrite (le_negr J) (le_negl K) (le_negl J) (le_negr L K) => between LK /andP[JL].
by apply: contraR => KL; rewrite between // LK.
Qed.

(** * Dropping a member of A *)

(** The value with the pair of H, but for x and all above it, which are dropped from A. *)
Definition without x H := form_of n.+1 (fun y => (y ≤ H) && ~~ (x ≤ y)) (fun y => H ≤ y).

Lemma without_pair x H : is_pair (fun y => (y ≤ H) && ~~ (x ≤ y)) (fun y => H ≤ y).
Proof.
split=> y z => [yz /andP[/(le_trans yz)->] | yz /le_trans/(_ yz) // | /andP[+ _]].
  by apply: contra => /le_trans; apply.
exact: le_trans.
Qed.

Lemma without_born x H : born_by n.+1 (without x H).
Proof. exact: form_of_born. Qed.

Lemma without_lower x H y : born_by n y -> (y ≤ without x H) = (y ≤ H) && ~~ (x ≤ y).
Proof. exact: (lemma_2_lower (without_pair x H)). Qed.

Lemma without_upper x H y : born_by n y -> (without x H ≤ y) = (H ≤ y).
Proof. exact: (lemma_2_upper (without_pair x H)). Qed.

Lemma without_less x H : born_by n x -> born_by n.+1 H -> x ≤ H -> without x H ≺ H.
Proof.
move=> bx bH xH; apply/andP; split.
  apply: (lemma_1 (without_born x H) bH) => y old; last by rewrite without_upper.
  by rewrite without_lower // => /andP[].
by apply/negP => /(le_trans xH); rewrite without_lower // le_refl andbF.
Qed.

Lemma le_without x G H : born_by n.+1 G -> G ≤ H -> ~~ (x ≤ G) -> G ≤ without x H.
Proof.
move=> bG GH xG; apply: (lemma_1 bG (without_born x H)) => y old.
  by move=> yG; rewrite without_lower // (le_trans yG) //=; apply: contra xG => /le_trans; apply.
by rewrite without_upper //; apply: le_trans.
Qed.

Definition maximal x H := forall y, born_by n y -> y ≤ H -> x ≤ y -> y ≤ x.

Lemma without_cover x H :
  born_by n x -> born_by n.+1 H -> x ≤ H -> maximal x H -> cover (without x H) H.
Proof.
move=> bx bH xH top; apply/coverP; split=> [|K bK GK /andP[KH HK]]; first exact: without_less.
apply: (le_without bK KH); apply: contra HK => xK; apply: (lemma_1 bH bK) => y old.
  move=> yH; case: (boolP (x ≤ y)) => xy; first exact: le_trans (top y old yH xy) xK.
  by apply: le_trans GK; rewrite without_lower // yH.
by move/(le_trans GK); rewrite without_upper.
Qed.

(** x is in the A of H and not in the A of G. *)
Definition lost G H x := (x ≤ H) && ~~ (x ≤ G).
Definition loses G H := has (lost G H) (day n).

Lemma losesP G H : reflect (exists2 x, born_by n x & lost G H x) (loses G H).
Proof.
apply: (iffP hasP) => [[x /values_born] | [x /values_complete[y yin xy]]]; first by exists x.
by rewrite /lost !(same_lower xy); exists y.
Qed.

Section Cover.
Variables G H : form.
Hypotheses (bG : born_by n.+1 G) (bH : born_by n.+1 H) (GH : cover G H).

Lemma cover_without x : born_by n x -> lost G H x -> G ≡ without x H.
Proof.
move=> bx /andP[xH xG]; have /coverP[/andP[below _] tight] := GH.
have lower := le_without bG below xG.
by rewrite lower (tight _ (without_born x H) lower) // without_less.
Qed.

(** A cover loses at most one value. *)
Lemma lost_once x y : born_by n x -> born_by n y -> lost G H x -> lost G H y -> x ≤ y.
Proof.
move=> bx old lx /andP[yH].
by rewrite (same_upper (cover_without bx lx)) without_lower // yH negbK.
Qed.

(** A cover changes A or B, and not both. *)
Lemma cover_side : loses (neg H) (neg G) = ~~ loses G H.
Proof.
case: (losesP G H) => [[x bx lx] | same_A] /=.
  apply/losesP => -[y /born_neg old]; rewrite /lost !(le_negr y).
  by rewrite (same_lower (cover_without bx lx)) without_upper // andbN.
have /coverP[/andP[_] + _] := GH; apply: contraR => /losesP same_B.
apply: (lemma_1 bH bG) => y old compared; apply/negPn/negP => differs.
  by apply: same_A; exists y; rewrite // /lost compared.
by apply: same_B; exists (neg y); rewrite /lost ?le_neg ?compared //; apply: born_neg.
Qed.

End Cover.

(** * The count *)

Definition drops G H := cover G H && loses G H.
Definition lower_set H := [seq x <- day n | x ≤ H].
Definition tops H := [seq x <- lower_set H | ~~ has (fun y => x ≺ y) (lower_set H)].

Lemma drops_same G G' H H' : G ≡ G' -> H ≡ H' -> drops G H = drops G' H'.
Proof.
move=> GG HH; rewrite /drops (cover_same GG HH); congr (_ && _); apply: eq_has => x.
by rewrite /lost (same_upper GG) (same_upper HH).
Qed.

Lemma topsP H x : reflect [/\ x \in day n, x ≤ H & maximal x H] (x \in tops H).
Proof.
rewrite 2!mem_filter; apply: (iffP and3P) => [[/hasPn top xH xin] | [xin xH top]]; split=> //.
  move=> y /values_complete[z zin yz]; rewrite !(same_lower yz) (same_upper yz) => zH xz.
  by have := top z; rewrite mem_filter zH xz negbK; apply.
apply/hasPn => y; rewrite mem_filter => /andP[yH /values_born old].
by rewrite negb_and negbK -implybE; apply/implyP/top.
Qed.

Lemma drops_matching H : born_by n.+1 H ->
  matching [seq G <- day n.+1 | drops G H] (tops H) (fun G x => G ≡ without x H).
Proof.
move=> bH; have lost_self x : born_by n x -> x ≤ H -> lost (without x H) H x.
  by move=> bx xH; rewrite /lost without_lower // xH le_refl.
split.
- exact/filter_uniq/values_uniq.
- exact/filter_uniq/filter_uniq/values_uniq.
- move=> G; rewrite mem_filter => /andP[/andP[GH /hasP[x xin lx]] /values_born bG].
  have bx := values_born xin; exists x; last exact: cover_without.
  have /andP[xH xG] := lx; apply/topsP; split=> // y old yH xy.
  apply: (lost_once bG bH GH) => //; rewrite /lost yH.
  by apply: contra xG; apply: le_trans.
- move=> x /topsP[/values_born bx xH top].
  have [G Gin same] := values_complete (without_born x H); exists G; last exact: same_sym.
  rewrite mem_filter Gin andbT -(drops_same same (same_refl H)) /drops without_cover //.
  by apply/losesP; exists x; last apply: lost_self.
- move=> G x y _ /topsP[xin xH _] /topsP[yin yH _] Gx Gy; apply: (values_same yin xin).
  have bx := values_born xin; have old := values_born yin.
  have := same_upper (same_trans (same_sym Gx) Gy) => agree.
  move: (agree x) (agree y); rewrite !without_lower // xH yH !le_refl /=.
  by move=> /esym/negbFE-> /negbFE->.
- move=> x G K _; rewrite !mem_filter => /andP[_ Gin] /andP[_ Kin] Gx Kx.
  exact: values_same Kin Gin (same_trans Kx (same_sym Gx)).
Qed.

Lemma count_drops H :
  born_by n.+1 H -> \sum_(G <- day n.+1) drops G H = maximal_members (lower_set H).
Proof. by move/drops_matching/matching_size; rewrite -count_sum !size_filter. Qed.

Lemma covers_by_drops :
  covers (day n.+1) = 2 * \sum_(H <- day n.+1) \sum_(G <- day n.+1) drops G H.
Proof.
have mirror : \sum_(H <- day n.+1) \sum_(G <- day n.+1) drops (neg H) (neg G) =
              \sum_(H <- day n.+1) \sum_(G <- day n.+1) drops G H.
  rewrite exchange_big -[RHS]sum_neg => [|H K HK]; last first.
    by apply: eq_bigr => G _; rewrite (drops_same (same_refl G) HK).
  apply: eq_bigr => H _; rewrite -[RHS]sum_neg // => G K GK.
  by rewrite (drops_same GK (same_refl _)).
rewrite mul2n -addnn -{2}mirror -big_split; apply: eq_big_seq => H /values_born bH.
rewrite count_sum /= -big_split; apply: eq_big_seq => G /values_born bG /=.
rewrite /drops cover_neg; case: (boolP (cover G H)) => //= GH.
by rewrite (cover_side bG bH GH); case: (loses G H).
Qed.

End Day.

Theorem covers_formula_holds : covers_formula.
Proof.
move=> n; rewrite covers_by_drops; congr (2 * _).
rewrite (eq_big_seq (fun H => maximal_members (lower_set n H))) => [|H /values_born]; last first.
  exact: count_drops.
pose weight a S := maximal_members [seq x <- day n | in_floor n a x || (x ∈ S)].
apply: (@weighted_values n _ weight) => a H ba Ha; congr maximal_members.
by apply: eq_in_filter => x /values_born; apply: below_by_part.
Qed.
