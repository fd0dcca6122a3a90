// The address holds all that the reader has chosen, so that reloading and going back keep it.
//
// It is `#PLACE?CHOICES`. The place is a section, or a view: `value-ID` or `value=TEXT`.
// The state of a history entry counts the views since the last section, and Close goes back over them.

const isView = (place) => /^value(-\d+$|=)/.test(place);
const partsOf = (hash) => /^#?([^?]*)(?:\?(.*))?$/.exec(hash).slice(1);

const address = {
  place: "",
  choices: new URLSearchParams(),
  section: "values",
  views: 0,
  // While the browser goes back for Close, what is to be written afterwards.
  waiting: null,
  listeners: [],

  get(key) {
    return this.choices.get(key) ?? "";
  },

  // An empty text takes a choice back. A step is one that Back undoes.
  choose(place, changes, { isStep = false } = {}) {
    const before = this.hash();
    for (const [key, text] of Object.entries(changes)) {
      if (text === "") this.choices.delete(key);
      else this.choices.set(key, text);
    }
    const isFromOutside = isView(this.place) && this.views === 0;
    this.place = place;
    const isNew = isStep && this.hash() !== before;
    this.views = isView(place) && !isFromOutside ? this.views + isNew : 0;
    this.show();
    this.write(isNew ? "pushState" : "replaceState");
  },

  closeView() {
    if (this.views > 0) {
      this.waiting = [];
      history.go(-this.views);
    }
    this.choose(this.section, {});
  },

  hash() {
    const query = `${this.choices}`;
    return this.place || query ? `#${this.place}${query && `?${query}`}` : "";
  },

  show() {
    if (!isView(this.place)) this.section = this.place;
    this.listeners.forEach((listener) => listener());
  },

  write(method) {
    const entry = [{ views: this.views, section: this.section }, "", location.href.split("#")[0] + this.hash()];
    if (this.waiting) this.waiting.push(() => history[method](...entry));
    else history[method](...entry);
  },

  read() {
    if (this.waiting) {
      this.waiting.forEach((write) => write());
      this.waiting = null;
      return;
    }
    const [[place, query], seen] = [partsOf(location.hash), history.state];
    Object.assign(this, { place, choices: new URLSearchParams(query), views: 0 }, seen);
    this.show();
    this.write("replaceState");
    if (!seen) byId(place)?.scrollIntoView();
  },

  // A link leaves the reader's choices alone, unless it picks the values of the table itself.
  follow(hash) {
    const [place, query] = partsOf(hash);
    const dropped = [...this.choices.keys()].filter((key) => query && !["a", "b", "sort"].includes(key));
    const changes = [...dropped.map((key) => [key, ""]), ...new URLSearchParams(query)];
    this.choose(place, Object.fromEntries(changes), { isStep: true });
    const target = byId(query ? "matches" : place);
    if (!target) return;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: query ? "center" : "start" });
  },
};

addEventListener("popstate", () => address.read());
addEventListener("click", (event) => {
  const hash = event.target.closest?.("a[href^='#']")?.getAttribute("href");
  if (!hash || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  address.follow(hash);
});
queueMicrotask(() => address.read());
