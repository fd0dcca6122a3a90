(** The textbook facts about forms: ≤ is a preorder, and negation reverses it. *)

From mathcomp Require Import all_ssreflect.
From Daybook Require Import Statements.
Set Implicit Arguments.
Unset Strict Implicit.

(** Forms are trees, so their identity can be decided. This lets us write [x \in s]. *)
Fixpoint tree_of G : GenTree.tree unit :=
  let: Form L R := G in
  GenTree.Node 0 [:: GenTree.Node 0 (map tree_of L); GenTree.Node 0 (map tree_of R)].

Fixpoint of_tree (t : GenTree.tree unit) :=
  if t is GenTree.Node _ [:: GenTree.Node _ L; GenTree.Node _ R]
  then Form (map of_tree L) (map of_tree R) else Form [::] [::].

Lemma tree_ofK : cancel tree_of of_tree.
Proof.
rewrite /cancel; fix IH 1; case=> L R /=; congr Form.
- by elim: L => [|x s /= ->]; last rewrite IH.
- by elim: R => [|x s /= ->]; last rewrite IH.
Qed.

Canonical form_eqType := EqType form (CanEqMixin tree_ofK).

(** * Induction on positions *)

Lemma positions_member x s : x \in s -> positions x <= sumn (map positions s).
Proof. by move=> xs; rewrite sumnE big_map (big_rem x) //= leq_addr. Qed.

Lemma positions_left G x : x \in lefts G -> positions x < positions G.
Proof.
by case: G => L R /positions_member xL; rewrite /= -addnA ltnS (leq_trans xL) ?leq_addr.
Qed.

Lemma positions_right G x : x \in rights G -> positions x < positions G.
Proof.
by case: G => L R /positions_member xR; rewrite /= -addnA ltnS (leq_trans xR) ?leq_addl.
Qed.

Lemma option_ind (P : form -> Prop) :
  (forall G, {in lefts G, forall x, P x} -> {in rights G, forall x, P x} -> P G) ->
  forall G, P G.
Proof.
move=> step G; have [k] := ubnP (positions G); elim: k G => // k IH G small.
by apply: step => x => [/positions_left | /positions_right] xG; apply/IH/(leq_trans xG).
Qed.

(** * The order *)

Lemma le_within_enough j k G H :
  positions G + positions H <= j -> positions G + positions H <= k ->
  le_within j G H = le_within k G H.
Proof.
elim: j k G H => [|j IH] [|k] G H; try by case: G.
move=> Hj Hk /=; congr (~~ _ && ~~ _); apply: eq_in_has => x.
- move/positions_left; rewrite -(ltn_add2r (positions H)) addnC => less.
  by apply: IH; rewrite -ltnS (leq_trans less).
- move/positions_right; rewrite -(ltn_add2l (positions G)) addnC => less.
  by apply: IH; rewrite -ltnS (leq_trans less).
Qed.

Theorem order_rule_holds : order_rule.
Proof.
move=> G H; rewrite {1}/le (@le_within_enough _ (positions G + positions H).+1) //=.
congr (~~ _ && ~~ _); apply: eq_in_has => x.
- by move/positions_left/ltnW=> xG; apply: le_within_enough; rewrite // addnC leq_add2r.
- by move/positions_right/ltnW=> xH; apply: le_within_enough; rewrite // addnC leq_add2l.
Qed.

Global Opaque le.

Lemma leP G H :
  reflect ({in lefts G, forall x, ~~ (H ≤ x)} /\ {in rights H, forall x, ~~ (x ≤ G)}) (G ≤ H).
Proof. by rewrite order_rule_holds; apply: (iffP andP) => -[/hasPn ? /hasPn]. Qed.

Lemma le_refl G : G ≤ G.
Proof.
elim/option_ind: G => G IHl IHr; apply/leP; split=> x xG; apply/leP => -[noL noR].
- by have := noL x xG; rewrite IHl.
- by have := noR x xG; rewrite IHr.
Qed.
#[export] Hint Resolve le_refl : core.

Lemma not_le_left G x : x \in lefts G -> ~~ (G ≤ x).
Proof. by have /leP[noL _] := le_refl G; apply: noL. Qed.

Lemma not_right_le G x : x \in rights G -> ~~ (x ≤ G).
Proof. by have /leP[_ noR] := le_refl G; apply: noR. Qed.

