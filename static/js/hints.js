// A phone's one line of help: the game's three opening lines, a hint the first time that it shows a thing, or a
// suggested move. It takes room of its own under the prompt, so it covers nothing.
(() => {
  const READING_TIME = 6000;
  const STEPPING_TIME = 3000;
  const strip = () => document.getElementById("hint");
  const { element, isolated } = gamenight;
  const hints = JSON.parse(document.getElementById("hints").textContent);
  const seenKey = (name) => `hint:${document.body.dataset.game}:${name}`;
  let shown;

  function isInSight(thing) {
    const { top, bottom, width } = thing.getBoundingClientRect();
    const panel = thing.closest(".stage")?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
    return width > 0 && bottom > panel.top && top < panel.bottom && !thing.closest("dialog");
  }

  function ring() {
    for (const thing of document.querySelectorAll("[data-hinted]")) delete thing.dataset.hinted;
    const thing = shown?.selector && [...document.querySelectorAll(shown.selector)].find(isInSight);
    if (thing) thing.dataset.hinted = "";
  }

  function show(next) {
    shown = next && { ...next, since: performance.now() };
    const close = Object.assign(element("button", "", gamenight._("Got it")), { type: "button" });
    gamenight.beforeChange();
    strip()?.replaceChildren(...(next ? [next.words, close] : []));
    gamenight.afterChange();
    ring();
  }

  function dismiss() {
    if (shown?.name) localStorage.setItem(seenKey(shown.name), "seen");
    show(undefined);
  }

  function firstUnseen() {
    const primer = document.querySelector("#primer[data-opens]");
    if (primer && !localStorage.getItem(seenKey(primer.dataset.opens))) return { name: primer.dataset.opens, words: primer.firstElementChild.cloneNode(true) };
    for (const [name, text] of hints) {
      const selector = `#live [data-hint~="${name}"]`;
      if (!localStorage.getItem(seenKey(name)) && [...document.querySelectorAll(selector)].some(isInSight)) return { name, selector, words: element("p", "", text) };
    }
  }

  function update() {
    if (shown && strip()?.childElementCount) return ring();
    const next = !localStorage.getItem("no-hints") && strip() && firstUnseen();
    if (next) show(next);
  }

  async function suggest() {
    const address = gamenight.inLanguage(document.body.dataset.commands.replace("/commands", "/suggestion"));
    const answer = await fetch(address).then((response) => response.json()).catch(() => undefined);
    if (!answer) return gamenight.notify(gamenight._("The laptop did not answer. Try again."));
    const words = answer.error ? answer.message : gamenight._("The bot would choose “{move}”.", { move: answer.label });
    const prompt = document.getElementById("prompt").textContent;
    if (answer.offer) turnToHeroOf(answer.offer);
    show({ selector: answer.offer && selectorFor(answer), words: element("p", "", isolated(words)), prompt });
  }

  // A move's label does not say which of a phone's heroes is to make it.
  function turnToHeroOf(offer) {
    const hero = document.querySelector(`[data-hero] [data-offer="${CSS.escape(offer)}"]`)?.closest("[data-hero]").dataset.hero;
    if (hero) document.querySelector(`[data-shows-hero="${CSS.escape(hero)}"][aria-pressed="false"]`)?.click();
  }

  // The control that holds one of the suggested values, or else the only one that sends the offer.
  function selectorFor({ offer, values }) {
    const senders = `[data-offer="${CSS.escape(offer)}"]`;
    const given = Object.entries(values).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
    const candidates = given.flatMap(([name, value]) => [
      `${senders}[data-values*="${CSS.escape(`"${name}": ${JSON.stringify(value)}`)}"]`,
      `${senders} [name="${name}"][value="${CSS.escape(value)}"]`,
      `label:has([name="${name}"][value="${CSS.escape(value)}"])`,
    ]);
    return candidates.find((selector) => [...document.querySelectorAll(selector)].some(isInSight)) ?? (document.querySelectorAll(senders).length === 1 && senders);
  }

  let hasMoved = false;
  let steppedAt = -Infinity;
  document.addEventListener("click", ({ target }) => {
    if (target.closest("#hint button")) dismiss();
    else if (target.closest("[data-suggests]")) suggest();
    else if (target.closest("[data-prefers=no-hints]")) dismiss();
    else if (target.closest("[data-stepper]")) steppedAt = performance.now();
    else if (target.closest("button")?.closest("[data-offer], [data-aimed]")) [hasMoved, steppedAt] = [true, -Infinity];
  });

  // A suggestion holds until its player moves or the prompt changes. A hint that was read and played past goes too.
  document.addEventListener("gamenight:pushed", () => {
    const isOver = shown?.name ? hasMoved && performance.now() - shown.since > READING_TIME : hasMoved || shown?.prompt !== document.getElementById("prompt")?.textContent;
    hasMoved = false;
    if (shown && isOver) dismiss();
    // A new hint would push a stepper from under a finger that is still counting.
    else gamenight.oncePainted(performance.now() - steppedAt < STEPPING_TIME ? ring : update);
  });
  update();
})();
