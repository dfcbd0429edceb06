// The dice that the shared scripts draw for a roll get their colours' letters, as those in the page have.
(() => {
  const lettering = new MutationObserver(() => {
    for (const die of document.querySelectorAll(":is(#effects, #show) .die")) {
      const letter = document.getElementById("game")?.dataset[`${die.classList[1]}Die`];
      if (letter) die.dataset.letter = letter;
    }
  });
  for (const stage of document.querySelectorAll("#effects, #show")) lettering.observe(stage, { childList: true });
})();
