// The prompt and Undo are never cut. Where they would push the screen below them down, they are set smaller first.
(() => {
  const { dataset } = document.body;
  const STEPS = 2;
  let bar, words, height;

  // If the bar ends up with another height, the controls below it have moved, and the guard must know.
  function fit() {
    const least = Number.parseFloat(getComputedStyle(bar).minHeight);
    const before = bar.offsetHeight;
    while (bar.offsetHeight > least + 1 && Number(dataset.crowded ?? 0) < STEPS) dataset.crowded = Number(dataset.crowded ?? 0) + 1;
    const hasMoved = bar.offsetHeight !== before || bar.offsetHeight !== (height ?? before);
    height = bar.offsetHeight;
    if (hasMoved) gamenight.afterChange();
  }

  const resized = new ResizeObserver(() => requestAnimationFrame(fit));

  function update() {
    const found = document.querySelector("#live .now");
    if (!found) return;
    if (found !== bar) resized.observe((bar = found));
    if (dataset.crowded && words !== bar.textContent) {
      delete dataset.crowded;
      fit();
    }
    words = bar.textContent;
  }
  document.addEventListener("gamenight:pushed", update);
  update();
})();
