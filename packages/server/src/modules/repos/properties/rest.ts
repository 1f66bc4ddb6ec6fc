import { found } from "../../../kernel/errors.ts";
import type { Handler } from "../../../kernel/http/handler.ts";
import { deleteProperty, findProperty, propertiesOf, saveProperties, saveProperty } from "./definitions.ts";
import { presentProperty } from "./presenters.ts";
import { propertyValuesOf } from "./queries.ts";
import { setOrgValues, setRepoValues } from "./values.ts";

export const listCustomProperties: Handler<"listCustomProperties"> = async ({ db, org, view }) => ({
  status: 200,
  body: (await propertiesOf(db, org.id)).map((property) => presentProperty(property, org, view)),
});

export const putCustomProperties: Handler<"putCustomProperties"> = async ({ tx, org, body, view }) => ({
  status: 200,
  body: (await saveProperties(tx, org.id, body.properties)).map((property) => presentProperty(property, org, view)),
});

export const getCustomProperty: Handler<"getCustomProperty"> = async ({ db, org, params, view }) => ({
  status: 200,
  body: presentProperty(found(await findProperty(db, org.id, params.custom_property_name)), org, view),
});

export const putCustomProperty: Handler<"putCustomProperty"> = async ({ tx, org, params, body, view }) => {
  const property = await saveProperty(tx, org.id, { ...body, property_name: params.custom_property_name });
  return { status: 200, body: presentProperty(property, org, view) };
};

export const deleteCustomProperty: Handler<"deleteCustomProperty"> = async ({ tx, db, org, params }) => {
  await deleteProperty(tx, found(await findProperty(db, org.id, params.custom_property_name)));
  return { status: 204 };
};

export const setOrgPropertyValues: Handler<"setOrgPropertyValues"> = async ({ tx, viewer, org, body }) => {
  await setOrgValues(tx, viewer, org, body.repository_names, body.properties);
  return { status: 204 };
};

export const listRepoPropertyValues: Handler<"listRepoPropertyValues"> = async ({ db, repo }) => ({
  status: 200,
  body: await propertyValuesOf(db, repo.id),
});

export const setRepoPropertyValues: Handler<"setRepoPropertyValues"> = async ({ tx, viewer, repo, body }) => {
  await setRepoValues(tx, viewer, repo, body.properties);
  return { status: 204 };
};
