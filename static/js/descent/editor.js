// The quest editor. The server applies each stroke and draws the result; this keeps the drawings for undo.
(() => {
  const { SPACE } = gamenight.Camera;
  const { api } = document.body.dataset;
  const byId = (id) => document.getElementById(id);
  const [map, palette, words, picture] = ["map", "palette", "words", "picture"].map(byId);
  const nameField = palette.querySelector("[name=name]");
  const drafts = new gamenight.Drafts(api);
  const [past, future] = [[], []];
  const typed = new Set();
  // `now` is the server's drawing of the draft, `draft` the browser's record of it, and `saved` the saved quest's text.
  let now, draft, saved;
  let isKept = true;
  let area = 0;
  let queue = Promise.resolve();

  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const toolButton = () => palette.querySelector("[name=tool]:checked");
  const tool = () => toolButton().value;
  const textOf = (drawn) => JSON.stringify(drawn.quest);
  const whole = () => {
    const box = picture.getBBox();
    return box.width ? box : { x: 0, y: 0, width: 22 * SPACE, height: 16 * SPACE };
  };
  const camera = new gamenight.Camera({ find: () => map, whole, pans: (event) => event.button !== 0 || tool() === "pan" });

  async function request(method, path, query, body, headers) {
    const url = gamenight.inLanguage(`${api}/${path}?${new URLSearchParams(query)}`);
    const response = await fetch(url, { method, body, headers, cache: "no-store" }).catch(() => {
      throw new Error(gamenight._("The laptop did not answer. Try again."));
    });
    const answer = await response.json();
    if (!response.ok) throw Object.assign(new Error(answer.message), { code: answer.error });
    return { answer, version: response.headers.get("ETag") };
  }
  const ask = async (...what) => (await request(...what)).answer;

  async function fetchSaved(name) {
    const { answer, version } = await request("GET", "quest", { name });
    return { text: JSON.stringify(answer), name, version };
  }

  // One at a time, each on the result of the last, and of whatever another tab has done to the same draft.
  function inTurn(job) {
    queue = queue.then(catchUp).then(job).catch((error) => gamenight.notify(error.message));
  }

  async function catchUp() {
    const newer = draft && drafts.read(draft.id);
    if (!newer || newer.revision === draft.revision) return;
    const drawn = await drawKept(newer);
    draft = newer;
    advance(drawn);
    await checkSaved();
  }

  async function checkSaved() {
    if (!draft) return;
    const found = draft.name && (await fetchSaved(draft.name).catch(() => undefined));
    saved = found?.text;
    if (saved === currentText()) draft.version = found.version;
    showSaved();
  }

  // The quest with what has been typed beside the map, which may not have reached the server yet.
  function currentText() {
    const file = structuredClone(now.quest);
    for (const field of [...typed].filter((each) => each.validity.valid)) {
      const [part, name] = field.name.split(".");
      (part === "quest" ? file.quest : file.areas[area])[name] = field.type === "number" ? field.valueAsNumber : field.value.trim() || undefined;
    }
    return JSON.stringify(file);
  }

  function showSaved() {
    byId("kept").textContent = saved === currentText() && !words.querySelector(":invalid") ? gamenight._("Saved") : gamenight._("Not saved yet");
  }

  function keep(unsaved = currentText() !== saved) {
    if ((drafts.read(draft.id) ?? draft).revision !== draft.revision) {
      drafts.current = draft = { ...draft, id: drafts.newId() };
      gamenight.notify(gamenight._("Another tab has changed this draft too. Its version is kept under Open…"), "news");
    }
    const text = currentText();
    const record = { ...draft, text, accepted: text === textOf(now) ? undefined : textOf(now), unsaved };
    const kept = drafts.write(record);
    if (!kept) gamenight.notify(gamenight._("This browser has no room to keep the draft. Save it, or discard others under Open…"));
    [draft, isKept] = [kept ?? record, Boolean(kept)];
    now.draft = draft;
    showSaved();
  }

  function show(drawn, { fields = true } = {}) {
    camera.x += (drawn.origin[0] - (now?.origin[0] ?? 0)) * SPACE;
    camera.y += (drawn.origin[1] - (now?.origin[1] ?? 0)) * SPACE;
    camera.show();
    now = drawn;
    const { quest, areas } = drawn.quest;
    area = Math.min(area, areas.length - 1);
    const parts = new DOMParser().parseFromString(drawn.picture, "text/html");
    picture.replaceChildren(...parts.querySelector("svg").children);
    // Left as it is if it can be, so a click that ends some typing still lands.
    if (byId("named").innerHTML !== parts.querySelector("ul").innerHTML) byId("named").replaceChildren(...parts.querySelector("ul").childNodes);
    if (!nameField.value) showName();
    picture.querySelector(`[data-area="${area}"]`).classList.add("chosen");
    const warnings = drawn.warnings.map((line) => make("li", {}, line));
    byId("warnings").replaceChildren(...(warnings.length ? warnings : [make("li", { className: "fine" }, gamenight._("Ready to play: every area can be reached."))]));
    // The buttons are kept, so a click that ends some typing still lands.
    const buttons = byId("areas").children;
    while (buttons.length > areas.length) buttons[areas.length].remove();
    picture.querySelectorAll("[data-area]").forEach(({ dataset }, n) => {
      const button = buttons[n] ?? byId("areas").appendChild(make("button", { type: "button", className: `p${(n % 6) + 1}`, value: n }));
      Object.assign(button, { textContent: dataset.label, ariaPressed: n === area });
    });
    if (fields) typed.clear();
    for (const field of fields ? words.querySelectorAll("[name]") : []) {
      const [part, name] = field.name.split(".");
      field.value = (part === "quest" ? quest : areas[area])[name] ?? "";
      field.setCustomValidity("");
    }
    byId("undo").disabled = !past.length;
    byId("redo").disabled = !future.length;
  }

  async function draw(file, stroke) {
    const drawn = await ask("POST", "draft", stroke, file);
    return { ...drawn, origin: drawn.shift.map((by, axis) => by + (now?.origin[axis] ?? 0)) };
  }

  // Typing is kept before the server has seen it, and must not take the drawing with it if it is refused.
  async function drawKept({ text, accepted }, stroke = { tool: "mend" }) {
    try {
      return await draw(text, stroke);
    } catch (error) {
      if (!error.code || !accepted) throw error;
      const drawn = await draw(accepted, stroke);
      gamenight.notify(gamenight._("What you last typed is left out. {reason}", { reason: error.message }));
      return drawn;
    }
  }

  function advance(drawn, how) {
    if (now && (textOf(now) !== textOf(drawn) || now.draft.id !== draft.id)) {
      past.push(now);
      future.length = 0;
    }
    show({ ...drawn, draft }, how);
  }

  async function change(stroke = {}, how = { fields: false }) {
    const drawn = await draw(currentText(), stroke);
    const changed = textOf(drawn) !== textOf(now);
    if (stroke.tool === "add_area") area = drawn.quest.areas.length - 1;
    advance(drawn, how);
    if (changed) keep();
  }

  // Before anything that uses or replaces what is typed.
  async function takeWords() {
    const wrong = words.querySelector(":invalid");
    if (wrong) {
      wrong.focus();
      throw new Error(`${wrong.labels[0].firstChild.textContent}: ${wrong.validationMessage}`);
    }
    if (currentText() !== textOf(now)) await change();
  }

  // A draft that is left behind stays under Open… if it holds anything unsaved.
  function turnTo(next) {
    if (draft && draft.id !== next.id) {
      if (draft.unsaved) gamenight.notify(gamenight._("Your unsaved draft is kept under Open…"), "news");
      else drafts.remove(draft.id);
    }
    drafts.current = draft = next;
  }

  async function open(source, stroke) {
    const drawn = await drawKept(source, stroke);
    if (!isKept && !(await gamenight.confirm(gamenight._("This browser could not keep your unsaved draft. Leave it?"), gamenight._("Leave it")))) return;
    turnTo({ id: drafts.newId(), ...source });
    advance(drawn);
    if (!source.id) keep(Boolean(source.unsaved));
    await checkSaved();
    byId("shelf").close();
    camera.frame(whole(), { most: 36 });
  }

  // Going back past an Open… returns to that draft as it was left.
  async function travel(from, to) {
    if (!from.length) return;
    const other = from.at(-1).draft.id !== draft.id && (drafts.read(from.at(-1).draft.id) ?? from.at(-1).draft);
    const drawn = other ? { ...(await drawKept(other)), draft: other } : from.at(-1);
    from.pop();
    to.push({ ...now, draft });
    if (other) turnTo(other);
    show(drawn);
    keep(other ? other.unsaved : undefined);
    if (other) await checkSaved();
  }

  // Strokes
  let start;
  const spaceOf = ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) });

  function outline(event) {
    const end = spaceOf(camera.pointAt(event));
    const from = start && toolButton().matches("[data-drags]") ? spaceOf(start) : end;
    const box = { x: Math.min(from.x, end.x), y: Math.min(from.y, end.y), width: Math.abs(from.x - end.x) + 1, height: Math.abs(from.y - end.y) + 1 };
    for (const [name, value] of Object.entries(box)) byId("stroke").setAttribute(name, tool() === "pan" ? 0 : value * SPACE);
  }

  map.addEventListener("contextmenu", (event) => event.preventDefault());
  map.addEventListener("pointermove", outline);
  map.addEventListener("pointerleave", () => byId("stroke").setAttribute("width", 0));
  map.addEventListener("pointerdown", (event) => {
    if (!now || event.button !== 0 || tool() === "pan" || !palette.reportValidity()) return;
    start = camera.pointAt(event);
    map.setPointerCapture(event.pointerId);
  });
  map.addEventListener("pointerup", (event) => {
    if (!start) return;
    const [from, to, origin] = [spaceOf(start), spaceOf(camera.pointAt(event)), now.origin];
    const gaps = { west: start.x - from.x, east: from.x + 1 - start.x, north: start.y - from.y, south: from.y + 1 - start.y };
    const [side] = Object.keys(gaps).sort((a, b) => gaps[a] - gaps[b]);
    const settings = Object.fromEntries(new FormData(palette));
    start = undefined;
    inTurn(async () => {
      const [east, south] = now.origin.map((by, axis) => by - origin[axis]);
      const where = { x: from.x + east, y: from.y + south, to_x: to.x + east, to_y: to.y + south };
      await change({ ...settings, ...where, side, area });
      if (settings.name !== nameField.value) return;
      nameField.value = "";
      showName();
    });
  });

  function showTool() {
    for (const options of palette.querySelectorAll("[data-for]")) options.disabled = options.dataset.for !== tool();
    byId("hint").textContent = toolButton().dataset.text;
  }
  palette.addEventListener("change", showTool);

  // Extras belong to one name. The first monster to get one is the final foe, if the quest is won by killing that.
  function showName() {
    byId("extras").disabled = !nameField.value.trim();
    if (nameField.value || !now) return;
    for (const field of byId("extras").querySelectorAll("input:not([type=checkbox])")) field.value = field.defaultValue;
    palette.elements.is_foe.checked = !now.quest.quest.goal && !now.quest.map.things?.some((thing) => thing.foe);
  }
  nameField.addEventListener("input", () => {
    byId("extras").disabled = !nameField.value.trim();
    byId("extras").scrollIntoView({ block: "nearest" });
  });

  function takeUp({ card, is_foe, ...settings }) {
    palette.querySelector("[name=tool][value=monster]").checked = true;
    // In a very large box, the list may hold other monsters just now.
    if (![...byId("cards").options].some(({ value }) => value === card)) byId("cards").append(new Option(card, card));
    byId("cards").value = card;
    palette.elements.is_foe.checked = is_foe;
    for (const [name, value] of Object.entries(settings)) palette.querySelector(`[name=${name}]`).value = value;
    showTool();
    showName();
    byId("extras").scrollIntoView({ block: "nearest" });
  }

  words.addEventListener("input", ({ target }) => {
    if (!now) return;
    target.setCustomValidity(target.required && !target.value.trim() ? gamenight._("It cannot be empty.") : "");
    typed.add(target);
    keep();
  });
  words.addEventListener("change", ({ target }) => target.reportValidity() && inTurn(() => change()));

  // Files
  async function save() {
    await takeWords();
    const [{ name }, text] = [now.quest.quest, textOf(now)];
    if (!name) {
      words.elements["quest.name"].focus();
      throw new Error(gamenight._("Give the quest a name first."));
    }
    const put = (replace, headers) => ask("PUT", "quest", { name, replace }, text, headers);
    try {
      await (name === draft.name && draft.version ? put(true, { "If-Match": draft.version }) : put(false));
    } catch (error) {
      if (!["name_taken", "changed_since"].includes(error.code)) throw error;
      if (!(await gamenight.confirm(gamenight._("{reason} To keep both, give yours another name.", { reason: error.message }), gamenight._("Replace it")))) return;
      await put(true);
    }
    draft.name = name;
    await checkSaved();
    keep();
    gamenight.notify(gamenight._("Saved. A table's lobby lists “{name}” under Map.", { name }), "news");
  }

  function row(label, load, removal) {
    const removeIfMeant = async () => {
      if (!(await gamenight.confirm(removal.question, removal.label))) return;
      await removal.run();
      await listSaved();
    };
    return make(
      "li",
      { className: "row" },
      make("button", { className: "grow", onclick: () => inTurn(load) }, label),
      make("button", { className: "danger", ariaLabel: removal.fullLabel, onclick: () => inTurn(removeIfMeant) }, removal.label),
    );
  }

  function draftRow({ id, text, at }) {
    const name = JSON.parse(text).quest.name ?? gamenight._("No name");
    const label = `${name}, ${new Date(at).toLocaleString(gamenight.locale, { dateStyle: "medium", timeStyle: "medium" })}`;
    return row(label, () => open(drafts.read(id) ?? { text, unsaved: true }), {
      label: gamenight._("Discard the draft"),
      fullLabel: gamenight._("Discard {draft}", { draft: label }),
      question: gamenight._("Discard this draft for good?"),
      run: () => drafts.remove(id),
    });
  }

  function savedRow(name) {
    return row(name, async () => open(await fetchSaved(name)), {
      label: gamenight._("Delete"),
      fullLabel: gamenight._("Delete {name}", { name }),
      question: gamenight._("Delete “{name}” for good?", { name }),
      run: () => ask("DELETE", "quest", { name }).then(checkSaved),
    });
  }

  async function listSaved() {
    byId("saved").replaceChildren(...(await ask("GET", "quests")).map(savedRow));
    byId("drafts").replaceChildren(...drafts.all.filter(({ id, unsaved }) => unsaved && id !== draft?.id).map(draftRow));
    if (!byId("shelf").open) byId("shelf").showModal();
  }

  function generate() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return open({ text: document.body.dataset.blank }, { tool: "generate", seed, ...Object.fromEntries(new FormData(byId("recipe"))) });
  }

  async function download() {
    await takeWords();
    const href = URL.createObjectURL(new Blob([JSON.stringify(now.quest, null, 1)], { type: "application/json" }));
    make("a", { href, download: `${now.quest.quest.name ?? "quest"}.json` }).click();
  }

  async function chooseArea(number) {
    await takeWords();
    area = number;
    show(now);
  }

  const jobs = { undo: () => travel(past, future), redo: () => travel(future, past), open: listSaved, export: download, save, generate };
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const { stroke, example, settings } = button?.dataset ?? {};
    if (jobs[button?.id]) inTurn(jobs[button.id]);
    else if (stroke) inTurn(() => takeWords().then(() => change({ tool: stroke, area }, { fields: true })));
    else if (example) inTurn(() => open({ text: document.body.dataset[example] }));
    else if (settings) takeUp(JSON.parse(settings));
    else if (button?.parentElement === byId("areas")) inTurn(() => chooseArea(Number(button.value)));
  });
  byId("import").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (file) inTurn(() => open({ text: file, unsaved: true }, {}));
  });
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.closest("#words [name], [name=name], #extras input, [type=search]")) return;
    event.preventDefault();
    inTurn(event.shiftKey ? jobs.redo : jobs.undo);
  });
  document.addEventListener("submit", (event) => event.target.method === "dialog" || event.preventDefault());
  addEventListener("resize", () => camera.show());
  addEventListener("storage", () => inTurn(checkSaved));
  addEventListener("focus", () => inTurn(checkSaved));
  addEventListener("beforeunload", (event) => isKept || event.preventDefault());

  showTool();
  inTurn(() => open(drafts.current ?? { text: document.body.dataset.blank }));
  inTurn(() => now || open({ text: document.body.dataset.blank }));
})();
