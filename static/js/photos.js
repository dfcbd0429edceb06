// The photo picker: shows a photo, crops and turns it, and sends a small copy just before its form is sent.
// A file input opens the camera on plain http too, where the camera's own API is missing.
(() => {
  const SIDE_SENT = 1000;
  const SIDE_KEPT = 2400; // So that a crop still has enough pixels.
  const LEAST_CROP = 0.1;
  const KEY_STEP = 0.02;
  const TIMEOUT = 45000;
  const WHOLE = { left: 0, top: 0, right: 1, bottom: 1 };
  const pickers = new WeakMap();

  const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
  const eventOn = (source) => new Promise((resolve, reject) => Object.assign(source, { onload: () => resolve(source), onerror: reject }));
  const imageAt = (src) => eventOn(Object.assign(new Image(), { src }));

  function dataOf(file) {
    const reader = new FileReader();
    reader.readAsDataURL(file);
    return eventOn(reader).then(({ result }) => result);
  }

  // Answers with the name under which the laptop keeps it.
  async function upload(body) {
    const abort = new AbortController();
    setTimeout(() => abort.abort(), TIMEOUT);
    let answer;
    try {
      const response = await fetch(document.body.dataset.photos, { method: "POST", body, headers: { Accept: "application/json" }, signal: abort.signal });
      answer = await response.json();
    } catch {
      throw new Error(gamenight._("The laptop did not answer. Try again."));
    }
    if (answer.error) throw new Error(answer.message);
    return answer.photo;
  }

  // What this browser cannot read, such as HEIC outside Safari, the laptop turns into a JPEG.
  async function read(file) {
    try {
      return await imageAt(await dataOf(file));
    } catch {
      return imageAt(`/photos/${await upload(file)}.jpg`);
    }
  }

  function drawn(source, { left, top, right, bottom }, longestSide, canvas = document.createElement("canvas")) {
    const [width, height] = [source.width * (right - left), source.height * (bottom - top)];
    const scale = Math.min(1, longestSide / Math.max(width, height));
    [canvas.width, canvas.height] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
    const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
    pen.fillRect(0, 0, canvas.width, canvas.height);
    pen.drawImage(source, source.width * left, source.height * top, width, height, 0, 0, canvas.width, canvas.height);
    return canvas;
  }

  function turned(source) {
    const canvas = Object.assign(document.createElement("canvas"), { width: source.height, height: source.width });
    const pen = canvas.getContext("2d");
    pen.setTransform(0, 1, -1, 0, canvas.width, 0);
    pen.drawImage(source, 0, 0);
    return canvas;
  }

  class Picker {
    static of(inside) {
      const element = inside?.closest(".photo-picker");
      if (element && !pickers.has(element)) pickers.set(element, new Picker(element));
      return pickers.get(element);
    }

    constructor(element) {
      this.element = element;
      this.changes = 0;
      this.changesSent = 0;
    }

    part = (selector) => this.element.querySelector(selector);

    get isOwed() {
      return Boolean(this.reading) || this.changes !== this.changesSent;
    }

    open(image) {
      Object.assign(this, { photo: drawn(image, WHOLE, SIDE_KEPT), crop: { ...WHOLE }, isCropping: false });
      this.show();
    }

    async choose(file) {
      const reading = (this.reading = read(file));
      this.element.ariaBusy = "true";
      try {
        const image = await reading;
        if (reading !== this.reading) return;
        this.changes++;
        this.open(image);
      } catch (error) {
        gamenight.notify(error.message ?? gamenight._("The laptop did not answer. Try again."));
      }
      if (reading === this.reading) [this.reading, this.element.ariaBusy] = [undefined, "false"];
    }

    show() {
      const canvas = drawn(this.photo, this.isCropping ? WHOLE : this.crop, SIDE_SENT, this.part("canvas"));
      gamenight.beforeChange();
      this.element.classList.add("has-photo");
      this.part(".photo-canvas").style.setProperty("--shape", canvas.width / canvas.height);
      this.part(".photo-frame").hidden = false;
      this.part(".crop").hidden = !this.isCropping;
      this.part("[data-crop]").setAttribute("aria-pressed", this.isCropping);
      this.showCrop();
      gamenight.afterChange();
    }

    showCrop() {
      const { left, top, right, bottom } = this.crop;
      this.part(".crop").style.inset = [top, 1 - right, 1 - bottom, left].map((share) => `${share * 100}%`).join(" ");
    }

    toggleCropping() {
      this.isCropping = !this.isCropping;
      this.show();
    }

    turn() {
      const { left, top, right, bottom } = this.crop;
      Object.assign(this, { photo: turned(this.photo), crop: { left: 1 - bottom, top: left, right: 1 - top, bottom: right } });
      this.changes++;
      this.show();
    }

    moveCorner([across, down], x, y) {
      const { crop } = this;
      crop[across] = across === "left" ? clamp(x, 0, crop.right - LEAST_CROP) : clamp(x, crop.left + LEAST_CROP, 1);
      crop[down] = down === "top" ? clamp(y, 0, crop.bottom - LEAST_CROP) : clamp(y, crop.top + LEAST_CROP, 1);
      this.changes++;
      this.showCrop();
    }

    // The nearest corner comes to the finger, so a tap does what a drag does.
    follow(down) {
      const area = this.part(".photo-canvas");
      const box = area.getBoundingClientRect();
      const placeOf = ({ clientX, clientY }) => [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
      const [x, y] = placeOf(down);
      const { left, top, right, bottom } = this.crop;
      const corner = [x < (left + right) / 2 ? "left" : "right", y < (top + bottom) / 2 ? "top" : "bottom"];
      this.moveCorner(corner, x, y);
      area.setPointerCapture(down.pointerId);
      area.onpointermove = (event) => area.hasPointerCapture(event.pointerId) && this.moveCorner(corner, ...placeOf(event));
    }

    async send() {
      await this.reading;
      while (this.changes !== this.changesSent) {
        const { changes } = this;
        const jpeg = await new Promise((resolve) => drawn(this.photo, this.crop, SIDE_SENT).toBlob(resolve, "image/jpeg", 0.9));
        this.part("[type=hidden]").value = await upload(jpeg);
        this.changesSent = changes;
      }
    }
  }

  document.addEventListener("change", ({ target }) => target.files?.[0] && Picker.of(target)?.choose(target.files[0]));

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-turn]")) Picker.of(target).turn();
    if (target.closest("[data-crop]")) Picker.of(target).toggleCropping();
  });

  document.addEventListener("pointerdown", (event) => {
    const picker = Picker.of(event.target.closest(".photo-frame"));
    if (picker?.isCropping) picker.follow(event);
  });

  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    const corner = event.target.dataset?.corner?.split(" ");
    if (!step || !corner) return;
    event.preventDefault();
    const picker = Picker.of(event.target);
    picker.moveCorner(corner, ...corner.map((edge, axis) => picker.crop[edge] + step[axis] * KEY_STEP));
  });

  // The tap that sends a form waits for the photo, and is then made again. If that fails, the form stays as it is.
  document.addEventListener(
    "click",
    async (event) => {
      const button = event.target.closest("button:not([type=button])");
      const picker = Picker.of(button?.form?.querySelector(".photo-picker"));
      if (!picker?.isOwed) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if ("busy" in button.dataset) return;
      button.dataset.busy = "";
      const error = await picker.send().catch((error) => error);
      delete button.dataset.busy;
      if (error) gamenight.notify(error.message);
      else button.click();
    },
    true,
  );

  function showCurrent() {
    for (const element of document.querySelectorAll(".photo-picker[data-current]")) {
      if (pickers.has(element)) continue;
      const picker = Picker.of(element);
      imageAt(element.dataset.current).then(
        (image) => picker.photo || picker.open(image),
        () => element.classList.remove("has-photo"),
      );
    }
  }
  document.addEventListener("gamenight:pushed", showCurrent);
  showCurrent();
})();
