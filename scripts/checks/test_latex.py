"""Tables from `--format latex`, and pictures in TikZ, through pdflatex."""

import re
import subprocess
from pathlib import Path

import pytest

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"

# The points between the text of `article` and the right edge of its paper.
RIGHT_MARGIN = 130

COMMANDS = [
    ["select", "--day", 2, "--show", "name,mean,(G+G),-G,left_options,G<>*,uptimal_expansion"],
    ["select", "--day", 2, "--by", "(G>0),thermal_class,atomic_weight"],
    ["check", "G ≤ 2·G or not G > 0", "--day", 1],
    ["census", "--day", 4, "--out", "census"],
    ["count", "values", "--day", 2, "--estimate"],
    ["eval", "⧾1 + ↑²", "*", "(1)", "^[2]", 'domineering("#.|..")', "--show", "value,breakpoints"],
    ["compare", "-1/2", "+-1"],
    ["explain", "{^,*|^,0}"],
    ["explain", "1+tiny(1/2) > ^[2]"],
    ["group", "--day", 2],
    ["group", "--day", 2, "--modulo", "infinitesimals", "--relations"],
    ["decompose", "{{{3|1}|1}|-1}", "-1/2 + 2·v<2>"],
    ["select", "--day", 2, "--by", "mean,reduced", "--pivot"],
    ["eval", 'position("partizan-subtraction:1,3;2,3","22")'],
    ["play", "domineering", "#.|.."],
    ["play", "nim", "--table", 2],
    ["sample", "--day", 3, "--count", 100, "--statistics"],
    ["essays", "--essay", 8, "--out", "essays"],
]


def compiles(folder, body, package="booktabs"):
    preamble = rf"\documentclass{{article}}\usepackage{{{package}}}\begin{{document}}"
    return typeset(folder, preamble + body + r"\end{document}")


def typeset(folder, document):
    (folder / "tables.tex").write_text(document)
    command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "tables.tex"]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")


def assert_all_is_on_the_paper(run):
    assert run.returncode == 0, run.stdout[-1500:]
    assert r"Overfull \vbox" not in run.stdout
    excesses = re.findall(r"Overfull \\hbox \(([\d.]+)pt", run.stdout)
    assert max(map(float, excesses), default=0) < RIGHT_MARGIN


def test_every_command_prints_a_table_that_compiles(daybook, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tables = [daybook(*command, "--format", "latex") for command in COMMANDS]
    assert all(table.startswith(r"\begin{tabular}") and r"\bottomrule" in table for table in tables)
    assert_all_is_on_the_paper(compiles(tmp_path, "\n".join(tables)))
    assert compiles(tmp_path, tables[0].replace(r"\_", "_")).returncode != 0


@pytest.mark.parametrize(
    ("command", "rows"),
    [
        (["select", "--day", 3, "--show", "value"], 1474),
        (["select", "--day", 3, "--show", "value,reduced,left_incentives,mean,outcome"], 1474),
        (["sample", "--day", 4, "--count", 5], 5),
    ],
)
def test_a_long_or_wide_table_has_every_row_on_a_page(daybook, tmp_path, command, rows):
    table = daybook(*command, "--format", "latex")
    bodies = re.findall(r"\\midrule\n(.*?)\\bottomrule", table, re.DOTALL)
    first_cells = {line.split(" & ")[0] for body in bodies for line in body.splitlines()}
    assert len(first_cells) == rows
    assert_all_is_on_the_paper(compiles(tmp_path, table))


def test_the_largest_trees_that_are_not_refused_compile(daybook, tmp_path):
    values = daybook("select", "--day", 3, "--show", "value", "--format", "csv")
    names = daybook("eval", "--input", "-", stdin=values).splitlines()
    with pytest.raises(subprocess.CalledProcessError):
        daybook("eval", "--tree", tmp_path / "refused.tex", "--", *names[:600])
    daybook("eval", "--tree", tmp_path / "trees.tex", "--", *names[:550])
    assert_all_is_on_the_paper(compiles(tmp_path, r"\input{trees}", "tikz"))


def test_the_tutorials_paper_compiles(daybook, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    daybook("eval", "{1|0}", "{1|{0|-1}}", "--tree", "trees.tex", "--thermograph", "walls.tex")
    selection = ["--where", "temperature > 0", "--by", "temperature,left_stop - right_stop"]
    (tmp_path / "gaps.tex").write_text(daybook("select", *selection, "--pivot", "--format=latex"))
    (paper,) = re.findall(r"```latex\n(.*?)```", TUTORIAL.read_text(), re.DOTALL)
    assert_all_is_on_the_paper(typeset(tmp_path, paper))
