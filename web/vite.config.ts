import { defineConfig, type Plugin } from "vite";
import { docs } from "./src/docs/build/plugin.ts";

// The page may load nothing but its own files. Inline styles are for CodeMirror, and blobs for the engine's
// inline worker. The docs sandbox is a document of its own with its own policy, so the page never needs `unsafe-eval`.
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** A static host sends no headers of ours, so the policy goes in the page. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html, { path }) =>
    path === "/index.html"
      ? [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" }]
      : html,
};

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [contentSecurityPolicy, docs()],
  worker: { format: "es" },
  build: { assetsInlineLimit: 0, chunkSizeWarningLimit: 1000, reportCompressedSize: false },
});
