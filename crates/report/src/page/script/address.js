// The address holds all that the reader has chosen, so that reloading and going back keep it.
//
// It is `#PLACE?CHOICES`. The place is a section, or a view: `value-ID` or `value=TEXT`.
// The state of a history entry counts the views since the last section, and Close goes back over them.

// The choices that do not pick the values of the table: the pair for join and meet, and the sort.
const LASTING_CHOICES = ["a", "b", "sort"];

function isView(place) {
  return /^value(-\d+$|=)/.test(place);
}

// The `place` of a hash, and its `query` if it has one.
function partsOf(hash) {
  return /^#?(?<place>[^?]*)(?:\?(?<query>.*))?$/.exec(hash).groups;
}

const address = {
  place: "",
  choices: new URLSearchParams(),
  // The last place that was no view.
  section: "values",
  // How many history entries have been made for views since that section.
  views: 0,
  // While the browser goes back for Close, this holds the writes that must wait until it has arrived.
  waiting: null,
  // The functions that are called after every change.
  listeners: [],

  get(key) {
    return this.choices.get(key) ?? "";
  },

  // Goes to `place` and makes the `changes`. An empty text takes a choice back. Back undoes a step.
  choose(place, changes, { isStep = false } = {}) {
    const hashBefore = this.hash();
    // A view that the page was opened at has no section behind it in the history.
    const wasOpenedAtView = isView(this.place) && this.views === 0;
    this.place = place;
    for (const [key, text] of Object.entries(changes)) {
      if (text === "") this.choices.delete(key);
      else this.choices.set(key, text);
    }
    const isNewEntry = isStep && this.hash() !== hashBefore;
    if (!isView(place) || wasOpenedAtView) this.views = 0;
    else if (isNewEntry) this.views += 1;
    this.show();
    this.write(isNewEntry ? "pushState" : "replaceState");
  },

  closeView() {
    if (this.views > 0) {
      this.waiting = [];
      history.go(-this.views);
    }
    this.choose(this.section, {});
  },

  hash() {
    const query = this.choices.toString();
    if (query) return `#${this.place}?${query}`;
    return this.place ? `#${this.place}` : "";
  },

  // Brings the page into line with the address.
  show() {
    if (!isView(this.place)) this.section = this.place;
    for (const listener of this.listeners) listener();
  },

  // Puts the address in the history, by the history's `method` "pushState" or "replaceState".
  write(method) {
    const state = { views: this.views, section: this.section };
    const url = location.href.split("#")[0] + this.hash();
    if (this.waiting) this.waiting.push(() => history[method](state, "", url));
    else history[method](state, "", url);
  },

  // Takes the address from the browser, which has loaded the page or moved in its history.
  read() {
    if (this.waiting) {
      // The move was our own, for Close, and the page already shows where it leads.
      for (const write of this.waiting) write();
      this.waiting = null;
      return;
    }
    const { place, query } = partsOf(location.hash);
    // An entry has a state only if the reader has been there before.
    const state = history.state;
    this.place = place;
    this.choices = new URLSearchParams(query);
    this.views = state?.views ?? 0;
    this.section = state?.section ?? this.section;
    this.show();
    this.write("replaceState");
    if (!state) byId(place)?.scrollIntoView();
  },

  // A link leaves the reader's choices alone, unless it picks the values of the table itself.
  follow(hash) {
    const { place, query } = partsOf(hash);
    const changes = {};
    if (query) {
      for (const key of this.choices.keys()) {
        if (!LASTING_CHOICES.includes(key)) changes[key] = "";
      }
      for (const [key, text] of new URLSearchParams(query)) changes[key] = text;
    }
    this.choose(place, changes, { isStep: true });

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
  const asksForNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!hash || event.defaultPrevented || asksForNewTab) return;
  event.preventDefault();
  address.follow(hash);
});
// The first reading waits until the later parts of the script have added their listeners.
queueMicrotask(() => address.read());
