// Moves through a replay: by step, by round, by the slider, or playing by itself.
(() => {
  const PAUSE = 1400;
  const SPEEDS = [1, 2, 4];
  const RETRY = 1000;
  const KEYS = { ArrowLeft: "back", ArrowRight: "on", PageUp: "earlier-round", PageDown: "next-round" };
  const [live, timeline, slider, play, speedButton] = ["live", "timeline", "step", "play", "speed"].map((id) => document.getElementById(id));
  const chapters = JSON.parse(document.getElementById("chapters").textContent);
  let shown = slider.valueAsNumber;
  let speed = SPEEDS[0];
  let isLoading = false;
  let timer;

  const wanted = () => slider.valueAsNumber;
  const last = () => Number(slider.max);
  const isPlaying = () => play.getAttribute("aria-pressed") === "true";
  const targets = {
    back: () => wanted() - 1,
    on: () => wanted() + 1,
    "earlier-round": () => chapters.findLast(([at]) => at < wanted())?.[0] ?? 0,
    "next-round": () => chapters.find(([at]) => at > wanted())?.[0] ?? last(),
  };

  function showPlace() {
    const count = gamenight._("Step {step} of {steps}", { step: wanted() + 1, steps: last() + 1 });
    const chapter = chapters.findLast(([at]) => at <= wanted())?.[1];
    document.getElementById("place").replaceChildren(...[chapter, count].filter(Boolean).map((words) => Object.assign(document.createElement("span"), { textContent: words })));
    slider.setAttribute("aria-valuetext", [chapter, count].filter(Boolean).join(", "));
  }

  // Undefined while the laptop does not answer.
  async function fetchStep(at) {
    const response = await fetch(`${timeline.dataset.steps}&at=${at}`, { headers: { Accept: "application/json" } }).catch(() => undefined);
    return response?.json().catch(() => undefined);
  }

  // One request at a time, and always for the step that is wanted by then.
  async function catchUp() {
    if (isLoading) return;
    isLoading = true;
    while (shown !== wanted()) {
      const step = await fetchStep(wanted());
      Object.assign(document.getElementById("offline"), { hidden: Boolean(step), textContent: step ? "" : gamenight._("Offline. Reconnecting…") });
      if (!step) await new Promise((resolve) => setTimeout(resolve, RETRY));
      else if (step.error) stopAt(step.message);
      else await show(step);
    }
    isLoading = false;
    planNext();
  }

  function stopAt(reason) {
    gamenight.notify(reason);
    slider.value = shown;
    setPlaying(false);
    showPlace();
  }

  async function show({ at, last: end, push }) {
    const hasJumped = at !== shown + 1 || (isPlaying() && speed === SPEEDS.at(-1));
    if (hasJumped) gamenight.endShow?.();
    await gamenight.applyPush(live, push);
    document.dispatchEvent(new CustomEvent("gamenight:pushed", { detail: { hasJumped } }));
    [shown, slider.max] = [at, end];
    timeline.dataset.at = at;
    showPlace();
    const address = new URL(location);
    address.searchParams.set("at", at);
    address.searchParams.delete("round");
    // Safari throws after a hundred of these in half a minute, and the address is only for a reload.
    try {
      history.replaceState(null, "", address);
    } catch {}
  }

  function goTo(at) {
    clearTimeout(timer);
    slider.value = at;
    showPlace();
    catchUp();
  }

  function planNext(pause = PAUSE / speed) {
    clearTimeout(timer);
    if (isPlaying() && shown === last()) setPlaying(false);
    if (!isPlaying()) return;
    const isActing = () => gamenight.isShowing?.() || gamenight.isActingOut();
    timer = setTimeout(() => (isActing() && speed === SPEEDS[0] ? planNext(100) : goTo(shown + 1)), pause);
  }

  function setPlaying(plays) {
    play.setAttribute("aria-pressed", plays);
    if (plays) goTo(wanted() === last() ? 0 : wanted() + 1);
    else clearTimeout(timer);
  }

  function move(how) {
    setPlaying(false);
    goTo(targets[how]());
  }

  timeline.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button === play) setPlaying(!isPlaying());
    else if (button === speedButton) button.textContent = `${(speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length])}×`;
    else if (button) move(button.dataset.moves);
  });
  slider.addEventListener("input", () => goTo(wanted()));
  // Each viewer has their own steps, but all have the same rounds.
  document.getElementById("viewpoint")?.addEventListener("change", ({ target }) => {
    const round = chapters.filter(([at]) => at <= wanted()).length - 1;
    location.assign(`?${target.value}&round=${round}`);
  });
  document.addEventListener("keydown", (event) => {
    if (event.target.matches("select, [type=radio], [type=search]") || event.altKey || event.metaKey || document.querySelector("dialog[open]")) return;
    const isSpace = event.key === " " && !event.target.matches("button, summary");
    if (!isSpace && !(event.key in KEYS)) return;
    event.preventDefault();
    if (isSpace) setPlaying(!isPlaying());
    else move(KEYS[event.key]);
  });

  // The game's own buttons show as they were, and send nothing.
  live.addEventListener("click", (event) => {
    if (!event.target.closest("button")?.closest("[data-offer], [data-aimed], [data-form]")) return;
    event.preventDefault();
    event.stopPropagation();
    gamenight.notify(gamenight._("This is a replay, so nothing can be played here."), "news");
  });
  live.addEventListener("submit", (event) => event.preventDefault());
  timeline.dataset.at = shown;
  addEventListener("DOMContentLoaded", () => goTo(chapters[new URLSearchParams(location.search).get("round")]?.[0] ?? shown));
})();
