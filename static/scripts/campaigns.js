// The campaigns page sends its forms to the API, showing progress, and any error in the form.

import { send } from "./sending.js";

const csrf = document.querySelector("[name=csrfmiddlewaretoken]").value;

function bodyOf(form) {
  const fields = new FormData(form);
  if (fields.has("file")) return fields;
  if (!fields.has("name")) return null;
  const campaign = {
    name: fields.get("name"),
    system: fields.get("system"),
    options: JSON.parse(form.elements.preset.selectedOptions[0].dataset.options),
    wait_for_gm: true,
  };
  return new Blob([JSON.stringify(campaign)], { type: "application/json" });
}

async function submit(form, progress, url = form.action) {
  const request = await send(form.dataset.send, url, csrf, bodyOf(form), (fraction) => {
    if (fraction < 1) progress.value = fraction;
    else progress.removeAttribute("value");
  }).catch(() => Promise.reject(new Error("The server cannot be reached. Try again.")));
  const isJson = request.getResponseHeader("Content-Type") === "application/json";
  const answer = isJson && request.responseText ? JSON.parse(request.responseText) : null;
  if (request.status < 300) return answer;
  throw new Error(answer?.message ?? `The server said ${request.status}.`);
}

function checkSize(picker) {
  const limit = Number(picker?.dataset.limit);
  if (picker?.files[0].size > limit) {
    const way = "Whoever runs the server can open a larger campaign with vtt import FILE.";
    throw new Error(`An upload may be at most ${limit / 2 ** 20} MB. ${way}`);
  }
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

for (const form of document.querySelectorAll("form[data-send]")) {
  const button = form.querySelector("button");
  const picker = form.querySelector("[type=file]");
  const progress = element("progress", { ariaLabel: "Working" });
  const problem = element("p", { className: "error", role: "alert" });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (progress.isConnected) return;
    if (form.dataset.confirm && !confirm(form.dataset.confirm)) return;
    problem.remove();
    button.before(progress);
    try {
      checkSize(picker);
      const answer = await submit(form, progress);
      // A demo's second button also leaves the GM's part to the table.
      const plays = event.submitter?.hasAttribute("data-plays");
      if (plays) await submit(form, progress, `/api/v1/campaigns/${answer.id}/without-gm/`);
      if ("opens" in form.dataset) location.assign(`/c/${answer.id}/${plays ? "?play=1" : ""}`);
      else location.reload();
    } catch (error) {
      problem.textContent = error.message;
      progress.replaceWith(problem);
      if (picker) form.reset();
    }
  });

  if (picker) {
    button.addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => picker.files.length && form.requestSubmit());
  }
}

/** Keeps the presets, and the line about the chosen one, in step with the chosen game. */
function followGame(form) {
  const { preset } = form.elements;
  function describe() {
    const about = `${preset.selectedOptions[0].dataset.about} You can change them later.`;
    form.querySelector("#preset-about").textContent = about;
  }
  function offer() {
    const game = form.querySelector("[name=system]:checked").parentElement;
    preset.replaceChildren(game.querySelector("template").content.cloneNode(true));
    preset.selectedIndex = 0;
    preset.parentElement.hidden = preset.length < 2;
    describe();
  }
  form.querySelector(".games").addEventListener("change", offer);
  preset.addEventListener("change", describe);
  // A browser may restore the chosen game after this script has run.
  addEventListener("pageshow", offer);
  offer();
}

for (const form of document.querySelectorAll("#new-campaign")) followGame(form);

// Going back must not bring up a remembered page that lacks the new campaign.
addEventListener("pageshow", (event) => event.persisted && location.reload());
