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

// A cell in true colour is a span from the page's own document, which `documentOverride` does not cover.
HTMLSpanElement.prototype.setAttribute = function (this: HTMLSpanElement, name: string, value: string): void {
  if (name === 'style') this.style.cssText = value;
  else Element.prototype.setAttribute.call(this, name, value);
};

/** For xterm.js's `documentOverride`. */
export const adoptingDocument: Document = new Proxy(document, {
  get(target, key): unknown {
    if (key === 'createElement')
      return (tag: string) => (tag === 'style' ? new AdoptedStyle() : target.createElement(tag));
    const member = Reflect.get(target, key);
    return typeof member === 'function' ? member.bind(target) : member;
  },
});
