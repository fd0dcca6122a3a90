// The address holds all that the reader has chosen, so that reloading and going back keep it.
//
// It is `#PLACE?CHOICES`. The place is a section, or a view: `value-ID` or `value=TEXT`.
// The page only ever adds to the history, or amends its present entry. It never moves in it.

// The choices that do not pick the values of the table: the typed value, the pair for join and meet, and the sort.
const LASTING_CHOICES = ["q", "a", "b", "sort"];

function isView(place) {
  return /^value(-\d+$|=)/.test(place);
}

// The `place` of a hash, and its `choices`.
function partsOf(hash) {
  const { place, query = "" } = /^#?(?<place>[^?]*)(?:\?(?<query>.*))?$/.exec(hash).groups;
  return { place, choices: parametersOf(query) };
}

// The keys and texts of `query`. A plus is itself, as in `+-1`, and not the space that it is in a form.
function parametersOf(query) {
  return new URLSearchParams(query.replaceAll("+", "%2B"));
}

// The text that `parametersOf` reads as these `parameters`.
function queryOf(parameters) {
  return new URLSearchParams(parameters).toString().replaceAll("+", "%20");
}

// All that a step can be taken from, in the order of the page.
function controlsOfPage() {
  return [...document.querySelectorAll("nav a, main :is(a, button, input, select)")];
}

const address = {
  place: "",
  choices: new URLSearchParams(),
  // The functions that are called after every change.
  listeners: [],

  get(key) {
    return this.choices.get(key) ?? "";
  },

  // Goes to `place` and makes the `changes`, within the present entry of the history.
  amend(place, changes) {
    this.change(place, changes);
    history.replaceState({}, "", this.url());
  },

  // Does the same in a new entry. Back undoes it, and gives the focus to the element `origin` again.
  step(place, changes, origin = document.activeElement) {
    const urlBefore = this.url();
    const focus = controlsOfPage().indexOf(origin);
    if (focus >= 0) history.replaceState({ focus }, "");
    this.change(place, changes);
    if (this.url() !== urlBefore) history.pushState({}, "", this.url());
  },

  // An empty text among the `changes` takes a choice back.
  change(place, changes) {
    this.place = place;
    for (const [key, text] of Object.entries(changes)) {
      if (text === "") this.choices.delete(key);
      else this.choices.set(key, text);
    }
    for (const listener of this.listeners) listener();
  },

  url() {
    const query = queryOf(this.choices);
    const hash = query ? `${this.place}?${query}` : this.place;
    return location.href.split("#")[0] + (hash ? `#${hash}` : "");
  },

  // Takes the address from the browser, which has loaded the page or moved in its history.
  read() {
    const { place, choices } = partsOf(location.hash);
    this.choices = choices;
    this.change(place, {});
    // An entry has a state only if the reader has been there before, and then the browser scrolls.
    if (history.state) {
      const origin = controlsOfPage()[history.state.focus];
      // The browser moves the focus to the section in the address, so ours must come afterwards.
      setTimeout(() => origin?.focus({ preventScroll: true }));
    } else {
      history.replaceState({}, "");
      byId(place)?.scrollIntoView();
    }
  },

  // A link leaves the reader's choices alone, unless it picks the values of the table itself.
  follow(hash, origin) {
    const { place, choices } = partsOf(hash);
    const picksValues = choices.size > 0;
    const changes = {};
    if (picksValues) {
      for (const key of this.choices.keys()) {
        if (!LASTING_CHOICES.includes(key)) changes[key] = "";
      }
      for (const [key, text] of choices) changes[key] = text;
    }
    this.step(place, changes, origin);

    const target = byId(picksValues ? "matches" : place);
    if (!target) return;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
    target.scrollIntoView({ block: picksValues ? "center" : "start" });
  },
};

// Whether the page should answer the click `event` on a link, which it does not if a new tab is asked for.
function isPlainClick(event) {
  return !(event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey);
}

addEventListener("popstate", () => address.read());
addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href^='#']");
  if (!link || !isPlainClick(event)) return;
  event.preventDefault();
  address.follow(link.getAttribute("href"), link);
});
// The first reading waits until the later parts of the script have added their listeners.
queueMicrotask(() => address.read());
