import Bowser from "bowser";

export interface Browser {
  /** What reports and links call this device. "This browser" would mislead whoever receives them. */
  device: string;
  os: string;
  runtime: string;
}

const { browser, os } = Bowser.parse(navigator.userAgent || "unknown");
const name = browser.name || "A browser";

export const thisBrowser: Browser = {
  device: os.name ? `${name} on ${os.name}` : name,
  os: os.name?.toLowerCase() ?? "unknown",
  runtime: [name, browser.version?.split(".")[0]].join(" ").trim(),
};
