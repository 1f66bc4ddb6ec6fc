import type { Compilable, CompiledQuery, Kysely } from "kysely";

class Placeholder {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }

  [Symbol.toPrimitive](): never {
    throw new Error(`The argument ${this.name} is bound later. Pass it to the query whole, or list it as a choice.`);
  }
}

export type Argument = string | number | boolean | null | undefined | Buffer;
export type Arguments<Args> = { [Key in keyof Args]: Argument };

/**
 * Builds and compiles a hot query once, since that costs more than running it.
 *
 * `build` may branch on arguments that are booleans, null or undefined, and on those listed in `choices`: each
 * combination is compiled separately. Every other argument reaches it as a placeholder, to be bound on each run.
 */
export function compileOnce<Tables, Args extends Arguments<Args>, Row>(
  build: (db: Kysely<Tables>, args: Args) => Compilable<Row>,
  choices: readonly (keyof Args)[] = [],
): (db: Kysely<Tables>, args: Args) => Promise<Row[]> {
  const variants = new Map<string, CompiledQuery<Row>>();
  const isChoice = (name: keyof Args, value: Argument): boolean =>
    value === null || value === undefined || typeof value === "boolean" || choices.includes(name);

  function compile(db: Kysely<Tables>, args: Args): CompiledQuery<Row> {
    const stand = { ...args };
    for (const name in args) if (!isChoice(name, args[name])) Object.assign(stand, { [name]: new Placeholder(name) });
    return build(db, stand).compile();
  }

  return async (db, args) => {
    let key = db.getExecutor().adapter.constructor.name;
    for (const name in args) key += isChoice(name, args[name]) ? `,${name}=${args[name]}` : `,${name}`;
    let query = variants.get(key);
    if (!query) {
      query = compile(db, args);
      variants.set(key, query);
    }
    const parameters = query.parameters.map((value) =>
      value instanceof Placeholder ? args[value.name as keyof Args] : value,
    );
    return (await db.executeQuery({ ...query, parameters })).rows as Row[];
  };
}
