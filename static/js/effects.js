// Flashes changed numbers, and acts out the events that log lines carry.
(() => {
  const stage = document.getElementById("effects");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const numbers = new WeakMap();
  const seen = new Set();
  const { element, icon } = gamenight;

  const props = {
    dice: ({ faces, colours = [], symbols }) =>
      faces.map((face, n) => element("span", `die ${colours[n] ?? ""}`, ...(symbols?.[n].map((symbol) => (Number.isNaN(Number(symbol)) ? icon(symbol) : symbol)) ?? [face]))),
    hit: ({ amount }) => [element("span", "hit", `−${amount}`)],
    card: (card) => [
      card.photo || card.text || card.numbers
        ? element("div", "played-card", ...gamenight.cardParts(card))
        : element("span", `card ${card.icon}`, card.icon && icon(card.icon), element("span", "card-name", card.title)),
    ],
  };

  function act(events) {
    const effects = [];
    const beats = [];
    for (const { dataset } of events) {
      const event = JSON.parse(dataset.event);
      if (event.type === "announcement") gamenight.notify(dataset.text, "news");
      else if (event.type === "beat") beats.push({ ...event, text: dataset.text });
      else effects.push(element("div", `effect ${event.type}-effect`, element("div", "row", ...props[event.type](event)), element("p", "", gamenight.isolated(dataset.text))));
    }
    gamenight.replay(beats);
    // A whole card leaves no room for more, and takes longer to read.
    const card = document.body.matches(".tv") && effects.findLast((effect) => effect.querySelector(".played-card"));
    if (effects.length) stage.replaceChildren(...(card ? [card] : effects.slice(-2)));
    for (const effect of effects) setTimeout(() => effect.remove(), effect === card ? 4000 : 1800);
  }

  // A phone can animate these two properties without painting the page again.
  function flash() {
    for (const number of document.querySelectorAll("[data-flash]")) {
      if (numbers.has(number) && numbers.get(number) !== number.textContent) {
        number.animate([{ filter: "brightness(2)", scale: calm.matches ? 1 : 1.5 }, { filter: "brightness(1)", scale: 1 }], 700);
      }
      numbers.set(number, number.textContent);
    }
  }

  // A game names its stage after what it shows. A new one starts at the top, where its news is.
  const stageIds = new WeakMap();

  function update(live) {
    for (const stage of document.querySelectorAll(".stage[id]")) {
      if (live && stageIds.get(stage) !== stage.id) stage.scrollTo(0, 0);
      stageIds.set(stage, stage.id);
    }
    if (live) gamenight.oncePainted(flash);
    else flash();
    const events = [...document.querySelectorAll("#events > [data-event]")].reverse().filter(({ id }) => !seen.has(id));
    for (const { id } of events) seen.add(id);
    if (live) act(events);
  }

  document.addEventListener("gamenight:pushed", () => update(true));
  update(false);
})();
