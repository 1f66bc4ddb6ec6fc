import { loadOverview } from "./load.ts";
import { renderError, renderOverview } from "./render.ts";

/** Filled in when the page is bundled. */
declare const FIRST_BASE_URL: string;

const byId = <Found extends HTMLElement>(id: string): Found => document.getElementById(id) as Found;
const field = (id: string): HTMLInputElement => byId(id);
const view = byId("view");
let latest = new AbortController();

function explain(error: unknown, baseUrl: string): string {
  // All that `fetch` says of a refused connection or a failed preflight is a TypeError.
  if (error instanceof TypeError) return `No answer from the API at ${baseUrl}: ${error.message}`;
  return error instanceof Error ? error.message : String(error);
}

async function show(): Promise<void> {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  const settings = {
    baseUrl: field("base-url").value.trim(),
    token: field("token").value.trim(),
    repository: field("repository").value.trim(),
  };
  view.ariaBusy = "true";
  const content = await loadOverview(settings, signal)
    .then(renderOverview)
    .catch((error: unknown) => [renderError(explain(error, settings.baseUrl), "card wide error")]);
  if (signal.aborted) return;
  view.replaceChildren(...content);
  view.ariaBusy = "false";
}

byId("settings").addEventListener("submit", (event) => {
  event.preventDefault();
  void show();
});
field("base-url").value = FIRST_BASE_URL;
void show();
