// Daybook's own calculator, as WebAssembly. `value-view/src/calculator.rs` is the other side.

// The compiled calculator, or null if the browser lacks WebAssembly or a content policy forbids it.
async function compileCalculator() {
  try {
    return await WebAssembly.compile(await unpacked(data.calculator).arrayBuffer());
  } catch {
    return null;
  }
}

const NO_CALCULATOR = "The calculator needs WebAssembly, which this browser does not allow here.";

const compiled = await compileCalculator();
let calculator = null;

// The first `length` bytes of the buffer through which questions and replies pass.
function calculatorBuffer(length) {
  // The address comes as a signed number.
  const start = calculator.room(length) >>> 0;
  return new Uint8Array(calculator.memory.buffer, start, length);
}

// The `answer` to `question` about `text`, or an `excuse`, or neither if it is too much work for a keystroke.
function ask(question, text) {
  if (!compiled) return { excuse: NO_CALCULATOR };
  calculator ??= new WebAssembly.Instance(compiled).exports;
  let reply;
  try {
    const bytes = new TextEncoder().encode(text);
    calculatorBuffer(bytes.length).set(bytes);
    const replyLength = calculator[question]();
    reply = new TextDecoder().decode(calculatorBuffer(replyLength));
  } catch {
    // The calculator has run out of stack or memory, and what it holds is no longer sound.
    calculator = null;
    return { excuse: "That is too large or too deep for a browser. Try `daybook eval`." };
  }
  // The first character of a reply tells its kind.
  if (reply.startsWith("=")) return { answer: reply.slice(1) };
  if (reply.startsWith("!")) return { excuse: `${reply.slice(1)}.` };
  return {};
}

// The excuse for an id that no value has.
function noSuchId(id) {
  if (names.length === 0) return `No value has the id ${id} on this page.`;
  return `No value has the id ${id}: the last is ${names.length - 1}.`;
}

// Like `ask("name", text)`, but `text` may also be an id such as `#7`.
function askName(text) {
  const id = /^\s*#(\d+)\s*$/.exec(text)?.[1];
  if (id !== undefined) {
    const name = names[Number(id)];
    return name ? { answer: name } : { excuse: noSuchId(id) };
  }
  // The names in the table need no calculator, whether they are printed or typed.
  if (idsByName.has(text)) return { answer: text };
  const name = names[data.table?.spellings.indexOf(text)];
  return name ? { answer: name } : ask("name", text);
}

// A typed value's `name` and `place`, with its `id` if it is in the table; or an `excuse`.
function lookUp(text) {
  if (!text.trim()) return {};
  const { answer: name, excuse } = askName(text);
  if (excuse) return { excuse };
  return { name, id: idsByName.get(name), place: placeOf(name, text.trim()) };
}

// The nodes that show `excuse`. Every second piece of it stands in backquotes, and is code.
function worded(excuse) {
  return excuse.split("`").map((piece, place) => (place % 2 === 1 ? element("code", {}, piece) : piece));
}

for (const controls of document.querySelectorAll(".controls")) controls.hidden = false;
byId("missing").hidden = compiled !== null;
byId("missing").textContent =
  `${NO_CALCULATOR} So this page cannot work out a value that is not in its tables, and a view lacks the value's fields and thermograph.`;
