// The join and the meet of two chosen values, on every day that has both.

// The pairs that Undo goes back to.
const earlierPairs = [];
const keepPair = () => earlierPairs.push({ a: address.get("a"), b: address.get("b") });

// Puts a value in the first free place, or takes it back if it is chosen already.
const chooseForBounds = (id) => {
  const keys = ["a", "b"];
  const own = keys.find((key) => address.get(key) && lookUp(address.get(key)).id === id);
  const free = keys.find((key) => !address.get(key));
  const changes = own ? { [own]: "" } : free ? { [free]: names[id] } : { a: names[id], b: "" };
  keepPair();
  address.choose("order", changes, { isStep: true });
};

if (data.order) {
  const { covers, sizes, drawnDay } = data.order;
  const [above, below] = [names.map(() => []), names.map(() => [])];
  for (const [lower, upper] of covers) above[lower].push(upper), below[upper].push(lower);
  const nodes = [...document.querySelectorAll(".node")];

  // `ids` and all that lies the way of `next` from them.
  const beyond = (next, ids) => {
    const reached = new Set(ids);
    for (const at of reached) next[at].forEach((other) => reached.add(other));
    return reached;
  };
  // The nearest of the first `size` values that lies beyond both, if there is one.
  const bound = (next, [a, b], size) => {
    const ofB = beyond(next, [b]);
    const own = [...beyond(next, [a])].filter((id) => id < size && ofB.has(id));
    const farther = beyond(next, own.flatMap((id) => next[id]));
    const nearest = own.filter((id) => !farther.has(id));
    return nearest.length === 1 ? nearest[0] : undefined;
  };

  let [shownPair, typingIn] = [null, null];
  const show = () => {
    byId("undo").disabled = earlierPairs.length === 0;
    if (shownPair === (shownPair = JSON.stringify([address.get("a"), address.get("b")]))) return;
    const typed = ["a", "b"].map((key) => {
      if (byId(key).value !== address.get(key)) byId(key).value = address.get(key);
      const { id, place, excuse } = lookUp(address.get(key));
      return { id, excuse: excuse ?? (place && id === undefined ? `That value is not in the table of day ${sizes.length - 1}.` : null) };
    });
    const chosen = typed.map(({ id }) => id).filter((id) => id !== undefined);
    const days = [...sizes.keys()].filter((day) => chosen.length === 2 && chosen.every((id) => id < sizes[day]));
    const bounds = (day) => [bound(above, chosen, sizes[day]), bound(below, chosen, sizes[day])];
    const named = (id, what) => (id === undefined ? [`there is no ${what}`] : [`the ${what} is `, link(id)]);
    const answers = days.map((day) => {
      const [join, meet] = bounds(day);
      return element("li", {}, `On day ${day} `, ...named(join, "join"), " and ", ...named(meet, "meet"), ".");
    });
    const lead = [["Choose two values."], [link(chosen[0]), " is chosen. Choose another."],
      ["For ", link(chosen[0]), " and ", link(chosen[1]), ":"]][chosen.length];
    const excuse = typed.find(({ excuse }) => excuse)?.excuse;
    byId("bounds").replaceChildren(element("p", {}, ...(excuse ? worded(excuse) : lead)), element("ul", {}, ...answers));

    const [join, meet] = days.includes(drawnDay) ? bounds(drawnDay) : [];
    nodes.forEach((node, id) => {
      node.classList.toggle("chosen", chosen.includes(id));
      node.classList.toggle("join", id === join);
      node.classList.toggle("meet", id === meet);
    });
  };

  for (const key of ["a", "b"]) {
    // All that is typed in one visit to a box is undone together.
    byId(key).addEventListener("blur", () => (typingIn = null));
    byId(key).addEventListener("input", ({ target }) => {
      if (typingIn !== (typingIn = key)) keepPair();
      address.choose("order", { [key]: target.value });
    });
  }
  byId("undo").addEventListener("click", () => {
    typingIn = null;
    address.choose("order", earlierPairs.pop());
  });
  nodes.forEach((node, id) =>
    node.parentElement.addEventListener("click", (event) => {
      if (!byId("choosing").checked) return;
      event.preventDefault();
      chooseForBounds(id);
    }));
  address.listeners.push(show);
}
