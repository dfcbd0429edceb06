// This device's theme and text size. It runs before the page is drawn, so nothing flashes in the other theme.
(() => {
  const { dataset } = document.documentElement;
  const prefersLight = matchMedia("(prefers-color-scheme: light)");
  const chosen = (setting) => localStorage.getItem(setting) ?? "";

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
    apply();
  });
  prefersLight.addEventListener("change", apply);
  for (const type of ["storage", "DOMContentLoaded"]) addEventListener(type, apply);
  apply();
})();
