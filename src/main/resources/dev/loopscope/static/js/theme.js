const root = document.documentElement;
const prefersDark = matchMedia("(prefers-color-scheme: dark)");

/** @param {string | null} theme Anything but light and dark follows the system. */
export function setTheme(theme) {
  root.dataset.theme = theme ?? "";
}

export function otherTheme() {
  return (root.dataset.theme ? root.dataset.theme === "dark" : prefersDark.matches) ? "light" : "dark";
}

/** @param {() => void} listener */
export function onThemeChange(listener) {
  prefersDark.addEventListener("change", listener);
  new MutationObserver(listener).observe(root, { attributeFilter: ["data-theme"] });
}
