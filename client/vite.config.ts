import { defineConfig } from "vite";
import { compress } from "./build/compress.ts";
import { portraits } from "./build/portraits.ts";

export default defineConfig({
  base: "/static/client/",
  plugins: [portraits(), compress()],
  build: {
    // As in docs/hosting.md. OBS 30 has Chromium 103.
    target: ["chrome103", "safari16", "firefox115"],
    outDir: "../static/client",
    emptyOutDir: true,
    manifest: "manifest.json",
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      input: { main: "src/main.tsx", fonts: "src/fonts.css" },
      // Left alone, what the first load shares with later ones is cut into dozens of small files.
      output: {
        codeSplitting: {
          groups: [{ name: "table", test: (id) => !/fonts\.css/.test(id), tags: ["$initial"] }],
        },
      },
    },
  },
});
