// Flashes changed numbers, and acts out the events that log lines carry.
(() => {
  const stage = document.getElementById("effects");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const numbers = new WeakMap();
  let seen = new Set();
  const { element, icon } = gamenight;

  const drawings = {
    dice: ({ faces, colours = [], symbols }) =>
      faces.map((face, n) => element("span", `die ${colours[n] ?? ""}`, ...(symbols?.[n].map((symbol) => (Number.isNaN(Number(symbol)) ? icon(symbol) : symbol)) ?? [face]))),
    hit: ({ amount }) => [element("span", "hit", `−${amount}`)],
    card: (card) => [element("span", `card ${card.icon} always-dark`, gamenight.cardParts(card).find((part) => part.matches(".photo, .icon")), element("span", "card-name", card.title))],
  };

  // A card that is played is a big moment even if its game says no more of it.
  function momentOf(event, text) {
    const card = event.type === "card" ? event : undefined;
    const highlight = event.type === "highlight" ? event : (event.highlight ?? (card && { name: "card", sound: "card" }));
    return highlight && { ...highlight, card, text };
  }

  // The TV shows them, and the laptop only sounds the last.
  gamenight.present = (moments) => (gamenight.show ? gamenight.show(moments) : moments.length && gamenight.sound?.(moments.at(-1)));

  function act(events) {
    const [effects, beats, moments] = [[], [], []];
    for (const { dataset } of events) {
      const event = JSON.parse(dataset.event);
      const moment = momentOf(event, dataset.text);
      if (event.type === "announcement") gamenight.notify(dataset.text, "news");
      else if (event.type === "beat") beats.push({ ...event, text: dataset.text, moments: [] });
      else if (moment && gamenight.show) moment.diceOrCard = !moment.card && drawings[event.type] && element("div", "row dice-or-card", ...drawings[event.type](event));
      else if (drawings[event.type]) effects.push(element("div", `effect ${event.type}-effect`, element("div", "row", ...drawings[event.type](event)), element("p", "", gamenight.isolated(dataset.text))));
      // Among beats, it waits for its turn in the animation.
      if (moment) (beats.at(-1)?.moments ?? moments).push(moment);
      else if (event.type === "dice") gamenight.sound?.({ sound: "dice" });
    }
    gamenight.present(moments);
    gamenight.actOut(beats);
    if (effects.length) stage.replaceChildren(...effects.slice(-2));
    setTimeout(() => effects.forEach((effect) => effect.remove()), 1800);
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
    const events = [...document.querySelectorAll("#events > [data-event]")].reverse();
    act(live ? events.filter(({ id }) => !seen.has(id)) : []);
    seen = new Set(events.map(({ id }) => id));
  }

  // A replay that jumps acts nothing out.
  document.addEventListener("gamenight:pushed", ({ detail }) => update(!detail?.hasJumped));
  update(false);
})();
