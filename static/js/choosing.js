// A choice that is still being made: what is ticked and in which order, and which buttons would accept it.
// It knows no rules. The allowed values and counts come from the offers.
(() => {
  const restored = new WeakSet();
  let described;
  const storageKey = (form) => `keep:${document.body.dataset.identity}:${form.dataset.keep}`;
  const kept = (form) => JSON.parse(localStorage.getItem(storageKey(form)) ?? "[]");
  const all = (root, selector) => [...root.querySelectorAll(selector)];

  gamenight.ticked = (form, name) => {
    const values = all(form, "input[type=checkbox]:checked").filter((box) => !name || box.name === name).map((box) => box.value);
    if (!form.dataset.keep) return values;
    const order = kept(form).filter((value) => values.includes(value));
    return [...new Set([...order, ...values])];
  };

  function showTicks(form) {
    if (!restored.has(form)) {
      restored.add(form);
      const values = kept(form);
      for (const box of all(form, "input[type=checkbox]")) box.checked = values.includes(box.value);
    }
    const ticked = gamenight.ticked(form);
    for (const place of all(form, "[data-place]")) {
      place.textContent = ticked.indexOf(place.closest("label").control.value) + 1 || "";
    }
    for (const button of all(form, "[data-counts]")) {
      const [, , least, most] = button.dataset.fields.split(":");
      button.disabled = ticked.length < Number(least) || ticked.length > Number(most);
      button.classList.toggle("too-many", ticked.length > Number(most));
      button.querySelector("[data-count]").textContent = ticked.length;
    }
  }

  function showChoice(button) {
    const chosen = button.form.querySelector(`input[name="${button.dataset.fields.split(":")[0]}"]:checked`);
    const accepts = (each) => each.dataset.takes.split(" ").includes(chosen?.value);
    button.disabled = !accepts(button);
    if ("yields" in button.dataset) {
      const rivals = all(button.form, "[data-yields]");
      button.hidden = button !== (rivals.find(accepts) ?? rivals[0]);
    }
    const name = button.querySelector("[data-chosen]");
    if (name) name.textContent = accepts(button) ? chosen.closest("label").querySelector(".card-name").textContent : "";
  }

  async function showGist(input) {
    const gist = input.form.querySelector("[data-gist]");
    const note = await gamenight.note(input.dataset.about);
    if (!gist) return;
    if (!note) {
      delete gist.dataset.note;
      return gist.firstElementChild.replaceChildren(gist.dataset.gist);
    }
    const title = Object.assign(document.createElement("strong"), { textContent: note.querySelector("h3").textContent });
    gist.dataset.note = input.dataset.about;
    gist.firstElementChild.replaceChildren(title, ": ", note.querySelector("p").textContent);
  }

  function refresh() {
    all(document, "form[data-keep]").forEach(showTicks);
    // Where tabs share one board, only what the open tab's buttons accept can be chosen.
    const takers = all(document, "button[data-takes]");
    for (const input of all(document, "[data-needs-taker]")) {
      input.disabled = !takers.some((button) => button.offsetParent && button.dataset.takes.split(" ").includes(input.value));
      if (input.disabled) input.checked = false;
    }
    takers.forEach(showChoice);
  }

  function sendIfComplete(form) {
    const button = form.querySelector("[data-offer]");
    const [name, type, least, most] = button.dataset.fields.split(":");
    const count = (type === "text" ? new FormData(form).get(name).trim() : gamenight.ticked(form, name)).length;
    if (count >= Number(least) && count <= Number(most)) button.click();
  }

  function keep(form) {
    if (form?.dataset.keep) localStorage.setItem(storageKey(form), JSON.stringify(gamenight.ticked(form)));
    refresh();
  }

  document.addEventListener("change", ({ target }) => {
    keep(target.form);
    if (target.dataset.about) showGist((described = target));
    if (target.form?.matches("[data-sends-itself]")) sendIfComplete(target.form);
  });
  // A card's text lies over the stage, so a tap anywhere else puts the card down.
  document.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-puts-down], button[data-takes], #large-card")) for (const held of all(document, "[data-puts-down] :checked")) held.checked = false;
    if (target.closest("form")) refresh();
  });
  document.addEventListener("reset", ({ target }) => setTimeout(keep, 0, target));
  document.addEventListener("gamenight:pushed", () => {
    refresh();
    if (described?.isConnected && described.checked && described.dataset.about) showGist(described);
  });
  document.addEventListener("gamenight:hero", refresh);
  refresh();
})();
