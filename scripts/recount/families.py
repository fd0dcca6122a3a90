"""Compares uniform draws from day 4 with the exact sizes of H. Ono's families of canonical forms.

    daybook sample --day 4 --count 200000 --seed 1 --format csv | families.py TOTAL

If day 4 has TOTAL values and the draws are uniform, a family of N values gets N / TOTAL of them.
Exits with 1 if a share is more than 4 standard errors from that, and with 2 on bad input.

The families and their sizes are Ono's: https://github.com/ono-work/GLB-resources, v2026.11.12,
V5_METHOD_SUMMARY.md, PSI_FRAMEWORK_EXHAUSTIVENESS.md and CERTIFIED_PSI_FRAMEWORK_EXHAUSTED.md.

Call 0, *, +-1 and *2 the anchors. A canonical form {L|R} reaches an anchor if some member of R is
<= it. The form is in a family if these three hold:

1. 0 is in R and not in L; or else 0 is reached but in neither, and * is in R and not in L.
2. Each Right option of a member of L is >= an anchor that is reached.
3. Each Left option of a member of R is <= a member of L.

Its pattern names the family, with a letter for each anchor: "=" if it is in R, "<" if it is
reached otherwise, and "." if not. The negative of a member, its mirror, is counted with it. Ono's
first two families, here "G1+G2", take the patterns "====" and "===.", and those forms of "===<"
for which condition 2 holds without *2.
"""

import argparse
import csv
import math
import re
import sys
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

# Ono's sizes of the other 34 families, without mirrors.
HALF_SIZES = {
    "=<<<": 1989391910383901020003500436216175933379,
    "<=<<": 1989391910383901020001931053993907936163,
    "=<<=": 1219198574355894293908221739832178001593,
    "<=<=": 1219198574355894293908207162508344440731,
    "=<=<": 1031357479510084678164489779817476179310,
    "<==<": 1031357479510084678164489779817476179310,
    "==<<": 893190625048779089530048319525964210249,
    "=<==": 789191188948717705917614333988532013894,
    "<===": 789191188948717705917614333988532013894,
    "==<=": 755109627863156479070333611405948737314,
    "===<": 493487524783195558377314979133320190779,
    "=<<.": 336086638048784623888439246982700650413,
    "<=<.": 336086638048784623888438835464364234501,
    "<==.": 234090676789438332929918204237281734338,
    "=<=.": 234090676789438332929918204237281734338,
    "==<.": 231151158950498278060921910460730637668,
    "=<.<": 12005933644220659110219052618796322880,
    "<=.<": 12005933644220659110202703206191772715,
    "=<.=": 9948746686923549149530979119991024908,
    "<=.=": 9948746686923549149530479989836104522,
    "==.=": 8972957188370073722063363333257700474,
    "=.<<": 8520674777465663492223585922514488078,
    "=.<=": 8118672638055922302032992552501734639,
    "==.<": 7974292488706389540090025918578544813,
    "=.==": 7869231256113870368516345931396048463,
    "=.=<": 6669517962471583718118234156112777268,
    "=..=": 1240030519175962985170349147247918577,
    "=..<": 940383775439070702723908755240582575,
    "=.=.": 706427808114693050310509464476385031,
    "=.<.": 613255696710939187377022523120436728,
    "==..": 358243551044634078593410892442688996,
    "=<..": 321426237071384851585731588369450284,
    "<=..": 321426237071384851585720897496191743,
    "=...": 7640582146961891627716322233936205,
}
FIRST_TWO = "G1+G2"
SIZES = {FIRST_TWO: 1910895019390363935559973877007439048864} | {
    pattern: 2 * half for pattern, half in HALF_SIZES.items()
}
assert sum(SIZES.values()) == 29247125847589399267405782004907476922410  # his lower bound

TOLERANCE = 4  # standard errors
MIN_EXPECTED = 100  # rarer families are pooled, as the normal approximation fails for them


@dataclass(frozen=True, eq=False)
class Game:
    """A canonical form. There is one object for each value, so equality is identity."""

    left: frozenset["Game"]
    right: frozenset["Game"]


@cache
def interned(left: frozenset[Game], right: frozenset[Game]) -> Game:
    return Game(left, right)


@cache
def leq(g: Game, h: Game) -> bool:
    return not any(leq(h, x) for x in g.left) and not any(leq(y, g) for y in h.right)


def canonical(left: Iterable[Game], right: Iterable[Game]) -> Game:
    """The value of {left|right}: bypasses reversible options and drops dominated ones."""
    ls, rs = frozenset(left), frozenset(right)
    g = Game(ls, rs)
    for x in ls:
        for reply in x.right:
            if leq(reply, g):
                return canonical(ls - {x} | reply.left, rs)
    for y in rs:
        for reply in y.left:
            if leq(g, reply):
                return canonical(ls, rs - {y} | reply.right)
    return interned(
        frozenset(x for x in ls if not any(leq(x, z) for z in ls - {x})),
        frozenset(y for y in rs if not any(leq(z, y) for z in rs - {y})),
    )


@cache
def negative(g: Game) -> Game:
    return interned(frozenset(map(negative, g.right)), frozenset(map(negative, g.left)))


@cache
def add(g: Game, h: Game) -> Game:
    return canonical(
        [add(x, h) for x in g.left] + [add(g, x) for x in h.left],
        [add(y, h) for y in g.right] + [add(g, y) for y in h.right],
    )


def number(x: Fraction) -> Game:
    if x < 0:
        return negative(number(-x))
    if x.denominator == 1:
        return canonical([number(x - 1)] if x else [], [])
    step = Fraction(1, x.denominator)
    return canonical([number(x - step)], [number(x + step)])


