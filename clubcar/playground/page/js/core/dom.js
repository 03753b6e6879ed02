// Building elements. Strings only ever become text nodes, so no message can add markup.

/** `el("button.primary", { onclick }, "Join")`: properties, dashed attributes, then children. */
export function el(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = document.createElement(tag);
  if (classes.length > 0) node.className = classes.join(" ");
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || value === null) continue;
    if (name.includes("-")) node.setAttribute(name, value);
    else node[name] = value;
  }
  fill(node, ...children);
  return node;
}

/** Replace a node's children, leaving out the empty ones. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

const drawnFrom = new WeakMap();

/** Fill a node only if `data` has changed, so that focus and presses in progress survive. */
export function refill(node, data, draw) {
  const fingerprint = JSON.stringify(data);
  if (drawnFrom.get(node) === fingerprint) return;
  drawnFrom.set(node, fingerprint);
  fill(node, draw());
}

/** Show a dialog until it is closed, by Escape or a press outside it too. */
export function showDialog(dialog) {
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
}

const TOAST_MS = 5000;
let toastTimer;

export function toast(text) {
  const node = document.getElementById("toast");
  node.textContent = text;
  node.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (node.hidden = true), TOAST_MS);
}
