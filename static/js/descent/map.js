// Taps on the map. It knows no rules: each mode (`data-lens`) is one of the server's offers, and lights its choices.
(() => {
  const { SPACE } = gamenight.Camera;
  const one = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const isTv = document.body.matches(".tv");
  let modeKey, firstKey, lookingAt, held, followed, said, told, watched;
  let asked = 0;

  // Those of the hero on show, where a screen has two.
  const modes = (which = "") => all(`[data-lens]:not([data-other-hero])${which}`);
  const mode = () => modes().find((button) => button.dataset.lens === modeKey);

  function boxOf(boxes) {
    const [x, y] = ["x", "y"].map((axis) => Math.min(...boxes.map((box) => box[axis])));
    const [right, bottom] = [boxes.map((box) => box.x + box.width), boxes.map((box) => box.y + box.height)];
    return { x, y, width: Math.max(...right) - x, height: Math.max(...bottom) - y };
  }

  function placeOf(element) {
    const { e: x, f: y } = element.transform.baseVal.getItem(0).matrix;
    return { x, y, width: SPACE, height: SPACE };
  }

  const floors = (selector) => all(`${selector} > .mortar`).map((floor) => floor.getBBox()).filter((box) => box.width);
  const camera = new gamenight.Camera({ find: () => one("#map"), whole: () => boxOf(floors("[data-ground]")), tapped });

  // The view follows whoever acts, until somebody steers it. The next turn takes it back.
  function follow() {
    if (!one("#map")) return;
    const shown = one("#atlas").dataset.mine && one(`#map [data-figure="${gamenight.hero()}"]`);
    const active = one("#map-pieces .active");
    const isMine = one("#atlas").dataset.mine.split(" ").includes(active?.dataset.figure);
    const figure = (isMine && shown) || active || shown || undefined;
    const prompt = modes("[data-prompted]").find((button) => button.dataset.lens === firstKey);
    const subject = `${figure?.dataset.figure} ${prompt?.dataset.lens}`;
    if (camera.steered && subject === followed) return camera.show();
    followed = subject;
    const lit = all(".lens.shown [data-value]");
    // A move is seen from its figure, an attack with its targets, and a placement from its middle space.
    const middle = lit.slice(lit.length >> 1).slice(0, 1);
    const wanted = { targets: [figure, ...lit], spaces: middle }[mode()?.dataset.focus] ?? (figure ? [figure] : middle);
    const near = [wanted.filter(Boolean), all("#map-pieces .hero-piece")].find((some) => some.length);
    const box = boxOf(floors(one("#map").clientWidth > 600 ? "[data-ground]" : "#map-terrain"));
    const focus = near ? boxOf(near.map(placeOf)) : box;
    camera.frame(box, { least: isTv ? innerHeight / 34 : matchMedia("(pointer: coarse)").matches ? 30 : 20, most: isTv ? innerHeight / 11 : 56, focus });
  }

  function say(words) {
    said = words;
    const caption = one("#map-caption");
    if (caption) caption.textContent = (words || undefined) ?? mode()?.dataset.hint ?? gamenight._("Tap a figure for its reach and sight.");
  }

  async function look() {
    const figure = lookingAt ?? (mode()?.matches("[data-sighted]") && mode().dataset.owner);
    const turn = ++asked;
    if (!figure) return one("#map-look")?.replaceChildren();
    const response = await fetch(`${document.body.dataset.look}/${figure}`).catch(() => undefined);
    const text = response?.ok ? await response.text() : "";
    if (turn !== asked || !one("#map-look")) return;
    const drawn = new DOMParser().parseFromString(text, "text/html").querySelector("svg");
    one("#map-look").replaceChildren(...[...(drawn?.children ?? [])].filter((part) => lookingAt || !part.matches(".reach")));
    if (lookingAt) say(drawn?.dataset.says);
  }

  function showMode() {
    for (const button of all("[data-lens]")) button.setAttribute("aria-pressed", button.dataset.lens === modeKey && !lookingAt);
    for (const lights of all("[data-lights]")) lights.classList.toggle("shown", lights.dataset.lights === modeKey && !lookingAt);
    for (const figure of all("#map [data-figure]")) figure.classList.toggle("held", figure.dataset.figure === (held ?? lookingAt));
    const list = one(".as-list");
    const listed = mode() ?? modes()[0];
    if (list) list.hidden = !listed;
    if (listed) list.dataset.form = listed.dataset.list;
    say(said);
    look();
  }

  function choose(key, figure) {
    [modeKey, lookingAt, held, said] = [key, figure, undefined, undefined];
    showMode();
  }

  function send(button, values) {
    button.dataset.values = JSON.stringify(values);
    button.click();
  }

  function tapped(target, point) {
    if (isTv) return;
    const { field, anywhere, owner } = mode()?.dataset ?? {};
    const sender = all("[data-sends-lens]").find((button) => button.dataset.sendsLens === modeKey);
    const light = target.closest(".lens [data-value]");
    const figure = target.closest("[data-figure]")?.dataset;
    const line = figure && !lookingAt && all("#map-look [data-to]").find((each) => each.dataset.to === figure.figure);
    const activates = one("[data-activates]");
    const moves = modes().find((button) => button.dataset.owner === figure?.figure);
    if (light) {
      send(sender, { [field]: light.dataset.value });
    } else if (anywhere === "" && figure && !held) {
      held = figure.figure;
      said = gamenight._("Tap a space for {figure}.", { figure: figure.name });
      showMode();
    } else if (anywhere || held) {
      send(sender, { [field]: anywhere || held, x: Math.floor(point.x), y: Math.floor(point.y) });
      choose(firstKey);
    } else if (line) {
      say(line.dataset.says);
    } else if (moves) {
      choose(owner === figure.figure && lookingAt ? modeKey : moves.dataset.lens);
    } else if (figure && activates?.dataset.activates.split(" ").includes(figure.figure)) {
      send(activates, { target: figure.figure });
    } else {
      choose(modeKey, figure?.figure === lookingAt ? undefined : figure?.figure);
    }
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-lens]");
    if (!button) return;
    choose(button === mode() && button.matches("[data-anywhere]") ? firstKey : button.dataset.lens);
    follow();
  });

  const resized = new ResizeObserver(follow);

  function refresh(event) {
    if (!one("#map")) return;
    if (watched !== one("#map")) resized.observe((watched = one("#map")).parentElement);
    const first = (modes(":not([data-gives-way])")[0] ?? modes(":not([data-anywhere])")[0])?.dataset.lens;
    if (first !== firstKey || (modeKey && !mode())) {
      [firstKey, modeKey, lookingAt, held, said] = [first, first];
    }
    const { story } = one("#atlas").dataset;
    if (event && story !== told) said = story;
    told = story;
    showMode();
    follow();
  }

  document.addEventListener("gamenight:pushed", refresh);
  document.addEventListener("gamenight:hero", refresh);
  refresh();
})();
