/** Saves a file to the user's downloads. */
export function download(name: string, content: Blob | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(typeof content === "string" ? new Blob([content]) : content);
  link.download = name;
  link.click();
  // Safari reads the URL after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** This site's address with a fragment such as `#/replay`. */
export const absolute = (fragment: string): string => `${location.origin}${location.pathname}${fragment}`;
