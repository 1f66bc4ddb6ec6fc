import type { Level, RuleDefinition, SecurityLevel } from "../tables.ts";
import * as sarif from "./schema.ts";

const limits = { extensions: 100, rules: 25_000, tags: 10, longTexts: 4_000_000 };

export function securityLevelOf(properties: Record<string, unknown> | null | undefined): SecurityLevel {
  const given = properties?.["security-severity"];
  const score = typeof given === "string" ? Number(given.slice(0, 20)) : given;
  if (typeof score !== "number" || !(score > 0)) return null;
  return score >= 9 ? "critical" : score >= 7 ? "high" : score >= 4 ? "medium" : "low";
}

export interface Rule {
  definition: RuleDefinition;
  level: Level | null | undefined;
  securityLevel: SecurityLevel;
  messageStrings: Record<string, unknown> | null | undefined;
}

type Descriptor = ReturnType<typeof sarif.rule.parse>;

/** The rules of a run's driver and extensions, which a result names by index or by id. */
export class RunRules {
  readonly #components: { name: string | null | undefined; rules: Descriptor[] }[] = [];
  readonly #byId = new Map<string, Descriptor>();
  readonly #used = new Map<Descriptor | string, Rule>();
  #textLeft = limits.longTexts;
  count = 0;

  constructor({ tool }: sarif.Run, at: string) {
    const extensions = sarif.atMost(tool.extensions, limits.extensions, `${at}.tool.extensions`);
    for (const [index, each] of [tool.driver, ...extensions].entries()) {
      const where = index === 0 ? `${at}.tool.driver` : `${at}.tool.extensions[${index - 1}]`;
      const { name, rules: listed } = sarif.checked(sarif.component, each, where);
      this.count += listed?.length ?? 0;
      if (this.count > limits.rules) throw new sarif.SarifError(`${at} may have at most ${limits.rules} rules.`);
      const rules = (listed ?? []).map((rule, number) => sarif.checked(sarif.rule, rule, `${where}.rules[${number}]`));
      this.#components.push({ name, rules });
      for (const rule of rules) if (rule.id && !this.#byId.has(rule.id)) this.#byId.set(rule.id, rule);
    }
  }

  of({ rule, ruleId, ruleIndex }: sarif.Result): Rule {
    const [id, { index, name }] = [ruleId ?? rule?.id ?? "", rule?.toolComponent ?? {}];
    const named = name ? this.#components.find((each) => each.name === name) : undefined;
    const component = index != null && index >= 0 ? this.#components[index + 1] : (named ?? this.#components[0]);
    const indexed = component?.rules[rule?.index ?? ruleIndex ?? -1];
    // Some tools write the same index in every result. An id may also go on past its rule's, as in `A1/2`.
    const fits = indexed && (!id || id === indexed.id || id.startsWith(`${indexed.id}/`));
    const descriptor = fits ? indexed : this.#byId.get(id);
    const known = this.#used.get(descriptor ?? id) ?? this.#read(descriptor ?? { id });
    this.#used.set(descriptor ?? id, known);
    return known;
  }

  /** Past the run's budget it is left out, so that an analysis stays small enough to be sent whole. */
  #longText(text: string | null | undefined, length: number): string {
    const kept = this.#textLeft > 0 ? sarif.storable(text ?? "", length) : "";
    this.#textLeft -= kept.length;
    return kept;
  }

  #read({ shortDescription, fullDescription, help, helpUri, properties, ...rule }: Descriptor): Rule {
    const id = sarif.storable(rule.id ?? "", 255);
    const name = sarif.storable(rule.name || id, 255);
    const tags: unknown[] = Array.isArray(properties?.tags) ? properties.tags.slice(0, limits.tags) : [];
    return {
      definition: {
        id,
        name,
        description: sarif.storable(shortDescription?.text || name, 1000),
        full_description: this.#longText(fullDescription?.text, 2000),
        tags: tags.flatMap((tag) => (typeof tag === "string" && this.#longText(tag, 100)) || []),
        help: this.#longText(help?.markdown ?? help?.text, 16_000) || null,
        help_uri: this.#longText(helpUri, 1000) || null,
      },
      level: rule.defaultConfiguration?.level,
      securityLevel: securityLevelOf(properties),
      messageStrings: rule.messageStrings,
    };
  }
}
