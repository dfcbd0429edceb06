// Which of its heroes a screen shows. There is one choice, which cards, shops and actions all obey.
(() => {
  const storageKey = `hero:${document.body.dataset.identity}`;
  const all = (selector) => [...document.querySelectorAll(selector)];
  let stored = sessionStorage.getItem(storageKey);
  let { chosen, followed } = JSON.parse(stored ?? "{}");

  gamenight.hero = () => chosen;

  function show() {
    const tabs = all("[data-shows-hero]");
    const ids = tabs.map((tab) => tab.dataset.showsHero);
    const acting = tabs[0]?.parentElement.dataset.acting;
    // Each new call for a hero brings that hero back, however the player has browsed since.
    const call = `${acting} ${document.querySelector(".prompt.mine")?.textContent}`;
    // An open dialog stays with the hero for whom it was opened, and the call waits until it closes.
    if (call !== followed && !document.querySelector("dialog[open]")) {
      if (ids.includes(acting)) chosen = acting;
      followed = call;
    }
    if (!ids.includes(chosen)) chosen = ids.includes(acting) ? acting : ids[0];
    for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.showsHero === chosen);
    for (const part of all("[data-hero], [data-other-hero]")) {
      part.toggleAttribute("data-other-hero", ids.length > 0 && (part.dataset.hero ?? chosen) !== chosen);
    }
    const now = JSON.stringify({ chosen, followed });
    if (now !== stored) sessionStorage.setItem(storageKey, (stored = now));
  }

  document.addEventListener("click", ({ target }) => {
    const tab = target.closest("[data-shows-hero]");
    if (!tab) return;
    chosen = tab.dataset.showsHero;
    show();
    document.dispatchEvent(new Event("gamenight:hero"));
  });
  function followAfterSheet() {
    const before = chosen;
    show();
    if (chosen === before) return;
    document.dispatchEvent(new Event("gamenight:hero"));
    gamenight.afterChange();
  }
  document.addEventListener("close", followAfterSheet, true);
  document.addEventListener("gamenight:pushed", show);
  show();
})();
