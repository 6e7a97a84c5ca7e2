// The little that every page outside the table does for itself.

document.querySelector("[data-theme-switch]").addEventListener("click", () => {
  const { dataset } = document.documentElement;
  dataset.theme = dataset.theme === "light" ? "dark" : "light";
  localStorage.setItem("theme", dataset.theme);
});

for (const button of document.querySelectorAll("[data-copy]")) {
  button.addEventListener("click", () => {
    document.getElementById(button.dataset.copy).select();
    // The clipboard's newer interface is missing on a home network's plain HTTP.
    if (document.execCommand("copy")) button.textContent = "Copied";
  });
}

// A double click must not join twice: the second try would find its own name taken.
for (const form of document.querySelectorAll("form[data-once]")) {
  let sentAt = -Infinity;
  form.addEventListener("submit", (event) => {
    if (event.timeStamp - sentAt < 5000) event.preventDefault();
    else sentAt = event.timeStamp;
  });
}

async function awaitAnswer() {
  const answer = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  if (answer?.status === 204) location.reload();
  else setTimeout(awaitAnswer, 1500);
}

if (document.querySelector("[data-waiting]")) awaitAnswer();
