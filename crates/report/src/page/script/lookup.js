// The box in which any value is typed.

const typed = { text: null, found: {} };

{
  const LONGEST_NAME = 200;
  const search = byId("search");

  address.listeners.push(() => {
    const text = address.get("q");
    if (text === typed.text) return;
    Object.assign(typed, { text, found: lookUp(text) });
    if (search.value !== text) search.value = text;
    const { name, id, place, excuse } = typed.found;
    const view = (words) => element("a", { href: `#${place}`, className: "name" }, words);
    let said = excuse ? worded(excuse) : [];
    if (name?.length > LONGEST_NAME) said = ["That value has a long name. ", view("Open it"), "."];
    else if (name) said = ["That is ", view(name), id === undefined && rows.length ? ", which is not in the table." : "."];
    else if (place) said = ["That takes more work. ", view("Work it out"), ", or press Enter."];
    byId("found").replaceChildren(...said);
  });

  search.addEventListener("input", () => address.choose("values", { q: search.value, all: "" }));
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Otherwise the same key would press Close, which takes the focus.
    event.preventDefault();
    if (typed.found.place) address.follow(`#${typed.found.place}`);
  });
}
