// Which page of a seat's screen is chosen, and whether it lies open over the map. Both outlive a push and a reload.
(() => {
  const storageKey = `page:${document.body.dataset.identity}`;
  const all = (selector) => [...document.querySelectorAll(selector)];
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
    const states = [[switcher, "aria-expanded", isOpen], ...tabs.map((tab) => [tab, "aria-pressed", tab.dataset.showsPage === page])];
    for (const [control, name, value] of states) if (control.getAttribute(name) !== String(value)) control.setAttribute(name, value);
    const now = JSON.stringify({ page, isOpen, followed });
    if (now !== stored) sessionStorage.setItem(storageKey, (stored = now));
  }

  document.addEventListener("click", ({ target }) => {
    const control = target.closest("[data-switches], [data-shows-page]");
    if (!control) return;
    const { switches, showsPage, gearOf } = control.dataset;
    isOpen = !(switches && isOpen);
    page = switches ?? showsPage;
    show();
    if (!gearOf) return;
    document.querySelector(`[data-shows-hero="${gearOf}"]`)?.click();
    document.getElementById(`gear-${gearOf}`).scrollIntoView();
  });
  document.addEventListener("gamenight:pushed", show);
  show();
})();
