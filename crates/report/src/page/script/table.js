// The table of values: search, filters, sorting and saving.

if (data.table) {
  const FIRST_ROWS = 20;
  // A column is headed by its entry of `columns` in a saved file, and goes by its entry of `keys` elsewhere.
  const { columns, keys, cells, spellings, kinds } = data.table;
  const body = byId("value-table").tBodies[0];
  const menus = [...document.querySelectorAll("#filters select")];
  const toggles = [...document.querySelectorAll("#kinds button")];
  const headings = [...document.querySelectorAll("#value-table th[data-column]")];
  // The keys of the columns in which a choice asks for one exact text.
  const filterKeys = ["outcome", ...menus.map((menu) => menu.name)];
  const membersOfKind = new Map(Object.entries(kinds).map(([kind, ids]) => [kind, new Set(ids)]));

  // The ids of the values that match, in the order in which they are shown and saved.
  let matches = [];
  let shownChoices = null;
  let shownText = "";

  function cell(id, key) {
    return cells[id][keys.indexOf(key)];
  }

  // The items of a choice that is a list, such as `kind=hot,all-small`.
  function chosenItems(key) {
    return address.get(key).split(",").filter((item) => item !== "");
  }

  // The set of values that a link has picked, if one has.
  function chosenSet() {
    const number = address.get("set");
    return number ? data.sets[Number(number)] : undefined;
  }

  function activeFilterKeys() {
    return filterKeys.filter((key) => address.get(key));
  }

  // The typed text as it is looked for within names.
  function searchedText() {
    return typed.text.replace(/\s/g, "");
  }

  // What the value `id` is sorted by in the column `key`: a number if its cell is one, and otherwise text.
  function sortKey(id, key) {
    if (key === "value") return spellings[id];
    const text = cell(id, key);
    return isNaN(text) ? text : Number(text);
  }

  function compare(one, other) {
    if (one < other) return -1;
    return one > other ? 1 : 0;
  }

  // `ids` in the order `sort`, which is the key of a column, with a minus in front to descend.
  function sorted(ids, sort) {
    const isDescending = sort.startsWith("-");
    const key = isDescending ? sort.slice(1) : sort;
    if (!keys.includes(key)) return ids;
    const sign = isDescending ? -1 : 1;
    const entries = ids.map((id) => ({ id, by: sortKey(id, key) }));
    entries.sort((entry, other) => sign * compare(entry.by, other.by));
    return entries.map((entry) => entry.id);
  }

  // The ids that pass the chosen set, the menus and the buttons.
  function filteredIds() {
    let ids = chosenSet()?.ids ?? [...names.keys()];
    for (const key of activeFilterKeys()) {
      const text = address.get(key);
      ids = ids.filter((id) => cell(id, key) === text);
    }
    for (const kind of chosenItems("kind")) {
      ids = ids.filter((id) => membersOfKind.get(kind)?.has(id));
    }
    return ids;
  }

  // Of the filtered values, the typed value itself comes first, and then those whose names hold the text.
  function findMatches() {
    const exact = typed.found.id;
    const text = searchedText();
    const ids = filteredIds();
    const holdingText = ids.filter((id) => id !== exact && (spellings[id].includes(text) || names[id].includes(text)));
    const others = sorted(holdingText, address.get("sort"));
    return ids.includes(exact) ? [exact, ...others] : others;
  }

  // Makes the menus, the buttons and the headings show the choices in the address.
  function showControls() {
    const sort = address.get("sort");
    for (const menu of menus) menu.value = address.get(menu.name);
    for (const toggle of toggles) toggle.ariaPressed = chosenItems(toggle.name).includes(toggle.value);
    for (const heading of headings) {
      const key = heading.dataset.column;
      if (sort === key) heading.ariaSort = "ascending";
      else if (sort === `-${key}`) heading.ariaSort = "descending";
      else heading.ariaSort = null;
    }
    const isFiltered = chosenSet() || activeFilterKeys().length > 0 || chosenItems("kind").length > 0;
    byId("reset").disabled = !(searchedText() || sort || isFiltered);
  }

  // The sentence above the table, when `shownCount` of the matches are shown.
  function summary(shownCount) {
    let text = counted(matches.length, "value");
    if (shownCount < matches.length) text = `The first ${shownCount} of ${text}`;
    const set = chosenSet();
    if (set) text += ` ${set.label}`;
    text += ".";
    const exact = typed.found.id;
    if (exact !== undefined && matches[0] !== exact) text += ` The filters leave out ${names[exact]}.`;
    return text;
  }

  function showTable() {
    const choices = address.choices.toString();
    if (choices === shownChoices) return;
    shownChoices = choices;
    shownText = typed.text;
    showControls();

    matches = findMatches();
    const shown = address.get("all") ? matches : matches.slice(0, FIRST_ROWS);
    for (const id of shown) rows[id].classList.toggle("exact", id === typed.found.id);
    body.replaceChildren(...shown.map((id) => rows[id]));

    byId("matches").textContent = summary(shown.length);
    byId("show-all").hidden = shown.length === matches.length;
    byId("save").textContent = `Save ${counted(matches.length, "row")} as CSV`;
    byId("save").disabled = matches.length === 0;
  }

  // Makes the `changes`, and goes back to the first rows unless they say otherwise.
  function choose(changes) {
    address.choose("values", { all: "", ...changes });
  }

  // Presses or releases the button for a kind or an outcome.
  function press({ name, value }) {
    const pressed = chosenItems(name);
    // A value has one outcome, and may be of several kinds.
    const items = name === "kind" ? pressed.filter((item) => item !== value) : [];
    if (!pressed.includes(value)) items.push(value);
    choose({ [name]: items.join(",") });
  }

  // The sort after a click on the heading `key`: ascending, then descending, then none.
  function nextSort(key) {
    const sort = address.get("sort");
    if (sort === key) return `-${key}`;
    return sort === `-${key}` ? "" : key;
  }

  function reset() {
    const chosenKeys = ["q", "sort", "set", "kind", ...filterKeys];
    choose(Object.fromEntries(chosenKeys.map((key) => [key, ""])));
  }

  function csvLine(row) {
    const fields = row.map((text) => (text.includes(",") ? `"${text}"` : text));
    return `${fields.join(",")}\n`;
  }

  function saveMatches() {
    const lines = [columns, ...matches.map((id) => cells[id])].map(csvLine);
    const file = new Blob(lines, { type: "text/csv" });
    element("a", { href: URL.createObjectURL(file), download: "shown-values.csv" }).click();
  }

  for (const menu of menus) menu.addEventListener("change", () => choose({ [menu.name]: menu.value }));
  for (const toggle of toggles) toggle.addEventListener("click", () => press(toggle));
  for (const heading of headings) {
    heading.addEventListener("click", () => choose({ sort: nextSort(heading.dataset.column), all: address.get("all") }));
  }
  byId("show-all").addEventListener("click", () => choose({ all: "1" }));
  byId("reset").addEventListener("click", reset);
  byId("save").addEventListener("click", saveMatches);
  // A click anywhere in a row opens its value, unless the reader is selecting text.
  body.addEventListener("click", ({ target }) => {
    if (!target.closest("a") && getSelection().isCollapsed) target.closest("tr")?.querySelector("a").click();
  });

  address.listeners.push(() => {
    const isKeystroke = typed.text !== shownText && address.place === "values";
    const showsAllRows = new URLSearchParams(shownChoices ?? "").has("all");
    // Many rows take a tenth of a second to take down, so the answer to a keystroke is painted first.
    if (isKeystroke && showsAllRows) requestAnimationFrame(() => setTimeout(showTable));
    else showTable();
  });
}
