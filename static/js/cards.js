// Draws a card whole: large on a tap, and for the TV when it is played.
(() => {
  gamenight.element = (tag, className, ...children) => {
    const made = Object.assign(document.createElement(tag), { className });
    made.append(...children.filter((child) => child || child === 0));
    return made;
  };

  gamenight.icon = (name) => {
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    svg.classList.add("icon");
    svg.appendChild(document.createElementNS(svg.namespaceURI, "use")).setAttribute("href", `${document.body.dataset.icons}#${name}`);
    return svg;
  };

  const { element, icon, isolated } = gamenight;

  gamenight.cardParts = ({ title, photo, icon: symbol, numbers = [], text, is_stand_in: isStandIn }) => [
    photo ? Object.assign(element("img", "photo"), { src: `/photos/${encodeURIComponent(photo)}.jpg`, alt: "" }) : symbol && icon(symbol),
    element(
      "div",
      "card-words",
      element("h2", "", isolated(title)),
      numbers.length > 0 && element("ul", "card-numbers", ...numbers.map((number) => element("li", "", number))),
      text && element("p", "card-text", isolated(text)),
      isStandIn && element("span", "badge stand-in", gamenight._("Stand-in")),
    ),
  ].filter(Boolean);

  document.addEventListener("click", (event) => {
    const dialog = document.getElementById("large-card");
    const opener = event.target.closest("[data-enlarges]");
    if (event.target.closest(".large-card")) dialog.close();
    if (!opener) return;
    event.preventDefault();
    dialog.firstElementChild.replaceChildren(...gamenight.cardParts(JSON.parse(opener.dataset.enlarges)));
    dialog.querySelector("h2").id = "large-card-name";
    dialog.showModal();
  });

  // A table that was exported has left its photos behind.
  document.addEventListener("error", ({ target }) => target.matches?.(".large-card .photo, .played-card .photo") && target.remove(), true);
})();
