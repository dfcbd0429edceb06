// The TV's big moments, one after another. The screen beneath is up to date all along, so play never waits.
(() => {
  const SHOWN = 3000;
  const FOR_EACH_PART = 450;
  const FOR_EACH_LETTER = 45;
  const LONGEST = 12000;
  const HURRIED = 1500;
  const MOST_WAITING = 4;
  const stage = document.getElementById("show");
  const { element, icon, isolated } = gamenight;
  const waiting = [];
  let current;

  const lengthOf = ({ parts = [], story = "", card }) => Math.min(LONGEST, SHOWN + FOR_EACH_PART * parts.length + FOR_EACH_LETTER * (story.length + (card?.text?.length ?? 0)) + (card?.photo ? 1000 : 0));

  // A game draws a scene once, in its `show.html`. The event's values set it, as text and as CSS variables.
  function sceneOf({ name, values = {}, icon: symbol }) {
    const template = document.querySelector(`template[data-scene~="${CSS.escape(name)}"]`);
    const scene = element("div", "scene", template?.content.cloneNode(true) ?? (symbol && icon(symbol)));
    for (const slot of scene.querySelectorAll("[data-value]")) slot.textContent = values[slot.dataset.value] ?? "";
    for (const slot of scene.querySelectorAll("[data-icon]")) slot.replaceChildren(symbol ? icon(symbol) : "");
    return scene;
  }

  function drawn(moment) {
    const { name, title, parts = [], story, card, diceOrCard, text, values = {} } = moment;
    const items = parts.map((part, place) => {
      const item = element("li", "", isolated(part));
      item.style.setProperty("--place", place);
      return item;
    });
    const made = element(
      "div",
      "big-moment",
      sceneOf(moment),
      diceOrCard,
      card && element("div", "played-card", ...gamenight.cardParts(card)),
      element(
        "div",
        "words",
        title && element("h2", "", isolated(title)),
        items.length > 0 && element("ol", "parts", ...items),
        story && element("p", "story", isolated(story)),
        text && !(story && text.includes(story)) && element("p", "line", isolated(text)),
      ),
    );
    made.dataset.name = name;
    for (const [value, number] of Object.entries(values)) made.style.setProperty(`--${value}`, number);
    made.style.setProperty("--beat", `${FOR_EACH_PART}ms`);
    return made;
  }

  function showNext() {
    clearTimeout(current?.timer);
    const moment = waiting.shift();
    current = moment && { since: performance.now(), length: lengthOf(moment) };
    stage.replaceChildren(...(moment ? [drawn(moment)] : []));
    if (!moment) return;
    gamenight.sound(moment, FOR_EACH_PART);
    schedule();
  }

  // With more to come, each gets less time.
  function schedule() {
    clearTimeout(current.timer);
    const length = waiting.length ? Math.max(HURRIED, current.length / (waiting.length + 0.5)) : current.length;
    current.timer = setTimeout(showNext, current.since + length - performance.now());
  }

  gamenight.isShowing = () => Boolean(current);

  gamenight.endShow = () => {
    waiting.length = 0;
    showNext();
  };
  gamenight.show = (moments) => {
    waiting.push(...moments);
    // Far behind, it drops the oldest, and plain cards before the game's own moments.
    while (waiting.length > MOST_WAITING) waiting.splice(Math.max(0, waiting.slice(0, -1).findIndex(({ name }) => name === "card")), 1);
    if (current) schedule();
    else if (waiting.length) showNext();
  };

  document.addEventListener("keydown", ({ key }) => key !== "Tab" && current && showNext());
})();
