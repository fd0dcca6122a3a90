// The view of one value, over the page. The calculator writes it, apart from what depends on the day.
{
  const dialog = byId("view");
  const article = dialog.querySelector("article");
  const pageTitle = document.title;
  let shownPlace = null;
  // A promise of the day's part of every view, which is unpacked when it is first needed.
  let partsOfDay = null;

  // The calculator's `answer` for the view at `place`, or an `excuse`.
  function askView(place) {
    const id = /^value-(\d+)$/.exec(place)?.[1];
    if (id === undefined) return ask("view", new URLSearchParams(place).get("value"));
    const name = names[Number(id)];
    return name ? ask("view", name) : { excuse: noSuchId(id) };
  }

  function writeView(place) {
    const { answer, excuse } = askView(place);
    if (excuse) {
      article.replaceChildren(element("h2", {}, "No value"), element("p", {}, ...worded(excuse)));
    } else {
      article.innerHTML = answer;
      linkNames(article);
    }
  }

  function shownName() {
    return article.querySelector("h2").textContent;
  }

  // Fills in what the day adds to the view of the value `id`.
  async function addPartOfDay(id) {
    // The slot is found first, since another view may be open by the time that the parts are unpacked.
    const slot = byId("of-day");
    partsOfDay ??= unpacked(data.views).json();
    const parts = await partsOfDay;
    slot.innerHTML = parts[id];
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

  // The browser closes the dialog by itself on Escape, and the address has to follow.
  dialog.addEventListener("close", () => {
    if (!dialog.open && isView(address.place)) address.closeView();
  });
  dialog.addEventListener("click", ({ target }) => {
    // A click on the dialog itself is one on the backdrop around it.
    if (target === dialog || target.id === "close") address.closeView();
    if (target.id === "choose") {
      chooseForBounds(idsByName.get(shownName()));
      byId("bounds").scrollIntoView({ block: "center" });
    }
  });
  address.listeners.push(showView);
}
