// Small helpers. Text enters the page only as text nodes and attribute values, never as markup.

/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(parent, selector, type) {
  const found = parent.querySelector(selector);
  if (found instanceof type) return found;
  throw new Error(`the page has no ${selector}`);
}

/**
 * Gives a named button its action.
 * @param {ParentNode} parent
 * @param {string} name
 * @param {() => void} action
 */
export function onPress(parent, name, action) {
  const button = find(parent, `button[name="${name}"]`, HTMLButtonElement);
  button.addEventListener("click", action);
  return button;
}

/**
 * Gives the one form inside `parent` its action.
 * @param {ParentNode} parent
 * @param {() => void} action
 */
export function onSubmit(parent, action) {
  const form = find(parent, "form", HTMLFormElement);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
  return form;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} [children]
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, children = []) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
