// What happened while this phone was locked, closed or out of reach. It shows under the prompt until its player moves.
(() => {
  const FEWEST = 2; // The prompt has room for one line of its own.
  const { element, isolated } = gamenight;
  const storageKey = `looked:${document.body.dataset.identity}`;
  const latest = () => document.getElementById("latest").dataset.line;
  const strip = () => document.getElementById("away");
  if ("borrowed" in document.body.dataset) return;

  // The last line that its player saw before going away, until the laptop has said what followed.
  let leftAt;

  function show(lines) {
    const list = Object.assign(element("ol", "", ...lines.map((line) => element("li", "", isolated(line)))), { tabIndex: 0 });
    const title = element("strong", "", gamenight._("While you were away ({count})", { count: lines.length }));
    const close = Object.assign(element("button", "", gamenight._("Got it")), { type: "button" });
    gamenight.beforeChange();
    strip().replaceChildren(...(lines.length ? [element("div", "", title, list), close] : []));
    gamenight.afterChange();
  }

  async function catchUp() {
    leftAt ??= localStorage.getItem(storageKey);
    if (!leftAt || document.hidden) return;
    const response = await fetch(`${document.getElementById("live").dataset.table}/log/since?line=${leftAt}`).catch(() => undefined);
    const lines = response?.ok ? await response.json().catch(() => undefined) : response && [];
    if (!lines) return;
    leftAt = undefined;
    if (lines.length >= FEWEST) show(lines);
    look();
  }

  function look() {
    if (!document.hidden && latest()) localStorage.setItem(storageKey, latest());
  }

  document.addEventListener("click", ({ target }) => {
    const isMove = target.closest("button:not([data-stepper])")?.closest("[data-offer], [data-aimed]");
    if (strip().childElementCount && (isMove || target.closest("#away button"))) show([]);
  });
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
  document.addEventListener("gamenight:reconnected", catchUp);
  document.addEventListener("gamenight:pushed", () => gamenight.oncePainted(look));
  if (localStorage.getItem(storageKey) !== latest()) catchUp();
  look();
})();
