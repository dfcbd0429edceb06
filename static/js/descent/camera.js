// Pans and zooms an SVG by drag, pinch, wheel, keys and buttons. The view is kept here, so it outlives a push.
gamenight.Camera = class {
  static SPACE = 20;

  // `find` gives the SVG, `whole` the box of everything, and `pans` says whether a drag should move the view.
  constructor({ find, whole, tapped = () => {}, pans = () => true }) {
    Object.assign(this, { find, whole, x: 0, y: 0, scale: 1, steered: false });
    const fingers = new Map();
    let travel = 0;
    let pressed;
    const isOurs = ({ target }) => find()?.contains(target);
    const spread = () => {
      const [a, b] = [...fingers.values()];
      return b ? Math.hypot(a.x - b.x, a.y - b.y) : 0;
    };

    document.addEventListener("pointerdown", (event) => {
      if (!isOurs(event) || !pans(event)) return;
      if (event.isPrimary) fingers.clear();
      travel = fingers.size ? Infinity : 0;
      pressed = event.target;
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
    });
    document.addEventListener("pointermove", (event) => {
      const last = fingers.get(event.pointerId);
      if (!last) return;
      const [dx, dy, before] = [event.clientX - last.x, event.clientY - last.y, spread()];
      fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
      travel += Math.hypot(dx, dy);
      if (travel < 10) return;
      this.move(-dx / fingers.size, -dy / fingers.size);
      if (before) this.zoom(spread() / before, event);
    });
    document.addEventListener("pointerup", (event) => {
      if (fingers.delete(event.pointerId) && travel < 10 && event.button === 0 && !gamenight.ignoresTap()) tapped(pressed, this.pointAt(event));
    });
    document.addEventListener("pointercancel", (event) => fingers.delete(event.pointerId));
    document.addEventListener(
      "wheel",
      (event) => {
        if (!isOurs(event)) return;
        event.preventDefault();
        this.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), event);
      },
      { passive: false },
    );
    document.addEventListener("keydown", (event) => {
      const way = { ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, -60], ArrowDown: [0, 60] }[event.key];
      if (!way || !isOurs(event)) return;
      event.preventDefault();
      this.move(...way);
    });
    document.addEventListener("click", ({ target }) => {
      const how = target.closest("[data-zoom]")?.dataset.zoom;
      if (how === "all") this.frame(whole());
      else if (how) this.zoom(how === "in" ? 1.4 : 1 / 1.4);
      if (how) this.steered = true;
    });
  }

  // In spaces, with fractions.
  pointAt({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(this.find().getScreenCTM().inverse());
    return { x: x / gamenight.Camera.SPACE, y: y / gamenight.Camera.SPACE };
  }

  move(dx, dy) {
    Object.assign(this, { x: this.x + dx / this.scale, y: this.y + dy / this.scale, steered: true });
    this.show();
  }

  zoom(factor, about) {
    const scale = Math.min(8, Math.max(0.12, this.scale * factor));
    if (about) {
      const { x, y } = this.pointAt(about);
      const kept = this.scale / scale;
      this.x = x * gamenight.Camera.SPACE * (1 - kept) + this.x * kept;
      this.y = y * gamenight.Camera.SPACE * (1 - kept) + this.y * kept;
    }
    Object.assign(this, { scale, steered: true });
    this.show();
  }

  // Shows all of `box` if its spaces are then at least `least` pixels wide, and otherwise the part round `focus`.
  frame(box, { least = 0, most = 90, focus = box } = {}) {
    const { width, height } = this.find().getBoundingClientRect();
    const margin = 16;
    const fits = Math.min(width / (box.width + 2 * margin), height / (box.height + 2 * margin));
    this.scale = Math.min(Math.max(fits, least / gamenight.Camera.SPACE), most / gamenight.Camera.SPACE) || 1;
    const middle = (axis, size, room) => {
      const excess = (box[size] - room / this.scale) / 2 + margin;
      const slack = excess > 1 ? excess + 2 * margin : 0;
      const centre = box[axis] + box[size] / 2;
      return Math.min(centre + slack, Math.max(centre - slack, focus[axis] + focus[size] / 2));
    };
    Object.assign(this, { x: middle("x", "width", width), y: middle("y", "height", height), steered: false });
    this.show();
  }

  show() {
    const svg = this.find();
    const { width, height } = svg.getBoundingClientRect();
    const [wide, high] = [width / this.scale, height / this.scale];
    const box = `${this.x - wide / 2} ${this.y - high / 2} ${wide} ${high}`;
    if (width && height && svg.getAttribute("viewBox") !== box) svg.setAttribute("viewBox", box);
  }
};
