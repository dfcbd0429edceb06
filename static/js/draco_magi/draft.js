// The draft's aids: sorting, filtering, large cards, the dragon that is being read, and the sum of a secret choice.
// They live in this browser alone. A push puts the grid back as the laptop drew it, so all is applied again after one.
(() => {
  const { element, isolated } = gamenight;
  const storageKey = `sifting:${document.body.dataset.identity}`;
  const UNFILTERED = { least: [0, 0, 0], words: "" };
  const wanted = { sort: "", isLarge: false, ...UNFILTERED, ...JSON.parse(sessionStorage.getItem(storageKey)) };
  const byId = (id) => document.getElementById(id);
  const filled = new WeakSet();
  let lastTapped;

  function dragons() {
    return [...document.querySelectorAll(".dragons [data-dragon]")].map(({ dataset, parentElement: card }) => ({
      card,
      facts: dataset,
      id: dataset.dragon,
      name: dataset.title,
      text: dataset.text ?? "",
      numbers: dataset.numbers?.split(" ").map(Number),
    }));
  }

  // The highest come first, and what has not been entered last.
  function inOrder(all, sort) {
    const rank = {
      "": () => 0,
      text: (one, other) => !one.text - !other.text || one.text.localeCompare(other.text),
    }[sort] ?? ((one, other) => (other.numbers?.[sort] ?? -1) - (one.numbers?.[sort] ?? -1));
    return [...all].sort((one, other) => rank(one, other) || (one.id < other.id ? -1 : 1));
  }

  function matches({ name, text, numbers }, { least, words }) {
    const said = `${name} ${text}`.toLowerCase();
    const hasWords = words.toLowerCase().split(/\s+/).every((word) => said.includes(word));
    return hasWords && least.every((number, place) => !number || numbers?.[place] >= number);
  }

  function arrange(all) {
    const { sort, isLarge, ...filter } = byId("sifting") ? wanted : { sort: "", ...UNFILTERED };
    const sorted = inOrder(all, sort);
    if (sorted.some((dragon, place) => dragon !== all[place])) {
      const focused = document.activeElement;
      all[0].card.parentElement.append(...sorted.map(({ card }) => card));
      focused?.focus({ preventScroll: true });
    }
    for (const dragon of all) dragon.card.toggleAttribute("data-left-out", !matches(dragon, filter));
    document.body.classList.toggle("large-cards", Boolean(isLarge));
  }

  function showTools(all) {
    const form = byId("filters");
    if (!filled.has(form)) {
      filled.add(form);
      form.elements.words.value = wanted.words;
      for (const [place, number] of wanted.least.entries()) form.elements[`least-${place}`].value = number;
    }
    const shown = all.filter((dragon) => matches(dragon, wanted)).length;
    const unknown = wanted.least.some(Boolean) ? all.filter(({ numbers }) => !numbers).length : 0;
    byId("sort").value = wanted.sort;
    byId("large").setAttribute("aria-pressed", wanted.isLarge);
    byId("filter").lastElementChild.textContent = shown < all.length ? `${shown}/${all.length}` : "";
    byId("filter-result").textContent = [
      gamenight.ngettext("{count} dragon fits.", "{count} dragons fit.", shown),
      unknown ? gamenight.ngettext("{count} has no numbers yet.", "{count} have no numbers yet.", unknown) : "",
    ].join(" ");
  }

  // As `Sum` in views/sums.py does for picks that the laptop knows.
  function showSum(sum, all) {
    const ticked = gamenight.ticked(all[0].card.control.form).slice(0, sum.dataset.most);
    const numbers = all.filter((dragon) => dragon.numbers && ticked.includes(dragon.id)).map((dragon) => dragon.numbers);
    const [others, othersKnown, ...totals] = sum.dataset.addsTo.split(" ").map(Number);
    const [count, known] = [others + ticked.length, othersKnown + numbers.length];
    sum.classList.toggle("partial", known < count);
    sum.querySelector("small").textContent =
      known < count ? gamenight._("Sum of {known} of {count}", { known, count }) : gamenight.ngettext("Sum of {count} card", "Sum of {count} cards", count);
    for (const [place, shown] of sum.querySelectorAll("b").entries()) {
      const total = numbers.reduce((so, each) => so + each[place], totals[place]);
      shown.textContent = known === count ? total : known ? `${total}+?` : "?";
    }
  }

  function button(className, data, ...children) {
    const made = Object.assign(element("button", className, ...children), { type: "button" });
    Object.assign(made.dataset, data);
    return made;
  }

  // Its own text, or else the ruling on it.
  async function wordsOn({ id, text, facts }) {
    if (text) return isolated(text);
    const note = await gamenight.note(id).catch(() => undefined);
    if (note && !document.querySelector(`.index .bare[data-note="${id}"]`)) return gamenight._("Ruling: {ruling}", { ruling: note.querySelector("p").textContent });
    return facts.photo ? gamenight._("Tap here to read its card.") : gamenight._("Its text has not been entered.");
  }

  function read(dragon) {
    const panel = byId("read");
    const key = dragon ? JSON.stringify(dragon.facts) : "";
    if (!panel || (panel.dataset.shows === key && panel.childElementCount)) return;
    panel.dataset.shows = key;
    if (!dragon) return panel.replaceChildren();
    const { enlarges, ...facts } = dragon.facts;
    const [picture, numbers] = [".icon", ".numbers"].map((part) => dragon.card.querySelector(part)?.cloneNode(true));
    const words = element("span", "words");
    words.dataset.excerpt = ""; // Its button opens the whole card or note.
    const opens = enlarges ? { enlarges } : { note: dragon.id };
    panel.replaceChildren(
      button("whole", opens, facts.photo && picture, element("span", "", element("strong", "", dragon.name), numbers, words)),
      numbers ? button("aside", { note: dragon.id }, gamenight._("Note")) : button("aside enter", { ...facts, open: "enter-sheet" }, gamenight._("Enter card")),
    );
    wordsOn(dragon).then((said) => words.append(said));
  }

  function refresh() {
    const all = dragons();
    if (!all.length) return;
    arrange(all);
    if (byId("sifting")) showTools(all);
    for (const sum of document.querySelectorAll("[data-adds-to]")) showSum(sum, all);
    read(all.find(({ card }) => card.control === lastTapped));
  }

  function want(changes) {
    sessionStorage.setItem(storageKey, JSON.stringify(Object.assign(wanted, changes)));
    gamenight.beforeChange();
    refresh();
    document.querySelector(".dragons").scrollTo(0, 0);
    gamenight.afterChange();
  }

  document.addEventListener("input", ({ target }) => {
    if (target.id === "sort") want({ sort: target.value });
    if (target.form?.id !== "filters") return;
    const { elements } = target.form;
    want({ words: elements.words.value, least: wanted.least.map((_number, place) => Number(elements[`least-${place}`].value)) });
  });
  document.addEventListener("change", ({ target }) => {
    if (!target.closest(".dragons")) return;
    lastTapped = target;
    refresh();
  });
  document.addEventListener("click", ({ target }) => target.closest("#large") && want({ isLarge: !wanted.isLarge }));
  document.addEventListener("reset", ({ target }) => (target.id === "filters" ? want(UNFILTERED) : setTimeout(refresh)));
  document.addEventListener("gamenight:pushed", refresh);
  refresh();
})();
