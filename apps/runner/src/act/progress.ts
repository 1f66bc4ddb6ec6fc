import type { Schemas } from "@forgeline/client";
import { explainActError } from "../actions/index.ts";
import type { Job } from "../options.ts";
import { explainCondition } from "./guards.ts";
import { hasExpression, restore } from "./plain-text.ts";
import { outputsStepId, stepId, textOf } from "./workflow-file.ts";

type Conclusion = NonNullable<Schemas["StepReport"]["conclusion"]>;

/** A line of `act --json`. */
interface Entry {
  msg?: string;
  level?: string;
  /** The step's id, then those of the steps inside composite actions. */
  stepID?: string[];
  stage?: "Pre" | "Main" | "Post";
  stepResult?: string;
  jobResult?: string;
  raw_output?: boolean;
  /** These four describe a workflow command. */
  command?: string;
  name?: string;
  arg?: string;
  raw?: string;
}

export interface Reports {
  log(step: number, text: string): void;
  step(step: number, report: Schemas["StepReport"]): void;
}

function parse(line: string): Entry {
  try {
    if (line.startsWith("{")) return JSON.parse(line);
  } catch {}
  return { msg: line, raw_output: true };
}

const escaped = (text: string): string => text.replace(/[%\r\n]/g, (character) => encodeURIComponent(character));
const silentCommands = ["set-env", "set-output", "save-state", "add-path", "summary", "debug", "add-matcher"];

function commandText({ command = "", arg = "", raw }: Entry): string | undefined {
  if (command === "add-mask") return `::add-mask::${escaped(arg)}`;
  if (command === "group" || command === "endgroup") return `##[${command}]${escaped(arg)}`;
  return silentCommands.includes(command) ? undefined : raw;
}

/** Turns act's output into each step's state and log. */
export class Progress {
  readonly outputs: Record<string, string> = {};
  /** Whether act has said that the job succeeded. */
  succeeded = false;
  /** A step that fails from now on was cancelled. */
  cancelled = false;
  /** Why act must not go on, though it would. */
  fault: string | undefined;
  lastError = "";
  /** One of the job's outputs could not be evaluated. */
  hasBadOutput = false;

  readonly #reports: Reports;
  readonly #claimed: Job["steps"];
  #numbers = new Map<string, number>();
  readonly #outputNames: string[];
  /** The last step that has started, and the last that has ended. */
  #started = 0;
  #ended = 0;
  #tolerated = false;
  /** How the running step's program ended. The step can still fail, over what it wrote to GITHUB_ENV and the like. */
  #outcome: Conclusion | undefined;
  /** The steps inside composite actions that are running, each by its path of ids. */
  readonly #inner = new Set<string>();
  /** act evaluates a step's `with` before its `if`, so an error there counts only if the step runs. */
  readonly #badExpressions = new Map<number, string>();

  constructor(claimed: Job, reports: Reports) {
    this.#reports = reports;
    this.#claimed = claimed.steps;
    this.#outputNames = Object.keys(claimed.outputs);
  }

  /** Takes the steps as act gets them. */
  follow(steps: Job["steps"]): void {
    this.#numbers = new Map(steps.map((step, index) => [stepId(step, index), step.number]));
  }

  /** Text that belongs to no step goes to the nearest, since gh shows a log by step only if all of it has one. */
  log(text: string, step: number = this.#started || 1): void {
    this.#reports.log(step, restore(text.endsWith("\n") ? text : `${text}\n`));
  }

  error(message: string, step?: number): void {
    this.log(`::error::${escaped(message)}`, step);
  }

