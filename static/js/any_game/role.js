// Closes an opened secret role, so that a phone that is put down or handed over does not show it.
(() => {
  const READING_TIME = 15000;
  const opened = () => document.querySelector(".own-role[open]");
  let timer;

  function close() {
    const role = opened();
    if (!role) return;
    gamenight.beforeChange();
    if (role.contains(document.activeElement)) role.querySelector("summary").focus({ preventScroll: true });
    role.open = false;
    gamenight.afterChange();
  }

  // Whoever touches the role is still reading it.
  function startAfresh({ target }) {
    if (!target.closest?.(".own-role")) return;
    clearTimeout(timer);
    timer = setTimeout(close, READING_TIME);
  }

  for (const type of ["toggle", "pointerdown", "keydown"]) document.addEventListener(type, startAfresh, true);
  document.addEventListener("visibilitychange", () => document.hidden && close());
  addEventListener("pagehide", close);
})();
