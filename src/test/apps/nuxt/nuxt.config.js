export default defineNuxtConfig({
  compatibilityDate: "2026-01-01",
  telemetry: false,
  devtools: { enabled: false },
  sourcemap: false,
  app: {
    head: { link: [{ rel: "icon", href: "data:," }] },
    pageTransition: { name: "page", mode: "out-in" },
  },
});
