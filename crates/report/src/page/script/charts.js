// Bars and discs are too small for a finger, so a phone has a menu of them under each chart.

for (const figure of document.querySelectorAll("figure:has(a title)")) {
  const menu = element("select", { className: "targets", ariaLabel: "List some of these values" });
  menu.append(new Option("List some of these values…", ""));
  for (const target of figure.querySelectorAll("a")) {
    menu.append(new Option(target.querySelector("title").textContent, target.getAttribute("href")));
  }
  menu.addEventListener("change", () => {
    const hash = menu.value;
    menu.value = "";
    address.follow(hash, menu);
  });
  figure.append(menu);
}