Lemma le_trans H G K : G ≤ H -> H ≤ K -> G ≤ K.
Proof.
have [k] := ubnP (positions G + positions H + positions K).
elim: k G H K => // k IH G H K; rewrite ltnS => small GH HK; apply/leP; split=> x xin.
- have /leP[/(_ x xin) + _] := GH; apply: contra; apply: IH HK.
  by apply: leq_trans small; rewrite addnC addnA !ltn_add2r positions_left.
- have /leP[_ /(_ x xin)] := HK; apply: contra => xG; apply: IH xG GH.
  by apply: leq_trans small; rewrite -addnA addnC ltn_add2l positions_right.
Qed.

Lemma same_refl G : G ≡ G.
Proof. by rewrite le_refl. Qed.

Lemma same_sym G H : G ≡ H -> H ≡ G.
Proof. by rewrite andbC. Qed.

(** Forms of the same value may replace each other on either side of ≤. *)
Lemma same_lower G H : G ≡ H -> forall x, (G ≤ x) = (H ≤ x).
Proof. by case/andP=> GH HG x; apply/idP/idP; apply: le_trans. Qed.

Lemma same_upper G H : G ≡ H -> forall x, (x ≤ G) = (x ≤ H).
Proof. by case/andP=> GH HG x; apply/idP/idP => /le_trans; apply. Qed.

Lemma same_trans H G K : G ≡ H -> H ≡ K -> G ≡ K.
Proof. by move=> GH; rewrite (same_lower GH) (same_upper GH). Qed.

Lemma le_by_options G H :
  {in lefts G, forall x, x ∈ lefts H} -> {in rights H, forall x, x ∈ rights G} -> G ≤ H.
Proof.
move=> inL inR; apply/leP; split=> x => [/inL | /inR] /hasP[y yin xy].
- by rewrite (same_upper xy) not_le_left.
- by rewrite (same_lower xy) not_right_le.
Qed.

Lemma maximal_exists (p : pred form) s : has p s ->
  exists2 x, x \in s & p x /\ {in s, forall y, p y -> x ≤ y -> y ≤ x}.
Proof.
elim: s => // h s IH; case: (boolP (has p s)) => [/IH[x xs [px top]] _ | none].
  case: (boolP (p h && (x ≤ h))) => [/andP[ph xh] | not_above].
    exists h; rewrite ?mem_head //; split=> // y /predU1P[-> // | ys] py hy.
    exact: le_trans (top y ys py (le_trans xh hy)) xh.
  exists x; rewrite ?inE ?xs ?orbT //; split=> // y /predU1P[-> ph xh | /top //].
  by rewrite ph xh in not_above.
rewrite /= (negbTE none) orbF => ph; exists h; rewrite ?mem_head //.
by split=> // y /predU1P[-> // | /(hasPn none)/negbTE->].
Qed.

(** * Negation *)

Lemma lefts_neg G : lefts (neg G) = map neg (rights G).
Proof. by case: G. Qed.

Lemma rights_neg G : rights (neg G) = map neg (lefts G).
Proof. by case: G. Qed.

Lemma negK : involutive neg.
Proof. by elim/option_ind=> -[L R] /= IHl IHr; rewrite -!map_comp !map_id_in. Qed.

Lemma le_neg G H : (neg G ≤ neg H) = (H ≤ G).
Proof.
have [k] := ubnP (positions G + positions H); elim: k G H => // k IH G H small.
rewrite [LHS]order_rule_holds [RHS]order_rule_holds lefts_neg rights_neg !has_map andbC.
congr (~~ _ && ~~ _); apply: eq_in_has => x xin /=; apply/IH/leq_trans/(small : _ <= k).
- by rewrite addnC ltn_add2l positions_left.
- by rewrite addnC ltn_add2r positions_right.
Qed.

Lemma le_negl G H : (neg G ≤ H) = (neg H ≤ G).
Proof. by rewrite -le_neg negK. Qed.

Lemma le_negr G H : (G ≤ neg H) = (H ≤ neg G).
Proof. by rewrite -le_neg negK. Qed.

Lemma same_neg G H : G ≡ H -> neg G ≡ neg H.
Proof. by rewrite !le_neg andbC. Qed.
