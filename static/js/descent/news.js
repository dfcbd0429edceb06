// A hero's news stays put away, through pushes and reloads. A line that comes later shows by itself.
(() => {
  const storageKey = `news:${document.body.dataset.identity}`;
  const linesIn = (root) => [...root.querySelectorAll("[data-news]")];
  let stored = sessionStorage.getItem(storageKey) ?? "[]";
  let away = JSON.parse(stored);

  function show() {
    const lines = linesIn(document);
    // After an undo, a line's number may be used again for other news.
    away = away.filter((id) => lines.some((line) => line.dataset.news === id));
    for (const line of lines) line.hidden = away.includes(line.dataset.news);
    for (const section of document.querySelectorAll("[data-hero-news]")) section.hidden = linesIn(section).every((line) => line.hidden);
    for (const tab of document.querySelectorAll("[data-shows-hero]")) {
      const waiting = document.querySelector(`[data-hero-news][data-other-hero][data-hero="${tab.dataset.showsHero}"]:not([hidden])`);
      tab.classList.toggle("has-news", Boolean(waiting));
    }
    const now = JSON.stringify(away);
    if (now !== stored) sessionStorage.setItem(storageKey, (stored = now));
  }

  function putAway(lines) {
    away.push(...lines.map((line) => line.dataset.news));
    show();
  }

  // Whoever plays on has read it, and needs the room for the map. A find's buttons and warning stay.
  const isRead = (line) => !line.closest("[data-other-hero]") && !line.querySelector("button");

  document.addEventListener("click", ({ target }) => {
    const section = target.closest("[data-puts-away]")?.closest("[data-hero-news]");
    if (section) putAway(linesIn(section));
    if (target.closest("#map-panel [data-offer]")) putAway(linesIn(document).filter(isRead));
  });
  document.addEventListener("gamenight:pushed", show);
  document.addEventListener("gamenight:hero", show);
  show();
})();
