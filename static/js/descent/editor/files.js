// Saving and exporting, and the Open… dialog with its saved quests and drafts.
(() => {
  const { byId, make, editing, fields } = gamenight.editor;
  const { ask, fetchSaved } = gamenight.editor.requests;
  const { drafts, inTurn, open, takeWords, checkSaved } = editing;

  async function save() {
    await takeWords();
    const { now, draft } = editing;
    const [{ name }, text] = [now.quest.quest, JSON.stringify(now.quest)];
    if (!name) {
      fields.form.elements["quest.name"].focus();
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
    await editing.markSaved(name);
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
    byId("drafts").replaceChildren(...drafts.all.filter(({ id, unsaved }) => unsaved && id !== editing.draft?.id).map(draftRow));
    if (!byId("open-dialog").open) byId("open-dialog").showModal();
  }

  function generate() {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    return open({ text: document.body.dataset.blank }, { tool: "generate", seed, ...Object.fromEntries(new FormData(byId("recipe"))) });
  }

  async function download() {
    await takeWords();
    const { now } = editing;
    const href = URL.createObjectURL(new Blob([JSON.stringify(now.quest, null, 1)], { type: "application/json" }));
    make("a", { href, download: `${now.quest.quest.name ?? "quest"}.json` }).click();
  }

  byId("import").addEventListener("change", async ({ target }) => {
    const [file] = target.files;
    target.value = "";
    if (file) inTurn(() => open({ text: file, unsaved: true }, {}));
  });

  gamenight.editor.files = { save, listSaved, generate, download };
})();
