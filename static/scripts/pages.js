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
