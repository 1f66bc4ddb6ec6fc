import type { Schemas } from "@forgeline/contract";
import type { Html } from "../route.ts";
import { ListBox } from "../ui/index.ts";
import { StateRow } from "./states.tsx";

export function Annotations({ of }: { of: Schemas["JobAnnotation"][] }): Html | null {
  if (of.length === 0) return null;
  return (
    <ListBox header="Annotations">
      {of.map(({ annotation_level, title, path, start_line, blob_href, message, raw_details }) => (
        <div>
          <StateRow state={annotation_level} title={title ?? annotation_level}>
            <a href={`${blob_href}#L${start_line}`}>
              <bdi>{path}</bdi>:{start_line}
            </a>
          </StateRow>
          <p class="plain-text">{message.slice(0, 4000)}</p>
          {raw_details && (
            <details>
              <summary>Details</summary>
              <p class="plain-text">{raw_details.slice(0, 4000)}</p>
            </details>
          )}
        </div>
      ))}
    </ListBox>
  );
}
