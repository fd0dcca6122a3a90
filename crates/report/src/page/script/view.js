// The view of one value, over the page. The calculator writes it, apart from what depends on the day.
{
  const dialog = byId("view");
  const article = dialog.querySelector("article");
  const pageTitle = document.title;
  let shownPlace = null;

  // The `text` to ask the calculator about for the view at `place`, with its `name` if that is quickly found; or an `excuse`.
  function subjectAt(place) {
    const id = /^value-(\d+)$/.exec(place)?.[1];
    const text = id === undefined ? parametersOf(place).get("value") : `#${id}`;
    const { answer: name, excuse } = askName(text);
    return { name, excuse, text: idsByName.has(name) ? name : text };
  }

  // Writes the view at `place`. Without the calculator, a value of the table still has its name and its day's part.
  function writeView(place) {
    const subject = subjectAt(place);
    const { answer, excuse } = subject.excuse ? subject : ask("view", subject.text);
    if (answer) {
      article.innerHTML = answer;
      linkNames(article);
    } else {
      article.replaceChildren(
        element("h2", { className: "name" }, idsByName.has(subject.name) ? subject.name : "No value"),
        element("p", {}, ...worded(excuse)),
        element("div", { id: "of-day" }),
      );
    }
  }

  function shownName() {
    return article.querySelector("h2").textContent;
  }

  // Fills in what the day adds to the view of the value `id`.
  async function addPartOfDay(id) {
    const { packs, viewsInPack, separator, rules } = data.views;
    // The slot is found first, since another view may be open by the time that this one is unpacked.
    const slot = byId("of-day");
    const pack = await unpacked(packs[Math.floor(id / viewsInPack)]).text();
    slot.innerHTML = pack.split(separator)[id % viewsInPack];
    for (const caption of slot.querySelectorAll("[data-ruleset]")) {
      caption.insertAdjacentHTML("beforeend", rules[caption.dataset.ruleset]);
    }
  }

  function showView() {
    const place = isView(address.place) ? address.place : null;
    if (place === shownPlace) return;
    shownPlace = place;
    if (place === null) {
      document.title = pageTitle;
      dialog.close();
      return;
    }
    writeView(place);
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    const name = shownName();
    document.title = `${name.slice(0, 60)} · ${pageTitle}`;
    if (idsByName.has(name)) addPartOfDay(idsByName.get(name));
  }

  // Closing is a step like any other, and does not scroll. A copied address leads to the table if any choice is made.
  function closeView() {
    address.step(address.choices.size > 0 ? "values" : "", {});
  }

  // The browser closes the dialog by itself on Escape, and the address has to follow.
  dialog.addEventListener("close", () => {
    if (!dialog.open && isView(address.place)) closeView();
  });
  dialog.addEventListener("click", ({ target }) => {
    // A click on the dialog itself is one on the backdrop around it.
    if (target === dialog || target.id === "close") closeView();
    if (target.id === "choose") {
      address.step("order", changeToChoose(idsByName.get(shownName())));
      byId("order").scrollIntoView();
    }
  });
  address.listeners.push(showView);
}
