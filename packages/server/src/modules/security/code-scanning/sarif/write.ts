import type { Schemas } from "@forgeline/contract";
import { batches, type Db } from "../../../../kernel/db.ts";
import { escapePath } from "../../../../kernel/http/page-paths.ts";
import type { Analysis } from "../analyses.ts";
import type { RuleDefinition, SecurityLevel } from "../tables.ts";

/** The least score of each level. */
const scores = { critical: "9.0", high: "7.0", medium: "4.0", low: "0.1" };

const descriptorOf = ({
  id,
  name,
  description,
  full_description,
  help,
  help_uri,
  tags,
}: RuleDefinition): Schemas["SarifRule"] => ({
  id,
  name,
  shortDescription: { text: description },
  fullDescription: full_description ? { text: full_description } : undefined,
  help: help ? { text: help, markdown: help } : undefined,
  helpUri: help_uri ?? undefined,
  properties: { tags },
});

const scoreOf = (level: SecurityLevel): string | undefined => (level ? scores[level] : undefined);

/** `alerts` is the URL of the repository's alerts. */
export async function sarifOf(db: Db, analysis: Analysis, alerts: string): Promise<Schemas["SarifLog"]> {
  const rows = await db
    .selectFrom("scan_results")
    .innerJoin("scan_alerts", "scan_alerts.id", "scan_results.alert_id")
    .selectAll("scan_results")
    .select("number")
    .where("analysis_id", "=", analysis.id)
    .orderBy("position")
    .execute();
  const rules = new Map<number, { index: number; definition: RuleDefinition }>();
  for (const ids of batches([...new Set(rows.map(({ rule_id }) => rule_id))])) {
    const stored = await db.selectFrom("scan_rules").selectAll().where("id", "in", ids).orderBy("id").execute();
    for (const { id, definition } of stored) rules.set(id, { index: rules.size, definition: JSON.parse(definition) });
  }
  const results = rows.map(({ rule_id, level, message, path, number, ...row }) => {
    const { start_line: startLine, end_line: endLine, start_column: startColumn, end_column } = row;
    const region = { startLine, endLine, startColumn, endColumn: end_column || undefined };
    return {
      ruleId: rules.get(rule_id)?.definition.id,
      ruleIndex: rules.get(rule_id)?.index,
      level,
      message: { text: message },
      locations: path ? [{ physicalLocation: { artifactLocation: { uri: escapePath(path) }, region } }] : [],
      properties: {
        "security-severity": scoreOf(row.security_level),
        "github/alertNumber": number,
        "github/alertUrl": `${alerts}/${number}`,
      },
    };
  });
  const driver = {
    name: analysis.tool_name,
    version: analysis.tool_version ?? undefined,
    guid: analysis.tool_guid ?? undefined,
    rules: [...rules.values()].map(({ definition }) => descriptorOf(definition)),
  };
  const automationDetails = analysis.category ? { id: `${analysis.category}/` } : undefined;
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver }, automationDetails, results }],
  };
}
