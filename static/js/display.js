// This device's language, theme and text size. It runs before the page is drawn, so nothing flashes in the other theme.
(() => {
  const { dataset } = document.documentElement;
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  // The laptop draws the pages, so it must hear of the language. It sets this cookie.
  const COOKIE = "gamenight_language";
  const PATIENCE = 5000;
  let wanted; // The language last tapped, until the laptop has answered.
  const chosen = (setting) => (setting === "language" ? document.cookie.match(`${COOKIE}=([\\w-]*)`)?.[1] : localStorage.getItem(setting)) ?? "";

  async function tellLaptop(language) {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), PATIENCE);
    const answer = await fetch("/language", { method: "POST", body: new URLSearchParams({ language }), signal: stop.signal }).catch(() => undefined);
    return answer?.ok;
  }

  // One request at a time, so that the last tap decides.
  async function chooseLanguage(language) {
    const isAsking = wanted !== undefined;
    wanted = language;
    if (isAsking) return;
    let told, isSet;
    while (told !== wanted) {
      told = wanted;
      isSet = await tellLaptop(told);
    }
    wanted = undefined;
    if (!isSet) return gamenight.notify(gamenight._("The laptop did not answer. Try again."));
    // Other tabs hear only of a value that is new.
    localStorage.setItem("language", Date.now());
    location.reload();
  }

  function nameLanguages() {
    for (const button of document.querySelectorAll("[data-display][lang]")) {
      const name = new Intl.DisplayNames(button.lang, { type: "language" }).of(button.lang);
      button.textContent = name[0].toLocaleUpperCase(button.lang) + name.slice(1);
    }
  }

  function apply() {
    const theme = chosen("theme") || (prefersLight.matches ? "light" : "dark");
    dataset.theme = "alwaysDark" in dataset ? "dark" : theme;
    dataset.textSize = chosen("textSize");
    document.querySelector("[name=theme-color]").content = getComputedStyle(document.documentElement).getPropertyValue("--night");
    for (const button of document.querySelectorAll("[data-display]")) button.setAttribute("aria-pressed", button.value === chosen(button.dataset.display));
  }

  document.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-display]");
    if (!button) return;
    if (button.dataset.display === "language") return chooseLanguage(button.value);
    localStorage.setItem(button.dataset.display, button.value);
    apply();
  });
  // Another tab has chosen.
  addEventListener("storage", ({ key }) => key === "language" && location.reload());
  addEventListener("DOMContentLoaded", nameLanguages);
  prefersLight.addEventListener("change", apply);
  for (const type of ["storage", "DOMContentLoaded"]) addEventListener(type, apply);
  apply();
})();
