// The table of values: filters, sorting and saving.

if (data.table) {
  const FIRST_ROWS = 20;
  // The `cells` of a row are in the order of the `keys` of the columns.
  const { keys, cells, spellings, kinds } = data.table;
  const body = byId("value-table").tBodies[0];
  const menus = [...document.querySelectorAll("#filters select")];
  const toggles = [...document.querySelectorAll("#kinds button")];
  const headings = [...document.querySelectorAll("#value-table th[data-column]")];
  // The keys of the columns in which a choice asks for one exact text.
  const filterKeys = ["outcome", ...menus.map((menu) => menu.name)];
  // The keys of all the choices that Reset takes back.
  const choiceKeys = ["name", "sort", "set", "kind", ...filterKeys];
  const membersOfKind = new Map(Object.entries(kinds).map(([kind, ids]) => [kind, new Set(ids)]));

  // The ids of the values that match, in the order in which they are shown and saved.
  let matches = [];
  let shownChoices = null;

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

  // The text that is looked for within names.
  function searchedText() {
    return address.get("name").replace(/\s/g, "");
  }

  // Compares the cells of the values `id` and `other` in the column `key`, as numbers if they are numbers.
  function compareCells(id, other, key) {
    const text = cell(id, key);
    const otherText = cell(other, key);
    return isNaN(text) ? text.localeCompare(otherText, "en") : Number(text) - Number(otherText);
  }

  // Compares the values `id` and `other` by the column `key`.
  function compare(id, other, key) {
    if (key !== "value") return compareCells(id, other, key);
    // A greater value has at least the mean and a higher level, so it always comes later.
    return compareCells(id, other, "mean") || compareCells(id, other, "level");
  }

  // `ids` in the order `sort`, which is the key of a column, with a minus in front to descend.
  function sorted(ids, sort) {
    const isDescending = sort.startsWith("-");
    const key = isDescending ? sort.slice(1) : sort;
    if (!keys.includes(key)) return ids;
    const sign = isDescending ? -1 : 1;
    return ids.toSorted((id, other) => sign * compare(id, other, key));
  }

  // The ids that pass the chosen set, the menus, the buttons and the box for a name.
  function filteredIds() {
    let ids = chosenSet()?.ids ?? [...names.keys()];
    for (const key of activeFilterKeys()) {
      const text = address.get(key);
      ids = ids.filter((id) => cell(id, key) === text);
    }
    for (const kind of chosenItems("kind")) {
      ids = ids.filter((id) => membersOfKind.get(kind)?.has(id));
    }
    const text = searchedText();
    return ids.filter((id) => spellings[id].includes(text) || names[id].includes(text));
  }

  // Makes the menus, the buttons and the headings show the choices in the address.
  function showControls() {
    const sort = address.get("sort");
    showText(byId("name"), address.get("name"));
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
    if (searchedText()) text += ` with ${searchedText()} in the name`;
    return `${text}.`;
  }

  function showTable() {
    const choices = JSON.stringify([...choiceKeys, "all"].map((key) => address.get(key)));
    if (choices === shownChoices) return;
    shownChoices = choices;
    showControls();

    matches = sorted(filteredIds(), address.get("sort"));
    const shown = address.get("all") ? matches : matches.slice(0, FIRST_ROWS);
    body.replaceChildren(...shown.map((id) => rows[id]));

    byId("matches").textContent = summary(shown.length);
    byId("show-all").hidden = shown.length === matches.length;
    byId("save").textContent = `Save ${counted(matches.length, "row")} as CSV`;
    byId("save").disabled = matches.length === 0;
  }

  // Makes the `changes`, and goes back to the first rows unless they say otherwise.
  function choose(changes) {
    address.amend("values", { all: "", ...changes });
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
    choose(Object.fromEntries(choiceKeys.map((key) => [key, ""])));
  }

  // Saves the heading of `values.csv`, and its line for each value that matches.
  async function saveMatches() {
    const ids = matches;
    const csv = await unpacked(data.table.csv).text();
    const [heading, ...lines] = csv.split(/(?<=\n)/);
    const file = new Blob([heading, ...ids.map((id) => lines[id])], { type: "text/csv" });
    element("a", { href: URL.createObjectURL(file), download: "shown-values.csv" }).click();
  }

  for (const menu of menus) menu.addEventListener("change", () => choose({ [menu.name]: menu.value }));
  for (const toggle of toggles) toggle.addEventListener("click", () => press(toggle));
  for (const heading of headings) {
    heading.addEventListener("click", () => choose({ sort: nextSort(heading.dataset.column), all: address.get("all") }));
  }
  byId("name").addEventListener("input", ({ target }) => choose({ name: target.value }));
  byId("show-all").addEventListener("click", () => choose({ all: "1" }));
  byId("reset").addEventListener("click", reset);
  byId("save").addEventListener("click", saveMatches);
  // A click anywhere in a row opens its value, unless the reader is selecting text.
  body.addEventListener("click", ({ target }) => {
    if (!target.closest("a") && getSelection().isCollapsed) target.closest("tr")?.querySelector("a").click();
  });

  address.listeners.push(showTable);
}
