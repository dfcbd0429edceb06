// Quit, Backups and the group's people. A form with a question is sent once the host has agreed.
(() => {
  async function ask(event) {
    const form = event.target.closest("form[data-question]");
    if (!form) return;
    event.preventDefault();
    if (await gamenight.confirm(form.dataset.question, form.dataset.answer)) htmx.trigger(form, "agreed");
  }
  document.addEventListener("submit", ask);
  document.addEventListener("change", (event) => event.target.files?.length && ask(event));

  // Quit may have been chosen in another tab.
  document.getElementById("quit")?.addEventListener("htmx:error", (event) => {
    event.stopPropagation();
    gamenight.notify(gamenight._("Game Night does not answer, so it has probably stopped already."), "news");
  });
})();
