"""Tables from `--format latex`, and pictures in TikZ, through pdflatex."""

import subprocess
from pathlib import Path

TUTORIAL = Path(__file__).parents[2] / "docs" / "tutorial.md"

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


def test_every_command_prints_a_table_that_compiles(daybook, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tables = [daybook(*command, "--format", "latex") for command in COMMANDS]
    assert all(table.startswith(r"\begin{tabular}") and r"\bottomrule" in table for table in tables)
    run = compiles(tmp_path, "\n".join(tables))
    assert run.returncode == 0, run.stdout[-1500:]
    assert compiles(tmp_path, tables[0].replace(r"\_", "_")).returncode != 0
