// This device's language, theme and text size. It runs before the page is drawn, so nothing flashes in the other theme.
(() => {
  const { dataset } = document.documentElement;
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  // The laptop draws the pages, so it must hear of the language.
  const COOKIE = "gamenight_language";
  const chosen = (setting) => (setting === "language" ? document.cookie.match(`${COOKIE}=([\\w-]*)`)?.[1] : localStorage.getItem(setting)) ?? "";

  function chooseLanguage(language) {
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs a secure context.
    document.cookie = `${COOKIE}=${language}; path=/; max-age=${language ? 365 * 24 * 3600 : 0}; samesite=lax`;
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
    localStorage.setItem(button.dataset.display, button.value);
    if (button.dataset.display === "language") chooseLanguage(button.value);
    apply();
  });
  // Another tab has chosen.
  addEventListener("storage", ({ key }) => key === "language" && location.reload());
  addEventListener("DOMContentLoaded", nameLanguages);
  prefersLight.addEventListener("change", apply);
  for (const type of ["storage", "DOMContentLoaded"]) addEventListener(type, apply);
  apply();
})();
