import type { Schemas } from "@forgeline/contract";
import { ShieldCheck } from "lucide";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { EmptyState, ListBox, Pagination, Time } from "../ui/index.ts";
import { Filter, Filters } from "./filters.tsx";
import { settingsOf } from "./settings-frame.tsx";
import { inWords, StateHeading, StateRow } from "./states.tsx";

const results = ["all", "fail", "pass", "bypass"] as const;
const periods = ["month", "week", "day", "hour"] as const;
const outcomes = { fail: "refused", pass: "allowed", bypass: "allowed by a bypass" };

function SuiteFacts({ of: suite }: { of: Schemas["RuleSuiteSummary"] }): Html {
  return (
    <>
      <span>
        {outcomes[suite.result]} in {suite.repository_name}
      </span>
      <span>
        by {suite.actor_name ?? "ghost"} <Time at={suite.pushed_at} />
      </span>
      <code>
        {suite.before_sha.slice(0, 7)}..{suite.after_sha.slice(0, 7)}
      </code>
    </>
  );
}

export async function ruleSuitesPage(page: PageContext): Promise<Html> {
  const { path, frame } = await settingsOf(page, "rules/insights");
  const [org, ref, actor_name] = [page.param("org"), page.query.get("ref") ?? "", page.query.get("actor") ?? ""];
  const query = {
    ref,
    actor_name,
    rule_suite_result: page.choice("result", results),
    time_period: page.choice("period", periods),
  };
  const suites = org
    ? await page.list("listOrgRuleSuites", { params: { org }, query })
    : await page.list("listRepoRuleSuites", { params: (await page.repo()).params, query });
  return frame(
    "Rule results",
    <>
      <h1 class="title is-4">Rule results</h1>
      <Filters>
        <Filter name="ref" label="Branch or tag" />
        <Filter name="actor" label="Actor" />
        <Filter name="result" label="Result" options={results} />
        <Filter name="period" label="In the last" options={periods} />
      </Filters>
      <ListBox
        empty={
          <EmptyState icon={ShieldCheck} title="No pushes match">
            A push is listed if a ruleset or branch protection judged it.
          </EmptyState>
        }
      >
        {suites.body.map((suite) => (
          <StateRow state={suite.result} title={suite.ref} href={`${path}/rules/insights/${suite.id}`}>
            <SuiteFacts of={suite} />
          </StateRow>
        ))}
      </ListBox>
      <Pagination of={suites} />
    </>,
  );
}

export async function ruleSuitePage(page: PageContext): Promise<Html> {
  const { path, frame } = await settingsOf(page, "rules/insights");
  const [org, rule_suite_id] = [page.param("org"), page.number("suite")];
  const suite = org
    ? await page.get("getOrgRuleSuite", { params: { org, rule_suite_id } })
    : await page.get("getRepoRuleSuite", { params: { ...(await page.repo()).params, rule_suite_id } });
  const failedFirst = suite.rule_evaluations.toSorted((a, b) => a.result.localeCompare(b.result));
  const title = `Push to ${suite.ref}`;
  return frame(
    title,
    <>
      <StateHeading state={suite.result} title={title}>
        <SuiteFacts of={suite} />
        <a href={`${path}/rules/insights`}>All results</a>
      </StateHeading>
      <ListBox header="Rules">
        {failedFirst.map(({ result, rule_type, rule_source, enforcement, details }) => (
          <div>
            <StateRow state={result} title={inWords(rule_type)} aside={enforcement}>
              {rule_source.type === "ruleset" ? (
                <span>
                  Ruleset <bdi>{rule_source.name}</bdi>
                </span>
              ) : (
                "Branch protection"
              )}
            </StateRow>
            {details && <p class="plain-text">{details}</p>}
          </div>
        ))}
      </ListBox>
    </>,
  );
}

/** The page that a ruleset's `_links.html` names. */
export async function rulesetPage(page: PageContext): Promise<Html> {
  const { frame } = await settingsOf(page, "rules/insights");
  const [org, ruleset_id] = [page.param("org"), page.number("ruleset")];
  const ruleset = org
    ? await page.get("getOrgRuleset", { params: { org, ruleset_id } })
    : await page.get("getRepoRuleset", { params: { ...(await page.repo()).params, ruleset_id } });
  const shown = (value: unknown): Html => <p class="plain-text">{JSON.stringify(value, null, 2)}</p>;
  return frame(
    ruleset.name,
    <>
      <StateHeading state={ruleset.enforcement} title={ruleset.name}>
        <span>
          A {ruleset.target} ruleset of {ruleset.source}
        </span>
      </StateHeading>
      <ListBox header="Rules" empty={<EmptyState title="It has no rules" />}>
        {ruleset.rules?.map((rule) => (
          <div>
            <span class="row-title">{inWords(rule.type)}</span>
            {"parameters" in rule && shown(rule.parameters)}
          </div>
        ))}
      </ListBox>
      {ruleset.conditions && <ListBox header="Conditions">{shown(ruleset.conditions)}</ListBox>}
    </>,
  );
}
