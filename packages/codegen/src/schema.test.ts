import { expect, test } from "vitest";
import { inline } from "./schema.ts";

const reference = (name) => ({ $ref: `#/components/schemas/${name}` });

test("a property that two branches of allOf name keeps the constraints of both", () => {
  const Base = {
    type: "object",
    required: ["a"],
    properties: { a: { type: "string" }, b: { type: "array", minItems: 1 } },
  };
  const refinement = { required: ["b"], properties: { b: { maxItems: 2 } } };

  expect(inline({ components: { schemas: { Base } } }, { allOf: [reference("Base"), refinement] })).toEqual({
    type: "object",
    required: ["a", "b"],
    properties: { a: { type: "string" }, b: { type: "array", minItems: 1, maxItems: 2 } },
  });
});

test("a schema that contains itself is named", () => {
  const document = { components: { schemas: { Tree: { type: "array", items: reference("Tree") } } } };

  expect(() => inline(document, reference("Tree"))).toThrow("The schema Tree contains itself");
});
