import type { Operation } from "@forgeline/codegen";

/** The address that Redoc gives to a tag, or to a heading or an operation under it. */
export const linkTo = (...names: string[]): string =>
  `#/${names.map((name) => name.toLowerCase().replaceAll(" ", "-")).join("/")}`;

const operationLink = ({ id, node }: Operation): string => linkTo(...node.tags, id);

/** An item of a Markdown list. */
export const operationEntry = (operation: Operation): string =>
  `- [${operation.method.toUpperCase()} ${operation.path}](${operationLink(operation)})`;
