// The quest editor. The server applies each stroke and draws the result; this keeps the drafts for undo.
(() => {
  const { SPACE } = gamenight.Camera;
  const DRAGS = ["floor", "rock", "pit", "water", "rubble", "clear"];
  const { api } = document.body.dataset;
  const byId = (id) => document.getElementById(id);
  const [map, palette, words, picture] = ["map", "palette", "words", "picture"].map(byId);
  const kept = JSON.parse(localStorage.getItem(api) ?? "{}");
  const [past, future] = [[], []];
  let now;
  let area = 0;
  let queue = Promise.resolve();

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const tool = () => palette.elements.tool.value;
  const textOf = (draft) => JSON.stringify(draft.quest);
  const whole = () => {
    const box = picture.getBBox();
    return box.width ? box : { x: 0, y: 0, width: 22 * SPACE, height: 16 * SPACE };
  };
  const camera = new gamenight.Camera({ find: () => map, whole, pans: (event) => event.button !== 0 || tool() === "pan" });

  async function ask(method, path, query, body) {
    const response = await fetch(`${api}/${path}?${new URLSearchParams(query)}`, { method, body }).catch(() => {
      throw new Error("The laptop did not answer. Try again.");
    });
    const answer = await response.json();
    if (!response.ok) throw Object.assign(new Error(answer.message), { code: answer.error });
    return answer;
  }

  // One at a time, each on the result of the last.
  function inTurn(job) {
    queue = queue.then(job).catch((error) => gamenight.notify(error.message));
  }

  function show(draft, { fields = true } = {}) {
    camera.x += (draft.origin[0] - (now?.origin[0] ?? 0)) * SPACE;
    camera.y += (draft.origin[1] - (now?.origin[1] ?? 0)) * SPACE;
    camera.show();
    now = draft;
    const { quest, areas } = draft.quest;
    area = Math.min(area, areas.length - 1);
    picture.replaceChildren(...new DOMParser().parseFromString(draft.picture, "text/html").querySelector("svg").children);
    picture.querySelector(`[data-area="${area}"]`).classList.add("chosen");
    const warnings = draft.warnings.map((line) => make("li", {}, line));
    byId("warnings").replaceChildren(...(warnings.length ? warnings : [make("li", { className: "fine" }, "Ready to play: every area can be reached.")]));
    // The buttons are kept, so a click that ends some typing still lands.
    const buttons = byId("areas").children;
    while (buttons.length > areas.length) buttons[areas.length].remove();
    areas.forEach(({ name }, n) => {
      const button = buttons[n] ?? byId("areas").appendChild(make("button", { type: "button", className: `p${(n % 6) + 1}`, value: n }));
      Object.assign(button, { textContent: name, ariaPressed: n === area });
    });
    for (const field of fields ? words.querySelectorAll("[name]") : []) {
      const [part, name] = field.name.split(".");
      field.value = (part === "quest" ? quest : areas[area])[name] ?? "";
    }
    byId("undo").disabled = !past.length;
    byId("redo").disabled = !future.length;
    byId("kept").textContent = kept.saved === textOf(draft) ? "Saved" : "Not saved yet";
    localStorage.setItem(api, JSON.stringify(Object.assign(kept, { draft: textOf(draft), name: draft.name })));
  }

  // `name` is the one that the draft is saved under, if any.
  async function change(file, stroke = {}, { name = now?.name, ...how } = {}) {
    const draft = await ask("POST", "draft", stroke, file);
    if (now && textOf(now) !== textOf(draft)) {
      past.push(now);
      future.length = 0;
    }
    if (stroke.tool === "add_area") area = draft.quest.areas.length - 1;
    show({ ...draft, name, origin: draft.shift.map((by, axis) => by + (now?.origin[axis] ?? 0)) }, how);
  }

  async function open(file, name = "", stroke = { tool: "mend" }) {
    await change(file, stroke, { name });
    byId("shelf").close();
    camera.frame(whole(), { most: 36 });
  }

  function travel(from, to) {
    if (!from.length) return;
    to.push(now);
    show(from.pop());
  }

  // Strokes
  let start;
  const spaceOf = ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) });

  function outline(event) {
    const end = spaceOf(camera.pointAt(event));
    const from = start && DRAGS.includes(tool()) ? spaceOf(start) : end;
    const box = { x: Math.min(from.x, end.x), y: Math.min(from.y, end.y), width: Math.abs(from.x - end.x) + 1, height: Math.abs(from.y - end.y) + 1 };
    for (const [name, value] of Object.entries(box)) byId("stroke").setAttribute(name, tool() === "pan" ? 0 : value * SPACE);
  }

  map.addEventListener("contextmenu", (event) => event.preventDefault());
  map.addEventListener("pointermove", outline);
  map.addEventListener("pointerleave", () => byId("stroke").setAttribute("width", 0));
  map.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || tool() === "pan" || !palette.reportValidity()) return;
    start = camera.pointAt(event);
    map.setPointerCapture(event.pointerId);
  });
  map.addEventListener("pointerup", (event) => {
    if (!start) return;
    const [from, to, origin] = [spaceOf(start), spaceOf(camera.pointAt(event)), now.origin];
    const gaps = { west: start.x - from.x, east: from.x + 1 - start.x, north: start.y - from.y, south: from.y + 1 - start.y };
    const [side] = Object.keys(gaps).sort((a, b) => gaps[a] - gaps[b]);
    const settings = Object.fromEntries(new FormData(palette));
    if (settings.foe) palette.elements.foe.value = "";
    start = undefined;
    inTurn(() => {
      const [east, south] = now.origin.map((by, axis) => by - origin[axis]);
      const where = { x: from.x + east, y: from.y + south, to_x: to.x + east, to_y: to.y + south };
      return change(textOf(now), { ...settings, ...where, side, area }, { fields: false });
    });
  });

  function showTool() {
    for (const options of palette.querySelectorAll("[data-for]")) options.disabled = options.dataset.for !== tool();
    byId("hint").textContent = palette.querySelector("[name=tool]:checked").dataset.hint;
  }
  palette.addEventListener("change", showTool);

  words.addEventListener("change", ({ target }) => {
    if (!target.reportValidity()) return;
    const [part, name] = target.name.split(".");
    const value = target.type === "number" ? target.valueAsNumber : target.value.trim() || undefined;
    inTurn(() => {
      const file = structuredClone(now.quest);
      (part === "quest" ? file.quest : file.areas[area])[name] = value;
      return change(JSON.stringify(file), {}, { fields: false });
    });
  });

  // Files
  async function save() {
    const { name } = now.quest.quest;
    if (!name) {
      words.elements["quest.name"].focus();
      throw new Error("Give the quest a name first.");
    }
    const put = (replace) => ask("PUT", "quest", { name, replace }, textOf(now));
    try {
      await put(name === now.name);
    } catch (error) {
      if (error.code !== "name_taken") throw error;
      if (!(await gamenight.confirm(error.message, "Replace it"))) return;
      await put(true);
    }
    kept.saved = textOf(now);
    show({ ...now, name }, { fields: false });
    gamenight.notify(`Saved. The Overlord opens “${name}” during a table's setup.`, "news");
  }

  async function listSaved() {
    const row = (name) => {
      const load = async () => open((kept.saved = JSON.stringify(await ask("GET", "quest", { name }))), name);
      const remove = async () => {
        if (!(await gamenight.confirm(`Delete “${name}” for good?`, "Delete"))) return;
        await ask("DELETE", "quest", { name });
        if (name === now.name) delete kept.saved;
        show(now);
        await listSaved();
      };
      return make(
        "li",
        { className: "row" },
        make("button", { className: "grow", onclick: () => inTurn(load) }, name),
        make("button", { className: "danger", ariaLabel: `Delete ${name}`, onclick: () => inTurn(remove) }, "Delete"),
      );
    };
    byId("saved").replaceChildren(...(await ask("GET", "quests")).map(row));
    if (!byId("shelf").open) byId("shelf").showModal();
  }

  function download() {
    const href = URL.createObjectURL(new Blob([JSON.stringify(now.quest, null, 1)], { type: "application/json" }));
    make("a", { href, download: `${now.quest.quest.name ?? "quest"}.json` }).click();
  }

  const jobs = { undo: () => travel(past, future), redo: () => travel(future, past), open: listSaved, export: download, save };
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const { stroke, example } = button?.dataset ?? {};
    if (jobs[button?.id]) inTurn(jobs[button.id]);
    else if (stroke) inTurn(() => change(textOf(now), { tool: stroke, area }));
    else if (example) inTurn(() => open(document.body.dataset[example]));
    else if (button?.parentElement === byId("areas")) {
      inTurn(() => {
        area = Number(button.value);
        show(now);
      });
    }
  });
  byId("import").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (file) inTurn(() => open(file, "", {}));
  });
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.closest("#words [name], [name=foe]")) return;
    event.preventDefault();
    inTurn(event.shiftKey ? jobs.redo : jobs.undo);
  });
  document.addEventListener("submit", (event) => event.target.method === "dialog" || event.preventDefault());
  addEventListener("resize", () => camera.show());

  showTool();
  inTurn(() => open(kept.draft ?? document.body.dataset.blank, kept.name));
  inTurn(() => now || open(document.body.dataset.blank));
})();
