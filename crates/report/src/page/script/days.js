// The links to the pages of other days. Those pages may not have been written, so a click looks first.

// Whether the folder of the page at `url` has that page's chart of temperatures.
// A page that was opened as a file may not fetch another, but it may load a picture.
function isWritten(url) {
  const chart = element("img", { src: new URL("temperatures.svg", url) });
  return chart.decode().then(() => true, () => false);
}

for (const link of document.querySelectorAll("#other-days a")) {
  link.addEventListener("click", async (event) => {
    if (!isPlainClick(event)) return;
    event.preventDefault();
    if (await isWritten(link.href)) {
      location.assign(link.href);
    } else {
      const excuse = `No page was found at \`${link.getAttribute("href")}\`. To write it, run \`${link.dataset.command}\`.`;
      byId("no-page").replaceChildren(...worded(excuse));
    }
  });
}
