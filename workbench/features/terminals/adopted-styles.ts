// The page's content security policy refuses the style elements and attributes that xterm.js writes.
// It allows the same rules through the CSS object model, which markup cannot reach.

class AdoptedStyle extends HTMLElement {
  readonly #sheet = new CSSStyleSheet();

  override set textContent(rules: string) {
    this.#sheet.replaceSync(rules);
  }
  connectedCallback(): void {
    document.adoptedStyleSheets.push(this.#sheet);
  }
  disconnectedCallback(): void {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== this.#sheet);
  }
}
customElements.define('adopted-style', AdoptedStyle);

// A cell in true colour is a span with a style attribute.
HTMLSpanElement.prototype.setAttribute = function (this: HTMLSpanElement, name: string, value: string): void {
  if (name === 'style') this.style.cssText = value;
  else Element.prototype.setAttribute.call(this, name, value);
};

/** xterm.js makes its style elements as it opens, and not all of them through its `documentOverride`. */
export function withAdoptedStyles(open: () => void): void {
  const create = document.createElement.bind(document);
  Reflect.set(document, 'createElement', (tag: string) =>
    tag === 'style' ? new AdoptedStyle() : create(tag),
  );
  try {
    open();
  } finally {
    Reflect.deleteProperty(document, 'createElement');
  }
}
