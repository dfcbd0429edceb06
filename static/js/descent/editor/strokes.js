// Turns a click or a drag on the map into a stroke of the chosen tool.
(() => {
  const { SPACE } = gamenight.Camera;
  const { byId, editing, palette, picture } = gamenight.editor;
  const map = byId("map");
  let start;
  const spaceOf = ({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) });

  function outline(event) {
    const end = spaceOf(picture.pointAt(event));
    const from = start && palette.drags() ? spaceOf(start) : end;
    const box = { x: Math.min(from.x, end.x), y: Math.min(from.y, end.y), width: Math.abs(from.x - end.x) + 1, height: Math.abs(from.y - end.y) + 1 };
    for (const [name, value] of Object.entries(box)) byId("stroke").setAttribute(name, palette.tool() === "pan" ? 0 : value * SPACE);
  }

  map.addEventListener("contextmenu", (event) => event.preventDefault());
  map.addEventListener("pointermove", outline);
  map.addEventListener("pointerleave", () => byId("stroke").setAttribute("width", 0));
  map.addEventListener("pointerdown", (event) => {
    if (!editing.now || event.button !== 0 || palette.tool() === "pan" || !palette.reportValidity()) return;
    start = picture.pointAt(event);
    map.setPointerCapture(event.pointerId);
  });
  map.addEventListener("pointerup", (event) => {
    if (!start) return;
    const [from, to, origin] = [spaceOf(start), spaceOf(picture.pointAt(event)), editing.now.origin];
    const gaps = { west: start.x - from.x, east: from.x + 1 - start.x, north: start.y - from.y, south: from.y + 1 - start.y };
    const [side] = Object.keys(gaps).sort((a, b) => gaps[a] - gaps[b]);
    const settings = palette.settings();
    start = undefined;
    editing.inTurn(async () => {
      const [east, south] = editing.now.origin.map((by, axis) => by - origin[axis]);
      const where = { x: from.x + east, y: from.y + south, to_x: to.x + east, to_y: to.y + south };
      await editing.change({ ...settings, ...where, side, area: editing.area });
      palette.useUp(settings);
    });
  });
})();
