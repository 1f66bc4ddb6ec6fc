import { Source } from "graphql";
import { expect, test } from "vitest";
import { accessRules } from "./access.ts";
import { joinSchema, readSchemaFiles } from "./read.ts";

const shared = readSchemaFiles().filter(({ name }) => name.endsWith("/shared.graphql"));
const methods = new Map(Object.entries({ getRateLimit: "get", getBook: "get", addBook: "post" }));
const base = `extend type Mutation { add: Int @access(operation: "addBook") }
  type Book implements Node @access(operation: "getBook") { id: ID! }
  type Cover { colour: String }`;
const rulesOf = (text) =>
  accessRules(joinSchema([...shared, new Source(base, "base"), new Source(`\n${text}`, "books.graphql")]), methods);

test("a rule may stand on a field or on the type that it returns", () => {
  const rules = rulesOf(`extend type Book {
    sequel: Book
    cover: Cover @inheritAccess
    copies(first: Int): BookConnection @access(operation: ["getBook", "addBook"])
  }
  type BookConnection @connection(node: "Book")`);

  expect(rules).toMatchObject({
    Book: ["getBook"],
    "Book.copies": ["getBook", "addBook"],
    "Mutation.add": ["addBook"],
  });
});

test.for([
  ["extend type Book { cover: Cover }", "Book.cover has no access rule"],
  ["extend type Book { part: Part } union Part = Book | Cover", "Book.part has no access rule"],
  [
    'extend type Book { all: BookConnection } type BookConnection @connection(node: "Book")',
    "Book.all has no access rule",
  ],
  ["extend type Book { volume(number: Int): Book }", "Book.volume takes arguments"],
  ["type Shelf implements Node @inheritAccess { id: ID! }", "Shelf can be fetched by its id"],
  ["extend type Mutation { burn: Int @inheritAccess }", "Mutation.burn is a mutation"],
  ['extend type Mutation { burn: Int @access(operation: "getBook") }', "Mutation.burn writes, but getBook only reads"],
  ['extend type Book { pages: Int @access(operation: "getBok") }', "Book.pages names the operation getBok"],
  ['type BookConnection @connection(node: "Bok")', 'Unknown type "Bok"'],
  ["extend type Book { pages: }", "Syntax Error"],
])("%s fails, with its file and line", ([text, message]) => {
  expect(() => rulesOf(text)).toThrow(`books.graphql:2: ${message}`);
});
