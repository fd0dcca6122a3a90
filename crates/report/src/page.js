"use strict";
const byId = (id) => document.getElementById(id);
for (const controls of document.querySelectorAll(".controls")) controls.hidden = false;

// The Hasse diagram: two chosen values, and their join and meet.
{
  const { names, joins, meets } = JSON.parse(byId("lattice-data").textContent);
  const nodes = [...document.querySelectorAll(".node")];
  const menus = [byId("first"), byId("second")];
  const show = () => {
    const chosen = menus.filter((menu) => menu.value !== "").map((menu) => Number(menu.value));
    const [join, meet] = [joins, meets].map((table) => table[chosen[0]]?.[chosen[1]]);
    for (const node of nodes) {
      const id = Number(node.dataset.id);
      node.classList.toggle("chosen", chosen.includes(id));
      node.classList.toggle("join", id === join);
      node.classList.toggle("meet", id === meet);
      node.setAttribute("aria-pressed", chosen.includes(id));
    }
    byId("prompt").hidden = chosen.length === 2;
    byId("answer").hidden = chosen.length < 2;
    byId("pair").textContent = chosen.map((id) => names[id]).join(" and ");
    byId("join").textContent = names[join] ?? "none";
    byId("meet").textContent = names[meet] ?? "none";
  };
  const choose = (id) => {
    if (menus.every((menu) => menu.value !== "")) menus.forEach((menu) => (menu.value = ""));
    menus.find((menu) => menu.value === "").value = id;
    show();
  };
  for (const menu of menus) {
    names.forEach((name, id) => menu.add(new Option(name, id)));
    menu.addEventListener("change", show);
  }
  for (const node of nodes) {
    node.setAttribute("tabindex", "0");
    node.setAttribute("role", "button");
    node.addEventListener("click", () => choose(node.dataset.id));
    node.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      choose(node.dataset.id);
    });
  }
  show();
}

// The table of values. Ids run by birthday, so a name comes before the longer ones that hold it.
{
  const FIRST_ROWS = 40;
  const symbols = { "↑": "^", "↓": "v", "⇑": "^^", "⇓": "vv", "∗": "*", "±": "+-", "−": "-", "½": "1/2" };
  const plain = (text) => text.replace(/\s/g, "").replace(/[↑↓⇑⇓∗±−½]/g, (symbol) => symbols[symbol]);
  const rows = [...byId("value-table").tBodies[0].rows].map((row) => ({
    row,
    id: "#" + row.cells[0].textContent,
    names: [plain(row.cells[1].textContent), row.dataset.braced ?? ""].map(plain),
    outcome: row.cells[4].textContent,
  }));
  const show = (limit) => {
    const [query, outcome] = [plain(byId("search").value), byId("outcome").value];
    let matches = 0;
    for (const value of rows) {
      const isNamed = value.id === query || value.names[0].includes(query) || value.names[1] === query;
      value.row.hidden = !(isNamed && value.outcome.includes(outcome) && ++matches <= limit);
    }
    const shown = Math.min(matches, limit);
    byId("matches").textContent = `Showing ${shown} of ${matches.toLocaleString("en")} matching values.`;
    byId("show-all").hidden = shown === matches;
  };
  for (const id of ["search", "outcome"]) byId(id).addEventListener("input", () => show(FIRST_ROWS));
  byId("show-all").addEventListener("click", () => show(Infinity));
  show(FIRST_ROWS);
}
