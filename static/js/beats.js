// The animation: it acts out a command's beats one after another, on a copy of the board that lies over the real one.
// The real one is already up to date underneath, so any tap or key skips ahead and nothing ever waits.
(() => {
  const SLOWEST = 1300;
  const FASTEST = 450;
  const WHOLE = 16000;
  const MOST_BEHIND = 12;
  const actors = new Map();
  const queue = [];
  const { element } = gamenight;
  let overlay, timer, owed = [];

  const all = (root, selector) => [...root.querySelectorAll(selector)];

  function copy(original) {
    const clone = original.cloneNode(true);
    for (const each of all(clone, "[data-live]")) each.remove();
    for (const each of [clone, ...all(clone, "[id], [data-flash]")]) ["id", "data-flash"].forEach((name) => each.removeAttribute(name));
    return clone;
  }

  // A figure that dies is gone from the real board, so each is kept as it was last seen.
  function remember() {
    for (const actor of all(document, "#live [data-actor]")) actors.set(Number(actor.dataset.actor), copy(actor));
  }

  function figure([id, ...gauges], beat) {
    const made = actors.get(id).cloneNode(true);
    made.classList.toggle("acting", id === beat.actor);
    for (const gauge of all(made, "[data-gauge]")) gauge["value" in gauge ? "value" : "textContent"] = gauges[gauge.dataset.gauge];
    made.classList.toggle("fallen", !gauges[0]);
    if (beat.targets.includes(id)) {
      made.classList.add("struck");
      if (beat.badge) made.append(element("span", "rising", beat.badge));
    }
    return made;
  }

  function skip() {
    clearTimeout(timer);
    gamenight.present([...owed.splice(0), ...queue.splice(0).flatMap((beat) => beat.moments)]);
    const covered = overlay?.getBoundingClientRect();
    overlay?.remove();
    if (covered) gamenight.uncovered(covered);
    overlay = undefined;
    document.body.classList.remove("animating");
  }

  // It covers only as much of the board as is in sight, and so never a replay's controls.
  function place() {
    const theatre = overlay && document.querySelector("#live [data-theatre]");
    if (!theatre) return;
    const { top, bottom, left, width, height } = theatre.getBoundingClientRect();
    const frames = [theatre.parentElement, document.getElementById("live")].map((each) => each.getBoundingClientRect());
    const above = Math.max(0, ...frames.map((frame) => frame.top - top));
    const below = Math.max(0, ...frames.map((frame) => bottom - frame.bottom));
    Object.assign(overlay.style, { top: `${top}px`, left: `${left}px`, width: `${width}px`, height: `${height}px`, clipPath: `inset(${above}px 0 ${below}px)` });
  }

  function step() {
    gamenight.present(owed.splice(0));
    // It waits for a big moment to end, unless the table has moved on meanwhile.
    if (gamenight.isShowing?.() && !queue[0]?.hurried) return void (timer = setTimeout(step, 100));
    const theatre = document.querySelector("#live [data-theatre]");
    const beat = queue.shift();
    owed = beat?.moments ?? [];
    if (!beat || !theatre) return skip();
    const board = beat.board.cloneNode(true);
    board.inert = true;
    for (const row of all(board, "[data-cast]")) {
      row.replaceChildren(...beat.cast[row.dataset.cast].filter(([id]) => actors.has(id)).map((each) => figure(each, beat)));
    }
    const dice = beat.dice.map(([sides, result]) => element("span", `polyhedron d${sides}`, result));
    board.querySelector("[data-caption]").replaceChildren(element("p", "caption", ...dice, element("span", "", gamenight.isolated(beat.text))));

    if (!overlay) {
      overlay = document.body.appendChild(element("aside", "", board));
      overlay.ariaLabel = gamenight._("Animation");
      if (!document.body.matches(".tv")) overlay.append(element("button", "skip", gamenight._("Skip")));
    }
    overlay.firstChild.replaceWith(board);
    overlay.className = theatre.closest(".wide") ? "animation wide" : "animation";
    overlay.dataset.mood = beat.mood;
    place();
    document.body.classList.add("animating");
    timer = setTimeout(step, beat.hurried ? FASTEST : Math.max(FASTEST, Math.min(SLOWEST, WHOLE / (queue.length + 1))));
  }

  gamenight.isActingOut = () => Boolean(overlay);
  gamenight.actOut = (beats) => {
    remember();
    const theatre = document.querySelector("#live [data-theatre]");
    if (!theatre || !beats.length) return gamenight.present(beats.flatMap((beat) => beat.moments));
    // A screen that has fallen behind the table hurries through what is old, and leaves out the oldest.
    owed.push(...queue.splice(0, queue.length - MOST_BEHIND).flatMap((beat) => beat.moments));
    for (const beat of queue) beat.hurried = true;
    const board = copy(theatre);
    queue.push(...beats.map((beat) => ({ ...beat, board })));
    if (overlay) return;
    clearTimeout(timer);
    step();
  };

  // On click and not on touch, or the rest of that tap would land on the board underneath.
  document.addEventListener("click", skip, true);
  document.addEventListener("keydown", skip);
  document.addEventListener("scroll", place, { capture: true, passive: true });
  // After a replay has jumped, the beats and their big moments belong to another step.
  document.addEventListener("gamenight:pushed", ({ detail }) => {
    if (!detail?.hasJumped) return;
    queue.length = owed.length = 0;
    skip();
    gamenight.endShow?.();
  });
  remember();
})();
