/** The creatures that come with the campaign's system. The list has only a little of each sheet. */
import { api, type BaseSheet, type Published } from "../../connection";
import { reported } from "../failures";
import { fetched } from "../fetched";
import type { Beast } from "./store";

const ROUTE = "bestiary/published/";

export const published = fetched<Published>(ROUTE);
const asked = new Map<string, Promise<BaseSheet | null>>();

export const publishedBeast = (sheet: object): Beast => ({
  side: "foes",
  sheet: sheet as BaseSheet,
  published: true,
});

/** Null, after telling the GM, if it could not be fetched. */
export function wholeSheet({ sheet, published }: Beast): Promise<BaseSheet | null> {
  if (!published) return Promise.resolve(sheet);
  const { name } = sheet;
  const whole =
    asked.get(name) ??
    reported(api<Published>(ROUTE, { params: { name } })).then((answer) => {
      if (!answer) asked.delete(name);
      return (answer?.sheets[0] ?? null) as BaseSheet | null;
    });
  asked.set(name, whole);
  return whole;
}
