import type { Handouts } from "../../connection";
import { fetched } from "../fetched";

export const handouts = fetched<Handouts>("handouts/");
