// Makes the TV's table as large as will fit, whatever its parts and however many play.
(() => {
  const [SMALLEST, LARGEST, STEPS] = [0.25, 2.4, 7];
  if (!document.body.matches(".tv")) return;
  // On the root, where no push can take it away.
  const scaleTo = (scale) => document.documentElement.style.setProperty("--fit", scale);

  function fit() {
    const table = document.getElementById("fitted");
    if (!table) return;
    let [fits, overflows] = [SMALLEST, LARGEST];
    for (let step = 0; step < STEPS; step++) {
      const scale = (fits + overflows) / 2;
      scaleTo(scale);
      if (table.scrollHeight > table.clientHeight || table.scrollWidth > table.clientWidth) overflows = scale;
      else fits = scale;
    }
    scaleTo(fits);
  }

  document.addEventListener("gamenight:pushed", fit);
  document.fonts.addEventListener("loadingdone", fit);
  addEventListener("resize", fit);
  new MutationObserver(fit).observe(document.documentElement, { attributeFilter: ["data-text-size"] });
  fit();
})();
