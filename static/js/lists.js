// A long list of choices that a few typed letters narrow. What is chosen always stays in it.
(() => {
  const known = new WeakSet();
  const plain = gamenight.searchable;
  const rowsOf = (list) => [...list.querySelector(".rows").children];
  const searchOf = (list) => list.querySelector("[data-narrows]");
  const isChosen = (row) => row.matches('[aria-pressed="true"]') || Boolean(row.control?.checked);

  // The notes count only when no name fits, since a few letters occur in most notes.
  function matching(list) {
    const words = plain(searchOf(list).value).split(/\s+/).filter(Boolean);
    const holds = (element) => words.every((word) => plain(element.textContent).includes(word));
    const named = rowsOf(list).filter((row) => holds(row.querySelector("strong")));
    return named.length ? named : rowsOf(list).filter(holds);
  }

  function narrow(list) {
    const [rows, found] = [rowsOf(list), new Set(matching(list))];
    for (const row of rows) row.toggleAttribute("data-left-out", !found.has(row) && !isChosen(row));
    const status = list.querySelector("[role=status]");
    const count = gamenight._("{found} of {all}", { found: found.size, all: rows.length });
    const words = searchOf(list).value.trim() ? count : "";
    if (status.textContent !== words) status.textContent = words;
  }

  // A list opens at what is chosen. One that is not on show yet has no height, and waits.
  function showChosen(list) {
    const [box, row] = [list.querySelector(".rows"), rowsOf(list).find(isChosen)];
    if (known.has(list) || !box.clientHeight) return;
    known.add(list);
    if (row) box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
  }

  function refresh() {
    for (const search of document.querySelectorAll("[data-narrows]")) {
      narrow(search.closest(".long-list"));
      showChosen(search.closest(".long-list"));
    }
  }

  document.addEventListener("input", ({ target }) => {
    const list = target.closest(".long-list");
    if (!list || !searchOf(list)) return;
    narrow(list);
    if (target === searchOf(list)) list.querySelector(".rows").scrollTop = 0;
  });

  // Enter goes on to the first match, and takes an only one. It never sends the form.
  document.addEventListener("keydown", (event) => {
    if (!event.target.matches("[data-narrows]") || event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    const [first, second] = matching(event.target.closest(".long-list"));
    (first?.control ?? first)?.focus();
    if (event.key === "Enter" && !second) first?.control?.click();
  });

  // A browser can point at a missing choice only in a row that is on show.
  document.addEventListener(
    "invalid",
    ({ target }) => {
      if (!target.closest("[data-left-out]")) return;
      const list = target.closest(".long-list");
      searchOf(list).value = "";
      narrow(list);
    },
    true,
  );

  document.addEventListener("gamenight:pushed", refresh);
  refresh();
})();
