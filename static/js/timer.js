// Counts a game's timer down. The laptop keeps the time, so a device's own clock may be wrong.
(() => {
  const TICK = 250;
  const RETRY = 2000;
  const table = document.body.dataset.commands.replace(/\/commands.*/, "");
  const isReplay = !("look" in document.body.dataset);
  const timer = () => document.querySelector("[data-timer]");
  let asked, known;

  function show() {
    const shown = timer();
    if (!shown || !known) return;
    const left = Math.max(0, Math.ceil(known.left - (known.running ? (performance.now() - known.at) / 1000 : 0)));
    const words = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (shown.textContent !== words) shown.textContent = words;
    document.body.classList.toggle("time-is-up", !left);
    if (!left && known.wasAboveZero) gamenight.sound?.({ sound: "knell" });
    known.wasAboveZero = left > 0;
  }

  async function ask() {
    const mark = (asked = timer() && timer().id + timer().dataset.timer);
    known = undefined;
    if (!mark || isReplay) return;
    const answer = await fetch(`${table}/timer`).then((response) => response.json()).catch(() => undefined);
    if (mark !== asked) return;
    if (!answer) setTimeout(ask, RETRY);
    else if (!answer.error) known = { ...answer, at: performance.now() };
    show();
  }

  document.addEventListener("gamenight:pushed", () => (asked === (timer() && timer().id + timer().dataset.timer) ? show() : ask()));
  // A phone's own count stands still while it sleeps.
  for (const type of ["visibilitychange", "gamenight:reconnected"]) document.addEventListener(type, ask);
  setInterval(show, TICK);
  ask();
})();
