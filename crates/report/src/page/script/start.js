// What every part of the script needs.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
// The page of a counted day has no table.
const rows = [...(byId("value-table")?.tBodies[0].rows ?? [])];
const names = rows.map((row) => row.querySelector(".name").textContent);
const ids = new Map(names.map((name, id) => [name, id]));

const element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
const link = (id) => element("a", { href: `#value-${id}`, className: "name" }, names[id]);
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const unpacked = (text) => {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
};

// The place of a value's view in the address: by its id if it has one here, and otherwise as it is typed.
const placeOf = (name, typed) => (ids.has(name) ? `value-${ids.get(name)}` : `${new URLSearchParams({ value: typed })}`);

const linkNames = (parent) => {
  for (const name of parent.querySelectorAll("a[data-typed]")) name.href = `#${placeOf(name.textContent, name.dataset.typed)}`;
};
linkNames(document);
