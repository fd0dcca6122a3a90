// What every part of the script needs.

function byId(id) {
  return document.getElementById(id);
}

const data = JSON.parse(byId("data").textContent);
// The rows of the table and their names are in the order of the ids. The page of a counted day has no table.
const rows = [...(byId("value-table")?.tBodies[0].rows ?? [])];
const names = rows.map((row) => row.querySelector(".name").textContent);
const idsByName = new Map(names.map((name, id) => [name, id]));

// A new element with these properties and children.
function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

// The name of the value `id`, as a link to its view.
function link(id) {
  return element("a", { href: `#value-${id}`, className: "name" }, names[id]);
}

// Puts `text` in the `box`. Setting it needlessly would move the cursor.
function showText(box, text) {
  if (box.value !== text) box.value = text;
}

// `1 row` or `1,474 rows`.
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// The content of `text`, which is gzip in Base64, as a response that can be read as bytes or as text.
function unpacked(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

// The place of a value's view in the address: by its id if it has one here, and otherwise as it is typed.
function placeOf(name, typedText) {
  if (idsByName.has(name)) return `value-${idsByName.get(name)}`;
  return `value=${encodeURIComponent(typedText)}`;
}

// Gives an address to each link under `parent` that so far says only how its value is typed.
function linkNames(parent) {
  for (const name of parent.querySelectorAll("a[data-typed]")) {
    name.href = `#${placeOf(name.textContent, name.dataset.typed)}`;
  }
}

linkNames(document);
