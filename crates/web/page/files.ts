// Files coming in and going out.

import { largest_file } from "../wasm/classic/ninefold.js";
import type { Action } from "./model";

/** Some systems give a phone's pictures no type. */
const isPicture = ({ type, name }: File): boolean =>
  type.startsWith("image/") || /\.(jpe?g|png|webp|hei[cf])$/i.test(name);

/** The action that opens the file, or that tells why it cannot be opened. */
export async function read(file: File): Promise<Action> {
  const { name } = file;
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(name)) return { Host: { Workbook: { name } } };
  if (file.size > largest_file()) return { Host: { TooLarge: { name } } };
  if (isPicture(file)) return "OpenPicture";
  return new Promise((resolve) => {
    // Unlike `file.text()`, this honours a UTF-16 byte order mark.
    const reader = new FileReader();
    reader.onload = () => resolve({ OpenText: { name, text: reader.result as string } });
    reader.onerror = () => resolve({ Host: { CannotRead: { name, cause: null } } });
    reader.readAsText(file);
  });
}

/** A phone then offers its camera and its pictures. Chrome on Android leaves the camera out if all types are images. */
export const PICTURES = navigator.userAgent.includes("Android") ? "image/*,android/allowCamera" : "image/*";

export function choose(accept: string, onChoice: (file: File) => void): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, hidden: true });
  // Safari may forget an input that is not in the page while the person chooses.
  document.querySelector("input")?.remove();
  document.body.append(input);
  input.onchange = () => input.files?.[0] && onChoice(input.files[0]);
  input.click();
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
