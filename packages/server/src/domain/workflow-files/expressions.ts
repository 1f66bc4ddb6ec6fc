import { data, Evaluator, type Expr, Lexer, Parser, wellKnownFunctions } from "@actions/expressions";
import type { FunctionDefinition } from "@actions/expressions/funcs/info";
import { truthy } from "@actions/expressions/result";
import { asMap, type Contexts, FileFault, isMap, type Json, type JsonMap, type Standing } from "./model.ts";

type Value = data.ExpressionData;

/** In characters, roughly. A short expression can double a text at each of its levels. */
const maxEffort = 20_000_000;
const embedded = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/g;

const toValue = (plain: unknown): Value => JSON.parse(JSON.stringify(plain ?? null), data.reviver);
const toPairs = (contexts: Contexts): { key: string; value: Value }[] =>
  Object.entries(contexts).map(([key, plain]) => ({ key, value: toValue(plain) }));
const lengthOf = (value: Value | undefined): number => value?.coerceString().length ?? 0;

/** How long a function's result may get, for those where that is a product of their arguments' sizes. */
const growth: Record<string, (args: Value[]) => number> = {
  format: ([pattern, ...args]) =>
    [...(pattern?.coerceString() ?? "").matchAll(/\{(\d+)/g)].reduce(
      (sum, [, at]) => sum + lengthOf(args[Number(at)]),
      0,
    ),
  join: ([items, separator]) => (items instanceof data.Array ? items.values().length * lengthOf(separator) : 0),
};

/** The expression, if the text is one and nothing else. Only then does its value keep its type. */
function soleExpression(text: string): string | undefined {
  const [first] = text.trim().matchAll(embedded);
  return first?.[0] === text.trim() ? first[1] : undefined;
}

/** `success` and `failure` may name the jobs that they ask about. */
function statusFunctions({ success, failure, cancelled }: Standing, needs: JsonMap): FunctionDefinition[] {
  const ended = (result: string) => (job: Value) => asMap(needs[job.coerceString()]).result === result;
  const answers: Record<string, (jobs: Value[]) => boolean> = {
    success: (jobs) => !cancelled && (jobs.length > 0 ? jobs.every(ended("success")) : success),
    failure: (jobs) => (jobs.length > 0 ? jobs.some(ended("failure")) : failure),
    cancelled: () => cancelled,
    always: () => true,
  };
  return Object.entries(answers).map(([name, answer]) => ({
    name,
    minArgs: 0,
    maxArgs: 255,
    call: (...jobs) => new data.BooleanData(answer(jobs)),
  }));
}

/** Evaluates expressions against some contexts, within one allowance of effort. */
export class Scope {
  readonly #pairs: { key: string; value: Value }[];
  readonly #effort: { spent: number };

  constructor(contexts: Contexts, parent?: Scope) {
    const own = toPairs(parent ? contexts : { github: {}, inputs: {}, vars: {}, needs: {}, ...contexts });
    this.#pairs = parent ? [...own, ...parent.#pairs] : own;
    this.#effort = parent ? parent.#effort : { spent: 0 };
  }

  spend(effort: number): void {
    this.#effort.spent += effort;
    if (this.#effort.spent > maxEffort) throw new FileFault("Its expressions and matrix expand to too much text.");
  }

  /** The value with all its expressions evaluated. */
  resolve(template: Json | undefined): Json {
    if (Array.isArray(template)) return template.map((item) => this.resolve(item));
    if (isMap(template)) {
      return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, this.resolve(item)]));
    }
    if (typeof template !== "string") return template ?? null;
    const sole = soleExpression(template);
    if (sole === undefined) return this.text(template);
    const json = JSON.stringify(this.#evaluate(sole), data.replacer);
    this.spend(json.length);
    return JSON.parse(json);
  }

  text(template: Json | undefined): string {
    return String(template ?? "").replace(embedded, (_, source) => this.#evaluate(source).coerceString());
  }

  /** An `if`, which may leave out the braces. Unless it calls a status function, it also needs `success()`. */
  holds(condition: Json | undefined, standing: Standing): boolean {
    const text = String(condition ?? "").trim() || "success()";
    const source = soleExpression(text) ?? text;
    const asksStatus = /\b(success|failure|cancelled|always)\s*\(/i.test(source.replace(/'[^']*'/g, ""));
    if (!asksStatus && (!standing.success || standing.cancelled)) return false;
    const functions = statusFunctions(standing, asMap(this.resolve(`\${{ needs }}`)));
    // Text around an expression makes the whole a text, which is true unless it is empty.
    if (source === text && text.includes("${{")) {
      return text.replace(embedded, (_, part) => this.#evaluate(part, functions).coerceString()) !== "";
    }
    return truthy(this.#evaluate(source, functions));
  }

  #evaluate(source: string, extra: FunctionDefinition[] = []): Value {
    const spend = (effort: number): void => this.spend(effort);
    spend(source.length * 10);
    const functions = new Map(extra.map((definition) => [definition.name, definition]));
    for (const [name, estimate] of Object.entries(growth)) {
      const plain = wellKnownFunctions[name] as FunctionDefinition;
      const call = (...args: Value[]): Value => {
        spend(estimate(args));
        return plain.call(...args);
      };
      functions.set(name, { ...plain, call });
    }
    const names = this.#pairs.map(({ key }) => key);
    const tree = new Parser(new Lexer(source).lex().tokens, names, extra).parse();
    return new MeteredEvaluator(tree, new data.Dictionary(...this.#pairs), functions, spend).evaluate();
  }
}

class MeteredEvaluator extends Evaluator {
  readonly #spend: (effort: number) => void;

  constructor(
    tree: Expr,
    contexts: data.Dictionary,
    functions: Map<string, FunctionDefinition>,
    spend: (effort: number) => void,
  ) {
    super(tree, contexts, functions);
    this.#spend = spend;
  }

  protected override eval(node: Expr): Value {
    const value = super.eval(node);
    this.#spend(value instanceof data.Array ? value.values().length : lengthOf(value));
    return value;
  }
}
