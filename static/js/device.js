// What belongs to this device alone: covering its secrets, staying awake, calling its player, and shortcuts.
(() => {
  const { body } = document;
  const storageKey = `covered:${body.dataset.identity}`;
  const borrowed = "borrowed" in body.dataset;

  function cover(covered) {
    body.classList.toggle("covered", covered);
    if (covered) for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    sessionStorage.setItem(storageKey, covered ? "yes" : "");
  }

  if (sessionStorage.getItem(storageKey)) cover(true);
  // A laptop is passed around, so a seat that is played on it covers itself when left.
  document.addEventListener("visibilitychange", () => borrowed && document.hidden && cover(true));

  const wants = (name) => Boolean(localStorage.getItem(name)) || (name === "awake" && body.classList.contains("tv"));

  function showPreferences() {
    for (const button of document.querySelectorAll("[data-prefers]")) button.setAttribute("aria-pressed", wants(button.dataset.prefers));
  }

  // Only a tap may start sound. Plain http has no Wake Lock, so NoSleep plays a silent video, which needs one too.
  let noSleep, audio;

  // An iPhone then mixes both with its music, which it would otherwise stop.
  if (navigator.audioSession) navigator.audioSession.type = "ambient";

  // A lock or a call pauses the video behind NoSleep's back.
  async function keepAwake() {
    if (!wants("awake") || document.hidden) return noSleep?.disable();
    noSleep ??= new NoSleep();
    if (!noSleep.isEnabled || noSleep.noSleepVideo?.paused) await noSleep.enable();
  }
  // If the browser wants a tap first, the next one does it.
  document.addEventListener("visibilitychange", () => noSleep && keepAwake().catch(() => {}));

  function call() {
    if (wants("vibration")) navigator.vibrate?.([120, 60, 120]);
    if (!wants("sound") || !audio) return;
    [660, 880].forEach((frequency, n) => {
      const [tone, volume, at] = [new OscillatorNode(audio, { frequency }), new GainNode(audio), audio.currentTime + n * 0.14];
      volume.gain.setValueAtTime(0.25, at).exponentialRampToValueAtTime(0.001, at + 0.35);
      tone.connect(volume).connect(audio.destination);
      tone.start(at);
      tone.stop(at + 0.35);
    });
  }

  let tappedAt = -Infinity;
  document.addEventListener("click", ({ target }) => {
    tappedAt = performance.now();
    if (target.closest("[data-cover]")) cover(!body.classList.contains("covered"));
    const name = target.closest("[data-prefers]")?.dataset.prefers;
    if (name) localStorage.setItem(name, wants(name) ? "" : "yes");
    showPreferences();
    if (wants("sound")) (audio ??= new AudioContext()).resume();
    if ((name === "sound" || name === "vibration") && wants(name)) call();
    keepAwake().catch(({ name }) => name === "AbortError" || gamenight.notify(gamenight._("This browser will not keep its screen awake.")));
  });

  // Somebody who has just tapped is looking already.
  const isMyMove = () => Boolean(document.querySelector(".prompt[data-calls]"));
  let wasMyMove = isMyMove();
  document.addEventListener("gamenight:pushed", () => {
    if (isMyMove() && !wasMyMove && performance.now() - tappedAt > 1000) call();
    wasMyMove = isMyMove();
    showPreferences();
  });

  document.addEventListener("keydown", (event) => {
    const busy = event.target.closest("input:not([type=radio], [type=checkbox]), textarea, select") || document.querySelector("dialog[open]");
    if (!body.matches(".dashboard") || busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    if (wants("no-shortcuts") && key !== "?") return;
    const shown = (root, selector) => [...root.querySelectorAll(selector)].filter((button) => button.offsetParent);
    const isOnlyAnswer = (button) => shown(button.closest(".thumb, .offers") ?? body, "[data-offer]").length === 1;
    const steps = shown(body, "#live .primary[data-offer]:not([aria-disabled], :disabled)").filter((button) => button.matches(".next") || isOnlyAnswer(button));
    const next = steps.at(-1);
    const button = key === "n" ? next : [...document.querySelectorAll("[aria-keyshortcuts]")].find((each) => each.ariaKeyShortcuts.toLowerCase() === key);
    if (!button || gamenight.ignoresKeys(button)) return;
    event.preventDefault();
    button.click();
  });
  showPreferences();
  if (wants("sound") && body.matches(".phone")) gamenight.notify(gamenight._("Tap anywhere once, so that the chime can sound."), "news");
})();
