// Daybook's own calculator, as WebAssembly. `value-view/src/calculator.rs` is the other side.

const compiled = await WebAssembly.compile(await unpacked(data.calculator).arrayBuffer());
let calculator = null;

// The `answer` to `question` about `text`, or an `excuse`, or neither if it is too dear for a keystroke.
const ask = (question, text) => {
  calculator ??= new WebAssembly.Instance(compiled).exports;
  const room = (length) => {
    const start = calculator.room(length) >>> 0;
    return new Uint8Array(calculator.memory.buffer, start, length);
  };
  try {
    const bytes = new TextEncoder().encode(text);
    room(bytes.length).set(bytes);
    const reply = new TextDecoder().decode(room(calculator[question]()));
    return { "=": { answer: reply.slice(1) }, "!": { excuse: `${reply.slice(1)}.` }, "?": {} }[reply[0]];
  } catch {
    // It has run out of stack or memory, and what it holds is no longer sound.
    calculator = null;
    return { excuse: "That is too large or too deep for a browser. Try `daybook eval`." };
  }
};

const noSuchId = (id) => `No value has the id ${id}` + (names.length ? `: the last is ${names.length - 1}.` : " on this page.");

// A typed value's `name` and `place`, with its `id` if it is in the table; or an `excuse`.
const lookUp = (text) => {
  if (!text.trim()) return {};
  const id = /^\s*#(\d+)\s*$/.exec(text)?.[1];
  if (id && !names[Number(id)]) return { excuse: noSuchId(id) };
  const { answer: name, excuse } = id ? { answer: names[Number(id)] } : ask("name", text);
  return excuse ? { excuse } : { name, id: ids.get(name), place: placeOf(name, text.trim()) };
};

// An excuse has its code in backquotes.
const worded = (excuse) => excuse.split("`").map((part, at) => (at % 2 ? element("code", {}, part) : part));

for (const controls of document.querySelectorAll(".controls")) controls.hidden = false;
