import { api, type CampaignRow, page } from "../connection";
import { fetched } from "./fetched";

export const campaign = fetched<CampaignRow>("");

/** Calls a route that answers with the campaign as it now is. */
export async function changeCampaign(path: string, method: string, body = {}): Promise<void> {
  campaign.data.value = await api<CampaignRow>(path, { method, body });
  page.name = campaign.data.value.name;
}
