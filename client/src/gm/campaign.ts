import { api, page } from "../connection";
import { fetched } from "./requests";

export interface Link {
  url: string;
  /** The address of a picture of its QR code. */
  qr: string;
}

interface Campaign {
  name: string;
  links: Record<"player" | "spectator", Link>;
  /** Who can open those links. */
  reach: "internet" | "network" | "this_computer";
}

export const campaign = fetched<Campaign>("");

/** Calls a route that answers with the campaign as it now is. */
export async function changeCampaign(path: string, method: string, body = {}): Promise<void> {
  campaign.data.value = await api<Campaign>(path, { method, body });
  page.name = campaign.data.value.name;
}
