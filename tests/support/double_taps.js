// Finds controls for double_taps.py, and notes which presses reach one.
// A kind's first word is its sort, which says what it does. The rest narrows that to its command or dialog.
(() => {
  const CONTROLS = "button, a[href], summary, label:has([type=radio], [type=checkbox]), [data-control]";
  const verbs = (keys) => [...new Set(keys.split(" ").map((key) => key.split(/[:@]/)[0]))].join("+");
  function kindOf(control) {
    const data = { ...control.closest("form[data-offer]")?.dataset, ...control.dataset };
    if ("stepper" in data) return ["stepper", verbs(data.offer ?? "")];
    if ("control" in data) return ["map", control.matches("[data-figure]")];
    if (data.offer || data.aimed) return [data.confirm ? "question" : "command", verbs(data.offer ?? data.aimed)];
    if (data.open || data.form || data.note) return ["opener", data.open ?? verbs(data.form ?? "note")];
    return [control.localName, control.id === "confirm-yes" ? "yes" : control.control?.type ?? control.classList[0] ?? ""];
  }
  const reachable = () =>
    [...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document).querySelectorAll(CONTROLS)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && each.getBoundingClientRect().width > 4
        && !each.matches("[data-blocked], [target], [download], :disabled:not([data-takes], [data-counts])"));
  // The guard's clock moves only when the test says, so a busy machine cannot part two taps by more than it means to.
  const realTimeout = setTimeout;
  let [now, timers] = [0, []];
  performance.now = () => now;
  window.setTimeout = (run, delay, ...rest) =>
    new Error().stack.split("\n")[2]?.includes("/js/taps.js") ? timers.push({ run, at: now + delay }) : realTimeout(run, delay, ...rest);
  window.pass = (milliseconds) => {
    now += milliseconds;
    const due = timers.filter(({ at }) => at <= now);
    timers = timers.filter(({ at }) => at > now);
    for (const { run } of due) run();
  };

  window.kinds = () => [...new Set(reachable().map((each) => kindOf(each).join(" ")))];
  window.aimAt = (kind) => {
    for (const control of reachable().filter((each) => kindOf(each).join(" ") === kind)) {
      const inputs = control.matches("button") ? [...(control.form?.elements ?? [])] : [];
      for (const input of inputs) {
        const isTick = input.matches("[type=radio], [type=checkbox]");
        if (isTick && !input.checked && (control.disabled || input.validity.valueMissing)) input.click();
        else if (input.validity.valueMissing && input.type !== "file") input.value = input.min || "Zed";
      }
      pass(1000);
      if (!control.closest("svg")) control.scrollIntoView({ block: "center", inline: "center" });
      const box = control.getBoundingClientRect(), [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      if (!control.disabled && control.contains(document.elementFromPoint(x, y))) return [x, y];
    }
  };
  const note = (name, value) => sessionStorage.setItem(name, JSON.stringify([...JSON.parse(sessionStorage.getItem(name) ?? "[]"), value]));
  const presses = () => JSON.parse(sessionStorage.getItem("pressed") ?? "[]").length;
  // Only a table's commands go out: anything else would change more than the copy.
  const realFetch = fetch;
  window.fetch = (url, options = {}) => {
    if ((options.method ?? "GET") === "GET" || /\/draft|\/polls|preview=/.test(url)) return realFetch(url, options);
    note("sent", url);
    return url.includes("/commands") ? realFetch(url, options) : new Promise((answer) => realTimeout(answer, 20, new Response(null, { status: 204 })));
  };
  addEventListener("submit", (event) => {
    if (event.defaultPrevented || event.target.method !== "post") return;
    event.preventDefault();
    note("sent", event.target.action);
  });
  addEventListener("pointerdown", () => note("pressed", now), true);
  document.addEventListener("click", ({ target, isTrusted }) => isTrusted && target.closest?.(`${CONTROLS}, dialog`) && note("acted", presses()), true);
})();
