import { fileURLToPath } from "node:url";

export default {
  base: "./",
  build: {
    outDir: "../site",
    emptyOutDir: true,
    chunkSizeWarningLimit: 1500,
    rollupOptions: {
      // The page and its Worker load one copy of the package, so that it is downloaded once.
      input: {
        index: fileURLToPath(new URL("index.html", import.meta.url)),
        worker: fileURLToPath(new URL("src/worker.ts", import.meta.url)),
      },
      output: {
        entryFileNames: ({ name }) => (name === "worker" ? "worker.js" : "assets/[name]-[hash].js"),
      },
    },
  },
};
