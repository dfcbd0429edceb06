// The server's drawing of the quest, with its named monsters and its warnings.
(() => {
  const { SPACE } = gamenight.Camera;
  const { byId, make, palette } = gamenight.editor;
  const [map, picture] = ["map", "picture"].map(byId);
  let origin = [0, 0];

  const whole = () => {
    const box = picture.getBBox();
    return box.width ? box : { x: 0, y: 0, width: 22 * SPACE, height: 16 * SPACE };
  };
  const camera = new gamenight.Camera({ find: () => map, whole, pans: (event) => event.button !== 0 || palette.tool() === "pan" });

  function show(drawn, area) {
    camera.x += (drawn.origin[0] - origin[0]) * SPACE;
    camera.y += (drawn.origin[1] - origin[1]) * SPACE;
    camera.show();
    origin = drawn.origin;
    const parts = new DOMParser().parseFromString(drawn.picture, "text/html");
    picture.replaceChildren(...parts.querySelector("svg").children);
    // Left as it is if it can be, so a click that ends some typing still lands.
    if (byId("named").innerHTML !== parts.querySelector("ul").innerHTML) byId("named").replaceChildren(...parts.querySelector("ul").childNodes);
    picture.querySelector(`[data-area="${area}"]`).classList.add("chosen");
    const warnings = drawn.warnings.map((line) => make("li", {}, line));
    byId("warnings").replaceChildren(...(warnings.length ? warnings : [make("li", { className: "fine" }, gamenight._("Ready to play: every area can be reached."))]));
  }

  addEventListener("resize", () => camera.show());

  gamenight.editor.picture = {
    show,
    areaLabels: () => [...picture.querySelectorAll("[data-area]")].map(({ dataset }) => dataset.label),
    showWhole: () => camera.frame(whole(), { most: 36 }),
    pointAt: (event) => camera.pointAt(event),
  };
})();
