// Gives the buttons and keys their jobs, and opens the latest draft.
(() => {
  const { byId, editing, files, palette } = gamenight.editor;
  const { drafts, inTurn, open, change, takeWords, chooseArea, undo, redo } = editing;

  const jobs = { undo, redo, open: files.listSaved, export: files.download, save: files.save, generate: files.generate };
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    const { stroke, example, settings } = button?.dataset ?? {};
    if (jobs[button?.id]) inTurn(jobs[button.id]);
    else if (stroke) inTurn(() => takeWords().then(() => change({ tool: stroke, area: editing.area }, { refill: true })));
    else if (example) inTurn(() => open({ text: document.body.dataset[example] }));
    else if (settings) palette.takeUp(JSON.parse(settings));
    else if (button?.parentElement === byId("areas")) inTurn(() => chooseArea(Number(button.value)));
  });
  document.addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z" || event.target.closest("#words [name], [name=name], #extras input, [type=search]")) return;
    event.preventDefault();
    inTurn(event.shiftKey ? redo : undo);
  });
  document.addEventListener("submit", (event) => event.target.method === "dialog" || event.preventDefault());

  inTurn(() => open(drafts.current ?? { text: document.body.dataset.blank }));
  inTurn(() => editing.now || open({ text: document.body.dataset.blank }));
})();
