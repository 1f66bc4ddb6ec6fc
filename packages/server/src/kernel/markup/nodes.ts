import type { Element, ElementContent, Properties, Text } from "hast";

export const text = (value: string): Text => ({ type: "text", value });

export const element = (tagName: string, properties: Properties, ...children: ElementContent[]): Element => ({
  type: "element",
  tagName,
  properties,
  children,
});

export const textOf = (node: ElementContent): string =>
  node.type === "element" ? node.children.map(textOf).join("") : node.value;
