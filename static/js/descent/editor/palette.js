// The tools beside the map, and their settings.
(() => {
  const { byId } = gamenight.editor;
  const form = byId("palette");
  const nameField = form.querySelector("[name=name]");
  let file;

  const toolButton = () => form.querySelector("[name=tool]:checked");
  const tool = () => toolButton().value;

  function showTool() {
    for (const options of form.querySelectorAll("[data-for]")) options.disabled = options.dataset.for !== tool();
    byId("hint").textContent = toolButton().dataset.text;
  }
  form.addEventListener("change", showTool);

  // Extras belong to one name. The first monster to get one is the final foe, if the quest is won by killing that.
  function showName() {
    byId("extras").disabled = !nameField.value.trim();
    if (nameField.value || !file) return;
    for (const field of byId("extras").querySelectorAll("input:not([type=checkbox])")) field.value = field.defaultValue;
    form.elements.is_foe.checked = !file.quest.goal && !file.map.things?.some((thing) => thing.foe);
  }
  nameField.addEventListener("input", () => {
    byId("extras").disabled = !nameField.value.trim();
    byId("extras").scrollIntoView({ block: "nearest" });
  });

  function takeUp({ card, is_foe, ...settings }) {
    form.querySelector("[name=tool][value=monster]").checked = true;
    // In a very large box, the list may hold other monsters just now.
    if (![...byId("cards").options].some(({ value }) => value === card)) byId("cards").append(new Option(card, card));
    byId("cards").value = card;
    form.elements.is_foe.checked = is_foe;
    for (const [name, value] of Object.entries(settings)) form.querySelector(`[name=${name}]`).value = value;
    showTool();
    showName();
    byId("extras").scrollIntoView({ block: "nearest" });
  }

  function follow(drawn) {
    file = drawn.quest;
    if (!nameField.value) showName();
  }

  // A name serves for one stroke. Another may have been typed while that was drawn.
  function useUp({ name }) {
    if (name !== nameField.value) return;
    nameField.value = "";
    showName();
  }

  showTool();
  gamenight.editor.palette = {
    tool,
    drags: () => toolButton().matches("[data-drags]"),
    reportValidity: () => form.reportValidity(),
    settings: () => Object.fromEntries(new FormData(form)),
    takeUp,
    follow,
    useUp,
  };
})();
