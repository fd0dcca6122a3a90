// The join and the meet of two chosen values, on every day that has both.

// The keys of the two values in the address, which are also the ids of their boxes.
const PAIR_KEYS = ["a", "b"];

// The key under which the value `id` is chosen, if it is.
function keyOfChosen(id) {
  return PAIR_KEYS.find((key) => lookUp(address.get(key)).id === id);
}

// The change that makes the value `id` one of the pair. If neither place is free, it starts a new pair.
function changeToChoose(id) {
  if (keyOfChosen(id)) return {};
  const freeKey = PAIR_KEYS.find((key) => !address.get(key));
  return freeKey ? { [freeKey]: names[id] } : { a: names[id], b: "" };
}

if (data.order) {
  // The values born by a day are those whose ids are below its entry in `sizes`.
  const { covers, sizes, drawnDay } = data.order;
  const nodes = [...document.querySelectorAll(".node")];

  // For each id, the ids just above it and just below it.
  const above = names.map(() => []);
  const below = names.map(() => []);
  for (const [lower, upper] of covers) {
    above[lower].push(upper);
    below[upper].push(lower);
  }

  let shownPair = null;

  // `ids`, and all that steps to `neighbours` lead to from them.
  function reachable(neighbours, ids) {
    const reached = new Set(ids);
    // A loop over a set also visits what is added on the way.
    for (const id of reached) {
      for (const next of neighbours[id]) reached.add(next);
    }
    return reached;
  }

  // The nearest value of `day` that lies beyond both values, if there is one. With the neighbours `above`
  // it is their join, and with those `below` their meet.
  function nearestBound(neighbours, [a, b], day) {
    const beyondB = reachable(neighbours, [b]);
    const bounds = [...reachable(neighbours, [a])].filter((id) => id < sizes[day] && beyondB.has(id));
    const beyondOtherBounds = reachable(neighbours, bounds.flatMap((id) => neighbours[id]));
    const nearest = bounds.filter((id) => !beyondOtherBounds.has(id));
    return nearest.length === 1 ? nearest[0] : undefined;
  }

  function joinAndMeet(pair, day) {
    return { join: nearestBound(above, pair, day), meet: nearestBound(below, pair, day) };
  }

  // The `id` of the value that is typed as `text`, or an `excuse`. An empty text has neither.
  function findInTable(text) {
    const { id, place, excuse } = lookUp(text);
    if (place && id === undefined) return { excuse: `That value is not in the table of day ${sizes.length - 1}.` };
    return { id, excuse };
  }

  // The nodes that say which values are `chosen`.
  function lead(chosen) {
    if (chosen.length === 0) return ["Type two values, or click them in the diagram."];
    if (chosen.length === 1) return [link(chosen[0]), " is chosen. Choose another."];
    return ["For ", link(chosen[0]), " and ", link(chosen[1]), ":"];
  }

  // The nodes that name the join or the meet, as `what` says.
  function namedBound(what, id) {
    return id === undefined ? [`there is no ${what}`] : [`the ${what} is `, link(id)];
  }

  function answerOn(day, pair) {
    const { join, meet } = joinAndMeet(pair, day);
    return element("li", {}, `On day ${day} `, ...namedBound("join", join), " and ", ...namedBound("meet", meet), ".");
  }

  // Rings the `chosen` values in the diagram, and their join and meet if they have them.
  function markDiagram(chosen, { join, meet }) {
    nodes.forEach((node, id) => {
      node.classList.toggle("chosen", chosen.includes(id));
      node.classList.toggle("join", id === join);
      node.classList.toggle("meet", id === meet);
    });
  }

  function showBounds() {
    const pair = JSON.stringify(PAIR_KEYS.map((key) => address.get(key)));
    if (pair === shownPair) return;
    shownPair = pair;
    for (const key of PAIR_KEYS) showText(byId(key), address.get(key));
    byId("clear").disabled = PAIR_KEYS.every((key) => !address.get(key));

    const found = PAIR_KEYS.map((key) => findInTable(address.get(key)));
    const excuse = found.find((value) => value.excuse)?.excuse;
    const chosen = found.map((value) => value.id).filter((id) => id !== undefined);
    const days = chosen.length === 2 ? [...sizes.keys()].filter((day) => Math.max(...chosen) < sizes[day]) : [];
    const sentence = element("p", {}, ...(excuse ? worded(excuse) : lead(chosen)));
    const answers = element("ul", {}, ...days.map((day) => answerOn(day, chosen)));
    byId("bounds").replaceChildren(sentence, answers);
    markDiagram(chosen, days.includes(drawnDay) ? joinAndMeet(chosen, drawnDay) : {});
  }

  for (const key of PAIR_KEYS) {
    byId(key).addEventListener("input", ({ target }) => address.amend("order", { [key]: target.value }));
  }
  byId("clear").addEventListener("click", () => address.step("order", { a: "", b: "" }));
  // A click in the diagram chooses a value, or takes it back if it is chosen.
  nodes.forEach((node, id) => {
    node.parentElement.addEventListener("click", (event) => {
      if (!isPlainClick(event)) return;
      event.preventDefault();
      const key = keyOfChosen(id);
      address.step("order", key ? { [key]: "" } : changeToChoose(id), node.parentElement);
    });
  });
  address.listeners.push(showBounds);
}
