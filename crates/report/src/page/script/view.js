// The view of one value, over the page. The calculator writes it, apart from what depends on the day.
{
  const [dialog, title] = [byId("view"), document.title];
  const article = dialog.querySelector("article");
  let [shownPlace, ofDay] = [null, null];

  const write = (place) => {
    const id = /^value-(\d+)$/.exec(place)?.[1];
    const text = id ? names[Number(id)] : new URLSearchParams(place).get("value");
    const { answer, excuse } = text === undefined ? { excuse: noSuchId(id) } : ask("view", text);
    if (excuse) return article.replaceChildren(element("h2", {}, "No value"), element("p", {}, ...worded(excuse)));
    article.innerHTML = answer;
    linkNames(article);
  };

  const show = async () => {
    const place = isView(address.place) ? address.place : null;
    if (shownPlace === (shownPlace = place)) return;
    document.title = title;
    if (place === null) return dialog.close();
    write(place);
    if (!dialog.open) dialog.showModal();
    dialog.scrollTop = 0;
    const [name, slot] = [article.querySelector("h2").textContent, byId("of-day")];
    document.title = `${name.slice(0, 60)} · ${title}`;
    if (ids.has(name)) slot.innerHTML = (await (ofDay ??= unpacked(data.views).json()))[ids.get(name)];
  };

  // Escape closes it without us.
  dialog.addEventListener("close", () => !dialog.open && isView(address.place) && address.closeView());
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog || target.id === "close") address.closeView();
    if (target.id === "choose") {
      chooseForBounds(ids.get(article.querySelector("h2").textContent));
      byId("bounds").scrollIntoView({ block: "center" });
    }
  });
  address.listeners.push(show);
}
