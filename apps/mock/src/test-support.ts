import { type Document, follow, type Media } from "@forgeline/codegen";

/** Each example of a media type. Only the named ones can be asked for. */
export function examplesOf(document: Document, { example, examples }: Media): { name?: string; value: unknown }[] {
  if (!examples) return [{ value: example }];
  return Object.entries(examples).map(([name, named]) => ({ name, value: follow(document, named).value }));
}
