import type { DefaultTreeAdapterTypes } from 'parse5';

type Element = DefaultTreeAdapterTypes.Element;

/** Every element of a document, the shallowest first. */
export function elementsOf(document: DefaultTreeAdapterTypes.Document): Element[] {
  const nodes = [...document.childNodes];
  for (const node of nodes) if ('tagName' in node) for (const child of node.childNodes) nodes.push(child);
  return nodes.filter((node) => 'tagName' in node);
}

export function attributeOf({ attrs }: Element, name: string): string | undefined {
  return attrs.find((attribute) => attribute.name === name)?.value;
}
