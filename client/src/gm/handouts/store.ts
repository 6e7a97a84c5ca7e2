import type { Handouts } from "../../connection";
import { fetched } from "../requests";

export const handouts = fetched<Handouts>("handouts/");
