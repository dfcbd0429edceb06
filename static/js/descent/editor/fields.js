// The form with the quest's words and numbers, and those of one area.
(() => {
  const { byId, make } = gamenight.editor;
  const form = byId("words");
  const typed = new Set();

  // The quest with what has been typed, which may not have reached the server yet.
  function addedTo(quest, area) {
    const file = structuredClone(quest);
    for (const field of [...typed].filter((each) => each.validity.valid)) {
      const [part, name] = field.name.split(".");
      (part === "quest" ? file.quest : file.areas[area])[name] = field.type === "number" ? field.valueAsNumber : field.value.trim() || undefined;
    }
    return file;
  }

  function fill({ quest, areas }, area) {
    typed.clear();
    for (const field of form.querySelectorAll("[name]")) {
      const [part, name] = field.name.split(".");
      field.value = (part === "quest" ? quest : areas[area])[name] ?? "";
      field.setCustomValidity("");
    }
  }

  // The buttons are kept, so a click that ends some typing still lands.
  function showAreas(labels, area) {
    const buttons = byId("areas").children;
    while (buttons.length > labels.length) buttons[labels.length].remove();
    labels.forEach((label, n) => {
      const button = buttons[n] ?? byId("areas").appendChild(make("button", { type: "button", className: `p${(n % 6) + 1}`, value: n }));
      Object.assign(button, { textContent: label, ariaPressed: n === area });
    });
  }

  function requireValid() {
    const wrong = form.querySelector(":invalid");
    if (!wrong) return;
    wrong.focus();
    throw new Error(`${wrong.labels[0].firstChild.textContent}: ${wrong.validationMessage}`);
  }

  function noteTyping(field) {
    field.setCustomValidity(field.required && !field.value.trim() ? gamenight._("It cannot be empty.") : "");
    typed.add(field);
  }

  gamenight.editor.fields = { form, addedTo, fill, showAreas, requireValid, noteTyping, areValid: () => !form.querySelector(":invalid") };
})();
