import {
  type Body,
  type Document,
  follow,
  inline,
  type Media,
  mapValues,
  type Operation,
  type Schema,
  withoutAnnotations,
} from "@forgeline/codegen";
import { routes } from "@forgeline/contract";

export interface Located {
  document: Document;
  operation: Operation;
}

const standalone = (document: Document, schema: Schema): Schema => withoutAnnotations(inline(document, schema));

/** Prism reads a response's schema only to make up a missing example, and converting it is the slow part. */
function describeMedia(document: Document, { schema, example, examples }: Media): object {
  if (examples) return { examples: mapValues(examples, (named) => follow(document, named)) };
  return example === undefined ? { schema: standalone(document, schema) } : { example };
}

function describeResponse(document: Document, { description, headers = {}, content }: Body): object {
  // Prism fills a header that has no example with the word "string".
  const illustrated = Object.entries(headers).flatMap(([name, header]) => {
    const { schema, example = [schema?.examples].flat()[0] } = follow<Partial<Media>>(document, header);
    return example === undefined || name.startsWith("X-RateLimit-") ? [] : [[name, { schema: {}, example }]];
  });
  return {
    description,
    headers: Object.fromEntries(illustrated),
    ...(content && { content: mapValues(content, (media) => describeMedia(document, media)) }),
  };
}

function describeRequest({ document, operation: { id, parameters, body } }: Located): object {
  const filters = routes[id as keyof typeof routes].queryParameters.map(({ name }) => name);
  const schema = body?.content?.["application/json"]?.schema;
  return {
    parameters: parameters
      .filter((parameter) => parameter.in === "query" && filters.includes(parameter.name))
      .map((filter) => ({ ...filter, explode: false, schema: standalone(document, filter.schema) })),
    ...(schema && { requestBody: { content: { "application/json": { schema: standalone(document, schema) } } } }),
  };
}

/** A description that holds one operation, at `/`: the front has dealt with its path, paging, token and version. */
export function describeForPrism(request: Located, { document, operation }: Located): object {
  const responses = mapValues(operation.responses, (response) => describeResponse(document, response));
  const described = { ...describeRequest(request), responses };
  // A copy, because Prism changes what it is given.
  return structuredClone({ openapi: document.openapi, paths: { "/": { [operation.method]: described } } });
}