def nimber(n: int) -> Game:
    smaller = [nimber(k) for k in range(n)]
    return canonical(smaller, smaller)


@cache
def birthday(g: Game) -> int:
    return max((birthday(x) + 1 for x in g.left | g.right), default=0)


# A number, ups or downs, and a nimber, as in -1^*; the digits suffice for day 4.
NAME = re.compile(r"(-?\d(?:/[248])?)?(?:([\^v])(\2*|\d))?(\*\d?)?")
BRACKETED = r"[{(][^{}()]*[})]"
for _ in range(3):
    BRACKETED = rf"[{{(](?:[^{{}}()]++|{BRACKETED})*+[}})]"
OPTION = re.compile(rf"(?:[^{{}}(),|]++|{BRACKETED})++")
BRACES = re.compile(rf"\{{((?:{OPTION.pattern}|,)*+)\|(.*)\}}")


def parse_list(text: str) -> list[Game]:
    options = OPTION.findall(text)
    if ",".join(options) != text:
        raise ValueError(f"cannot read the options {text!r}")
    return [parse(option) for option in options]


def parse_options(text: str) -> tuple[list[Game], list[Game]]:
    """The Left and Right options as written, or those of the canonical form of a name."""
    if braces := BRACES.fullmatch(text):
        return parse_list(braces[1]), parse_list(braces[2])
    if text.startswith("+-") and text != "+-":
        left = parse_list(text[3:-1] if text[2] + text[-1] == "()" else text[2:])
        return left, [negative(x) for x in left]
    name = NAME.fullmatch(text)
    if not text or not name:
        raise ValueError(f"cannot read the value {text!r}")
    fraction, arrow, more, star = name.groups("")
    g = number(Fraction(fraction or 0))
    up = canonical([nimber(0)], [nimber(1)])
    for _ in range(int(more) if more.isdigit() else len(arrow + more)):
        g = add(g, up if arrow == "^" else negative(up))
    g = add(g, nimber(int(star[1:] or len(star))))
    return list(g.left), list(g.right)


@cache
def parse(text: str) -> Game:
    return canonical(*parse_options(text))


ANCHORS = ZERO, STAR, SWITCH, STAR_TWO = [parse(name) for name in ("0", "*", "+-1", "*2")]


def family(left: list[Game], right: list[Game]) -> str | None:
    """The family of the canonical form {left|right}, if it has one; mirrors are not tried."""
    if ZERO in left or (ZERO not in right and (STAR in left or STAR not in right)):
        return None
    reached = [m for m in ANCHORS if any(leq(r, m) for r in right)]
    right_replies = {y for x in left for y in x.right}
    left_replies = {x for y in right for x in y.left}

    def answered_by(anchors: list[Game]) -> bool:
        return all(any(leq(m, y) for m in anchors) for y in right_replies)

    if ZERO not in reached or not answered_by(reached):
        return None
    if not all(any(leq(x, z) for z in left) for x in left_replies):
        return None
    pattern = "".join("=" if m in right else "<" if m in reached else "." for m in ANCHORS)
    if pattern == "====" or (pattern[:3] == "===" and answered_by([ZERO, STAR, SWITCH])):
        return FIRST_TWO
    return pattern


def classify(text: str) -> str | None:
    """The family of a canonical form of day 4 or of its mirror. Condition 1 excludes both."""
    left, right = parse_options(text)
    if any(birthday(x) > 3 for x in left + right):
        raise ValueError(f"{text} is not born by day 4")
    return family(left, right) or family(list(map(negative, right)), list(map(negative, left)))


def report(name: str, hits: int, draws: int, share: float) -> bool:
    """Prints one comparison, with Wilson's 95% interval, and says whether it passes."""
    observed, k = hits / draws, 1.96**2 / draws
    centre = (observed + k / 2) / (1 + k)
    radius = math.sqrt(k * observed * (1 - observed) + k * k / 4) / (1 + k)
    z = (observed - share) / math.sqrt(share * (1 - share) / draws)
    interval = f"{max(0, centre - radius):8.4%} to {centre + radius:8.4%}"
    print(f"{name:8}{hits:9}  {observed:8.4%}  {interval}  {share:8.4%}  {z:+6.2f}")
    return abs(z) <= TOLERANCE


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("total", type=int, help="the number of values born by day 4")
    total = parser.parse_args().total
    if total <= sum(SIZES.values()):
        parser.error("the total must exceed the sum of the families")
    rows = csv.DictReader(sys.stdin, restval="")
    try:
        if "value" not in (rows.fieldnames or []):
            raise ValueError("there is no column 'value'")
        hits = Counter(classify(row["value"]) for row in rows)
    except (ValueError, csv.Error) as error:
        parser.error(f"line {rows.line_num} of the input: {error}")
    draws = hits.total()
    if not draws:
        parser.error("the input has no draws")

    rare = [name for name in HALF_SIZES if SIZES[name] * draws < MIN_EXPECTED * total]
    groups = {name: [name] for name in SIZES if name not in rare}
    if rare:
        groups[f"{len(rare)} rare"] = rare
    groups["all 36"] = list(SIZES)
    print(f"{draws} draws, mirrors included")
    print(f"{'family':8}{'draws':>9}  observed  {'95% interval':>20}  expected  {'z':>6}")
    passed = [
        report(name, sum(hits[f] for f in group), draws, sum(SIZES[f] for f in group) / total)
        for name, group in groups.items()
    ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
