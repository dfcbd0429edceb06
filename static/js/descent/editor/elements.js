// Finding and making elements. Each later script of the quest editor adds its own part to `gamenight.editor`.
gamenight.editor = {
  byId: (id) => document.getElementById(id),

  make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },
};
