import { render } from "preact";
import { XzReadableStream } from "xz-decompress";
import init from "../wasm/ninefold.js";
import { Send } from "./controls";
import { Host } from "./host";
import { listen } from "./input";
import { Page } from "./page";

async function compile(): Promise<WebAssembly.Module> {
  const packed = await (await fetch("ninefold.wasm.xz")).blob();
  return WebAssembly.compile(await new Response(new XzReadableStream(packed.stream())).arrayBuffer());
}

async function start(root: HTMLElement, paper: HTMLElement): Promise<void> {
  const module = await compile();
  await init({ module_or_path: module });
  const host: Host = new Host(module, (screen) => {
    document.documentElement.classList.toggle("dark", screen.is_dark);
    render(
      <Send.Provider value={(action) => host.send(action)}>
        <Page screen={screen} />
      </Send.Provider>,
      root,
    );
  });
  host.restore();
  listen(host);
  addEventListener("beforeprint", () => {
    paper.innerHTML = host.printed();
  });
  root.querySelector<HTMLElement>("[role=gridcell][tabindex='0']")?.focus({ preventScroll: true });
}

const [root, paper] = [document.getElementById("app"), document.getElementById("paper")];
if (root && paper) {
  start(root, paper).catch((error: unknown) => {
    root.textContent = `Ninefold could not start in this browser. ${error}`;
  });
}
// Service workers need HTTPS. Without one the page still works, but not offline.
navigator.serviceWorker?.register("offline.js").catch(console.warn);