  read(line: string): void {
    const entry = parse(line);
    const { msg = "", stepID: [id = ""] = [] } = entry;
    const number = this.#numbers.get(id);
    if (entry.level === "error" && !entry.command) this.lastError = msg;
    if (this.#outcome && (number !== this.#started || entry.stage !== "Main")) this.#complete(this.#outcome);
    if (!entry.raw_output && !entry.command) this.#watchExpressions(entry);
    if (entry.jobResult) this.succeeded = entry.jobResult === "success";
    else if (id === outputsStepId && entry.raw_output) this.#takeOutput(msg);
    else if (entry.raw_output) this.log(msg, number);
    else if (entry.command) this.#readCommand(entry, number);
    else if (number !== undefined && entry.stage === "Main" && entry.stepID?.length === 1)
      this.#readStep(entry, number);
    else if (msg.startsWith("Unable to interpolate") && entry.stepID === undefined) this.fault ??= msg;
    else if (entry.level === "error" || entry.level === "fatal")
      this.log(`Error: ${explainActError(explainCondition(msg))}`, number);
    else if (entry.stage === "Post" && entry.stepID?.length === 1 && msg.startsWith("\u2b50")) {
      this.log("Post job cleanup.", number);
    }
  }

  /** Ends the step that is running, and skips those that never started. */
  end(conclusion: Conclusion): void {
    if (this.#started === 0 && conclusion === "failure") this.#start(1);
    this.#complete(this.#outcome ?? conclusion);
    this.#skipUpTo(this.#claimed.length);
  }

  #readCommand(entry: Entry, number: number | undefined): void {
    const text = commandText(entry);
    if (text !== undefined) this.log(text, number);
    const { command, name = "", arg = "" } = entry;
    if (command === "set-env" && hasExpression(arg)) {
      this.fault ??= `A step put an expression into the variable ${name} through GITHUB_ENV. act would evaluate it.`;
    }
  }

  /** For the errors that no guard has caught, in the job's outputs and inside composite actions. */
  #watchExpressions({ msg = "", stepID = [], stage, stepResult }: Entry): void {
    const path = stepID.join("/");
    if (msg.startsWith("Unable to interpolate")) {
      if (path === outputsStepId) this.hasBadOutput = true;
      else if (this.#inner.has(path)) this.fault ??= msg;
    } else if (stepResult) this.#inner.delete(path);
    else if (stepID.length > 1 && stage === "Main" && msg.startsWith("\u2b50")) this.#inner.add(path);
  }

  #readStep({ msg = "", level, stepResult }: Entry, number: number): void {
    if (msg.startsWith("Unable to interpolate")) {
      this.#badExpressions.set(number, msg);
    } else if (msg.startsWith("\u2b50")) {
      this.#start(number);
    } else if (msg === "Failed but continue next step") {
      this.#tolerated = true;
    } else if (stepResult === "success" || stepResult === "failure") {
      // act takes an expression that it cannot evaluate for an empty text.
      this.fault ??= this.#badExpressions.get(number);
      if (this.fault) return;
      const failure = this.cancelled ? "cancelled" : "failure";
      this.#outcome = stepResult === "success" || this.#tolerated ? "success" : failure;
    } else if (level === "error") {
      // An error in `if` ends a step that never started.
      this.#start(number);
      this.#complete(this.cancelled ? "cancelled" : "failure");
      this.error(this.#explain(msg), number);
    }
    if (number === this.#started && number > this.#ended) this.fault ??= this.#badExpressions.get(number);
  }

  #explain(message: string): string {
    const code = /^(?:exit status |exitcode ')(\d+)/.exec(message)?.[1];
    if (code) return `Process completed with exit code ${code}.`;
    if (/^(fork\/exec|chdir) .*: no such file or directory$/.test(message))
      return "The step could not start. Check that its working-directory exists.";
    if (!/this step has been cancelled|context (deadline exceeded|canceled)/.test(message))
      return explainActError(explainCondition(message)).trim();
    return this.cancelled ? "The step was cancelled." : "The step ran for longer than its timeout-minutes.";
  }

  #takeOutput(line: string): void {
    const name = this.#outputNames.shift();
    try {
      if (name !== undefined) this.outputs[name] = restore(String(JSON.parse(line) ?? ""));
    } catch {
      this.fault ??= `The job's output ${name} could not be read.`;
    }
  }

  #start(number: number): void {
    if (number <= this.#started) return;
    this.#skipUpTo(number - 1);
    this.#started = number;
    this.#tolerated = false;
    this.#reports.step(number, { status: "in_progress" });
    const { run, uses } = this.#claimed[number - 1]?.definition ?? {};
    const lines = textOf(uses ?? run)
      .trim()
      // The server would take the script's own text for a value to mask.
      .replaceAll("::add-mask::", "::add-mask\u2060::")
      .split("\n");
    this.log(`##[group]Run ${lines[0]}\n${lines.map((line) => `| ${line}\n`).join("")}##[endgroup]`, number);
  }

  #complete(conclusion: Conclusion): void {
    this.#outcome = undefined;
    if (this.#ended >= this.#started) return;
    this.#ended = this.#started;
    this.#reports.step(this.#ended, { status: "completed", conclusion });
  }

  /** act says nothing of a step that it skips. */
  #skipUpTo(last: number): void {
    while (this.#ended < last) this.#reports.step(++this.#ended, { status: "completed", conclusion: "skipped" });
  }
}
