// A tap does only what the finger chose. For a moment, a control ignores taps once it has been tapped (unless it is
// a `data-stepper`), and once it has appeared, moved, changed its meaning or been uncovered.
// What a tap itself brings about is guarded only under that finger, so a quick second tap elsewhere lands.
window.gamenight = { oncePainted: (work) => requestAnimationFrame(() => setTimeout(work)) };

(() => {
  const MOMENT = 400;
  const FINGER = 44;
  const NUDGE = 16;
  const CONTROLS = "button, a[href], summary, label.button, label:has([type=checkbox], [type=radio]), dialog, [data-control]";
  const MEANING = ["data-offer", "data-values", "data-seat", "data-aim", "data-aimed", "data-target", "data-form", "data-open", "data-control", "data-mode", "data-shows-hero", "aria-disabled", "href", "hx-post", "name", "value"];
  const guards = new WeakMap();
  let known = new Map();
  let isKnownCurrent = false;
  let isOwed = false; // A push has changed the screen, and it has not been looked at since.
  let tap;
  let ignored = false;
  let pressed, lifted, tappedAt;

  function meaningOf(control) {
    if (control.matches("dialog, summary")) return control.closest("[id]")?.id + control.localName;
    const source = control.control ?? control;
    const meaning = MEANING.map((name) => source.getAttribute(name)).join("");
    return (meaning || control.textContent) + (control.closest("form")?.dataset.offer ?? "");
  }

  // The part of a control that the panel in which it scrolls leaves in sight.
  function boxOf(control) {
    const own = control.getBoundingClientRect();
    const panel = control.closest(".stage, .sheet-body")?.getBoundingClientRect() ?? own;
    const [top, bottom] = [Math.max(own.top, panel.top), Math.min(own.bottom, panel.bottom)];
    return new DOMRect(own.left, top, own.width, Math.max(0, bottom - top));
  }

  // What a finger could reach now. An open dialog covers everything else.
  function survey() {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    const controls = [dialog ?? [], ...(dialog ?? document).querySelectorAll(CONTROLS)].flat();
    return controls
      .map((control) => ({ control, box: boxOf(control) }))
      .filter(({ box }) => box.width && box.height && box.bottom > 0 && box.top < innerHeight)
      .map((each) => ({ ...each, meaning: meaningOf(each.control), guard: guards.get(each.control) }));
  }

  function remember(found) {
    known = new Map(found.map(({ meaning }) => [meaning, []]));
    for (const each of found) known.get(each.meaning).push(each);
    isKnownCurrent = true;
  }

  // `why` is "place" when only a finger could be misled, and "meaning" when a key could be too.
  function settle(control, why, until = performance.now() + MOMENT) {
    const guard = { why, until };
    guards.set(control, guard);
    control.dataset.settling = why;
    setTimeout(() => {
      if (guards.get(control) !== guard) return;
      guards.delete(control);
      delete control.dataset.settling;
    }, until - performance.now());
  }

  function stays(was, box) {
    const across = Math.min(NUDGE, box.width / 3);
    const down = Math.min(NUDGE, box.height / 3);
    return Object.entries({ left: across, right: across, top: down, bottom: down }).every(([edge, most]) => Math.abs(was[edge] - box[edge]) <= most);
  }

  const isNear = (box, { x, y }) => x > box.left - FINGER && x < box.right + FINGER && y > box.top - FINGER && y < box.bottom + FINGER;

  // Settling controls let pointers through, so they are made solid for this one look.
  function controlAt({ x, y }) {
    document.documentElement.classList.add("probing");
    const control = document.elementFromPoint(x, y)?.closest(CONTROLS);
    document.documentElement.classList.remove("probing");
    return control;
  }

  gamenight.afterChange = () => {
    const found = survey();
    // What fills a dialog that a tap has just opened is that tap's doing too.
    const filling = found[0]?.control.matches("dialog") && found[0].guard?.why === "meaning";
    const cause = tap ?? (filling ? { point: lifted } : undefined);
    [tap, isOwed] = [undefined, false];
    for (const { control, box, meaning, guard } of found) {
      const before = known.get(meaning)?.find((was) => stays(was.box, box));
      if (before) {
        if (before.guard && !guard) settle(control, before.guard.why, before.guard.until);
      } else if (!cause || (cause.point && (control.matches("dialog") || isNear(box, cause.point)))) {
        settle(control, known.has(meaning) && guard?.why !== "meaning" ? "place" : "meaning");
      }
    }
    // Whatever comes to lie under a finger that has just tapped may get the second tap of two.
    const under = lifted && performance.now() - tappedAt < MOMENT && controlAt(lifted);
    if (under && !guards.has(under) && !under.matches("[data-stepper]")) settle(under, "place");
    remember(found);
  };

  gamenight.beforeChange = () => {
    if (tap || isOwed) gamenight.afterChange();
    else if (!isKnownCurrent) remember(survey());
    else for (const each of [...known.values()].flat()) each.guard = guards.get(each.control);
  };

  // Looking takes longer than a small change does, so it waits until that is on show, or until a finger comes.
  gamenight.afterPaint = () => {
    isOwed = true;
    gamenight.oncePainted(() => isOwed && gamenight.afterChange());
  };

  // Guards everything in this box, which something has stopped covering.
  gamenight.uncovered = ({ left, right, top, bottom }) => {
    for (const { control, box } of tap ? [] : survey()) {
      if (box.right > left && box.left < right && box.bottom > top && box.top < bottom) settle(control, "place");
    }
  };

  gamenight.ignoresTap = () => ignored;
  gamenight.ignoresKeys = (control) => control?.dataset.settling === "meaning";

  // What changes from now until the next frame is this tap's or this key's doing.
  function expectChange(point, when = requestAnimationFrame) {
    const own = (tap = { point });
    when(() => tap === own && gamenight.afterChange());
  }

  const pointOf = (event) => ({ x: event.clientX, y: event.clientY });
  const isGuarded = (event) => Boolean(document.querySelector("[data-settling]")) && guards.has(controlAt(pointOf(event)) ?? event);
  const on = (type, listener) => addEventListener(type, listener, true);

  on("pointerdown", (event) => {
    if (tap || isOwed) gamenight.afterChange();
    const control = event.target.closest(CONTROLS);
    pressed = control && { control, meaning: meaningOf(control) };
    ignored = isGuarded(event);
  });
  on("pointerup", (event) => {
    ignored ||= isGuarded(event) || Boolean(pressed && pressed.meaning !== meaningOf(pressed.control));
    lifted = pointOf(event);
    if (!ignored) gamenight.beforeChange();
  });
  on("pointercancel", () => (ignored = false));
  on("keydown", (event) => {
    if (isOwed) gamenight.afterChange();
    [ignored, lifted, isKnownCurrent] = [false, undefined, false];
    if (!["Enter", " ", "Escape"].includes(event.key) || event.target.matches("textarea")) return;
    if (event.key !== "Escape" && event.target.matches("button, a, summary") && gamenight.ignoresKeys(event.target)) return event.preventDefault();
    gamenight.beforeChange();
    expectChange();
  });
  on("click", (event) => {
    if (ignored && event.isTrusted) {
      ignored = false;
      event.preventDefault();
      return event.stopImmediatePropagation();
    }
    const control = event.target.closest(CONTROLS);
    if (control && !control.matches("[data-stepper], dialog")) settle(control, "meaning");
    if (!event.isTrusted) return;
    tappedAt = performance.now();
    expectChange(lifted, control?.matches("[data-stepper]") ? gamenight.oncePainted : undefined);
  });
  on("close", gamenight.afterChange);
  // These move controls without a push or a tap. A drag or a wheel moves a map.
  const forgetPlaces = () => (isKnownCurrent = false);
  for (const type of ["scroll", "wheel", "load", "animationend", "toggle", "input"]) document.addEventListener(type, forgetPlaces, { capture: true, passive: true });
  on("resize", forgetPlaces);
  on("pointermove", ({ buttons }) => buttons && forgetPlaces());
  document.fonts.addEventListener("loadingdone", forgetPlaces);
  // That event waits for the next frame, and a tap may come sooner.
  new MutationObserver((changes) => {
    if (!tap && changes.some(({ target }) => target.matches("dialog:not([open])"))) gamenight.afterChange();
  }).observe(document.documentElement, { subtree: true, attributeFilter: ["open"] });
  on("htmx:after:request", gamenight.beforeChange);
  on("htmx:finally:request", gamenight.afterChange);

  // The tap that led here may have been the first of two.
  document.documentElement.classList.add("starting");
  addEventListener("DOMContentLoaded", () => {
    document.documentElement.classList.remove("starting");
    gamenight.uncovered({ left: 0, top: 0, right: innerWidth, bottom: innerHeight });
    gamenight.beforeChange();
  });
})();
