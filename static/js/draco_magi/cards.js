// The owner's cards at a table: the form that enters a dragon, and naming a battlefield by its picture.
(() => {
  const { element } = gamenight;
  const numbersOf = (form) => [...form.querySelectorAll("[type=number]")];

  // A number that nobody has tapped must not pass for the card's, so it is all three or none.
  function showNumbers(form) {
    const inputs = numbersOf(form);
    const hasMore = form.querySelector(".has-photo") || form.querySelector("textarea").value.trim();
    for (const input of inputs) {
      input.required = !hasMore || inputs.some(({ value }) => value);
      for (const key of input.parentElement.querySelectorAll("button")) key.setAttribute("aria-pressed", key.value === input.value);
    }
  }

  function open({ dragon, numbers, text = "", photo }) {
    const form = document.getElementById("enter-blank").content.firstElementChild.cloneNode(true);
    document.getElementById("enter-form").replaceChildren(form);
    form.querySelector("[data-offer]").dataset.offer += `:${dragon}`;
    form.querySelector("textarea").value = text;
    for (const [place, input] of numbersOf(form).entries()) input.value = numbers?.split(" ")[place] ?? "";
    if (photo) form.prepend(Object.assign(element("img", "kept-photo"), { src: `/photos/${photo}.jpg`, alt: "" }));
    showNumbers(form);
  }

  // Before commands.js asks whether the form is valid.
  document.addEventListener(
    "click",
    ({ target }) => {
      const form = target.closest("#enter-form form");
      const key = target.closest(".number-keys button");
      if (form && key) key.parentElement.querySelector("input").value = key.value;
      if (form) showNumbers(form);
    },
    true,
  );
  document.addEventListener("input", ({ target }) => target.closest("#enter-form") && showNumbers(target.form));
  document.addEventListener("opened", ({ target }) => target.id === "enter-sheet" && open(gamenight.opener), true);

  function showSite() {
    for (const button of document.querySelectorAll("[data-site]")) {
      button.setAttribute("aria-pressed", button.form.elements.site.value === button.dataset.site);
    }
  }
  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-site]");
    if (!button) return;
    button.form.elements.site.value = button.dataset.site;
    showSite();
  });
  document.addEventListener("change", showSite);

  // The notes hold the cards too, and anybody may have entered one since they were fetched.
  function forgetNotes() {
    const notes = document.getElementById("reference-text");
    const body = notes?.closest("dialog[open] .sheet-body");
    const top = body?.scrollTop;
    notes?.replaceChildren();
    if (body) gamenight.note().then(() => body.scrollTo(0, top));
  }
  let known = document.getElementById("game")?.dataset.cards;
  document.addEventListener("gamenight:pushed", () => {
    showSite();
    const now = document.getElementById("game")?.dataset.cards;
    if (now !== known) forgetNotes();
    known = now;
  });
})();
