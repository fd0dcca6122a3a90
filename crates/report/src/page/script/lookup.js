// The box in which any value is typed. It leaves the table alone.
{
  // The text in the box, and what `lookUp` has made of it.
  const typed = { text: null, found: {} };
  const LONGEST_NAME = 200;
  const search = byId("search");

  // `words` as a link to the view of the typed value.
  function viewLink(words) {
    return element("a", { href: `#${typed.found.place}`, className: "name" }, words);
  }

  // The nodes that say which value has been typed.
  function answer() {
    const { name, id, place, excuse } = typed.found;
    if (excuse) return worded(excuse);
    if (!place) return [];
    if (!name) return ["That takes more work. ", viewLink("Work it out"), ", or press Enter."];
    if (name.length > LONGEST_NAME) return ["That value has a long name. ", viewLink("Open it"), "."];
    const isMissing = id === undefined && rows.length > 0;
    return ["That is ", viewLink(name), isMissing ? ", which is not in the table." : "."];
  }

  address.listeners.push(() => {
    const text = address.get("q");
    if (text === typed.text) return;
    typed.text = text;
    typed.found = lookUp(text);
    showText(search, text);
    byId("found").replaceChildren(...answer());
  });

  search.addEventListener("input", () => address.amend("values", { q: search.value }));
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    // Otherwise the same key would press Close, which takes the focus.
    event.preventDefault();
    if (typed.found.place) address.follow(`#${typed.found.place}`, search);
  });
}
