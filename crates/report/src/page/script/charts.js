// Bars and discs are too small for a finger, so a phone has a menu of them under each chart.

for (const figure of document.querySelectorAll("figure:has(a title)")) {
  const links = [...figure.querySelectorAll("a")];
  const options = links.map((link) => new Option(link.querySelector("title").textContent, link.getAttribute("href")));
  const menu = element("select", { className: "targets", ariaLabel: "List some of these values" }, new Option("List some of these values…", ""), ...options);
  menu.addEventListener("change", () => {
    const hash = menu.value;
    menu.value = "";
    address.follow(hash);
  });
  figure.append(menu);
}
