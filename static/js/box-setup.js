// Set up my box: a number is either tapped or typed, and the host's list follows what the guests enter.
(() => {
  const REFRESH = 2500;

  document.addEventListener("input", ({ target }) => {
    const others = [...(target.closest(".taps")?.querySelectorAll("input") ?? [])].filter((input) => input.type !== target.type);
    for (const input of others) Object.assign(input, input.type === "radio" ? { checked: false } : { value: "" });
  });

  // While the laptop is away the list only stays as it is, which needs no notice.
  async function refresh() {
    const answer = await fetch(location.href, { headers: { "HX-Request": "true" } }).catch(() => undefined);
    const fresh = answer?.ok && new DOMParser().parseFromString(await answer.text(), "text/html").getElementById("steps");
    const shown = document.getElementById("steps");
    if (fresh && fresh.textContent !== shown.textContent) {
      gamenight.beforeChange();
      await htmx.swap({ sourceElement: shown, target: shown, swap: "outerMorph", text: fresh.outerHTML });
      gamenight.afterChange();
    }
    setTimeout(refresh, REFRESH);
  }
  if (document.querySelector("[data-refreshes]")) setTimeout(refresh, REFRESH);
})();
