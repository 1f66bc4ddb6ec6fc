import type { Refusal } from "../../../kernel/errors.ts";
import type { Html } from "../route.ts";
import { usePage } from "./current-page.ts";
import { reasonsOf } from "./forms.tsx";
import { Layout } from "./layout.tsx";

const titles: Record<number, string> = {
  401: "Not signed in",
  403: "Not allowed",
  404: "Page not found",
  429: "Too many requests",
};

/** A 404 says nothing of its address or its cause, so what is private looks like what is absent. */
export function ErrorPage({ refusal }: { refusal: Refusal }): Html {
  const { status } = refusal;
  const { user, services } = usePage();
  const title = titles[status] ?? (status >= 500 ? "Something went wrong" : "That did not work");
  const absent = user ? "It does not exist, or your token may not see it." : "It does not exist, or it is private.";
  return (
    <Layout title={title} width="narrow">
      <div class="error-page">
        <p class="error-status">{status}</p>
        <h1 class="title is-4">{title}</h1>
        {(status === 404 ? [absent] : reasonsOf(refusal)).map((reason) => (
          <p>{reason}</p>
        ))}
        {services.settings.pages && (
          <div class="buttons is-centered mt-5">
            {!user && status === 404 && (
              <a class="button is-primary" href="/login">
                Sign in
              </a>
            )}
            <a class="button" href="/">
              Go to the start page
            </a>
          </div>
        )}
      </div>
    </Layout>
  );
}
