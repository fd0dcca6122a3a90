// The table of values: search, filters, sorting and saving.

if (data.table) {
  const FIRST_ROWS = 20;
  const { columns, keys, cells, spellings, kinds } = data.table;
  const menus = [...document.querySelectorAll("#filters select")];
  const toggles = [...document.querySelectorAll("#kinds button")];
  const headings = [...document.querySelectorAll("#value-table th[data-column]")];
  const filters = ["outcome", ...menus.map(({ name }) => name)];
  const members = new Map(Object.entries(kinds).map(([kind, ids]) => [kind, new Set(ids)]));
  const cell = (id, key) => cells[id][keys.indexOf(key)];
  const chosen = (key) => address.get(key).split(",").filter(Boolean);
  let [matches, shownChoices, shownText] = [[], null, ""];

  const sorted = (ids, sort) => {
    const column = sort.replace(/^-/, "");
    if (!keys.includes(column)) return ids;
    const key = (id) => (column === "value" ? spellings[id] : isNaN(cell(id, column)) ? cell(id, column) : Number(cell(id, column)));
    const sign = sort === column ? 1 : -1;
    const keyed = ids.map((id) => [key(id), id]).sort(([a], [b]) => sign * ((a > b) - (a < b)));
    return keyed.map(([, id]) => id);
  };

  const show = () => {
    if (shownChoices === (shownChoices = `${address.choices}`)) return;
    shownText = typed.text;
    const [sort, set, wanted] = [address.get("sort"), data.sets[Number(address.get("set") || NaN)], chosen("kind")];
    for (const menu of menus) menu.value = address.get(menu.name);
    for (const toggle of toggles) toggle.ariaPressed = chosen(toggle.name).includes(toggle.value);
    for (const heading of headings) {
      const { column } = heading.dataset;
      heading.ariaSort = sort === column ? "ascending" : sort === `-${column}` ? "descending" : null;
    }

    const [exact, part] = [typed.found.id, typed.text.replace(/\s/g, "")];
    const active = filters.map((key) => [key, address.get(key)]).filter(([, text]) => text);
    const allowed = (set?.ids ?? [...names.keys()]).filter(
      (id) => active.every(([key, text]) => cell(id, key) === text) && wanted.every((kind) => members.get(kind)?.has(id)));
    const others = sorted(allowed.filter((id) => id !== exact && (spellings[id].includes(part) || names[id].includes(part))), sort);
    matches = allowed.includes(exact) ? [exact, ...others] : others;
    const shown = address.get("all") ? matches : matches.slice(0, FIRST_ROWS);
    shown.forEach((id) => rows[id].classList.toggle("exact", id === exact));
    byId("value-table").tBodies[0].replaceChildren(...shown.map((id) => rows[id]));

    const first = shown.length < matches.length ? `The first ${shown.length} of ` : "";
    const hidden = exact === undefined || matches[0] === exact ? "" : ` The filters leave out ${names[exact]}.`;
    byId("matches").textContent = `${first}${counted(matches.length, "value")}${set ? ` ${set.label}` : ""}.${hidden}`;
    byId("show-all").hidden = shown.length === matches.length;
    byId("save").textContent = `Save ${counted(matches.length, "row")} as CSV`;
    byId("save").disabled = matches.length === 0;
    byId("reset").disabled = !(part || sort || set || active.length || wanted.length);
  };

  const choose = (changes) => address.choose("values", { all: "", ...changes });
  for (const menu of menus) menu.addEventListener("change", () => choose({ [menu.name]: menu.value }));
  for (const toggle of toggles) {
    const { name, value } = toggle;
    // A value has one outcome, and may be of several kinds.
    const others = () => chosen(name).filter((other) => other !== value && name === "kind");
    toggle.addEventListener("click", () => choose({ [name]: others().concat(chosen(name).includes(value) ? [] : value).join(",") }));
  }
  for (const heading of headings) {
    const { column } = heading.dataset;
    const next = () => ({ [column]: `-${column}`, [`-${column}`]: "" })[address.get("sort")] ?? column;
    heading.addEventListener("click", () => choose({ sort: next(), all: address.get("all") }));
  }
  byId("show-all").addEventListener("click", () => choose({ all: "1" }));
  byId("reset").addEventListener("click", () =>
    choose(Object.fromEntries(["q", "sort", "set", "kind", ...filters].map((key) => [key, ""]))));
  byId("value-table").tBodies[0].addEventListener("click", ({ target }) => {
    if (!target.closest("a") && getSelection().isCollapsed) target.closest("tr")?.querySelector("a").click();
  });
  byId("save").addEventListener("click", () => {
    const line = (row) => row.map((text) => (text.includes(",") ? `"${text}"` : text)).join(",") + "\n";
    const file = new Blob([columns, ...matches.map((id) => cells[id])].map(line), { type: "text/csv" });
    element("a", { href: URL.createObjectURL(file), download: "shown-values.csv" }).click();
  });
  // Many rows take a tenth of a second to take down, so a keystroke gets its answer first.
  const isSlow = () => typed.text !== shownText && address.place === "values" && shownChoices?.includes("all=");
  address.listeners.push(() => (isSlow() ? requestAnimationFrame(() => setTimeout(show)) : show()));
}
