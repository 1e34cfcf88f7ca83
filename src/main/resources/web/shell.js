// The bar at the top of every page, and the theme.

import { button, el, tr } from "./dom.js";
import { keep, recall } from "./storage.js";

/** The reader's own choice comes first, then the export's, and then the device's. */
export function applyTheme() {
  const root = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = recall("theme") || root.dataset.theme || device;
}

/**
 * @param {Child[]} trail what leads to this page, and its own name last
 * @param {Child[]} tools
 */
export function topBar(trail, tools) {
  const root = document.documentElement;
  const isDark = () => root.dataset.theme === "dark";
  const dark = button(
    tr("Dark"),
    () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      keep("theme", root.dataset.theme);
      dark.setAttribute("aria-pressed", String(isDark()));
    },
    { id: "dark", "aria-pressed": String(isDark()) },
  );
  return el(
    "header",
    {},
    el("strong", { class: "brand" }, "CacheScope"),
    ...trail,
    el("div", { class: "tools" }, ...tools, dark),
  );
}
