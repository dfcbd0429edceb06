// Types into a keypad's number field. A phone's own number keys have no minus, and would cover the scores.
document.addEventListener("click", ({ target }) => {
  const button = target.closest(".keypad [data-key]");
  if (!button) return;
  const { key } = button.dataset;
  const field = button.form.querySelector("[type=number]");
  const isNegative = field.value.startsWith("-") !== (key === "sign");
  let digits = field.value.replace(/\D/g, "");
  if (key === "back") digits = digits.slice(0, -1);
  else if (key !== "sign") digits = (digits + key).replace(/^0+(?=\d)/, "").slice(0, field.max.length);
  // A number field cannot hold a minus alone.
  field.value = isNegative && (digits || key === "sign") ? `-${digits || 0}` : digits;
});
