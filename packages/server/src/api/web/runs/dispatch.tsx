import type { Schemas } from "@forgeline/contract";
import { found } from "../../../kernel/errors.ts";
import { dispatchInputsOf, findWorkflow, type WorkflowInput } from "../../../modules/actions/index.ts";
import type { PageContext, PageRepo } from "../context.ts";
import type { Html } from "../route.ts";
import { Field, Form, Submit, usePage } from "../ui/index.ts";

const prefix = "inputs.";

function InputField({ input, id }: { input: WorkflowInput; id: string }): Html {
  const [name, preset] = [prefix + input.name, String(input.default ?? "")];
  const options = input.type === "boolean" ? ["false", "true"] : input.type === "choice" && input.options;
  if (!options)
    return (
      <Field id={id} name={name} label={input.name} value={preset} help={input.description} required={input.required} />
    );
  const chosen = usePage().typed(name) ?? preset;
  return (
    <div class="field">
      <label class="label" for={id}>
        {input.name}
      </label>
      <div class="select">
        <select id={id} name={name}>
          {options.map((option) => (
            <option value={option} selected={option === chosen}>
              {option}
            </option>
          ))}
        </select>
      </div>
      {input.description && <p class="help">{input.description}</p>}
    </div>
  );
}

/** It has the inputs of the file on the default branch or, after a refusal, on the ref that was asked for. */
export async function dispatchForm(
  page: PageContext,
  repo: PageRepo,
  workflow: Schemas["Workflow"],
): Promise<Html | undefined> {
  const params = { ...repo.params, workflow_id: String(workflow.id) };
  // The inputs are a part of the file.
  if (workflow.state !== "active" || !repo.tabs.includes("code") || !(await page.may("dispatchWorkflow", params)))
    return undefined;
  const { db, repo: row } = await page.admit("getWorkflow", { params });
  const stored = found(await findWorkflow(db, row.id, workflow.id));
  const typed = page.typed("ref")?.replaceAll("\0", "");
  const inputs =
    (typed && (await dispatchInputsOf(db, stored, typed))) || (await dispatchInputsOf(db, stored, repo.default_branch));
  return (
    inputs && (
      <details class="fold" open={page.refusal !== undefined}>
        <summary>Run workflow</summary>
        <Form action={`${repo.path}/actions/workflows/${workflow.id}/dispatch`} class="p-4">
          <Field name="ref" label="Branch or tag" value={repo.default_branch} required />
          {inputs.map((input, index) => (
            <InputField input={input} id={`input-${index}`} />
          ))}
          <Submit>Run workflow</Submit>
        </Form>
      </details>
    )
  );
}

export async function dispatchWorkflow(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const given = [...page.form].filter(([name]) => name.startsWith(prefix));
  const inputs = Object.fromEntries(given.map(([name, value]) => [name.slice(prefix.length), value]));
  const started = await page.send("dispatchWorkflow", {
    params: { ...repo.params, workflow_id: page.param("workflow") },
    body: { ref: page.field("ref"), inputs, return_run_details: true },
  });
  return page.redirect(`${repo.path}/actions/runs/${found(started).workflow_run_id}`, "The run was started.");
}
