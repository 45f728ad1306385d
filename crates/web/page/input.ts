// Keys, pastes, drops and links become actions.

import { keepFocusFromPointer } from "./focus";
import type { Host } from "./host";
import { takeLinked } from "./link";
import { steerMenu } from "./menu";
import { guardDoubleTaps } from "./taps";

function onKey(host: Host, event: KeyboardEvent): void {
  const target = event.target instanceof Element ? event.target : document.body;
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  // Windows reports AltGr as Ctrl with Alt.
  const alt = event.altKey && !event.ctrlKey && !event.getModifierState("AltGraph");
  const menu = document.querySelector(":popover-open");
  if (menu && !command) {
    steerMenu(menu, event);
    return;
  }
  const isForControl =
    (target.matches("button") && [" ", "Enter"].includes(event.key)) ||
    (target.matches(".scrolls") && /^(Arrow|Page|Home|End)/.test(event.key));
  const isForBrowser = command && event.key === "c" && String(getSelection()) !== "";
  if (isForControl || isForBrowser) return;

  const place = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  const stroke = {
    key: event.key,
    digit_key: place ? Number(place) : null,
    shift: event.shiftKey,
    command,
    alt,
  };
  if (host.isBound(stroke)) {
    event.preventDefault();
    host.send({ Key: stroke });
  }
}

function onData(host: Host, event: Event, data: DataTransfer | null): void {
  event.preventDefault();
  const [text, file] = [data?.getData("text/plain") ?? "", data?.files[0]];
  // A spreadsheet puts both its cells and a picture of them on the clipboard.
  if (!file || (text && event.type === "paste")) host.send({ Paste: text });
  else host.open(file, event.type === "paste");
}

function openLink(host: Host): void {
  const puzzle = takeLinked();
  if (puzzle !== null) host.send({ Paste: puzzle });
}

export function listen(host: Host): void {
  guardDoubleTaps();
  keepFocusFromPointer();
  addEventListener("keydown", (event) => onKey(host, event));
  document.addEventListener("paste", (event) => onData(host, event, event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => onData(host, event, event.dataTransfer));
  addEventListener("hashchange", () => openLink(host));
  openLink(host);
}
