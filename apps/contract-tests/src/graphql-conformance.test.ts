import { readFileSync } from "node:fs";
import { typeDefs } from "@forgeline/contract/graphql-schema";
import { buildClientSchema, buildSchema, isIntrospectionType, isRequiredArgument } from "graphql";
import { expect, test } from "vitest";

const published = new URL("../node_modules/@octokit/graphql-schema/schema.json", import.meta.url);
const introspection = JSON.parse(readFileSync(published, "utf8"));

/** One line for each thing that a schema declares, with its type. */
function declarations(schema) {
  return Object.values(schema.getTypeMap())
    .filter((type) => !isIntrospectionType(type))
    .flatMap((type) => [
      `${type.name}: ${type.constructor.name}`,
      ...(type.getInterfaces?.() ?? []).map(({ name }) => `${type.name} implements ${name}`),
      ...(type.getTypes?.() ?? []).map(({ name }) => `${type.name} includes ${name}`),
      ...(type.getValues?.() ?? []).map(({ name }) => `${type.name}.${name}`),
      ...Object.values(type.getFields?.() ?? {}).flatMap((field) => [
        `${type.name}.${field.name}: ${field.type}`,
        ...(field.args ?? []).map(
          (arg) => `${type.name}.${field.name}(${arg.name}): ${arg.type}${isRequiredArgument(arg) ? " required" : ""}`,
        ),
      ]),
    ]);
}

/** What GitHub serves and the published schema does not have yet, as `Type` or `Type.field`. */
const newer = [];

const isAbout = (line, name) => line.startsWith(name) && !/\w/.test(line[name.length] ?? "");

test("every type, field, argument and enum value is GitHub's, with the same type", () => {
  const theirs = new Set(declarations(buildClientSchema(introspection.data ?? introspection)));
  const differing = declarations(buildSchema(typeDefs)).filter((line) => !theirs.has(line));

  expect(differing.filter((line) => !newer.some((name) => isAbout(line, name)))).toEqual([]);
  expect(
    newer.filter((name) => !differing.some((line) => isAbout(line, name))),
    "no longer needed",
  ).toEqual([]);
});
