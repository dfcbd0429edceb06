// The open draft. The server applies each stroke and draws the result; this keeps the drawings for undo.
(() => {
  const { byId, Drafts, fields, palette, picture } = gamenight.editor;
  const { ask, fetchSaved } = gamenight.editor.requests;
  const drafts = new Drafts(document.body.dataset.api);
  const [past, future] = [[], []];
  // `now` is the server's drawing of the draft, `draft` the browser's record of it, and `saved` the saved quest's text.
  let now, draft, saved;
  let isKept = true;
  let area = 0;
  let queue = Promise.resolve();

  const textOf = (drawn) => JSON.stringify(drawn.quest);
  const currentText = () => JSON.stringify(fields.addedTo(now.quest, area));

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

  function showSaved() {
    byId("kept").textContent = saved === currentText() && fields.areValid() ? gamenight._("Saved") : gamenight._("Not saved yet");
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

  function show(drawn, { refill = true } = {}) {
    now = drawn;
    area = Math.min(area, drawn.quest.areas.length - 1);
    picture.show(drawn, area);
    palette.follow(drawn);
    fields.showAreas(picture.areaLabels(), area);
    if (refill) fields.fill(drawn.quest, area);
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

  async function change(stroke = {}, how = { refill: false }) {
    const drawn = await draw(currentText(), stroke);
    const changed = textOf(drawn) !== textOf(now);
    if (stroke.tool === "add_area") area = drawn.quest.areas.length - 1;
    advance(drawn, how);
    if (changed) keep();
  }

  // Before anything that uses or replaces what is typed.
  async function takeWords() {
    fields.requireValid();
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
    byId("open-dialog").close();
    picture.showWhole();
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

  async function chooseArea(number) {
    await takeWords();
    area = number;
    show(now);
  }

  async function markSaved(name) {
    draft.name = name;
    await checkSaved();
    keep();
  }

  fields.form.addEventListener("input", ({ target }) => {
    if (!now) return;
    fields.noteTyping(target);
    keep();
  });
  fields.form.addEventListener("change", ({ target }) => target.reportValidity() && inTurn(() => change()));
  addEventListener("storage", () => inTurn(checkSaved));
  addEventListener("focus", () => inTurn(checkSaved));
  addEventListener("beforeunload", (event) => isKept || event.preventDefault());

  gamenight.editor.editing = {
    get now() {
      return now;
    },
    get draft() {
      return draft;
    },
    get area() {
      return area;
    },
    drafts,
    inTurn,
    open,
    change,
    takeWords,
    chooseArea,
    checkSaved,
    markSaved,
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  };
})();
