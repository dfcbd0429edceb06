// Which page of a seat's screen is chosen, and whether it lies open over the map. Both outlive a push and a reload.
(() => {
  const storageKey = `page:${document.body.dataset.identity}`;
  const all = (selector) => [...document.querySelectorAll(selector)];
  // Where the style sheet has a column beside the map, the chosen page is on show in it.
  const hasColumn = matchMedia("(min-width: 33rem) and (max-height: 32rem), (min-width: 50rem)");
  let stored = sessionStorage.getItem(storageKey);
  let { page, isOpen = false, followed } = JSON.parse(stored ?? "{}");

  function show() {
    const switcher = document.querySelector("[data-switches]");
    if (!switcher) return document.body.classList.remove("page-open");
    const { switches: first, callsPage, occasion } = switcher.dataset;
    // Each new occasion brings its page or the map to the front once, however the player has browsed since.
    const call = `${callsPage} ${occasion}`;
    if (call !== followed) [followed, isOpen, page] = [call, callsPage !== "map", callsPage === "map" ? page : callsPage];
    const tabs = all(".page-tabs [data-shows-page]");
    if (!tabs.some((tab) => tab.dataset.showsPage === page)) page = first;

    if (document.body.dataset.page !== page) document.body.dataset.page = page;
    document.body.classList.toggle("page-open", isOpen);
    document.body.classList.toggle("hand-shown", page === "hand" && (isOpen || hasColumn.matches));
    const states = [[switcher, "aria-expanded", isOpen], ...tabs.map((tab) => [tab, "aria-pressed", tab.dataset.showsPage === page])];
    for (const [control, name, value] of states) if (control.getAttribute(name) !== String(value)) control.setAttribute(name, value);
    const now = JSON.stringify({ page, isOpen, followed });
    if (now !== stored) sessionStorage.setItem(storageKey, (stored = now));
  }

  // Of several heroes' panels it takes that of the hero on show. Otherwise the panel's hero comes to the front.
  function goTo(panels) {
    const panel = panels.find((each) => !each.matches("[data-other-hero]")) ?? panels[0];
    if (!panel) return;
    if (panel.matches("[data-other-hero]")) document.querySelector(`[data-shows-hero="${panel.dataset.hero}"]`).click();
    panel.closest(".stage").scrollTo(0, panel.offsetTop);
  }

  document.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-switches], [data-shows-page]");
    if (!control) return;
    const { switches, showsPage, goesTo } = control.dataset;
    isOpen = !(switches && isOpen);
    page = switches ?? showsPage;
    show();
    if (goesTo) goTo(all(goesTo));
  });
  document.addEventListener("gamenight:pushed", () => {
    const wasOpen = isOpen;
    show();
    // A finger on its way to the page must not land on the map.
    if (wasOpen && !isOpen) gamenight.uncovered(document.getElementById("board")?.getBoundingClientRect() ?? {});
  });
  hasColumn.addEventListener("change", show);
  show();
})();
