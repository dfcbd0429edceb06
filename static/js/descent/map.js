// Taps on the map. It knows no rules: each mode (`data-mode`) is one of the server's offers, and lights its choices.
(() => {
  const { SPACE } = gamenight.Camera;
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isTv = document.body.matches(".tv");
  let modeKey, firstKey, held, followed, said, story, watched;
  let lookingAt; // The figure whose reach and sight are shown in place of the mode.
  let wonderedAt; // The figure that was tapped and is no target.
  let trial; // A large figure's place, shown before it is sent.
  let sought; // The monster that was picked from those yet to act.
  let known; // The monsters that have been on show.
  let found; // Those that a hero's door has just revealed, and where that hero stood.
  let asked = 0;
  const storyKey = `story:${document.body.dataset.identity}`;

  // Those of the hero on show, where a screen has two.
  const modes = (which = "") => all(`[data-mode]:not([data-other-hero])${which}`);
  const mode = () => modes().find((button) => button.dataset.mode === modeKey);
  const piece = (id) => one(`#map [data-figure="${id}"]`);
  const canActivate = (id) => one("[data-activates]")?.dataset.activates.split(" ").includes(id);

  function boxOf(boxes) {
    const [x, y] = ["x", "y"].map((axis) => Math.min(...boxes.map((box) => box[axis])));
    const [right, bottom] = [boxes.map((box) => box.x + box.width), boxes.map((box) => box.y + box.height)];
    return { x, y, width: Math.max(...right) - x, height: Math.max(...bottom) - y };
  }

  // From its attributes, which hold while the map is out of sight too. A familiar is a point.
  function placeOf(element) {
    const rect = element.querySelector("rect");
    const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(rect?.getAttribute(name) ?? 0));
    const { e = 0, f = 0 } = element.hasAttribute("transform") ? element.transform.baseVal.getItem(0).matrix : {};
    return { x: x + e, y: y + f, width, height };
  }

  const floors = (selector) => all(`${selector} > .mortar`).map((floor) => floor.getBBox()).filter((box) => box.width);
  const camera = new gamenight.Camera({ find: () => one("#map"), whole: () => boxOf(floors("[data-ground]")), tapped });

  // The places of a large figure that the mode offers. A value is "x,y,width,height".
  function places() {
    return (one(".mode-layer.shown [data-places]")?.dataset.places.trim().split(" ") ?? []).map((text) => {
      const [value, cost, hurts] = text.split(":");
      const [x, y, width, height] = value.split(",").map(Number);
      return { value, cost, hurts: Boolean(hurts), x, y, width, height };
    });
  }

  const inUnits = ({ x, y, width, height }) => ({ x: x * SPACE, y: y * SPACE, width: width * SPACE, height: height * SPACE });
  const covers = (place, { x, y }) => x >= place.x && x < place.x + place.width && y >= place.y && y < place.y + place.height;
  const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
  const turnings = () => places().filter((place) => place.width !== trial.width && overlap(place, trial));

  // The one whose middle is nearest to the finger. It would rather take no wounds, and lie as it already does, if it is on the map.
  function bestPlace(among, point) {
    const figure = piece(mode().dataset.owner);
    const width = trial?.width ?? (figure && placeOf(figure).width / SPACE);
    const offness = (place) => Math.hypot(place.x + place.width / 2 - point.x, place.y + place.height / 2 - point.y) + place.hurts / 2 + 2 * (place.width !== width);
    const [best] = among.sort((a, b) => offness(a) - offness(b));
    return best && { ...best, point };
  }

  // They stay in view until the hero moves on.
  function noteMonstersFound() {
    const now = all("#map-pieces .piece:not(.hero-piece)").map(({ dataset }) => dataset.figure);
    const monsters = now.filter((id) => known && !known.includes(id));
    const from = one("#map-pieces .hero-piece.active")?.getAttribute("transform");
    if (from && monsters.length) found = { monsters, from };
    else if (from !== found?.from) found = undefined;
    known = now;
  }

  // The monster that was picked from those yet to act, or the familiar that is being moved.
  const chosenFigure = () => piece(sought) ?? one(`#map [data-familiar="${mode()?.dataset.moves}"]`);

  // Of a phone's two heroes, the one on show comes before the one whose turn it is.
  function figureToFollow() {
    const { mine } = one("#map-panel").dataset;
    const shown = mine && piece(gamenight.hero());
    const active = one("#map-pieces .active");
    const isMine = mine.split(" ").includes(active?.dataset.figure);
    return chosenFigure() || (isMine && shown) || active || shown || piece(one("[data-finds]")?.dataset.finds);
  }

  // It changes whenever there is something new to look at.
  function subjectOf(figure) {
    const prompt = modes("[data-prompted]").find((button) => button.dataset.mode === firstKey);
    const struck = one("#map-traces .struck")?.getAttribute("d");
    return `${figure?.dataset.figure ?? figure?.dataset.familiar} ${prompt?.dataset.mode} ${struck} ${found?.monsters}`;
  }

  // A move is seen from its figure, an attack with its targets, and a placement from its middle space.
  // Targets and monsters that have just been found `mustFit`, even if the view has to draw back.
  function wantedInView(figure) {
    const own = figure ? [placeOf(figure)] : [];
    if (chosenFigure()) return { boxes: own };
    const lit = all(".mode-layer.shown [data-value]");
    const struck = all("#map-traces .struck").map((path) => path.getBBox());
    const focus = mode()?.dataset.focus ?? (struck.length > 0 && "targets");
    if (focus === "targets") return { boxes: [...own, ...lit.map(placeOf), ...struck], mustFit: true };
    const revealed = found?.monsters.map(piece).filter(Boolean).map(placeOf) ?? [];
    const mustFit = revealed.length > 0;
    if (figure && focus !== "spaces") return { boxes: [...own, ...revealed], mustFit };
    const middleOf = (some) => some.slice(some.length >> 1).slice(0, 1);
    return { boxes: [...middleOf(lit).map(placeOf), ...middleOf(places()).map(inUnits)], mustFit };
  }

  function frame({ boxes, mustFit }) {
    const { clientWidth, clientHeight } = one("#map").parentElement;
    const box = boxOf(floors(clientWidth > 600 ? "[data-ground]" : "#map-terrain"));
    const near = boxes.length ? boxes : all("#map-pieces .hero-piece").map(placeOf);
    const focus = near.length ? boxOf(near) : box;
    const usual = isTv ? innerHeight / 34 : matchMedia("(pointer: coarse)").matches ? 32 : 20;
    const holdingAll = SPACE * Math.min(clientWidth / (focus.width + 3 * SPACE), clientHeight / (focus.height + SPACE));
    const least = mustFit ? Math.min(usual, Math.max(20, holdingAll)) : usual;
    camera.frame(box, { least, most: isTv ? innerHeight / 11 : 56, focus });
  }

  // The view follows whoever acts, until somebody steers it. The next turn takes it back.
  function follow() {
    if (!one("#map")) return;
    const figure = figureToFollow();
    const subject = subjectOf(figure);
    if ((camera.steered || trial) && subject === followed) return camera.show();
    followed = subject;
    frame(wantedInView(figure));
  }

  function tell(caption) {
    if (caption.querySelector(".area-story")?.textContent === story) return;
    const words = Object.assign(document.createElement("span"), { className: "area-story", tabIndex: 0, textContent: story });
    const close = Object.assign(document.createElement("button"), { type: "button", className: "plain close" });
    close.setAttribute("aria-label", gamenight._("Close the story"));
    caption.replaceChildren(words, close);
  }

  // It stays until it is closed or the map is used, and then a reload does not bring it back.
  function closeStory() {
    if (story) sessionStorage.setItem(storyKey, story);
    story = undefined;
  }

  function say(words) {
    said = words;
    const caption = one("#map-caption");
    if (!caption) return;
    if (story) return tell(caption);
    const idle = one("[data-finds]") ? gamenight._("Tap a ringed monster to activate it.") : gamenight._("Tap a figure for its reach and sight.");
    // A replay has nobody to ask about a figure, and takes no moves.
    const text = document.body.dataset.look ? ((words || undefined) ?? mode()?.dataset.text ?? idle) : "";
    if (caption.textContent !== text) caption.textContent = text;
  }

  // Either a figure's reach and all whom it sees, or the one line from the attacker to a figure that is no target.
  async function look() {
    const figure = lookingAt ?? (wonderedAt && mode()?.dataset.owner);
    const turn = ++asked;
    if (!figure) return one("#map-look")?.replaceChildren();
    const { look } = document.body.dataset;
    const response = look && (await fetch(`${look}/${figure}`).catch(() => undefined));
    const text = response?.ok ? await response.text().catch(() => "") : "";
    if (turn !== asked || !one("#map-look")) return;
    const drawn = new DOMParser().parseFromString(text, "text/html").querySelector("svg");
    const parts = [...(drawn?.children ?? [])].filter((part) => part.matches(lookingAt ? ":not(.blocked)" : `[data-to="${wonderedAt}"]`));
    if (drawn && !parts.length) return choose(modeKey, wonderedAt);
    one("#map-look").replaceChildren(...parts);
    say(lookingAt ? drawn?.dataset.says : parts[0]?.dataset.says);
  }

  function proposalInWords() {
    if (sought) return gamenight._("Activate {monster}", { monster: piece(sought).dataset.name });
    if (!trial) return "";
    if (trial.hurts) return gamenight._("Move here for {cost}, with wounds", { cost: Number.parseInt(trial.cost, 10) });
    return trial.cost ? gamenight._("Move here for {cost}", { cost: trial.cost }) : gamenight._("Put it here");
  }

  function showProposal() {
    const [bar, outline] = [one("#map-proposal"), one("#map-trial")];
    if (!bar) return;
    const still = trial && places().find(({ value }) => value === trial.value);
    trial = still && { ...still, point: trial.point };
    if (!canActivate(sought) || !piece(sought)) sought = undefined;
    for (const name of ["x", "y", "width", "height"]) {
      if (trial) outline.setAttribute(name, trial[name] * SPACE);
      else outline.removeAttribute(name);
    }
    outline.classList.toggle("hurts", Boolean(trial?.hurts));
    bar.hidden = !(trial || sought);
    const [, turn, accept] = bar.children;
    turn.hidden = !trial || trial.width === trial.height;
    turn.disabled = !turn.hidden && !turnings().length;
    accept.textContent = proposalInWords();
    for (const button of all("[data-finds]")) button.setAttribute("aria-pressed", button.dataset.finds === sought);
  }

  function showMode() {
    for (const button of all("[data-mode]")) button.setAttribute("aria-pressed", button.dataset.mode === modeKey && !lookingAt);
    for (const lights of all("[data-lights]")) lights.classList.toggle("shown", lights.dataset.lights === modeKey && !lookingAt);
    for (const figure of all("#map [data-figure]")) figure.classList.toggle("held", figure.dataset.figure === (held ?? lookingAt));
    for (const each of all("#map [data-familiar]")) each.classList.toggle("held", each.dataset.familiar === mode()?.dataset.moves);
    // A tap on a figure that stands on a choice goes through to that choice.
    const beneath = all(".mode-layer.shown :is(.target, .taken)").map(placeOf);
    for (const figure of all("#map [data-figure]")) figure.classList.toggle("lit", beneath.some((place) => overlap(place, placeOf(figure))));
    const list = one(".as-list");
    const listed = mode() ?? modes()[0];
    if (list) list.hidden = !listed;
    if (listed) list.dataset.form = listed.dataset.list;
    showProposal();
    say(said);
    look();
  }

  function choose(key, figure) {
    [modeKey, lookingAt] = [key, figure];
    held = said = wonderedAt = trial = sought = undefined;
    showMode();
  }

  function send(button, values) {
    button.dataset.values = JSON.stringify(values);
    button.click();
  }

  function answer(value, more) {
    const sender = all("[data-sends-mode]").find((button) => button.dataset.sendsMode === modeKey);
    send(sender, { [mode().dataset.field]: value, ...more });
  }

  // By where the finger is, since a familiar may lie over it.
  const lightAt = ({ x, y }) => all(".mode-layer.shown [data-value]").findLast((light) => covers(placeOf(light), { x: x * SPACE, y: y * SPACE }));

  function tapped(target, point) {
    if (isTv) return;
    closeStory();
    const { anywhere, owner, sighted } = mode()?.dataset ?? {};
    const light = target.closest(".mode-layer [data-value]") ?? (target.closest("[data-familiar]") && lightAt(point));
    const covering = places().filter((place) => covers(place, point));
    const figure = target.closest("[data-figure]")?.dataset;
    const familiar = modes(`[data-moves="${target.closest("[data-familiar]")?.dataset.familiar}"]`)[0];
    const moves = modes(":not([data-aside])").find((button) => button.dataset.owner === figure?.figure);
    if (light) {
      answer(light.dataset.value);
      say(said);
    } else if (covering.length) {
      trial = bestPlace(covering, point);
      showMode();
    } else if (anywhere === "" && figure && !held) {
      held = figure.figure;
      said = gamenight._("Tap a space for {figure}.", { figure: figure.name });
      showMode();
    } else if (anywhere || held) {
      answer(anywhere || held, { x: Math.floor(point.x), y: Math.floor(point.y) });
      choose(firstKey);
    } else if (familiar) {
      choose(familiar.dataset.mode);
    } else if (moves) {
      choose(owner === figure.figure && lookingAt ? modeKey : moves.dataset.mode);
    } else if (figure && canActivate(figure.figure)) {
      send(one("[data-activates]"), { target: figure.figure });
      choose(modeKey);
    } else if (figure && sighted !== undefined && !lookingAt) {
      wonderedAt = figure.figure;
      showMode();
    } else {
      choose(modeKey, figure?.figure === lookingAt ? undefined : figure?.figure);
    }
  }

  function decide(how) {
    if (how === "turn") {
      trial = bestPlace(turnings(), trial.point);
      return showMode();
    }
    if (how === "accept" && trial) answer(trial.value);
    if (how === "accept" && sought) send(one("[data-activates]"), { target: sought });
    // The view stays on a monster that is being activated.
    const returns = how === "cancel" && sought;
    choose(modeKey);
    if (returns) follow();
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-mode], [data-finds], [data-proposal], .area-story + button");
    if (!button) return;
    const { mode: key, finds, proposal } = button.dataset;
    closeStory();
    if (proposal) return decide(proposal);
    if (key) choose(button === mode() && button.matches("[data-aside]") ? firstKey : key);
    if (finds) [sought, lookingAt, trial, wonderedAt, camera.steered] = [finds, finds, undefined, undefined, false];
    if (!key) showMode();
    follow();
  });

  // A row of the list points out its ring.
  for (const type of ["pointerover", "focusin"]) {
    document.addEventListener(type, ({ target }) => {
      const value = target.closest?.("[data-points-at]")?.dataset.pointsAt;
      for (const ring of all(".mode-layer .target")) ring.classList.toggle("pointed", ring.dataset.value === value);
    });
  }

  const resized = new ResizeObserver(follow);

  function refresh() {
    if (!one("#map")) return;
    if (watched !== one("#map")) resized.observe((watched = one("#map")).parentElement);
    const first = (modes(":not([data-aside], [data-gives-way])")[0] ?? modes(":not([data-aside])")[0])?.dataset.mode;
    if (first !== firstKey || (modeKey && !mode())) {
      firstKey = modeKey = first;
      lookingAt = held = said = wonderedAt = trial = sought = undefined;
    }
    const latest = one("#map-panel").dataset.story;
    story = latest === sessionStorage.getItem(storyKey) ? undefined : latest;
    noteMonstersFound();
    showMode();
    follow();
  }

  document.addEventListener("gamenight:pushed", refresh);
  document.addEventListener("gamenight:hero", refresh);
  refresh();
})();
