// secretlint's rules are called without its engine, which keeps a timing mark of every call for ever.
import { rules } from "@secretlint/secretlint-rule-preset-recommend";
import type { SecretType } from "./patterns.ts";

export interface Match {
  type: SecretType;
  index: number;
  text: string;
}

const tokenTypes: Record<string, SecretType> = {
  ghp: "github_personal_access_token",
  git: "github_personal_access_token",
  gho: "github_oauth_access_token",
  ghu: "github_oauth_access_token",
  ghs: "github_app_installation_access_token",
  ghr: "github_refresh_token",
  fge: "forgeline_runner_token",
  fgr: "forgeline_runner_token",
};

/** Those of the server's tokens that do not have the length of GitHub's. */
const ownTokens = /(?:(?:github_pat|fg[er])_[A-Za-z0-9]{36}|ghr_[A-Za-z0-9]{76})(?!\w)/g;

const typeOfToken = (text: string): SecretType | undefined => tokenTypes[text.slice(0, 3)];

/** By the id of a rule's message. A function may turn a match down. */
export const typesByMessage: Record<string, SecretType | ((text: string) => SecretType | undefined) | null> = {
  ANTHROPIC_API_KEY: "anthropic_api_key",
  // The other prefixes are those of users, groups and roles.
  AWSAccessKeyID: (text) => (/^A[KS]IA/.test(text) && !text.endsWith("EXAMPLE") ? "aws_access_key_id" : undefined),
  AWSAccountID: null,
  AWSSecretAccessKey: "aws_secret_access_key",
  BasicAuth: "http_basic_authentication_url",
  GITHUB_TOKEN: typeOfToken,
  IncomingWebhook: (text) => (/X{8}$/.test(text) ? undefined : "slack_incoming_webhook_url"),
  LINEAR_API_TOKEN: "linear_api_key",
  MongoDBConnection: "mongodb_connection_string",
  MySQLConnection: "mysql_connection_url",
  NPM_ACCESS_TOKEN: "npm_access_token",
  // The rule takes whatever follows the sign, even a variable or the next line.
  Npmrc_authToken: (text) => (/^[\w+/=.-]{20,}$/.test(text) ? "npm_access_token" : undefined),
  OPENAI_TOKEN: "openai_api_key",
  OPS_TOKEN: "onepassword_service_account_token",
  PackageJSON_xOauthToken: (text) => (/^[0-9a-f]{40}$/.test(text) ? "github_oauth_access_token" : undefined),
  PostgreSQLConnection: "postgres_connection_string",
  PrivateKey: "private_key",
  PrivateKeyJSON: "google_cloud_service_account_credentials",
  // This rule would read the file's path on the server's own disk, so it is never given that extension.
  PrivateKeyP12: null,
  SENDGRID_KEY: "sendgrid_api_key",
  SHOPIFY_KEY: "shopify_access_token",
  // Not a stand-in such as xoxb-your-token.
  SLACK_TOKEN: (text) => (/\d{6}/.test(text) ? "slack_api_token" : undefined),
};

interface Report {
  message: { id: string; data: Record<string, string> | undefined };
  range: [number, number];
}

/** Without the one that obeys `secretlint-disable`. */
export const scanningRules = rules.filter(({ meta }) => !meta.id.endsWith("filter-comments"));
type Rule = (typeof scanningRules)[number];

let reports: Report[] = [];
const context = {
  sharedOptions: {},
  createTranslator: () => (id: string, data: Report["message"]["data"]) => ({ id, data }),
  report: (report: Report) => reports.push(report),
} as unknown as Parameters<Rule["create"]>[0];
const handlers = scanningRules.map((rule) => rule.create(context, { enableIDScanRule: true }));
type Source = Parameters<NonNullable<(typeof handlers)[number]["file"]>>[0];

/** Some rules give the secret's length from the start of the whole match, so the secret is looked for from there. */
function matchOf(content: string, { message: { id, data = {} }, range: [start, end] }: Report): Match | undefined {
  const found = Object.values(data).find(({ length }) => length === end - start) ?? content.slice(start, end);
  const [index, text] = [content.indexOf(found, start), found.trimEnd()];
  const choice = typesByMessage[id];
  const type = typeof choice === "function" ? choice(text) : choice;
  return type && index >= 0 ? { type, index, text } : undefined;
}

/** `name` is the file's, where a rule goes by it. */
export async function matchesIn(content: string, name: string): Promise<Match[]> {
  const source = { content, filePath: name, ext: content.includes('"private_key_id"') ? ".json" : "" } as Source;
  reports = [];
  for (const { file } of handlers) await file?.(source);
  const own = [...content.matchAll(ownTokens)].flatMap(({ 0: text, index }) => {
    const type = typeOfToken(text);
    return type ? { type, index, text } : [];
  });
  return [...own, ...reports.splice(0).flatMap((report) => matchOf(content, report) ?? [])];
}
