// Copies the invitation link. The clipboard API needs a secure context, which plain http is not.
document.addEventListener("click", ({ target }) => {
  const link = document.getElementById(target.closest("[data-copies]")?.dataset.copies);
  if (!link) return;
  getSelection().selectAllChildren(link);
  if (document.execCommand("copy")) gamenight.notify(gamenight._("The link is copied. Paste it into a message to your friend."), "news");
});
