// Dialogs, notices, the question before a secret is shown, and a game's notes.
(() => {
  const notices = document.getElementById("notices");
  let fade;

  // A name that is written from right to left would otherwise draw the words and numbers beside it along.
  const LETTER = "[\\u0590-\\u08ff\\ufb1d-\\ufdff\\ufe70-\\ufefc\\u{10800}-\\u{10fff}\\u{1e800}-\\u{1efff}]";
  const RUN = new RegExp(`${LETTER}(?:\\P{L}*?${LETTER})*`, "gu");
  gamenight.isolated = (text) => text.replace(RUN, "\u2068$&\u2069");

  // A popover that is shown afresh rises above any dialog that opened since. iOS 16 has none, so there the style sheet is told.
  function lift() {
    if (notices.showPopover) {
      notices.hidePopover();
      return notices.childElementCount && notices.showPopover();
    }
    const { dataset, style } = document.documentElement;
    style.setProperty("--notice", `"${CSS.escape(notices.textContent.replace(/\s+/g, " "))}"`);
    if (notices.childElementCount) dataset.notice = notices.querySelector(".bad") ? "bad" : "news";
    else delete dataset.notice;
  }

  new MutationObserver(() => {
    lift();
    if (!notices.childElementCount) return;
    clearTimeout(fade);
    fade = setTimeout(() => notices.replaceChildren(), Math.max(5000, 70 * notices.textContent.length));
    for (const file of document.querySelectorAll("input[type=file]")) file.value = "";
  }).observe(notices, { childList: true });

  gamenight.notify = (text, tone = "bad") => {
    notices.replaceChildren(Object.assign(document.createElement("p"), { className: `notice ${tone}`, textContent: gamenight.isolated(text) }));
  };

  gamenight.confirm = (question, answer) =>
    new Promise((resolve) => {
      const dialog = document.getElementById("confirm");
      document.getElementById("confirm-question").textContent = gamenight.isolated(question);
      document.getElementById("confirm-yes").textContent = answer;
      dialog.returnValue = "";
      dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
      dialog.showModal();
    });

  let loading;
  gamenight.note = async (name) => {
    const target = document.getElementById("reference-text");
    if (target && !target.childElementCount) {
      loading ??= htmx.ajax("GET", target.dataset.source, { target, select: ".reference", swap: "innerHTML ignoreTitle:true" });
      await loading;
      loading = undefined;
    }
    return document.getElementById(`note-${name}`);
  };

  const AS_TYPED = { "‘": "'", "’": "'", "−": "-", "–": "-", ł: "l", ß: "ss", armour: "armor" };
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().replace(/[‘’−–łß]|armour/g, (found) => AS_TYPED[found]);
  gamenight.searchable = plain;
  // On a phone, the keyboard would cover what was asked for.
  const focusSearch = (dialog) => matchMedia("(pointer: fine)").matches && dialog?.querySelector("[type=search]")?.focus();

  function sift(search) {
    const words = plain(search.value).split(/\s+/).filter(Boolean);
    const parts = [...search.parentElement.children].filter((part) => part !== search);
    for (const part of parts) part.hidden = words.some((word) => part.matches("nav") || !plain(part.textContent).includes(word));
    search.parentElement.lastElementChild.hidden = parts.slice(0, -1).some((part) => !part.hidden);
  }
  document.addEventListener("input", ({ target }) => target.matches("[data-sifts]") && sift(target));

  async function openNotes(name) {
    const dialog = document.getElementById("reference");
    if (dialog && !dialog.open) dialog.showModal();
    const note = await gamenight.note(name);
    const search = document.querySelector("[data-sifts]");
    if (search?.value) sift(Object.assign(search, { value: "" }));
    if (note) {
      note.scrollIntoView({ block: "center" });
      note.focus({ preventScroll: true });
    } else {
      dialog?.querySelector(".sheet-body").scrollTo(0, 0);
      focusSearch(dialog);
    }
    // The scroll may have brought a link under a finger that is about to tap again.
    gamenight.afterChange();
  }

  // One dialog serves many buttons, so it is titled and aimed by the one that opened it.
  gamenight.opener = {};
  function showTitle() {
    const title = document.querySelector("#live dialog[open] h2");
    if (title && gamenight.opener.title) title.textContent = gamenight.isolated(gamenight.opener.title);
  }

  const eraOf = (dialog) => dialog.closest("[data-era]")?.dataset.era;
  document.addEventListener("gamenight:pushed", () => {
    const dialog = document.querySelector("#live dialog[open]");
    if (!dialog) return;
    showTitle();
    // A dialog closes when the game moves on to where its buttons would mean something else.
    if (eraOf(dialog) !== gamenight.opener.era) return dialog.close();
    // Where a browser cannot move an element in one piece, as on an iPhone, a dialog that a push has moved falls off the top.
    if (!dialog.matches(":modal")) {
      dialog.removeAttribute("open");
      dialog.showModal();
    }
  });

  const welcome = document.getElementById("welcome");
  if (welcome) {
    welcome.showModal();
    history.replaceState(null, "", location.href.replace(/[?&]demo$/, ""));
  }

  function openDialog({ dataset }) {
    gamenight.opener = { ...dataset };
    for (const dialog of document.querySelectorAll("#live dialog[open]")) dialog.close();
    const dialog = document.getElementById(dataset.form ? "form-sheet" : dataset.open);
    dialog.showModal();
    dialog.dispatchEvent(new Event("opened"));
    gamenight.opener.era = eraOf(dialog);
    focusSearch(dialog);
    showTitle();
    gamenight.reportDialog?.();
  }

  document.addEventListener("click", async (event) => {
    const { target } = event;
    const opener = target.closest("[data-open], [data-form], [data-note]");
    const link = target.closest("a[data-confirm]");
    if (opener && (opener.dataset.note || opener.dataset.open === "reference")) {
      event.preventDefault();
      openNotes(opener.dataset.note);
    } else if (opener) {
      openDialog(opener);
    } else if (target.closest("[data-close]") || target.matches("dialog")) {
      target.closest("dialog").close();
    } else if (link) {
      event.preventDefault();
      if (await gamenight.confirm(link.dataset.confirm, link.textContent)) location.href = link.href;
    }
  });

  // A browser reports no change when a mended file is chosen under the same name.
  document.addEventListener("click", ({ target }) => target.matches("[data-chooses-again]") && (target.value = ""));

  // At a table, the red bar says what is wrong, and a dialog that got no answer asks again.
  document.addEventListener("htmx:error", ({ detail }) => {
    if (gamenight.checkConnection && detail.ctx?.request.method === "GET") gamenight.checkConnection();
    else gamenight.notify(gamenight._("The laptop did not answer. Try again."));
  });
  document.addEventListener("gamenight:reconnected", () => {
    const dialog = document.querySelector("body > dialog[open]");
    if (dialog?.id === "reference") gamenight.note();
    else dialog?.dispatchEvent(new Event("opened"));
  });

  // What needs the host must not lie unseen behind a dialog.
  const told = new Set();
  document.addEventListener("gamenight:pushed", () => {
    for (const { dataset } of document.querySelectorAll("[data-urgent]")) {
      if (!told.has(dataset.urgent) && document.querySelector("dialog[open]:not(:has([data-urgent]))")) gamenight.notify(dataset.urgent, "news");
      told.add(dataset.urgent);
    }
  });

  const parting = sessionStorage.getItem("parting");
  sessionStorage.removeItem("parting");
  if (parting) gamenight.notify(parting, "news");
})();
