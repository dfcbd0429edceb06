// What belongs to this device alone: covering its secrets, and keeping its screen awake.
(() => {
  const { body } = document;
  const shelf = `covered:${body.dataset.identity}`;
  const borrowed = "borrowed" in body.dataset;

  function cover(covered) {
    body.classList.toggle("covered", covered);
    if (covered) for (const sheet of document.querySelectorAll("dialog[open]")) sheet.close();
    sessionStorage.setItem(shelf, covered ? "yes" : "");
  }

  if (sessionStorage.getItem(shelf)) cover(true);
  // A laptop is passed around, so a seat that is played on it covers itself when left.
  document.addEventListener("visibilitychange", () => borrowed && document.hidden && cover(true));

  // Plain http has no Wake Lock. NoSleep plays a silent video instead, which only a tap may start.
  let noSleep;
  const wantsAwake = () => body.classList.contains("tv") || Boolean(localStorage.getItem("awake"));

  function showAwake() {
    document.querySelector("[data-keep-awake]")?.setAttribute("aria-pressed", wantsAwake());
  }

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-cover]")) cover(!body.classList.contains("covered"));
    if (target.closest("[data-keep-awake]")) localStorage.setItem("awake", wantsAwake() ? "" : "yes");
    showAwake();
    if (!wantsAwake()) return noSleep?.disable();
    noSleep ??= new NoSleep();
    if (!noSleep.isEnabled) noSleep.enable().catch(() => gamenight.notify("This browser will not keep its screen awake."));
  });
  document.addEventListener("gamenight:pushed", showAwake);
  showAwake();
})();
